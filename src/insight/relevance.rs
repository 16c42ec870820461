//! Whether a fact matters in a position. A figure can differ between two moves and still be no reason.

use super::fact::Fact;
use super::survey::{Outcome, Survey, is_wet, reaches_happiness, sends_back};
use crate::rules::{
    Direction, Happiness, Position, RuleSet, Side, Square, Squares, Throw, Walls, legal_moves,
};

/// Whether the fact is a reason to prefer the move whose figure is the better one.
pub fn matters(fact: Fact, rules: RuleSet, favoured: &Outcome, other: &Outcome) -> bool {
    let own_guards = |it: &Outcome| needed_guards(rules, &it.own, &it.their);
    let their_guards = |it: &Outcome| needed_guards(rules, &it.their, &it.own);
    match fact {
        _ if !is_in_force(fact, rules) => false,
        Fact::OnHappiness => blocks_happiness(rules, favoured),
        // Where the piece is also in their way, that is the reason to give.
        Fact::LandsOnHappiness => !blocks_happiness(rules, favoured),
        // Being able to reach 26 is no better than reaching it.
        Fact::ReachHappiness => !reaches_happiness(other.played),
        // Nor is a fall better than the risk of one.
        Fact::ForcedIntoWater => !is_wet(favoured.played),
        // A piece that they can swap straight back is not safely past.
        Fact::PastWater => {
            favoured.played.from() <= Square::WATER
                && favoured.played.end().is_none_or(|end| end > Square::WATER)
                && !favoured
                    .their
                    .moves()
                    .any(|reply| sends_back(reply) && reply.target() == favoured.played.end())
        }
        // Their piece goes back by a swap of the favoured move's, or forward by a backward one of the other's.
        Fact::TheirDistance => sends_back(favoured.played) || other.played.direction() == Direction::Backward,
        // Only a swap on 25 sets a piece there free.
        Fact::TheyAreOn25 => other.played.target() == Square::new(25),
        Fact::Guarded => own_guards(favoured) > own_guards(other),
        Fact::TheyAreGuarded => their_guards(favoured) < their_guards(other),
        // A spare move spares a piece that has yet to pass the Water.
        Fact::SpareExits => !favoured.own.on(1, 26).is_empty(),
        // These count what a move does, or what could follow it.
        Fact::IntoWater
        | Fact::TheyAreForcedIntoWater
        | Fact::TheyReachHappiness
        | Fact::On25
        | Fact::OpenToSwap
        | Fact::CanSwap
        | Fact::ShutsIn
        | Fact::ShutIn
        | Fact::LostThrows
        | Fact::TheirLostThrows
        | Fact::BackwardThrows
        | Fact::TheirBackwardThrows
        | Fact::Home
        | Fact::Hindmost
        | Fact::TheirChoices => true,
    }
}

/// Whether the rules have what the fact's sentence speaks of.
fn is_in_force(fact: Fact, rules: RuleSet) -> bool {
    match fact {
        Fact::OnHappiness
        | Fact::LandsOnHappiness
        | Fact::ReachHappiness
        | Fact::TheyReachHappiness
        | Fact::On25
        | Fact::TheyAreOn25
        // They name the 1 from 26 as the only way in.
        | Fact::ForcedIntoWater
        | Fact::TheyAreForcedIntoWater => rules.happiness == Happiness::Stop,
        Fact::ShutsIn | Fact::ShutIn => rules.walls == Walls::On,
        _ => true,
    }
}

/// Whether the mover's piece on 26 can stay there, and one of theirs has yet to land there. A last piece has to move on.
fn blocks_happiness(rules: RuleSet, Outcome { own, their, .. }: &Outcome) -> bool {
    let holds = rules.safe().contains(Square::HAPPINESS) || own.guarded().contains(Square::HAPPINESS);
    holds && own.pieces.len() > 1 && !their.on(1, 25).is_empty()
}

/// How many of a side's guarded pieces the attackers could swap with one throw, if they stood alone.
fn needed_guards(rules: RuleSet, side: &Survey, attackers: &Survey) -> usize {
    let is_in_reach = |&piece: &Square| {
        let alone = Position::from_squares(attackers.pieces, Squares::NONE.with(piece), Side::Light);
        Throw::ALL.into_iter().flat_map(|throw| legal_moves(rules, alone, throw)).any(sends_back)
    };
    side.guarded().iter().filter(is_in_reach).count()
}
