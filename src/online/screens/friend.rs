//! The game against a friend that is on the table: its invitation, its turn as a link, the reactions, and resigning.

use crate::formats::fragment::invitation_link;
use crate::formats::standing::{DeliveryStatus, OnlineStatus};
use crate::play::friend::delivery_word;
use crate::session::length::MOST_TURNS;
use crate::settings::Settings;
use crate::store::games;
use crate::text::reactions::REACTIONS;
use crate::text::{Word, append};
use crate::ui::qr_code::qr_code;
use crate::ui::widgets::{button, copyable, face, folded, toggle, visit_button};
use crate::ui::{
    Dialog, FriendAction, Node, OnlineTask, Request, Route, Screen, ScreenContext, ScreenEffect, ScreenInput,
    Style, element, group, relays, text,
};

pub struct FriendScreen {
    /// Whether it opened before the friend had joined. It then closes by itself once they have.
    is_inviting: bool,
    is_resigning: bool,
}

#[derive(Clone, Debug)]
pub enum FriendInput {
    AskToResign(bool),
    Act(FriendAction),
    Notify(bool),
    PlayOn,
}

impl ScreenInput for FriendInput {}

impl FriendScreen {
    pub fn new(cx: &ScreenContext) -> Option<Self> {
        let session = &cx.own_game;
        if !session.seats().has_remote() {
            return None;
        }
        Some(Self { is_inviting: session.awaits_friend(), is_resigning: false })
    }

    fn resigning(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        if !self.is_resigning {
            let resign = button(words.text(Word::InviteResign), FriendInput::AskToResign(true));
            return group("actions", vec![resign.set("id", "resign")]);
        }
        let play_on = button(words.text(Word::NewKeep), FriendInput::AskToResign(false)).set("id", "play-on");
        let confirm = button(words.text(Word::InviteResignNow), FriendInput::Act(FriendAction::Resign));
        group("actions", vec![play_on, confirm.set("id", "resign-now").set("class", "danger")])
    }
}

impl Screen for FriendScreen {
    type Input = FriendInput;

    fn update(&mut self, input: FriendInput, cx: &mut ScreenContext) {
        match input {
            FriendInput::AskToResign(is_resigning) => {
                self.is_resigning = is_resigning;
                cx.focus(if is_resigning { "play-on" } else { "resign" });
            }
            FriendInput::Notify(notifies) => {
                cx.store.save_settings(Settings { notifies, ..cx.store.settings() });
                if notifies {
                    cx.effects.push(ScreenEffect::AskToNotify);
                }
            }
            FriendInput::PlayOn => {
                let last = cx.own_game.game().turns().len();
                cx.play(&cx.own_game.retry(last, cx.environment.next_game));
            }
            FriendInput::Act(action) => {
                cx.request(Request::Close);
                cx.request(Request::OnlineTask(OnlineTask::In(cx.own_game.id(), action)));
            }
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if self.is_inviting && !cx.own_game.awaits_friend() {
            self.is_inviting = false;
            cx.request(Request::Close);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let session = &cx.own_game;
        let status = games::status(&cx.store, session.id()).unwrap_or_default();
        // In a rematch the friend is known, and gets a turn.
        let is_fetching = status.delivery == DeliveryStatus::Fetching;
        let is_invitation = session.awaits_friend() && !session.is_rematch() && !is_fetching;
        let mut parts = Vec::new();
        if session.is_cut_off() {
            parts = cut_off(&status, cx);
        } else if !cx.allows_online() {
            parts.push(text("p", words.text(Word::OnlineErrorTurnedOff)));
        } else if status.delivery == DeliveryStatus::Paused {
            let agree =
                button(words.text(Word::FriendConnect), FriendInput::Act(FriendAction::Agree)).primary();
            parts.extend([relays::notice(cx), group("actions", vec![agree])]);
        } else if is_fetching {
            parts.push(text("p", words.text(Word::SeatFetching)));
        } else if status.delivery == DeliveryStatus::NoKeys {
            parts.push(text("p", words.text(Word::SeatNoKeys)));
        } else if is_invitation {
            parts = invitation(&status, cx);
        } else {
            if !session.awaits_friend() {
                parts.push(reactions(cx));
            }
            let place = if status.delivery.is_trouble() { 0 } else { parts.len() };
            parts.insert(place, last_turn(&status, cx));
            if status.may_share {
                let private_link =
                    visit_button(words.text(Word::SeatOffer), Route::PrivateLink(session.id()));
                parts.push(group("actions", vec![private_link]));
            }
        }
        if cx.allows_online() && status.delivery != DeliveryStatus::NoKeys && !session.is_cut_off() {
            if status.delivery.is_trouble() || is_fetching || !cx.relay_health.is_empty() {
                parts.extend(relays::check(cx));
            }
            parts.extend(notification_switch(cx));
        }
        let can_resign = session.is_unfinished()
            && !session.awaits_friend()
            && !matches!(status.delivery, DeliveryStatus::NoKeys | DeliveryStatus::Fetching);
        if can_resign {
            parts.push(self.resigning(cx));
        }
        let title = if is_invitation { Word::JoinTitle } else { Word::ButtonFriend };
        Dialog { style: Style::Popup("friend"), title, body: group("body", parts) }
    }
}

/// What is left to do in a game that has reached its limit. The friend may still need its last turn.
fn cut_off(status: &OnlineStatus, cx: &ScreenContext) -> Vec<Node> {
    let words = &cx.words;
    let review = visit_button(words.text(Word::GamesReview), Route::Review(None));
    let play_on = button(words.text(Word::InvitePlayOn), FriendInput::PlayOn).primary();
    let mut parts = vec![
        text("p", words.fill(Word::InviteTooLong, &[("count", &MOST_TURNS)])),
        group("actions", vec![review, play_on]),
    ];
    if status.delivery.is_trouble() && cx.allows_online() {
        parts.push(last_turn(status, cx));
    }
    parts
}

fn notification_switch(cx: &ScreenContext) -> Option<Node> {
    let may_notify = cx.environment.may_notify.filter(|_| !cx.environment.relays.is_empty())?;
    let is_on = may_notify && cx.store.settings().notifies;
    let switch = toggle(cx.words.text(Word::InviteNotify), "notify", is_on, FriendInput::Notify(!is_on));
    let refusal = Some(cx.words.text(Word::InviteNotifyRefused)).filter(|refusal| *refusal == cx.note);
    Some(group("", vec![switch, text("small", refusal.unwrap_or_default()).set("aria-live", "polite")]))
}

fn invitation(status: &OnlineStatus, cx: &ScreenContext) -> Vec<Node> {
    let link = invitation_link(&cx.environment.address, &status.code);
    let mut about = cx.words.text(Word::InviteAbout);
    let is_saved = cx.store.unsaved().is_empty();
    append(&mut about, &cx.words.text(if is_saved { Word::InviteMayClose } else { Word::NoticeCannotSave }));
    let mut parts = vec![text("p", about)];
    if let Some(code) = qr_code(&link) {
        parts.push(code.set("aria-label", cx.words.text(Word::ClassCode)));
    }
    parts.push(group("link", sending(&link, true, cx)));
    if status.delivery.is_trouble() {
        parts.push(text("p", cx.words.text(Word::InviteByLinks)).set("class", "warning"));
    }
    parts
}

/// How the last turn has fared, and its link: folded away unless it is needed.
fn last_turn(status: &OnlineStatus, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let is_needed = status.delivery.is_trouble();
    let mut parts = Vec::new();
    if let Some(word) = delivery_word(status.delivery) {
        let friend = cx.own_game.seats().viewpoint().other();
        parts.push(
            text("p", cx.narrator(&cx.own_game).about(word, friend)).set_if(is_needed, "class", "warning"),
        );
    }
    // A link to the friend would not bring a held throw.
    if !status.code.is_empty() && status.delivery != DeliveryStatus::ThrowHeld {
        let link = format!("{}#open=turn&code={}", cx.environment.address, status.code);
        let mut sending = sending(&link, is_needed, cx);
        sending.insert(0, text("p", words.text(Word::InviteAboutTurn)));
        if is_needed {
            parts.push(group("link", sending));
        } else {
            parts.push(folded(cx, "by-link", words.text(Word::FriendSendTurn), sending));
        }
    }
    group("link", parts)
}

pub(super) fn sending(link: &str, is_primary: bool, cx: &ScreenContext) -> Vec<Node> {
    let words = &cx.words;
    let mut buttons = vec![
        button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.to_owned())).set("id", "copy-link"),
    ];
    if cx.environment.can_share {
        buttons.push(button(words.text(Word::ShareSend), ScreenEffect::Share(link.to_owned())));
    }
    if let Some(main) = buttons.pop() {
        buttons.push(if is_primary { main.primary().set("autofocus", "") } else { main });
    }
    let is_about_link = cx.note != words.text(Word::InviteNotifyRefused);
    let note = if is_about_link { cx.note.clone() } else { String::new() };
    vec![
        group("actions", buttons),
        text("p", note).set("id", "friend-note").set("aria-live", "polite"),
        copyable(cx, "friend-link", words.text(Word::ShareCopyLink), link, 3),
    ]
}

fn reactions(cx: &ScreenContext) -> Node {
    let reaction = |(kind, &(key, word)): (u8, &(&str, Word))| {
        let button = element("button", "")
            .set("id", format!("react-{key}"))
            .on_click(FriendInput::Act(FriendAction::React(kind)));
        button.with(face(key)).with(text("span", cx.words.text(word)))
    };
    group("reactions", (0..).zip(&REACTIONS).map(reaction).collect())
}
