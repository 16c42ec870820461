//! A fact as the board shows it.

use super::fact::Fact;
use super::survey::{Survey, is_wet, reaches_happiness, sends_back};
use crate::rules::{Move, Position, RuleSet, Square, Squares};

/// It is drawn on the position before the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threat {
    /// The moves that could follow, each from a square to a square. Unused ones are zeros.
    pub arrows: [[u8; 2]; 3],
    /// The bits of the squares that the fact is about.
    pub squares: u32,
}

impl Threat {
    pub fn of(rules: RuleSet, position: Position, [played, best]: [Move; 2], fact: Fact) -> Self {
        let [own, their] = Survey::after(rules, position, if fact.is_good() { best } else { played });
        let moves = |survey: &Survey, is_such: fn(Move) -> bool| {
            let mut threat = Self::default();
            for (arrow, legal) in threat.arrows.iter_mut().zip(survey.moves().filter(|&legal| is_such(legal)))
            {
                *arrow = [legal.from().number(), legal.target().map_or(0, Square::number)];
            }
            threat
        };
        let squares = match fact {
            Fact::OpenToSwap => return moves(&their, sends_back),
            Fact::TheyReachHappiness => return moves(&their, reaches_happiness),
            Fact::ForcedIntoWater => return moves(&own, is_wet),
            Fact::TheyAreForcedIntoWater => return moves(&their, is_wet),
            Fact::IntoWater => Squares::NONE.with(Square::WATER),
            Fact::OnHappiness | Fact::LandsOnHappiness => own.on(26, 26),
            Fact::On25 => own.on(25, 25),
            Fact::TheyAreOn25 => their.on(25, 25),
            Fact::CanSwap => {
                own.moves().filter(|&legal| sends_back(legal)).filter_map(Move::target).collect()
            }
            Fact::TheirDistance => {
                [played, best].into_iter().filter_map(Move::target).collect::<Squares>()
                    & position.pieces(position.turn().other())
            }
            Fact::Guarded => own.guarded(),
            Fact::TheyAreGuarded => their.guarded(),
            Fact::ShutsIn => own.wall(),
            Fact::ShutIn => their.wall(),
            Fact::LostThrows | Fact::BackwardThrows => own.pieces,
            Fact::TheirLostThrows | Fact::TheirBackwardThrows | Fact::TheirChoices => their.pieces,
            Fact::Home => Squares::NONE,
            Fact::ReachHappiness => Squares::NONE.with(Square::HAPPINESS),
            Fact::SpareExits | Fact::PastWater => own.on(28, 30),
            Fact::Hindmost => own.pieces.iter().take(1).collect(),
        };
        Self { squares: squares.bits(), ..Self::default() }
    }
}
