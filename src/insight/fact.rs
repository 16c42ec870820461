//! The things that can be counted and seen after a move.

use super::survey::{Outcome, is_wet, reaches_happiness, sends_back};
use crate::rules::{Direction, Move, Square};

/// A fact is about the mover, unless it says "they" or "their". Throws are counted in the sticks' 16 equally likely falls,
/// as if the side in question were to throw next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// Whether the move falls into the Water.
    IntoWater,
    /// Throws whose only move is into the Water.
    ForcedIntoWater,
    TheyAreForcedIntoWater,
    /// Pieces that are past the Water, on the board or off it.
    PastWater,
    /// Pieces on 26.
    OnHappiness,
    /// Whether the move takes a piece to 26.
    LandsOnHappiness,
    /// Throws that take a piece to 26.
    ReachHappiness,
    TheyReachHappiness,
    /// Pieces on 25.
    On25,
    TheyAreOn25,
    /// Throws with which they can send a piece back.
    OpenToSwap,
    CanSwap,
    /// The squares that their pieces have yet to go.
    TheirDistance,
    /// Pieces with a neighbour of their own side.
    Guarded,
    TheyAreGuarded,
    /// Their pieces behind the mover's wall.
    ShutsIn,
    ShutIn,
    /// Throws with no move.
    LostThrows,
    TheirLostThrows,
    /// Throws that have to be played backward.
    BackwardThrows,
    TheirBackwardThrows,
    /// Pieces that have left the board.
    Home,
    /// Throws that a piece on 28, 29 or 30 can play.
    SpareExits,
    /// The last piece's square.
    Hindmost,
    /// Throws that give them a choice of moves.
    TheirChoices,
}

/// A family of facts: a kind of mistake, and a set of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Water,
    Happiness,
    TwentyFive,
    Swaps,
    Walls,
    SpareMoves,
}

impl Theme {
    /// Saves count mistakes in this order.
    pub const ALL: [Self; 6] =
        [Self::Water, Self::Happiness, Self::TwentyFive, Self::Swaps, Self::Walls, Self::SpareMoves];
}

impl Fact {
    pub const ALL: [Self; 25] = [
        Self::IntoWater,
        Self::ForcedIntoWater,
        Self::TheyAreForcedIntoWater,
        Self::PastWater,
        Self::OnHappiness,
        Self::LandsOnHappiness,
        Self::ReachHappiness,
        Self::TheyReachHappiness,
        Self::On25,
        Self::TheyAreOn25,
        Self::OpenToSwap,
        Self::CanSwap,
        Self::TheirDistance,
        Self::Guarded,
        Self::TheyAreGuarded,
        Self::ShutsIn,
        Self::ShutIn,
        Self::LostThrows,
        Self::TheirLostThrows,
        Self::BackwardThrows,
        Self::TheirBackwardThrows,
        Self::Home,
        Self::SpareExits,
        Self::Hindmost,
        Self::TheirChoices,
    ];

    /// Its `kind` in `senet.explain`.
    pub fn key(self) -> &'static str {
        match self {
            Self::IntoWater => "into-water",
            Self::ForcedIntoWater => "forced-into-water",
            Self::TheyAreForcedIntoWater => "they-are-forced-into-water",
            Self::PastWater => "past-water",
            Self::OnHappiness => "on-26",
            Self::LandsOnHappiness => "lands-on-26",
            Self::ReachHappiness => "reach-26",
            Self::TheyReachHappiness => "they-reach-26",
            Self::On25 => "on-25",
            Self::TheyAreOn25 => "they-are-on-25",
            Self::OpenToSwap => "open-to-swap",
            Self::CanSwap => "can-swap",
            Self::TheirDistance => "their-distance",
            Self::Guarded => "guarded",
            Self::TheyAreGuarded => "they-are-guarded",
            Self::ShutsIn => "shuts-in",
            Self::ShutIn => "shut-in",
            Self::LostThrows => "lost-throws",
            Self::TheirLostThrows => "their-lost-throws",
            Self::BackwardThrows => "backward-throws",
            Self::TheirBackwardThrows => "their-backward-throws",
            Self::Home => "home",
            Self::SpareExits => "spare-exits",
            Self::Hindmost => "hindmost",
            Self::TheirChoices => "their-choices",
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::IntoWater | Self::ForcedIntoWater | Self::TheyAreForcedIntoWater => Theme::Water,
            Self::PastWater
            | Self::OnHappiness
            | Self::LandsOnHappiness
            | Self::ReachHappiness
            | Self::TheyReachHappiness => Theme::Happiness,
            Self::On25 | Self::TheyAreOn25 => Theme::TwentyFive,
            Self::OpenToSwap | Self::CanSwap | Self::TheirDistance => Theme::Swaps,
            Self::Guarded | Self::TheyAreGuarded | Self::ShutsIn | Self::ShutIn => Theme::Walls,
            Self::LostThrows
            | Self::TheirLostThrows
            | Self::BackwardThrows
            | Self::TheirBackwardThrows
            | Self::SpareExits
            | Self::Home
            | Self::Hindmost
            | Self::TheirChoices => Theme::SpareMoves,
        }
    }

    /// Whether a higher figure is good for the mover.
    pub fn is_good(self) -> bool {
        matches!(
            self,
            Self::TheyAreForcedIntoWater
                | Self::PastWater
                | Self::ReachHappiness
                | Self::Home
                | Self::OnHappiness
                | Self::LandsOnHappiness
                | Self::TheyAreOn25
                | Self::CanSwap
                | Self::TheirDistance
                | Self::Guarded
                | Self::ShutsIn
                | Self::TheirLostThrows
                | Self::TheirBackwardThrows
                | Self::SpareExits
                | Self::Hindmost
        )
    }

    pub(super) fn figure(self, outcome: &Outcome) -> u8 {
        let Outcome { played, ref own, ref their } = *outcome;
        let is_backward = |legal: Move| legal.direction() == Direction::Backward;
        match self {
            Self::IntoWater => is_wet(played).into(),
            Self::ForcedIntoWater => own.forced_in(),
            Self::TheyAreForcedIntoWater => their.forced_in(),
            Self::PastWater => own.home + own.on(28, 30).len(),
            Self::Home => own.home,
            Self::ReachHappiness => own.throws_for(reaches_happiness),
            Self::OnHappiness => own.on(26, 26).len(),
            Self::LandsOnHappiness => reaches_happiness(played).into(),
            Self::TheyReachHappiness => their.throws_for(reaches_happiness),
            Self::On25 => own.on(25, 25).len(),
            Self::TheyAreOn25 => their.on(25, 25).len(),
            Self::OpenToSwap => their.throws_for(sends_back),
            Self::CanSwap => own.throws_for(sends_back),
            Self::TheirDistance => their.distance(),
            Self::Guarded => own.guarded().len(),
            Self::TheyAreGuarded => their.guarded().len(),
            Self::ShutsIn => own.shuts_in(their),
            Self::ShutIn => their.shuts_in(own),
            Self::LostThrows => own.throws_with(<[Move]>::is_empty),
            Self::TheirLostThrows => their.throws_with(<[Move]>::is_empty),
            Self::BackwardThrows => own.throws_for(is_backward),
            Self::TheirBackwardThrows => their.throws_for(is_backward),
            Self::SpareExits => own.throws_for(|legal| legal.from() > Square::WATER),
            Self::Hindmost => own.pieces.iter().next().map_or(31, Square::number),
            Self::TheirChoices => their.throws_with(|moves| moves.len() > 1),
        }
    }
}
