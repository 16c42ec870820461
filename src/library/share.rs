//! Passing a game or a position on: as a link, or as a record.

use crate::formats::link_v1::{game_link, position_link};
use crate::formats::record_v1;
use crate::rules::{Position, RuleSet};
use crate::session::Session;
use crate::text::Word;
use crate::ui::widgets::{button, copyable, name_field, section};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenEffect, ScreenInput, group, text};

pub enum Share {
    /// With the name that the player gives for their own seat.
    Game(Box<Session>, String),
    Position(RuleSet, Position),
}

#[derive(Clone, Debug)]
pub struct NameInput(String);

impl ScreenInput for NameInput {}

impl Share {
    pub fn new(session: Session, _: &mut ScreenContext) -> Self {
        Self::Game(Box::new(session), String::new())
    }
}

impl Screen for Share {
    type Input = NameInput;

    fn update(&mut self, NameInput(typed): NameInput, _: &mut ScreenContext) {
        if let Self::Game(_, name) = self {
            *name = typed;
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        if let Self::Game(_, name) = self { Some(Draft::default().with("name", name)) } else { None }
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        Screen::update(self, NameInput(draft.get("name").unwrap_or_default()), cx);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let position = |rules, position| {
            link(
                cx,
                "position-link",
                [Word::SharePosition, Word::ShareAboutPosition],
                &position_link(rules, position),
            )
        };
        let parts = match *self {
            Self::Position(rules, at) => vec![position(rules, at)],
            Self::Game(ref session, ref name) => {
                let mut parts = Vec::new();
                if let Some(side) = session.seats().viewer() {
                    parts.push(name_field(&cx.words, side, Word::ShareName, name, |name| {
                        NameInput(name).into()
                    }));
                }
                let game = session.game();
                let session = &session.signed(name);
                parts.push(link(
                    cx,
                    "game-link",
                    [Word::ShareGame, Word::ShareAboutGame],
                    &game_link(session),
                ));
                if game.position().winner().is_none() {
                    parts.push(position(game.rules(), game.position()));
                }
                parts.push(written(cx, session));
                parts
            }
        };
        let id = if let Self::Game(session, _) = self { Some(session.id()) } else { None };
        Dialog::page(Route::Share(id), group("narrow", parts))
    }
}

fn link(cx: &ScreenContext, id: &str, [title, about]: [Word; 2], fragment: &str) -> Node {
    let words = &cx.words;
    let link = format!("{}#{fragment}", cx.environment.address);
    let mut buttons = vec![button(words.text(Word::ShareCopyLink), ScreenEffect::Copy(link.clone()))];
    if cx.environment.can_share {
        buttons.push(button(words.text(Word::ShareSend), ScreenEffect::Share(link.clone())).primary());
    }
    section(
        words.text(title),
        vec![
            text("p", words.text(about)),
            group("actions", buttons),
            copyable(cx, id, words.text(title), &link, 3),
        ],
    )
}

fn written(cx: &ScreenContext, session: &Session) -> Node {
    let words = &cx.words;
    let record = record_v1::write(session);
    let buttons = vec![
        button(words.text(Word::ShareCopyRecord), ScreenEffect::Copy(record.clone())),
        button(words.text(Word::ShareDownload), ScreenEffect::Download("senet-game.txt", record.clone())),
    ];
    let title = words.text(Word::ShareRecord);
    section(
        title.clone(),
        vec![
            text("p", words.text(Word::ShareAboutRecord)),
            group("actions", buttons),
            copyable(cx, "record-text", title, &record, 7),
        ],
    )
}
