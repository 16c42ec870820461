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
    let tips = match event {
        Event::Threw { before, throw, .. } => shown_by_throw(session, before, throw),
        Event::Moved { before, played } if before.after(played).winner().is_none() => {
            shown_by_move(session.rules(), played)
        }
        _ => Vec::new(),
    };
    tips.into_iter().flatten().map(|(tip, subject)| (under(session.rules(), tip), subject)).collect()
}

/// A rule that is another under these rules has a note of its own.
fn under(rules: RuleSet, tip: Tip) -> Tip {
    match (tip, rules.all_painted, rules.last_houses) {
        (Tip::Painted, AllPainted::Five, _) => Tip::PaintedFive,
        (Tip::Again, AllPainted::Five, _) => Tip::AgainFive,
        (Tip::Exact, _, LastHouses::MayStep) => Tip::MayStep,
        _ => tip,
    }
}

fn at(tip: Tip, squares: &[Square]) -> Note {
    (tip, Subject::Squares(squares.iter().copied().collect()))
}

fn shown_by_move(rules: RuleSet, played: Move) -> Vec<Option<Note>> {
    let end = played.end();
    let landing = match played.landing() {
        Landing::Water(shore) => Some(at(Tip::Water, &[Square::WATER, shore])),
        Landing::Swap(target) => Some(at(Tip::Swap, &[played.from(), target])),
        Landing::Empty(_) | Landing::Off => None,
    };
    vec![
        landing,
        played.throws_again().then_some((Tip::Again, Subject::Sticks)),
        end.filter(|&end| end == Square::HAPPINESS).map(|end| at(Tip::Happiness, &[end])),
        end.filter(|&end| end > Square::WATER)
            .map(|_| (Tip::Exact, Subject::Squares(Squares::span(Square::THREE_TRUTHS, Square::LAST)))),
        end.filter(|&end| rules.safe().contains(end)).map(|end| at(Tip::Safe, &[end])),
    ]
}

fn shown_by_throw(session: &Session, position: Position, throw: Throw) -> Vec<Option<Note>> {
    let (rules, side) = (session.rules(), position.turn());
    let moves = legal_moves(rules, position, throw);
    let goes_back = moves.first().is_some_and(|legal| legal.direction() == Direction::Backward);
    let mut notes = vec![
        Some((if throw == Throw::AllPainted { Tip::Painted } else { Tip::Count }, Subject::Sticks)),
        goes_back
            .then(|| (Tip::Backward, Subject::Squares(moves.iter().map(|legal| legal.from()).collect()))),
        moves.is_empty().then_some((Tip::Lost, Subject::Sticks)),
    ];
    // The board marks which pieces can move only for a person here, so only theirs are seen to be held back.
    let pieces = position.pieces(side).iter().filter(|_| session.seats().is_here(side));
    notes.extend(pieces.map(|from| {
        let refusal = judge(rules, position, throw, from).err()?;
        let tip = match refusal {
            Refusal::Guarded { .. } => Tip::Guard,
            Refusal::Blockade(_) => Tip::Wall,
            Refusal::PassesHappiness => Tip::Happiness,
            Refusal::Safe(_) => Tip::Safe,
            _ => return None,
        };
        Some((tip, Subject::Squares(refusal.causes())))
    }));
    notes
}
