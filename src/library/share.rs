//! Passing a game on: as a link, or else as its position or its record.

use crate::board::View;
use crate::formats::fragment::link_under;
use crate::formats::link_v1::{game_link, position_link};
use crate::formats::record_v1;
use crate::session::Session;
use crate::text::Word;
use crate::ui::widgets::{button, folded, name_field};
use crate::ui::{
    Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenEffect, ScreenInput, diagram, element, group,
    text,
};

const OTHER_WAYS: &str = "other-ways";
const TEXT_FIELD: &str = "shared-text";

pub struct Share {
    session: Session,
    /// What the player calls their own seat.
    name: String,
    /// What was last passed on. It is on show, to be copied by hand where the clipboard is closed to the page.
    shown: Form,
    /// Whether the note says that the clipboard has refused it.
    was_refused: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    GameLink,
    PositionLink,
    Record,
}

#[derive(Clone, Debug)]
pub enum ShareInput {
    Name(String),
    Copy(Form),
    /// Offers the game's link through the system's share sheet.
    Send,
    Download,
}

impl ScreenInput for ShareInput {}

impl Share {
    pub fn new(session: Session, _: &mut ScreenContext) -> Self {
        Self { session, name: String::new(), shown: Form::GameLink, was_refused: false }
    }

    fn written(&self, form: Form, cx: &ScreenContext) -> String {
        let address = &cx.environment.address;
        let game = self.session.game();
        match form {
            Form::GameLink => link_under(game.rules(), address, &game_link(&self.session.signed(&self.name))),
            Form::PositionLink => {
                link_under(game.rules(), address, &position_link(game.rules(), game.position()))
            }
            Form::Record => record_v1::write(&self.session.signed(&self.name)),
        }
    }

    fn text_field(&self, cx: &ScreenContext) -> Node {
        let label = match self.shown {
            Form::GameLink => Word::ShareGame,
            Form::PositionLink => Word::SharePosition,
            Form::Record => Word::ShareRecord,
        };
        let field = element("textarea", "")
            .set("value", self.written(self.shown, cx))
            .set("id", TEXT_FIELD)
            .set("readonly", "")
            .set("rows", 2)
            .set("dir", "ltr");
        element("label", "field").with(text("span", cx.words.text(label))).with(field)
    }

    fn other_ways(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let copy = |word, form| button(words.text(word), ShareInput::Copy(form));
        let mut parts = Vec::new();
        if let Some(side) = self.session.seats().viewer() {
            parts.push(name_field(words, side, Word::ShareName, &self.name, |name| {
                ShareInput::Name(name).into()
            }));
        }
        parts.push(self.text_field(cx));
        if cx.environment.can_share {
            parts.push(copy(Word::ShareCopyLink, Form::GameLink));
        }
        if self.session.game().position().winner().is_none() {
            parts.push(copy(Word::ShareCopyPosition, Form::PositionLink));
        }
        parts.push(copy(Word::ShareCopyRecord, Form::Record));
        parts.push(button(words.text(Word::ShareDownload), ShareInput::Download));
        folded(cx, OTHER_WAYS, words.text(Word::ShareMore), parts)
    }
}

impl Screen for Share {
    type Input = ShareInput;

    fn update(&mut self, input: ShareInput, cx: &mut ScreenContext) {
        match input {
            ShareInput::Name(name) => self.name = name,
            ShareInput::Copy(form) => {
                self.shown = form;
                cx.effects.push(ScreenEffect::Copy(self.written(form, cx)));
            }
            ShareInput::Send => {
                self.shown = Form::GameLink;
                cx.effects.push(ScreenEffect::Share(self.written(Form::GameLink, cx)));
            }
            ShareInput::Download => {
                cx.effects.push(ScreenEffect::Download("senet-game.txt", self.written(Form::Record, cx)));
            }
        }
    }

    /// A refusal unfolds the text once, so that the player can fold it away again.
    fn refresh(&mut self, cx: &mut ScreenContext) {
        let is_refused = cx.note == cx.words.text(Word::ShareNotCopied);
        if is_refused && !self.was_refused {
            cx.unfolded = vec![OTHER_WAYS.to_owned()];
            cx.focus(TEXT_FIELD);
        }
        self.was_refused = is_refused;
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::default().with("name", &self.name))
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.name = draft.get("name").unwrap_or_default();
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let game = self.session.game();
        let board = View::new(diagram::flat_grid(cx.environment.window), game.rules(), game.position());
        let main_action = if cx.environment.can_share {
            button(words.text(Word::ShareSend), ShareInput::Send)
        } else {
            button(words.text(Word::ShareCopyLink), ShareInput::Copy(Form::GameLink))
        };
        let parts = vec![
            diagram::still(words, &board),
            text("p", words.text(Word::ShareAboutGame)),
            main_action.primary(),
            self.other_ways(cx),
        ];
        Dialog::page(Route::Share(Some(self.session.id())), group("narrow share", parts))
    }
}
