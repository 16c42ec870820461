//! The one move generator.

use arrayvec::ArrayVec;

use super::{
    Direction, Landing, LastHouses, LeavingHappiness, Move, PieceCount, Position, Refusal, RuleSet, Square,
    Squares, Throw, WithNoMove,
};

/// The legal moves for one throw, by ascending square. It lives on the stack.
pub type MoveList = ArrayVec<Move, { PieceCount::MOST }>;

/// Every legal move for the side whose turn it is; none once the game is over.
///
/// ```
/// use senet::rules::{Position, RuleSet, Throw, legal_moves};
///
/// let rules = RuleSet::CLASSIC;
/// assert_eq!(legal_moves(rules, Position::start(rules), Throw::Two).len(), 1);
/// ```
pub fn legal_moves(rules: RuleSet, position: Position, throw: Throw) -> MoveList {
    if position.winner().is_some() {
        return MoveList::new();
    }
    let attempt = Attempt { rules, position, throw };
    let forward = attempt.all(Direction::Forward);
    if forward.is_empty() && attempt.may_go_backward() { attempt.all(Direction::Backward) } else { forward }
}

/// The move of the piece on `from`, or why it has none.
///
/// When the throw has to be played backward, the reason is about the backward move.
///
/// ```
/// use senet::rules::{Position, Refusal, RuleSet, Square, Throw, judge};
///
/// let rules = RuleSet::CLASSIC;
/// let refusal = judge(rules, Position::start(rules), Throw::Two, Square::FIRST);
/// assert_eq!(refusal, Err(Refusal::OwnPiece(Square::new(3).unwrap())));
/// ```
pub fn judge(rules: RuleSet, position: Position, throw: Throw, from: Square) -> Result<Move, Refusal> {
    if position.side_at(from) != Some(position.turn()) || position.winner().is_some() {
        return Err(Refusal::NotOwnPiece);
    }
    let direction =
        legal_moves(rules, position, throw).first().map_or(Direction::Forward, |first| first.direction);
    Attempt { rules, position, throw }.one(from, direction)
}

/// One piece's move in one direction, whatever the other pieces can do. The solver is built from these.
pub fn attempt(
    rules: RuleSet,
    position: Position,
    throw: Throw,
    from: Square,
    direction: Direction,
) -> Option<Move> {
    Attempt { rules, position, throw }.one(from, direction).ok()
}

#[derive(Clone, Copy)]
struct Attempt {
    rules: RuleSet,
    position: Position,
    throw: Throw,
}

impl Attempt {
    fn may_go_backward(self) -> bool {
        self.rules.with_no_move == WithNoMove::MoveBackward
    }

    fn all(self, direction: Direction) -> MoveList {
        let pieces = self.position.pieces(self.position.turn());
        pieces.iter().filter_map(|from| self.one(from, direction).ok()).collect()
    }

    #[inline]
    fn one(self, from: Square, direction: Direction) -> Result<Move, Refusal> {
        let steps = self.rules.steps(self.throw);
        let target = from.offset(direction.signed(steps));
        let passed = match direction {
            Direction::Forward => {
                self.check_last_row(from, steps)?;
                Squares::between(from.number(), target.map_or(31, Square::number))
            }
            Direction::Backward if from > Square::HAPPINESS => {
                return Err(Refusal::NeedsExactly(from.steps_to_leave()));
            }
            Direction::Backward => {
                Squares::between(target.ok_or(Refusal::BeforeStart)?.number(), from.number())
            }
        };
        if let Some(wall) = (self.opponents() & passed).three_in_a_row() {
            return Err(Refusal::Blockade(wall));
        }
        let landing = target.map_or(Ok(Landing::Off), |target| self.land(target))?;
        Ok(Move { from, steps, direction, landing, throws_again: self.throw.earns_another() })
    }

    /// The rules of 26 to 30 that hold whatever else is on the board.
    fn check_last_row(self, from: Square, steps: u8) -> Result<(), Refusal> {
        if from < Square::HAPPINESS {
            let passes = from.number() + steps > Square::HAPPINESS.number();
            return if passes { Err(Refusal::PassesHappiness) } else { Ok(()) };
        }
        let exact = from.steps_to_leave();
        let allowed = if from == Square::HAPPINESS {
            steps <= exact || self.rules.leaving_happiness == LeavingHappiness::AnyThrow
        } else {
            steps == exact || (steps < exact && self.rules.last_houses == LastHouses::MayStep)
        };
        if allowed { Ok(()) } else { Err(Refusal::NeedsExactly(exact)) }
    }

    fn land(self, target: Square) -> Result<Landing, Refusal> {
        if target == Square::WATER {
            return Ok(Landing::Water(self.shore()));
        }
        if !self.position.occupied().contains(target) {
            return Ok(Landing::Empty(target));
        }
        if !self.opponents().contains(target) {
            return Err(Refusal::OwnPiece(target));
        }
        if self.rules.safe().contains(target) {
            return Err(Refusal::Safe(target));
        }
        let guards = self.opponents().next_to(target);
        if guards.is_empty() { Ok(Landing::Swap(target)) } else { Err(Refusal::Guarded { target, guards }) }
    }

    /// Where the Water sets a piece down. Thirteen other pieces cannot fill fifteen squares.
    fn shore(self) -> Square {
        let occupied = self.position.occupied();
        Square::all()
            .rfind(|&square| square <= Square::RETURN && !occupied.contains(square))
            .unwrap_or(Square::FIRST)
    }

    fn opponents(self) -> Squares {
        self.position.pieces(self.position.turn().other())
    }
}
