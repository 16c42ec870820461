//! Why one move is better than another, in a child's words. Hints, the coach, the review, the puzzles, the editor and
//! `senet.explain` all say it through here.

use super::terms::move_name;
use super::word::Word;
use super::words::{Blanks, Words, append};
use crate::insight::{Difference, Fact, Finding, Theme, Threat};
use crate::rules::{Landing, Move, Position, RuleSet, Square, Throw};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub finding: Finding,
    pub text: String,
    pub threat: Threat,
}

/// A legal move, and the mover's chance of winning after it.
pub type RatedMove = (Move, f32);

/// Compares a move with the best one of its throw.
pub fn explain(
    words: &Words,
    rules: RuleSet,
    position: Position,
    throw: Throw,
    [played, best]: [RatedMove; 2],
) -> Explanation {
    let moves = [played.0, best.0];
    let finding = Finding::of(rules, position, throw, moves, best.1 - played.1);
    let name = move_name(words, played.0);
    let text = match (finding.reason(), &finding) {
        (Some(difference), _) => sentences(words, difference, moves),
        _ if played.0 == best.0 => words.text(Word::InsightBest),
        (_, Finding::HardlyMatters) => words.fill(Word::InsightHardlyMatters, &[("move", &name)]),
        _ => words.fill(Word::InsightLiesDeeper, &[("move", &name)]),
    };
    let threat = finding.reason().map(|it| Threat::of(rules, position, moves, it.fact)).unwrap_or_default();
    Explanation { finding, text, threat }
}

/// How a fact's two figures are said.
enum Unit {
    /// The sentence says all.
    None,
    Throws,
    Pieces,
}

fn sentences(
    words: &Words,
    Difference { fact, played, best }: Difference,
    [legal, better]: [Move; 2],
) -> String {
    // A piece that goes back is easier to see than a sum of squares.
    if let (Fact::TheirDistance, Landing::Swap(square)) = (fact, better.landing())
        && square > better.from()
    {
        let blanks: Blanks = &[("from", &square), ("to", &better.from()), ("move", &move_name(words, legal))];
        return words.fill(Word::FactSendsBack, blanks);
    }
    let (word, unit) = wording(fact);
    let figure = |count: u8| match (&unit, count) {
        (Unit::Throws, 0) => words.text(Word::InsightNever),
        (Unit::Throws, _) => words.plural(Word::InsightTimes, count.into(), &[]),
        (Unit::Pieces, 0) => words.text(Word::InsightNone),
        _ => count.to_string(),
    };
    let name = move_name(words, legal);
    let shore = legal.end().unwrap_or(Square::RETURN);
    let blanks: Blanks =
        &[("move", &name), ("played", &figure(played)), ("best", &figure(best)), ("square", &shore)];
    let mut text = words.fill(word, blanks);
    if !matches!(unit, Unit::None) {
        append(
            &mut text,
            &words
                .fill(if fact.is_good() { Word::InsightAfterPlayed } else { Word::InsightAfterBest }, blanks),
        );
    }
    text
}

fn wording(fact: Fact) -> (Word, Unit) {
    match fact {
        Fact::IntoWater => (Word::FactIntoWater, Unit::None),
        Fact::ForcedIntoWater => (Word::FactForced, Unit::None),
        Fact::TheyAreForcedIntoWater => (Word::FactTheyForced, Unit::None),
        Fact::PastWater => (Word::FactPastWater, Unit::None),
        Fact::Home => (Word::FactHome, Unit::None),
        Fact::ReachHappiness => (Word::FactReach, Unit::Throws),
        Fact::OnHappiness => (Word::FactHappiness, Unit::None),
        Fact::LandsOnHappiness => (Word::FactLands, Unit::None),
        Fact::TheyReachHappiness => (Word::FactTheyReach, Unit::Throws),
        Fact::On25 => (Word::FactStuck, Unit::None),
        Fact::TheyAreOn25 => (Word::FactTheyStuck, Unit::None),
        Fact::OpenToSwap => (Word::FactOpen, Unit::Throws),
        Fact::CanSwap => (Word::FactCanSwap, Unit::Throws),
        Fact::TheirDistance => (Word::FactDistance, Unit::None),
        Fact::Guarded => (Word::FactGuarded, Unit::Pieces),
        Fact::TheyAreGuarded => (Word::FactTheyGuarded, Unit::Pieces),
        Fact::ShutsIn => (Word::FactWall, Unit::Pieces),
        Fact::ShutIn => (Word::FactTheirWall, Unit::Pieces),
        Fact::LostThrows => (Word::FactLost, Unit::Throws),
        Fact::TheirLostThrows => (Word::FactTheyLost, Unit::Throws),
        Fact::BackwardThrows => (Word::FactBackward, Unit::Throws),
        Fact::TheirBackwardThrows => (Word::FactTheyBackward, Unit::Throws),
        Fact::SpareExits => (Word::FactSpare, Unit::Throws),
        Fact::Hindmost => (Word::FactHindmost, Unit::None),
        Fact::TheirChoices => (Word::FactTheirChoice, Unit::Throws),
    }
}

pub fn theme_name(words: &Words, theme: Theme) -> String {
    words.text(match theme {
        Theme::Water => Word::ThemeWater,
        Theme::Happiness => Word::ThemeHappiness,
        Theme::TwentyFive => Word::ThemeTwentyFive,
        Theme::Swaps => Word::ThemeSwaps,
        Theme::Walls => Word::ThemeWalls,
        Theme::SpareMoves => Word::ThemeSpareMoves,
    })
}
