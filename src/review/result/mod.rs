//! The win screen.

mod match_summary;
mod standing;

use match_summary::MatchSummary;
use standing::{Standing, Step};

use super::findings::{Findings, Work};
use super::verdict::verdict;
use crate::ai::{Answer, Question};
use crate::formats::standing::Rematch;
use crate::learn::next_thing;
use crate::play::friend;
use crate::rules::Side;
use crate::session::Origin;
use crate::store::journey::Feat;
use crate::store::{games, progress};
use crate::text::opponents::opponent_name;
use crate::text::{Blanks, Word};
use crate::ui::widgets::{button, canvas, open_button, portrait, visit_button};
use crate::ui::{
    Artwork, Dialog, Node, Request, Route, Screen, ScreenContext, ScreenInput, Style, element, group, nile,
    text,
};

pub struct GameResult {
    findings: Findings,
    /// There is none in a frame or on a museum's screen.
    standing: Option<Standing>,
    /// There is one if the game has decided a match.
    summary: Option<MatchSummary>,
}

#[derive(Clone, Debug)]
pub enum ResultInput {
    Rematch,
    /// Asks the engine again, after it has failed.
    TryAgain,
}

impl ScreenInput for ResultInput {}

impl GameResult {
    /// The game is reviewed at once, for its verdict and the player's progress.
    pub fn new(cx: &mut ScreenContext) -> Self {
        Self {
            findings: Findings::new(cx.on_table.clone(), cx),
            standing: cx.is_personal().then(|| Standing::new(&cx.on_table, cx)),
            summary: cx.on_table.match_winner().map(MatchSummary::new),
        }
    }

    fn has_failed(&self) -> bool {
        self.findings.work == Work::Failed || self.summary.as_ref().is_some_and(MatchSummary::has_failed)
    }

    /// The picture, who has won, and one line on it.
    fn heading(&self, winner: Side, step: Option<Step>, cx: &ScreenContext) -> [Node; 3] {
        let words = &cx.words;
        let session = &cx.on_table;
        let narrator = cx.narrator(session);
        let picture = match step {
            Some(step) if step.is_last() => nile::thebes(),
            Some(step) => nile::river(words, Some(step.journey), |_, face| face),
            None => canvas(Artwork::Emblem(winner)).set("id", "emblem"),
        };
        let title = match step {
            _ if self.summary.is_some() => narrator.about(Word::MatchWon, winner),
            Some(step) if step.is_last() && step.feat == Feat::Won => words.text(Word::JourneyEnd),
            _ => narrator.about(Word::PromptWon, winner),
        };
        let summary = match (step, session.resigner()) {
            _ if self.summary.is_some() => score(cx),
            (Some(Step { feat: Feat::PlayedWell, .. }), _) => words.text(Word::JourneyPlayedWell),
            (Some(step), _) if !step.is_last() => step.parting(words),
            (_, Some(side)) => narrator.about(Word::FriendResigned, side),
            (_, None) => narrator.summary(session.game(), winner),
        };
        [
            group("scene", vec![picture]).set("aria-hidden", true),
            // The heading takes the focus, so that a key meant for the next throw presses no button.
            text("h2", title).set("id", "win-title").set("tabindex", -1).set("autofocus", ""),
            text("p", summary).set("id", "win-summary"),
        ]
    }

    /// Its place is kept until it comes, so that no button moves. That of a resignation is the summary.
    fn verdict(&self, step: Option<Step>, cx: &ScreenContext) -> Node {
        let verdict = match (&self.summary, step) {
            _ if self.has_failed() => cx.words.text(Word::ReviewFailed),
            (Some(summary), _) => summary.verdict(&self.findings, cx),
            // At the journey's end the Pharaoh has the last word. The review still has the verdict.
            (_, Some(step)) if step.is_last() => step.parting(&cx.words),
            _ if self.findings.work == Work::Done && cx.on_table.resigner().is_none() => {
                verdict(&self.findings, cx)
            }
            _ => String::new(),
        };
        text("p", verdict).set("id", "win-verdict").set("aria-live", "polite")
    }
}

impl Screen for GameResult {
    type Input = ResultInput;

    fn update(&mut self, input: ResultInput, cx: &mut ScreenContext) {
        match input {
            ResultInput::Rematch => cx.request(next_thing::rematch(cx)),
            ResultInput::TryAgain => {
                let games =
                    self.summary.iter_mut().flat_map(MatchSummary::earlier).chain([&mut self.findings]);
                games
                    .filter(|findings| findings.work == Work::Failed)
                    .for_each(|findings| findings.go_on(cx));
                cx.focus("win-title");
            }
        }
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        self.findings.hear(question, answer, cx);
        if let Some(summary) = &mut self.summary {
            summary.hear(question, answer, cx);
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if let Some(standing) = &mut self.standing {
            standing.refresh(cx);
        }
        if let Some(summary) = &mut self.summary {
            summary.refresh(&self.findings, cx);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let session = &cx.on_table;
        let step = self.standing.as_ref().and_then(|standing| standing.step(session, cx));
        let mut parts = Vec::new();
        if let Some(winner) = session.winner() {
            parts.extend(self.heading(winner, step, cx));
            if session.has_score() && self.summary.is_none() {
                parts.push(text("p", score(cx)).set("id", "win-score"));
            }
            parts.push(self.verdict(step, cx));
            if self.has_failed() {
                parts.push(button(words.text(Word::PageRetry), ResultInput::TryAgain));
            }
        }
        if let Some(summary) = &self.summary {
            parts.push(summary.table(&self.findings, cx));
        }
        if self.standing.is_some() && progress::rated_side(session).is_ok() {
            parts.push(standing::skill(session, cx));
        }
        let tag = match session.saved().origin {
            Origin::Shared => Some(Word::GamesShared),
            Origin::Retry => Some(Word::GamesRetry),
            _ => None,
        };
        parts.extend(tag.map(|tag| text("p", words.text(tag)).set("class", "tag")));
        parts.extend(buttons(step, cx));
        let look = words.text(Word::WinLook);
        let close = element("button", "icon close").set("aria-label", &look).set("title", look);
        parts.push(close.set("data-close", "").on_click(Request::Close));
        Dialog { style: Style::Commitment("win"), title: Word::ButtonResult, body: group("body", parts) }
    }
}

fn score(cx: &ScreenContext) -> String {
    let [light, dark] = Side::BOTH.map(|side| cx.narrator(&cx.on_table).name(side));
    let [first, second] = cx.on_table.score().0;
    let blanks: Blanks = &[("light", &light), ("dark", &dark), ("first", &first), ("second", &second)];
    cx.words.fill(Word::WinScore, blanks)
}

/// The one way on, above the lesser ones. A lost game may turn out to be a step, and then no button moves.
fn buttons(step: Option<Step>, cx: &ScreenContext) -> Vec<Node> {
    let words = &cx.words;
    let session = &cx.on_table;
    let label = if session.match_goes_on() { Word::MatchNext } else { Word::WinRematch };
    let rematch = button(words.text(label), ResultInput::Rematch).set("id", "rematch");
    let review = open_button(words.text(Word::WinReview), Route::Review(None));
    let mut parts = Vec::new();
    let lesser = match step.filter(|_| !session.match_goes_on()) {
        _ if session.seats().has_remote() => vec![review, with_friend(rematch, &mut parts, cx)],
        Some(step) => {
            parts.push(way_on(step, cx).primary());
            vec![review, rematch]
        }
        None => {
            parts.push(rematch.primary());
            vec![review]
        }
    };
    parts.push(group("actions", lesser));
    parts
}

fn way_on(step: Step, cx: &ScreenContext) -> Node {
    let words = &cx.words;
    let Some(level) = step.journey.next() else {
        return visit_button(words.text(Word::JourneyCertificate), Route::Certificate)
            .set("id", "certificate");
    };
    let label = text("span", words.fill(Word::WinNext, &[("name", &opponent_name(words, level))]));
    let offer = element("button", "").set("id", "next-opponent").on_click(next_thing::challenge(level, cx));
    offer.with(portrait(level)).with(label)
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
