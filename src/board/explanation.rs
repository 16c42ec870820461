//! What the board answers when a square is tried that is part of no move.

use super::view::{Access, View};
use crate::rules::{Direction, Refusal, Square, WithNoMove, judge};
use crate::text::{Narrator, Word, append, terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapAnswer {
    /// The player's piece on this square cannot play the throw.
    Stuck(Square, Refusal),
    /// This square has a rule of its own.
    Special(Square),
    /// The piece on this square would fall into the Water, and no mark has said so. Another tap moves it.
    WouldFall(Square),
    ThrowFirst,
    /// The piece is the other side's.
    NotYours,
    /// The square is empty, and no move ends on it.
    Unreachable,
}

impl TapAnswer {
    /// `None` for a plain square once the game is over.
    pub(super) fn of(view: &View, square: Square) -> Option<Self> {
        let Access::Play { throw, lost, .. } = view.access else { return None };
        let is_held =
            view.position.is_held_by_water() && view.position.side_at(square) == Some(view.position.turn());
        if is_held && throw.is_none() {
            let refusal = if square == Square::WATER {
                Refusal::Occupied(Square::RETURN)
            } else {
                Refusal::HeldByWater
            };
            return Some(Self::Stuck(square, refusal));
        }
        let thrown = throw.map(|throw| (view.position, throw)).or(lost);
        if let Some((position, throw)) = thrown
            && position.side_at(square) == Some(position.turn())
            && let Err(refusal) = judge(view.rules, position, throw, square)
        {
            return Some(Self::Stuck(square, refusal));
        }
        if square == Square::RETURN || square >= Square::HAPPINESS {
            Some(Self::Special(square))
        } else if view.position.winner().is_some() {
            None
        } else if throw.is_none() {
            Some(Self::ThrowFirst)
        } else if view.position.side_at(square).is_some() {
            Some(Self::NotYours)
        } else {
            Some(Self::Unreachable)
        }
    }

    /// The answer in a child's words.
    pub fn sentence(self, view: &View, narrator: Narrator) -> String {
        let words = narrator.words;
        let refusal = |refusal| terms::refusal(words, refusal, &narrator.name(view.position.turn().other()));
        match self {
            Self::Stuck(square, why) => {
                let mut sentence = refusal(why);
                if let Some(word) = rule_remark(view, square, why) {
                    append(&mut sentence, &words.text(word));
                }
                sentence
            }
            Self::Special(square) => terms::about_square(words, view.rules, square).unwrap_or_default(),
            Self::WouldFall(_) => words.text(Word::WhyWouldFall),
            Self::ThrowFirst => words.text(Word::WhyThrowFirst),
            Self::NotYours => refusal(Refusal::NotOwnPiece),
            Self::Unreachable => words.text(Word::WhyEmpty),
        }
    }
}

/// What the rules in force add to the reason why a piece is stuck.
fn rule_remark(view: &View, square: Square, refusal: Refusal) -> Option<Word> {
    let direction = view.moves().first().map(|legal| legal.direction());
    let may_step =
        view.rules.last_houses.allows_steps() && matches!(square, Square::THREE_TRUTHS | Square::RE_ATOUM);
    let may_go_back = view.rules.with_no_move != WithNoMove::LoseThrow;
    match direction {
        _ if square == Square::WATER || refusal == Refusal::HeldByWater => None,
        Some(Direction::Backward) | None if may_go_back && square > Square::HAPPINESS => {
            Some(Word::WhyNoWayBack)
        }
        Some(Direction::Forward) if may_go_back && square <= Square::HAPPINESS => Some(Word::WhyForwardFirst),
        Some(Direction::Backward) if refusal != Refusal::BeforeStart => Some(Word::WhyNotBack),
        None if may_go_back => Some(Word::WhyNotBackEither),
        _ if may_step && matches!(refusal, Refusal::NeedsExactly(_)) => Some(Word::AboutMayStep),
        _ => None,
    }
}
