//! What opens when a link comes from a friend: an invitation, a turn, or why it is of no use.

use std::convert::Infallible;

use crate::formats::invitation_v1::Invitation;
use crate::rules::{RuleSet, Side, Switch};
use crate::session::tidy_name;
use crate::store::games;
use crate::text::Word;
use crate::text::rule_sets::{
    NAMED_RULES, are_house_rules, game_length, rules_name, switch_name, switch_value,
};
use crate::text::terms::match_length;
use crate::ui::widgets::{button, canvas, close_button, folded, own_name_field};
use crate::ui::{
    Artwork, Dialog, Draft, Node, OnlineError, OnlineTask, Request, Screen, ScreenContext, ScreenInput,
    Style, element, group, relays, text,
};

pub struct Join {
    code: String,
    invitation: Invitation,
    name: String,
    /// Whether Join has been pressed, so that a kept game is the one that it has just begun.
    is_joining: bool,
}

#[derive(Clone, Debug)]
pub enum JoinInput {
    Name(String),
    Join,
}

impl ScreenInput for JoinInput {}

impl Join {
    pub fn new(code: &str, cx: &ScreenContext) -> Result<Self, OnlineError> {
        let invitation = Invitation::read(code)?;
        if !cx.allows_online() {
            return Err(OnlineError::TurnedOff);
        }
        Ok(Self { code: code.to_owned(), invitation, name: games::own_name(&cx.store), is_joining: false })
    }

    /// The guest's.
    fn side(&self) -> Side {
        self.invitation.rules().first_side().other()
    }

    fn offer(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let rules = self.invitation.rules();
        let host = tidy_name(&self.invitation.host_name);
        let who = if host.is_empty() {
            words.text(Word::JoinByFriend)
        } else {
            words.fill(Word::JoinBy, &[("name", &host)])
        };
        let length = self.invitation.part_of().map(|it| match_length(words, it.points));
        let game =
            format!("{} · {}", rules_name(words, rules), length.unwrap_or_else(|| game_length(words, rules)));
        let mut parts = vec![text("h3", who), text("p", game).set("class", "game")];
        if are_house_rules(rules) {
            parts.push(differences(rules, cx));
        }
        parts.push(own_name_field(words, self.side(), &self.name, |name| JoinInput::Name(name).into()));
        let join = button(words.text(Word::JoinAccept), JoinInput::Join)
            .primary()
            .set("id", "join")
            .set("autofocus", "");
        parts.extend([
            relays::notice(cx),
            group("actions", vec![close_button(words.text(Word::JoinDecline)), join]),
        ]);
        parts
    }
}

/// How house rules differ from the nearest set with a name. A long list is folded, so that Join stays in sight.
fn differences(rules: RuleSet, cx: &ScreenContext) -> Node {
    const MOST_UNFOLDED: usize = 2;
    let words = &cx.words;
    let named = NAMED_RULES.iter().map(|named| named.rules);
    let nearest = named.min_by_key(|&named| rules.switches_unlike(named).count()).unwrap_or_default();
    let item = |switch: Switch| {
        let value = switch_value(words, switch, &switch.get(rules));
        text("li", format!("{}: {value}", switch_name(words, switch, rules)))
    };
    let list = element("ul", "").holding(rules.switches_unlike(nearest).map(item).collect());
    let lead = words.fill(Word::JoinLike, &[("rules", &rules_name(words, nearest))]);
    if list.children.len() > MOST_UNFOLDED {
        folded(cx, "house-rules", lead, vec![list])
    } else {
        group("", vec![text("p", lead), list])
    }
}

impl Screen for Join {
    type Input = JoinInput;

    fn update(&mut self, input: JoinInput, cx: &mut ScreenContext) {
        match input {
            JoinInput::Name(name) => self.name = name,
            JoinInput::Join => {
                self.is_joining = true;
                let task = OnlineTask::Join { code: self.code.clone(), name: self.name.clone() };
                cx.request(Request::OnlineTask(task));
            }
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::default().with("name", &self.name))
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.name = draft.get("name").unwrap_or_default();
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let mut parts =
            vec![canvas(Artwork::Emblem(self.side())).set("id", "emblem").set("aria-hidden", true)];
        match games::invited_to(&cx.store, self.invitation.seed()) {
            Some(session) if !self.is_joining => {
                let latest = games::latest(&cx.store, session.id());
                let word = if latest != session.id() {
                    Word::JoinRematched
                } else if session.seats().is_here(self.side().other()) {
                    Word::JoinOwn
                } else {
                    Word::JoinAgain
                };
                let resume = button(cx.words.text(Word::JoinResume), Request::Resume(latest)).primary();
                parts.extend([
                    text("p", cx.words.text(word)),
                    group("actions", vec![resume.set("autofocus", "")]),
                ]);
            }
            _ => parts.extend(self.offer(cx)),
        }
        Dialog {
            style: Style::Form("invitation"),
            title: Word::JoinTitle,
            body: element("form", "body").holding(parts),
        }
    }
}

/// It stands only until the online client has put the game on the table, or has said why not.
pub struct TurnLinkScreen;

impl TurnLinkScreen {
    pub fn new(code: &str, cx: &mut ScreenContext) -> Result<Self, OnlineError> {
        if !cx.allows_online() {
            return Err(OnlineError::TurnedOff);
        }
        cx.request(Request::OnlineTask(OnlineTask::Open(code.to_owned())));
        Ok(Self)
    }
}

impl Screen for TurnLinkScreen {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let body = group("body", vec![text("p", cx.words.text(Word::PageFetching))]);
        Dialog { style: Style::Form("turn"), title: Word::ButtonFriend, body }
    }
}

pub struct OnlineErrorScreen(pub OnlineError);

impl Screen for OnlineErrorScreen {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let cause = cx.words.text(match self.0 {
            OnlineError::TooLong => Word::OnlineErrorTooLong,
            OnlineError::Damaged => Word::OnlineErrorDamaged,
            OnlineError::Version => Word::OnlineErrorVersion,
            OnlineError::UnknownGame => Word::OnlineErrorUnknownGame,
            OnlineError::Taken => Word::OnlineErrorTaken,
            OnlineError::Stranger => Word::OnlineErrorStranger,
            OnlineError::Unfair => Word::OnlineErrorUnfair,
            OnlineError::TurnedOff => Word::OnlineErrorTurnedOff,
        });
        let close = close_button(cx.words.text(Word::ButtonClose)).primary().set("autofocus", "");
        let parts = vec![
            text("p", cause).set("id", "cause"),
            group("actions", vec![close.set("aria-describedby", "cause")]),
        ];
        Dialog { style: Style::Form("setback"), title: Word::ButtonFriend, body: group("body", parts) }
    }
}
