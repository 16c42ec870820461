//! The principles of the strategy guide, each as a test of a move. The lab measures them in the solved classic game.

use super::survey::{Survey, sends_back};
use crate::rules::{Move, Position, RuleSet, Square, Squares, Throw, legal_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    /// The best first move of each throw.
    Opening,
    /// End a turn with nothing open to a swap, where another move would leave much open.
    Guard,
    /// Shut two or more pieces in behind a wall.
    Wall,
    /// Take 26 while the other side has a piece within a throw of it.
    TakeHappiness,
    /// Stay on 26 while two pieces are far back.
    Wait,
    /// On 26, be left with another way to play a 1, or go.
    SpareMove,
    /// Do not move to 25.
    Avoid25,
    /// Do not swap with a piece on 25.
    BadSwap,
    /// Leave a piece in the last houses while another is far back.
    NoHurry,
}

impl Principle {
    /// In the order of a game.
    pub const ALL: [Self; 9] = [
        Self::Opening,
        Self::Guard,
        Self::Wall,
        Self::TakeHappiness,
        Self::Wait,
        Self::SpareMove,
        Self::Avoid25,
        Self::BadSwap,
        Self::NoHurry,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Guard => "guard",
            Self::Wall => "wall",
            Self::TakeHappiness => "take-26",
            Self::Wait => "wait",
            Self::SpareMove => "spare-move",
            Self::Avoid25 => "avoid-25",
            Self::BadSwap => "bad-swap",
            Self::NoHurry => "no-hurry",
        }
    }

    /// The moves that follow the principle, if it has something to say here: some moves follow it, and some do not.
    pub fn advice(self, rules: RuleSet, position: Position, throw: Throw) -> Option<Vec<Move>> {
        let moves = legal_moves(rules, position, throw);
        let side = position.turn();
        let count = |pieces: Squares, squares: std::ops::RangeInclusive<u8>| {
            pieces.iter().filter(|it| squares.contains(&it.number())).count()
        };
        let own = position.pieces(side);
        let theirs = position.pieces(side.other());
        let far_back = count(own, 1..=20);
        let can_leave = own.contains(Square::HAPPINESS) && throw != Throw::One;
        let after = |legal| Survey::after(rules, position, legal);
        let open = |legal| after(legal)[1].throws_for(sends_back);
        let applies = match self {
            Self::Opening => position == Position::start(rules),
            Self::Guard => !throw.earns_another() && moves.iter().any(|&legal| open(legal) >= 6),
            Self::TakeHappiness => count(theirs, 20..=25) > 0,
            Self::Wait => can_leave && far_back >= 2,
            Self::SpareMove => can_leave,
            Self::Avoid25 => count(theirs, 25..=25) == 0,
            Self::BadSwap => count(theirs, 25..=25) == 1,
            Self::NoHurry => far_back >= 1,
            Self::Wall => true,
        };
        let follows = |&legal: &Move| match self {
            Self::Opening if rules.steps(throw) % 2 == 1 => legal.from() == Square::FIRST,
            Self::Opening => legal.target() == Square::new(11),
            Self::Guard => open(legal) == 0,
            Self::Wall => matches!(after(legal), [own, theirs] if own.shuts_in(&theirs) >= 2),
            Self::TakeHappiness => legal.end() == Some(Square::HAPPINESS),
            Self::Wait => legal.from() != Square::HAPPINESS,
            Self::SpareMove => after(legal)[0].forced_in() == 0,
            Self::Avoid25 | Self::BadSwap => legal.target() != Square::new(25),
            Self::NoHurry => legal.from() < Square::WATER,
        };
        let advised: Vec<Move> = moves.iter().copied().filter(|legal| applies && follows(legal)).collect();
        (!advised.is_empty() && advised.len() < moves.len()).then_some(advised)
    }

    /// Whether a choice can teach the principle: the best move follows it and goes against no other, and the next best
    /// does not follow it.
    pub fn is_taught_by(
        self,
        rules: RuleSet,
        position: Position,
        throw: Throw,
        [best, next]: [Move; 2],
    ) -> bool {
        let is_broken = |principle: Self, legal| principle.is_broken_by(rules, position, throw, legal);
        is_broken(self, next) && !Self::ALL.into_iter().any(|principle| is_broken(principle, best))
    }

    /// Whether the choice can also be its diagram: the next best move goes against this principle alone.
    pub fn is_pictured_by(self, rules: RuleSet, position: Position, throw: Throw, moves: [Move; 2]) -> bool {
        let broken = Self::ALL.into_iter().filter(|it| it.is_broken_by(rules, position, throw, moves[1]));
        self.is_taught_by(rules, position, throw, moves) && broken.count() == 1
    }

    fn is_broken_by(self, rules: RuleSet, position: Position, throw: Throw, legal: Move) -> bool {
        self.advice(rules, position, throw).is_some_and(|advised| !advised.contains(&legal))
    }
}
