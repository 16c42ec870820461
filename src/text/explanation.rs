//! Why one move is better than another, in a child's words. Hints, the coach, the review, the puzzles, the editor and
//! `senet.explain` all say it through here.

use super::terms::{move_name, side_name};
use super::word::Word;
use super::words::{Words, append};
use crate::ai::WaterChoice;
use crate::insight::{Difference, Fact, Finding, Grade, Theme, Threat};
use crate::rules::{Landing, Move, Position, RuleSet, Square, Throw};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub finding: Finding,
    /// It stands by itself: "The best move leaves…".
    pub text: String,
    /// The same, to follow a sentence that names the best move: "It leaves…".
    pub sequel: String,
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
    let text = match &finding {
        _ if played.0 == best.0 => words.text(Word::InsightBest),
        Finding::HardlyMatters => {
            words.fill(Word::InsightHardlyMatters, &[("move", &move_name(words, played.0))])
        }
        _ => reason(words, Word::InsightTheBest, &finding, position, best.0),
    };
    let threat = finding.reason().map(|it| Threat::of(rules, position, moves, it.fact)).unwrap_or_default();
    let sequel = reason(words, Word::InsightIt, &finding, position, best.0);
    Explanation { finding, text, sequel, threat }
}

/// Whether the rescue or a throw is better, and why.
pub fn explain_water(words: &Words, rules: RuleSet, choice: WaterChoice) -> String {
    let [verdict, reason] = match (Grade::of(rules, choice.margin()), choice.best()) {
        (None, _) => return words.text(Word::WaterEither),
        (_, Some(_)) => [Word::WaterRescue, Word::ReasonRescue],
        (_, None) => [Word::WaterThrow, Word::ReasonThrow],
    };
    let mut advice = words.text(verdict);
    append(&mut advice, &words.text(reason));
    advice
}

/// One reason for the best move, with no figure. `subject` stands for that move: "It", or "The best move".
fn reason(words: &Words, subject: Word, finding: &Finding, position: Position, best: Move) -> String {
    let word = match (finding.reason(), best.landing()) {
        (None, _) if *finding == Finding::HardlyMatters => Word::InsightAnotherAsGood,
        (None, _) => Word::InsightLiesDeeper,
        // A piece that goes back is easier to see than a sum of squares.
        (Some(Difference { fact: Fact::TheirDistance, .. }), Landing::Swap(square))
            if square > best.from() && !best.sinks_other() =>
        {
            Word::FactSendsBack
        }
        (Some(Difference { fact: Fact::OpenToSwap, best: 0, .. }), _) => Word::FactNotOpen,
        (Some(Difference { fact: Fact::TheyAreGuarded, best: 0, .. }), _) => Word::FactTheyUnguarded,
        (Some(difference), _) => wording(difference.fact),
    };
    let other = side_name(words, position.turn().other());
    let swapped = best.target().unwrap_or(Square::LAST);
    words.fill(
        word,
        &[("it", &words.text(subject)), ("other", &other), ("from", &swapped), ("to", &best.from())],
    )
}

fn wording(fact: Fact) -> Word {
    match fact {
        Fact::IntoWater => Word::FactIntoWater,
        Fact::ForcedIntoWater => Word::FactForced,
        Fact::TheyAreForcedIntoWater => Word::FactTheyForced,
        Fact::PastWater => Word::FactPastWater,
        Fact::Home => Word::FactHome,
        Fact::ReachHappiness => Word::FactReach,
        Fact::OnHappiness => Word::FactHappiness,
        Fact::LandsOnHappiness => Word::FactLands,
        Fact::TheyReachHappiness => Word::FactTheyReach,
        Fact::On25 => Word::FactStuck,
        Fact::TheyAreOn25 => Word::FactTheyStuck,
        Fact::OpenToSwap => Word::FactOpen,
        Fact::CanSwap => Word::FactCanSwap,
        Fact::TheirDistance => Word::FactDistance,
        Fact::Guarded => Word::FactGuarded,
        Fact::TheyAreGuarded => Word::FactTheyGuarded,
        Fact::ShutsIn => Word::FactWall,
        Fact::ShutIn => Word::FactTheirWall,
        Fact::LostThrows => Word::FactLost,
        Fact::TheirLostThrows => Word::FactTheyLost,
        Fact::BackwardThrows => Word::FactBackward,
        Fact::TheirBackwardThrows => Word::FactTheyBackward,
        Fact::SpareExits => Word::FactSpare,
        Fact::Hindmost => Word::FactHindmost,
        Fact::TheirChoices => Word::FactTheirChoice,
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
