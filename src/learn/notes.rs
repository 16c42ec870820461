//! Each rule, explained once when it first applies.

use crate::board::scene::Subject;
use crate::rules::{
    AllPainted, Direction, Landing, LastHouses, Move, Position, Refusal, RuleSet, Square, Squares, Throw,
    judge, legal_moves,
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
    };
    words.fill(word, &[("steps", &rules.steps(Throw::AllPainted))])
}

/// The rules that an event shows, the most telling first.
pub fn shown_by(event: Event, session: &Session) -> Vec<Note> {
    let notes = match event {
        Event::Threw { before, throw, .. } => shown_by_throw(session, before, throw),
        Event::Moved { before, played } if before.after(played).winner().is_none() => {
            shown_by_move(session.rules(), played)
        }
        _ => Vec::new(),
    };
    notes.into_iter().map(|(tip, subject)| (variant_under(session.rules(), tip), subject)).collect()
}

/// A rule that is another under these rules has a note of its own.
fn variant_under(rules: RuleSet, tip: Tip) -> Tip {
    match (tip, rules.all_painted, rules.last_houses) {
        (Tip::Painted, AllPainted::Five, _) => Tip::PaintedFive,
        (Tip::Again, AllPainted::Five, _) => Tip::AgainFive,
        (Tip::Exact, _, LastHouses::MayStep) => Tip::MayStep,
        _ => tip,
    }
}

fn on_squares(tip: Tip, squares: &[Square]) -> Note {
    (tip, Subject::Squares(squares.iter().copied().collect()))
}

fn shown_by_move(rules: RuleSet, played: Move) -> Vec<Note> {
    let mut notes = Vec::new();
    match played.landing() {
        Landing::Water(shore) => notes.push(on_squares(Tip::Water, &[Square::WATER, shore])),
        Landing::Swap(target) => notes.push(on_squares(Tip::Swap, &[played.from(), target])),
        Landing::Empty(_) | Landing::Off => {}
    }
    if played.throws_again() {
        notes.push((Tip::Again, Subject::Sticks));
    }
    let Some(end) = played.end() else { return notes };
    if end == Square::HAPPINESS {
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
    if goes_back {
        notes.push((Tip::Backward, Subject::Squares(moves.iter().map(|legal| legal.from()).collect())));
    }
    if moves.is_empty() {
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
            _ => continue,
        };
        notes.push((tip, Subject::Squares(refusal.causes())));
    }
    notes
}
