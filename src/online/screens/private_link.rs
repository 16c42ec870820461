//! The private link, which continues a seat in another browser: where it is given out, and where it is opened.

use super::friend::sending;
use crate::formats::fragment::private_link;
use crate::formats::seat_link_v1::SeatLink;
use crate::rules::Water;
use crate::session::{GameId, Session, tidy_name};
use crate::store::{Key, games};
use crate::text::{Word, append};
use crate::ui::qr_code::qr_code;
use crate::ui::widgets::{button, close_button};
use crate::ui::{
    Dialog, FriendAction, OnlineError, OnlineTask, Request, Screen, ScreenContext, ScreenInput, Style, group,
    relays, text,
};

/// The screen's one button has been pressed.
#[derive(Clone, Debug)]
pub struct Confirmed;

impl ScreenInput for Confirmed {}

pub struct PrivateLink {
    game: GameId,
    /// It stays hidden until then, in case somebody else is looking.
    is_asked_for: bool,
}

impl PrivateLink {
    pub fn new(game: GameId) -> Self {
        Self { game, is_asked_for: false }
    }
}

impl Screen for PrivateLink {
    type Input = Confirmed;

    fn update(&mut self, _: Confirmed, cx: &mut ScreenContext) {
        self.is_asked_for = true;
        cx.request(Request::OnlineTask(OnlineTask::In(self.game, FriendAction::Share)));
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let status = games::status(&cx.store, self.game).unwrap_or_default();
        let session = games::get(&cx.store, self.game);
        let is_rematch = session.as_ref().is_some_and(Session::is_rematch);
        let mut parts =
            vec![text("p", words.text(if is_rematch { Word::SeatAboutRematch } else { Word::SeatAbout }))];
        if self.is_asked_for && !status.private_code.is_empty() {
            let link = private_link(&cx.environment.address, &status.private_code);
            parts.extend(qr_code(&link).map(|code| code.set("aria-label", words.text(Word::ClassCode))));
            parts.push(text("p", words.text(Word::SeatSecret)).set("class", "warning").set("role", "alert"));
            parts.push(group("link", sending(&link, true, cx)));
        } else if status.may_share || !status.private_code.is_empty() {
            let label = words.text(if self.is_asked_for { Word::PageFetching } else { Word::SeatShow });
            let mut cost = words.text(Word::SeatCost);
            if session.is_some_and(|session| session.rules().water == Water::Stay) {
                append(&mut cost, &words.text(Word::SeatCostWater));
            }
            parts.push(text("p", cost));
            parts.push(group("actions", vec![button(label, Confirmed).primary().set("autofocus", "")]));
        } else {
            parts.push(text("p", words.text(Word::SeatNotNow)).set("class", "warning"));
        }
        Dialog { style: Style::Popup("friend"), title: Word::SeatOffer, body: group("body", parts) }
    }
}

pub struct ContinueSeat {
    code: String,
    link: SeatLink,
}

impl ContinueSeat {
    /// Where this browser has the seat already, the link only leads to the game.
    pub fn new(code: &str, cx: &mut ScreenContext) -> Result<Self, OnlineError> {
        let link = SeatLink::read(code)?;
        if !cx.allows_online() {
            return Err(OnlineError::TurnedOff);
        }
        let kept = games::invited_to(&cx.store, link.invitation.seed());
        if let Some(kept) = kept.filter(|kept| cx.store.get(Key::Friend(kept.id())).is_some()) {
            cx.request(Request::Resume(games::latest(&cx.store, kept.id())));
        }
        Ok(Self { code: code.to_owned(), link })
    }
}

impl Screen for ContinueSeat {
    type Input = Confirmed;

    fn update(&mut self, _: Confirmed, cx: &mut ScreenContext) {
        let keyless = games::invited_to(&cx.store, self.link.invitation.seed()).map(|kept| kept.id());
        cx.request(Request::OnlineTask(OnlineTask::Restore { code: self.code.clone(), keyless }));
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let friend = tidy_name(&self.link.friends_name);
        let question = if friend.is_empty() {
            words.text(Word::SeatContinue)
        } else {
            words.fill(Word::SeatContinueWith, &[("name", &friend)])
        };
        let accept = button(words.text(Word::SeatAccept), Confirmed).primary().set("autofocus", "");
        let buttons = vec![close_button(words.text(Word::JoinDecline)), accept];
        let parts = vec![text("h3", question), relays::notice(cx), group("actions", buttons)];
        Dialog { style: Style::Form("invitation"), title: Word::SeatOffer, body: group("body", parts) }
    }
}
