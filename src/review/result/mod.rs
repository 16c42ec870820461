//! The win screen.

use super::findings::{Findings, Work};
use super::verdict::verdict;
use crate::ai::{Answer, Question};
use crate::formats::standing::Rematch;
use crate::play::friend;
use crate::rules::Side;
use crate::session::{Lineup, Origin, Session};
use crate::settings::Settings;
use crate::store::games;
use crate::text::opponents::{OPPONENTS, Opponent};
use crate::text::{Blanks, Word};
use crate::ui::widgets::{button, canvas, open_button, portrait, visit_button};
use crate::ui::{
    Artwork, Dialog, FriendAction, Node, OnlineTask, Request, Route, Screen, ScreenContext, ScreenInput,
    Style, element, group, text,
};

pub struct GameResult {
    findings: Findings,
}

impl GameResult {
    /// The game is reviewed at once, for its verdict and the player's progress.
    pub fn new(cx: &mut ScreenContext) -> Self {
        Self { findings: Findings::new(cx.on_table.clone(), cx) }
    }

    /// Its place is kept until it comes, so that no button moves. That of a resignation is the summary.
    fn verdict(&self, cx: &ScreenContext) -> Node {
        let verdict = match self.findings.work {
            Work::Done if cx.on_table.resigner().is_none() => verdict(&self.findings, cx),
            Work::Failed => cx.words.text(Word::ReviewFailed),
            _ => String::new(),
        };
        text("p", verdict).set("id", "win-verdict").set("aria-live", "polite")
    }
}

#[derive(Clone, Debug)]
pub enum ResultInput {
    Rematch,
    /// A game against this stronger opponent.
    Challenge(Lineup),
    /// Asks the engine again, after it has failed.
    TryAgain,
}

impl ScreenInput for ResultInput {}

impl Screen for GameResult {
    type Input = ResultInput;

    fn update(&mut self, input: ResultInput, cx: &mut ScreenContext) {
        let last = cx.own_game.clone();
        let next_game = cx.environment.next_game;
        match input {
            ResultInput::Rematch if last.seats().has_remote() => {
                cx.request(Request::OnlineTask(OnlineTask::In(last.id(), FriendAction::Rematch)))
            }
            ResultInput::Rematch => cx.play(&last.rematch(next_game)),
            ResultInput::TryAgain => {
                self.findings.go_on(cx);
                cx.focus("win-title");
            }
            ResultInput::Challenge(lineup) => {
                let settings = Settings { opponent: lineup, ..cx.store.settings() };
                cx.store.save_settings(settings);
                cx.play(&last.followed_by(last.rules(), lineup.into(), next_game));
            }
        }
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        self.findings.hear(question, answer, cx);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let game = cx.on_table.game();
        let narrator = cx.narrator(&cx.on_table);
        let mut parts = Vec::new();
        if let Some(winner) = cx.on_table.winner() {
            let resignation = cx.on_table.resigner().map(|side| narrator.about(Word::FriendResigned, side));
            // The heading takes the focus, so that a key meant for the next throw presses no button.
            parts.extend([
                canvas(Artwork::Emblem(winner)).set("id", "emblem").set("aria-hidden", true),
                text("h2", narrator.about(Word::PromptWon, winner))
                    .set("id", "win-title")
                    .set("tabindex", -1)
                    .set("autofocus", ""),
                text("p", resignation.unwrap_or_else(|| narrator.summary(game, winner)))
                    .set("id", "win-summary"),
                self.verdict(cx),
            ]);
            if self.findings.work == Work::Failed {
                parts.push(button(words.text(Word::PageRetry), ResultInput::TryAgain));
            }
        }
        let tag = match cx.on_table.saved().origin {
            Origin::Shared => Some(Word::GamesShared),
            Origin::Retry => Some(Word::GamesRetry),
            _ => None,
        };
        if let Some(tag) = tag {
            parts.push(text("p", words.text(tag)).set("class", "tag"));
        }
        if cx.on_table.has_score() {
            let [light, dark] = Side::BOTH.map(|side| narrator.name(side));
            let [first, second] = cx.on_table.score().0;
            let blanks: Blanks =
                &[("light", &light), ("dark", &dark), ("first", &first), ("second", &second)];
            parts.push(text("p", words.fill(Word::WinScore, blanks)).set("id", "win-score"));
        }
        let mut rematch = button(words.text(Word::WinRematch), ResultInput::Rematch).set("id", "rematch");
        if cx.on_table.seats().has_remote() {
            rematch = with_friend(rematch, &mut parts, cx);
        } else if let Some(next) = next_opponent(&cx.on_table) {
            let lineup = Lineup { level: next.level, ..cx.on_table.seats().lineup() };
            let label = text("span", words.fill(Word::WinNext, &[("name", &words.text(next.name))]));
            let offer = element("button", "primary")
                .set("id", "next-opponent")
                .on_click(ResultInput::Challenge(lineup));
            parts.push(offer.with(portrait(next.level)).with(label));
        } else {
            rematch = rematch.primary();
        }
        let review = open_button(words.text(Word::WinReview), Route::Review(None));
        parts.push(group("actions", vec![review, rematch]));
        let look = words.text(Word::WinLook);
        let close = element("button", "icon close").set("aria-label", &look).set("title", look);
        parts.push(close.set("data-close", "").on_click(Request::Close));
        Dialog { style: Style::Commitment("win"), title: Word::ButtonResult, body: group("body", parts) }
    }
}

/// Adds how the last turn and a rematch stand with a friend, and returns the button for the rematch as it then is.
fn with_friend(rematch: Node, parts: &mut Vec<Node>, cx: &ScreenContext) -> Node {
    let session = &cx.on_table;
    let words = &cx.words;
    let status = games::status(&cx.store, session.id()).unwrap_or_default();
    let news = friend::news(&status, session, words).unwrap_or_default();
    parts.push(text("p", news).set("id", "win-friend").set("aria-live", "polite"));
    if status.delivery.is_trouble() {
        parts.push(visit_button(words.text(friend::remedy(status.delivery)), Route::Friend).primary());
    }
    if !cx.allows_online() {
        rematch.set("hidden", "")
    } else if status.rematch == Rematch::Player {
        rematch.set("aria-disabled", true)
    } else if status.delivery.is_trouble() {
        rematch
    } else {
        rematch.primary()
    }
}

/// The opponent above one that the player has just beaten. A retry may have begun a throw from the end.
fn next_opponent(session: &Session) -> Option<&'static Opponent> {
    let viewer = session.seats().viewer()?;
    if session.game().position().winner() != Some(viewer) || session.saved().origin == Origin::Retry {
        return None;
    }
    let beaten = session.seats().level(viewer.other())?;
    OPPONENTS.iter().skip_while(|opponent| opponent.level != beaten).nth(1)
}
