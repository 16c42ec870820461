//! The names of things, and sentences that hold in any game.

use super::locale;
use super::word::Word;
use super::words::{Words, append};
use crate::rules::{Happiness, Move, Refusal, RuleSet, Side, Square, SwappedOffLast, Water};

pub fn side_name(words: &Words, side: Side) -> String {
    words.text(match side {
        Side::Light => Word::SideLight,
        Side::Dark => Word::SideDark,
    })
}

pub fn square_name(words: &Words, square: Square) -> String {
    match house_name(words, square) {
        Some(house) => words.fill(Word::SquareHouse, &[("square", &square), ("house", &house)]),
        None => words.fill(Word::SquarePlain, &[("square", &square)]),
    }
}

/// Where a piece has to go, for a player who has put it elsewhere.
pub fn where_it_goes(words: &Words, legal: Move) -> String {
    match legal.target() {
        Some(square) => words.fill(Word::WhyWrongDrop, &[("square", &square)]),
        None => words.text(Word::WhyWrongDropOff),
    }
}

/// Why a piece cannot move, in a child's words. `other` is the other side's name.
pub fn refusal(words: &Words, refusal: Refusal, other: &str) -> String {
    match refusal {
        Refusal::NotOwnPiece => words.fill(Word::WhyNotYours, &[("other", &other)]),
        Refusal::OwnPiece(square) => words.fill(Word::WhyOwnPiece, &[("square", &square)]),
        Refusal::Guarded { guards, .. } if guards.len() == 1 => words.text(Word::WhyGuardedPair),
        Refusal::Guarded { .. } => words.text(Word::WhyGuardedThree),
        Refusal::Safe(square) => words.fill(Word::WhySafe, &[("square", &square)]),
        Refusal::Blockade(_) => words.text(Word::WhyBlockade),
        Refusal::PassesHappiness => words.text(Word::WhyHappiness),
        // Only a 6 from 26 overshoots so, and sticks that throw a 6 throw no 5.
        Refusal::NeedsExactly(5) => words.text(Word::WhyOvershoot),
        Refusal::NeedsExactly(steps) => words.fill(Word::WhyExact, &[("steps", &steps)]),
        Refusal::BeforeStart => words.text(Word::WhyBeforeStart),
        Refusal::Occupied(square) => words.fill(Word::WhyOccupied, &[("square", &square)]),
        Refusal::HeldByWater => words.text(Word::WhyHeldByWater),
        Refusal::Stragglers(behind) => {
            let is_in_top_row = behind.iter().all(|square| square.number() <= 10);
            words.text(if is_in_top_row { Word::WhyClearTop } else { Word::WhyClearMiddle })
        }
    }
}

fn house_name(words: &Words, square: Square) -> Option<String> {
    Some(words.text(match square {
        Square::HAPPINESS => Word::House26,
        Square::WATER => Word::House27,
        Square::THREE_TRUTHS => Word::House28,
        Square::RE_ATOUM => Word::House29,
        _ => return None,
    }))
}

/// What is special about a square under these rules, if anything is.
pub fn about_square(words: &Words, rules: RuleSet, square: Square) -> Option<String> {
    let may_overshoot = rules.last_houses.allows_overshoot(square);
    let rule = match (square.number(), rules.water) {
        (15, Water::Back) => Some(Word::About15),
        (15, Water::Start) => None,
        (15, Water::Stay) => Some(Word::About15Rescue),
        (26, _) if rules.happiness == Happiness::Pass => Some(Word::About26Pass),
        (26, _) => Some(Word::About26),
        (27, Water::Back) => return Some(words.text(Word::About27)),
        (27, Water::Start) => return Some(words.text(Word::About27Start)),
        (27, Water::Stay) => return Some(words.text(Word::About27Stay)),
        (28 | 29, _) if may_overshoot => Some(Word::AboutOrMore),
        (28, _) => Some(Word::About28),
        (29, _) => Some(Word::About29),
        (30, _) if may_overshoot => Some(Word::About30Any),
        (30, _) => Some(Word::About30),
        _ => return None,
    };
    let may_step =
        rules.last_houses.allows_steps() && matches!(square, Square::THREE_TRUTHS | Square::RE_ATOUM);
    let safety = if rules.safe().contains(square) {
        Word::AboutSafe
    } else if square > Square::WATER && rules.swapped_off_last == SwappedOffLast::Water {
        Word::AboutSinks
    } else {
        Word::AboutUnsafe
    };
    let house = house_name(words, square).unwrap_or_default();
    let mut about = String::new();
    for word in [rule, may_step.then_some(Word::AboutMayStep), Some(safety)].into_iter().flatten() {
        append(&mut about, &words.fill(word, &[("house", &house), ("steps", &square.steps_to_leave())]));
    }
    Some(about)
}

/// Where a move begins and ends.
pub fn move_name(words: &Words, legal: Move) -> String {
    match legal.target() {
        _ if legal.is_rescue() => words.text(Word::MovesRescue),
        Some(to) => words.fill(Word::DiagramMove, &[("from", &legal.from()), ("to", &to)]),
        None => words.fill(Word::DiagramMoveOff, &[("from", &legal.from())]),
    }
}

/// A chance from 0 to 1 in percent: to a tenth, or as a whole number if it is only a guess.
pub fn percent(words: &Words, chance: f32, is_rough: bool) -> String {
    let tenths = (1000.0 * chance + 0.5) as u32;
    if is_rough {
        return words.fill(Word::ChanceRoughFigure, &[("percent", &((tenths + 5) / 10))]);
    }
    locale::percent(words.language().tag, tenths)
}

pub fn match_length(words: &Words, points: u16) -> String {
    words.fill(Word::MatchLength, &[("points", &points)])
}
