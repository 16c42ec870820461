//! What My games adds for games against friends.

use crate::formats::standing::{DeliveryStatus, Rematch};
use crate::play::friend::attention_sentence;
use crate::session::Session;
use crate::store::games;
use crate::text::Word;
use crate::ui::widgets::{button, visit_button};
use crate::ui::{Node, Request, Route, ScreenContext};

/// A button for each game that wants the player. It opens that game.
pub fn waiting(cx: &ScreenContext) -> Vec<Node> {
    let entry = |(id, attention)| {
        let session = games::get(&cx.store, id)?;
        let sentence = attention_sentence(attention, &session, &cx.words);
        Some(button(sentence, Request::Resume(id)).set("class", "waiting"))
    };
    games::wanting_attention(&cx.store).into_iter().filter_map(entry).collect()
}

fn is_over(session: &Session) -> bool {
    session.winner().is_some() || session.is_cut_off()
}

/// The button to a live game's private link, or to the table, where a finished one has its rematch and its last link.
pub fn way_on(session: &Session, cx: &ScreenContext) -> Option<Node> {
    let id = session.id();
    let status = games::status(&cx.store, id).filter(|status| status.delivery != DeliveryStatus::NoKeys)?;
    if is_over(session) {
        let word = if status.rematch == Rematch::Friend { Word::WinRematch } else { Word::JoinResume };
        Some(button(cx.words.text(word), Request::Resume(id)))
    } else {
        status.may_share.then(|| visit_button(cx.words.text(Word::SeatOffer), Route::PrivateLink(id)))
    }
}

/// What it takes to delete a game.
pub enum Deletion {
    Plain,
    /// It can be deleted, with the loss that this word tells of.
    Warned(Word),
    /// The friend would be left waiting, so the player resigns first.
    Resigning,
    /// Likewise, unless the player goes on in another browser.
    Shared,
}

pub fn deletion(session: &Session, cx: &ScreenContext) -> Deletion {
    let Some(status) = games::status(&cx.store, session.id()) else { return Deletion::Plain };
    match status.delivery {
        DeliveryStatus::NoKeys | DeliveryStatus::Fetching | DeliveryStatus::TooLong => Deletion::Plain,
        _ if status.rematch == Rematch::Player => Deletion::Warned(Word::GamesRematchEnds),
        DeliveryStatus::Settled | DeliveryStatus::Sent if is_over(session) => Deletion::Plain,
        _ if is_over(session) => Deletion::Warned(Word::GamesNotTold),
        _ if session.awaits_friend() && !session.is_rematch() => Deletion::Warned(Word::GamesInvitationEnds),
        // A guest who has had no answer yet may have joined in another browser too.
        _ if status.private_code.is_empty()
            && (session.game().throw_count() > 0 || session.is_rematch() || session.is_awaited()) =>
        {
            Deletion::Resigning
        }
        _ => Deletion::Shared,
    }
}
