//! The one move generator.

use arrayvec::ArrayVec;

use super::{
    Direction, Happiness, Landing, LeavingHappiness, Move, PieceCount, Position, Refusal, RuleSet, Square,
    Squares, SwappedOffLast, Throw, Walls, Water, WithNoMove,
};

/// The legal moves for one throw, by ascending square. It lives on the stack.
pub type MoveList = ArrayVec<Move, { PieceCount::MOST }>;

/// Every legal move for the side whose turn it is; none once the game is over. With `None` for a throw, it is the
/// moves that may be made instead of throwing: the [`rescue`], if there is one.
///
/// ```
/// use senet::rules::{Position, RuleSet, Throw, legal_moves};
///
/// let rules = RuleSet::CLASSIC;
/// assert_eq!(legal_moves(rules, Position::start(rules), Throw::Two).len(), 1);
/// ```
#[inline]
pub fn legal_moves(rules: RuleSet, position: Position, throw: impl Into<Option<Throw>>) -> MoveList {
    match throw.into() {
        Some(throw) => Attempt { rules, position, throw }.legal_moves(),
        None => rescue(position).into_iter().collect(),
    }
}

/// The move from the Water to 15 that the side to play may make instead of throwing.
///
/// ```
/// use senet::rules::{Position, RuleSet, Side, Square, rescue};
///
/// let position = Position::new(RuleSet::KENDALL_1978, &[3, 27], &[8], Side::Light)?;
/// assert_eq!(rescue(position).and_then(|legal| legal.end()), Square::new(15));
/// # Ok::<(), senet::rules::PositionError>(())
/// ```
pub fn rescue(position: Position) -> Option<Move> {
    let is_open = !position.occupied().contains(Square::RETURN) && position.winner().is_none();
    (position.is_held_by_water() && is_open).then_some(Move {
        from: Square::WATER,
        steps: Square::WATER.number() - Square::RETURN.number(),
        direction: Direction::Backward,
        landing: Landing::Empty(Square::RETURN),
        swapped_to: Square::WATER,
        throws_again: false,
    })
}

/// The move of the piece on `from`, or why it has none.
///
/// When the throw has to be played backward, the reason is about the backward move, if the piece could have one.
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
    let direction = match legal_moves(rules, position, throw).first() {
        Some(first) if from <= Square::HAPPINESS => first.direction,
        _ => Direction::Forward,
    };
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
    fn legal_moves(self) -> MoveList {
        if self.position.winner().is_some() {
            return MoveList::new();
        }
        let forward = self.all(Direction::Forward);
        let may_go_backward = self.rules.with_no_move != WithNoMove::LoseThrow;
        if forward.is_empty() && may_go_backward { self.all(Direction::Backward) } else { forward }
    }

    fn all(self, direction: Direction) -> MoveList {
        self.own().iter().filter_map(|from| self.one(from, direction).ok()).collect()
    }

    #[inline]
    fn one(self, from: Square, direction: Direction) -> Result<Move, Refusal> {
        let steps = self.rules.steps(self.throw);
        let target = from.offset(direction.signed(steps));
        if self.position.is_held_by_water() {
            check_way_from_water(from, steps, direction)?;
        } else if direction == Direction::Forward {
            self.check_last_row(from, steps)?;
            self.check_walls(Squares::between(from.number(), target.map_or(31, Square::number)))?;
        } else if from > Square::HAPPINESS {
            return Err(Refusal::NeedsExactly(from.steps_to_leave()));
        } else {
            self.check_way_back(from, target.ok_or(Refusal::BeforeStart)?)?;
        }
        let landing = target.map_or(Ok(Landing::Off), |target| self.land(target))?;
        let swapped_to = match landing {
            Landing::Swap(target) if self.sinks_piece_on(target) => self.shore(),
            _ => from,
        };
        let stays_in_water = target == Some(Square::WATER) && self.rules.water == Water::Stay;
        let throws_again = self.throw.earns_another() && !stays_in_water;
        Ok(Move { from, steps, direction, landing, swapped_to, throws_again })
    }

    /// The rules of 26 to 30 that hold wherever the other side stands.
    #[inline]
    fn check_last_row(self, from: Square, steps: u8) -> Result<(), Refusal> {
        if from.number() + steps <= Square::HAPPINESS.number() {
            return Ok(());
        } else if from < Square::HAPPINESS && self.rules.happiness == Happiness::Stop {
            return Err(Refusal::PassesHappiness);
        }
        let exact = from.steps_to_leave();
        let (may_step, may_overshoot) = if from <= Square::HAPPINESS {
            (true, self.rules.leaving_happiness == LeavingHappiness::AnyThrow)
        } else {
            (self.rules.last_houses.allows_steps(), self.rules.last_houses.allows_overshoot(from))
        };
        let stragglers = self.own() & self.rules.rows_to_clear.squares();
        if (steps < exact && !may_step) || (steps > exact && !may_overshoot) {
            Err(Refusal::NeedsExactly(exact))
        } else if steps >= exact && !stragglers.is_empty() {
            Err(Refusal::Stragglers(stragglers))
        } else {
            Ok(())
        }
    }

    fn check_way_back(self, from: Square, target: Square) -> Result<(), Refusal> {
        self.check_walls(Squares::between(target.number(), from.number()))?;
        let is_barred = self.rules.with_no_move == WithNoMove::Retreat && self.opponents().contains(target);
        if is_barred { Err(Refusal::Occupied(target)) } else { Ok(()) }
    }

    #[inline]
    fn check_walls(self, passed: Squares) -> Result<(), Refusal> {
        match (self.opponents() & passed).three_in_a_row() {
            Some(wall) if self.rules.walls == Walls::On => Err(Refusal::Blockade(wall)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn land(self, target: Square) -> Result<Landing, Refusal> {
        let is_empty = !self.position.occupied().contains(target);
        if target == Square::WATER {
            return Ok(if is_empty { Landing::Water(self.shore()) } else { Landing::Swap(target) });
        }
        if is_empty {
            return Ok(Landing::Empty(target));
        }
        if !self.opponents().contains(target) {
            return Err(Refusal::OwnPiece(target));
        }
        if target >= Square::RETURN && self.rules.safe().contains(target) {
            return Err(Refusal::Safe(target));
        }
        let guards = self.opponents().next_to(target);
        if guards.is_empty() { Ok(Landing::Swap(target)) } else { Err(Refusal::Guarded { target, guards }) }
    }

    fn sinks_piece_on(self, target: Square) -> bool {
        target > Square::WATER
            && self.rules.swapped_off_last == SwappedOffLast::Water
            && !self.position.occupied().contains(Square::WATER)
    }

    /// Where the Water leaves a piece. Thirteen other pieces cannot fill fifteen squares.
    fn shore(self) -> Square {
        let occupied = self.position.occupied();
        let mut empty =
            Square::all().filter(|&square| square <= Square::RETURN && !occupied.contains(square));
        match self.rules.water {
            Water::Back => empty.next_back().unwrap_or(Square::FIRST),
            Water::Start => empty.next().unwrap_or(Square::FIRST),
            Water::Stay => Square::WATER,
        }
    }

    fn own(self) -> Squares {
        self.position.pieces(self.position.turn())
    }

    /// The other side's pieces that guard and make walls.
    fn opponents(self) -> Squares {
        self.position.dry_pieces(self.position.turn().other())
    }
}

/// Only the piece in the Water moves, and only off the board, whatever stands in its way.
fn check_way_from_water(from: Square, steps: u8, direction: Direction) -> Result<(), Refusal> {
    if from != Square::WATER {
        Err(Refusal::HeldByWater)
    } else if direction == Direction::Forward && steps == from.steps_to_leave() {
        Ok(())
    } else {
        Err(Refusal::NeedsExactly(from.steps_to_leave()))
    }
}
