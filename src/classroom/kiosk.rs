//! A museum's screen: the question to a visitor who seems to have left, and the demonstration that follows.

use std::convert::Infallible;

use crate::ai::Level;
use crate::play::{Controls, Mode, ModeChange, ModeOptions, ModeTexts};
use crate::rules::{Game, PerSide};
use crate::session::{IdAndSeed, Player, Seats, Session, Setup};
use crate::settings::Settings;
use crate::text::rule_sets::SHORT_GAME;
use crate::text::{Word, Words};
use crate::ui::widgets::button;
use crate::ui::{Dialog, Request, Screen, ScreenContext, Style, group, text};

/// Any touch answers it, so its button is there to be seen.
pub struct StillThere;

impl Screen for StillThere {
    type Input = Infallible;

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let parts = vec![
            text("h2", cx.words.text(Word::KioskAsk)).set("id", "still-there-title"),
            text("p", cx.words.text(Word::KioskWarning)).set("id", "still-there-summary"),
            group(
                "actions",
                vec![button(cx.words.text(Word::NewKeep), Request::Back).primary().set("autofocus", "")],
            ),
        ];
        Dialog { style: Style::Commitment("still-there"), title: Word::KioskAsk, body: group("body", parts) }
    }
}

/// The mode in which the computer plays against itself, without a sound.
pub struct Demonstration;

impl Demonstration {
    pub fn begin(next_game: IdAndSeed) -> ModeChange {
        let players = PerSide([Level::Cat, Level::Apprentice].map(Player::Computer));
        let session =
            Session::new(Setup::new(SHORT_GAME), Seats::TWO_PEOPLE.with_players(players), next_game);
        ModeChange::Visit(Box::new(session), Box::new(Self))
    }
}

impl Mode for Demonstration {
    fn options(&self) -> ModeOptions {
        ModeOptions { is_silent: true, follows_settings: false, ..ModeOptions::USUAL }
    }

    fn texts(&self, _: &Game, words: &Words) -> Option<ModeTexts> {
        Some(ModeTexts {
            event: words.text(Word::KioskWelcome),
            prompt: words.text(Word::KioskTouch),
            reminder: None,
        })
    }

    fn adjust_controls(&self, controls: &mut Controls, _: &Session, _: bool, words: &Words, _: Settings) {
        let throw_label = Some(words.text(Word::ButtonPlay));
        *controls = Controls { can_throw: true, throw_label, is_untouched: true, ..Controls::default() };
    }

    fn follow(&mut self, _: &Session, _: bool, _: &mut Settings) {}

    fn press_offer(&self, _: &Session, _: IdAndSeed, _: &mut Settings) -> Option<ModeChange> {
        None
    }
}
