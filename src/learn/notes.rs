//! Each rule, explained once when it first applies.

use crate::board::scene::Subject;
use crate::rules::{
    AllPainted, Direction, Happiness, Landing, LastHouses, Move, Position, Refusal, RowsToClear, RuleSet,
    Square, Squares, Throw, Water, WithNoMove, judge, legal_moves,
};
use crate::session::{Event, Session};
use crate::settings::Tip;
use crate::text::{Word, Words};

/// A rule, and where on the table it has just applied.
pub type Note = (Tip, Subject);

pub fn text(tip: Tip, words: &Words, rules: RuleSet) -> String {
    let word = match tip {
        Tip::Count => Word::TipCount,
        Tip::Painted | Tip::PaintedFive => Word::TipPainted,
        Tip::Again | Tip::AgainFive => Word::TipAgain,
        Tip::Lost => Word::TipLost,
        Tip::Backward => Word::TipBackward,
        Tip::Swap => Word::TipSwap,
        Tip::Guard => Word::TipGuard,
        Tip::Wall => Word::TipWall,
        Tip::Happiness => Word::TipHappiness,
        Tip::Water => Word::TipWater,
        Tip::Safe => Word::TipSafe,
        Tip::Exact => Word::TipExact,
        Tip::MayStep => Word::TipMayStep,
        Tip::Retreat => Word::TipRetreat,
        Tip::NoWall => Word::TipNoWall,
        Tip::PassHappiness => Word::About26Pass,
        Tip::WaterToStart => Word::About27Start,
        Tip::Rescue => Word::TipRescue,
        Tip::Sunk => Word::TipSunk,
        Tip::AnyFromThirty => Word::TipAnyFromThirty,
        Tip::AnyThrow => Word::TipAnyThrow,
        Tip::ClearTop => Word::WhyClearTop,
        Tip::ClearBoth => Word::WhyClearMiddle,
    };
    words.fill(word, &[("steps", &rules.steps(Throw::AllPainted))])
}

/// The rules that an event shows, the most telling first.
pub fn shown_by(event: Event, session: &Session) -> Vec<Note> {
    let notes = match event {
        Event::Threw { before, throw, .. } => shown_by_throw(session, before, throw),
        Event::Moved { before, played } if before.after(played).winner().is_none() => {
            shown_by_move(session.rules(), before, played)
        }
        _ => Vec::new(),
    };
    notes.into_iter().map(|(tip, subject)| (variant_under(session.rules(), tip), subject)).collect()
}

/// A rule that is another under these rules has a note of its own.
fn variant_under(rules: RuleSet, tip: Tip) -> Tip {
    match tip {
        Tip::Painted if rules.all_painted == AllPainted::Five => Tip::PaintedFive,
        Tip::Again if rules.all_painted == AllPainted::Five => Tip::AgainFive,
        Tip::Backward if rules.with_no_move == WithNoMove::Retreat => Tip::Retreat,
        Tip::Water if rules.water == Water::Start => Tip::WaterToStart,
        Tip::ClearTop if rules.rows_to_clear == RowsToClear::Both => Tip::ClearBoth,
        Tip::Exact => match rules.last_houses {
            LastHouses::Wait => Tip::Exact,
            LastHouses::MayStep => Tip::MayStep,
            LastHouses::AnyFromThirty => Tip::AnyFromThirty,
            LastHouses::AnyThrow => Tip::AnyThrow,
        },
        _ => tip,
    }
}

fn on_squares(tip: Tip, squares: &[Square]) -> Note {
    (tip, Subject::Squares(squares.iter().copied().collect()))
}

fn rescue_note() -> Note {
    on_squares(Tip::Rescue, &[Square::WATER, Square::RETURN])
}

fn shown_by_move(rules: RuleSet, before: Position, played: Move) -> Vec<Note> {
    let mut notes = Vec::new();
    match played.landing() {
        _ if played.is_rescue() || played.end() == Some(Square::WATER) => notes.push(rescue_note()),
        Landing::Water(shore) => notes.push(on_squares(Tip::Water, &[Square::WATER, shore])),
        Landing::Swap(target) if played.sinks_other() => {
            notes.push(on_squares(Tip::Sunk, &[Square::WATER, target]))
        }
        Landing::Swap(target) => notes.push(on_squares(Tip::Swap, &[played.from(), target])),
        Landing::Empty(_) | Landing::Off => {}
    }
    let passed: Squares = played.path().filter(|&square| Some(square) != played.target()).collect();
    if passed.contains(Square::HAPPINESS) {
        notes.push(on_squares(Tip::PassHappiness, &[Square::HAPPINESS]));
    }
    // A 4 from the Water passes even a wall.
    if played.from() != Square::WATER
        && let Some(three) = (passed & before.dry_pieces(before.turn().other())).three_in_a_row()
    {
        notes.push((Tip::NoWall, Subject::Squares(three)));
    }
    if played.throws_again() {
        notes.push((Tip::Again, Subject::Sticks));
    }
    let Some(end) = played.end() else { return notes };
    if end == Square::HAPPINESS && rules.happiness == Happiness::Stop {
        notes.push(on_squares(Tip::Happiness, &[end]));
    }
    if end > Square::WATER {
        notes.push((Tip::Exact, Subject::Squares(Squares::span(Square::THREE_TRUTHS, Square::LAST))));
    }
    if rules.safe().contains(end) {
        notes.push(on_squares(Tip::Safe, &[end]));
    }
    notes
}

fn shown_by_throw(session: &Session, position: Position, throw: Throw) -> Vec<Note> {
    let rules = session.rules();
    let side = position.turn();
    let moves = legal_moves(rules, position, throw);
    let goes_back = moves.first().is_some_and(|legal| legal.direction() == Direction::Backward);
    let count = if throw == Throw::AllPainted { Tip::Painted } else { Tip::Count };
    let mut notes = vec![(count, Subject::Sticks)];
    if position.is_held_by_water() {
        notes.insert(0, rescue_note());
    }
    if goes_back {
        notes.push((Tip::Backward, Subject::Squares(moves.iter().map(|legal| legal.from()).collect())));
    }
    if moves.is_empty() && !position.is_held_by_water() {
        notes.push((Tip::Lost, Subject::Sticks));
    }
    // The board marks which pieces can move only for a person here, so only theirs are seen to be held back.
    if !session.seats().is_here(side) {
        return notes;
    }
    for from in position.pieces(side).iter() {
        let Err(refusal) = judge(rules, position, throw, from) else { continue };
        let tip = match refusal {
            Refusal::Guarded { .. } => Tip::Guard,
            Refusal::Blockade(_) => Tip::Wall,
            Refusal::PassesHappiness => Tip::Happiness,
            Refusal::Safe(_) => Tip::Safe,
            Refusal::Stragglers(_) => Tip::ClearTop,
            _ => continue,
        };
        notes.push((tip, Subject::Squares(refusal.causes())));
    }
    notes
}
