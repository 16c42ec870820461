//! The review of a game: a replay from the start, and the engine's findings when they come.

use super::findings::{Findings, Work};
use super::step::{ReviewedThrow, Trial};
use super::{graph, luck_and_skill};
use crate::ai::{Answer, Question};
use crate::board::{self, Board, BoardEvent, View};
use crate::session::Session;
use crate::store::kept;
use crate::store::results::Totals;
use crate::text::Word;
use crate::ui::widgets::{button, visit_button};
use crate::ui::{
    Dialog, Draft, Node, NodeAction, Route, Screen, ScreenContext, ScreenInput, charts, diagram, element,
    group, text,
};

pub struct GameReview {
    findings: Findings,
    /// The board shows the game after so many throws.
    at: usize,
    trial: Trial,
    /// The mistakes whose best move the player has found or asked for, by their throws.
    answered: Vec<usize>,
    board: Board,
    totals: Totals,
}

#[derive(Clone, Debug)]
pub enum ReviewInput {
    /// Moves the graph's slider.
    Scrub(usize),
    /// Presses a button that goes to a throw.
    Go(usize),
    /// Goes to a mistake, and asks for a better move.
    Try(usize),
    /// Shows the best move of the mistake on show.
    Reveal,
    Cancel,
    GoOn,
    /// Begins another game, from just before the move on show.
    PlayFromHere,
}

impl ScreenInput for ReviewInput {}

impl GameReview {
    pub fn new(session: Session, cx: &mut ScreenContext) -> Self {
        let at = session.game().turns().len();
        let totals = kept::totals(&cx.store, &cx.archive);
        let findings = Findings::new(session, cx);
        Self { findings, at, trial: Trial::Off, answered: Vec::new(), board: Board::default(), totals }
    }

    fn last(&self) -> usize {
        self.findings.session.game().turns().len()
    }

    fn step(&self) -> ReviewedThrow<'_> {
        let hides_answer = self.findings.mistake_at(self.at).is_some() && !self.answered.contains(&self.at);
        ReviewedThrow { findings: &self.findings, at: self.at, trial: self.trial, hides_answer }
    }

    fn go_to(&mut self, at: usize, trial: Trial) {
        self.at = at.min(self.last());
        self.trial = trial;
        self.board.position_changed();
        self.board.look_away();
    }

    fn board_view(&self, cx: &ScreenContext) -> View {
        self.step().view(diagram::grid_to_tap(cx.environment.window), cx)
    }

    fn headline(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let stopped = |reason, remedy| {
            vec![text("p", words.text(reason)), button(words.text(remedy), ReviewInput::GoOn)]
        };
        let parts = match self.findings.work {
            Work::Done => {
                let verdict = text("p", luck_and_skill::verdict(&self.findings, cx)).set("class", "verdict");
                vec![group("", vec![verdict, text("p", self.findings.ratings(cx)).set("class", "rating")])]
            }
            Work::Withheld => vec![text("p", words.text(Word::ReviewWithheld))],
            Work::Cancelled => stopped(Word::ReviewCancelled, Word::ReviewGoOn),
            Work::Failed => stopped(Word::ReviewFailed, Word::PageRetry),
            Work::Asked(_) => {
                let bar = element("progress", "")
                    .set("max", self.last().max(1))
                    .set("value", self.findings.review().steps().len());
                let label =
                    element("label", "").with(text("span", words.text(Word::ReviewWorking))).with(bar);
                vec![label, button(words.text(Word::ReviewCancel), ReviewInput::Cancel)]
            }
        };
        group("headline", parts)
    }

    /// A button that goes to a throw, if there is one to go to.
    fn arrow(&self, word: Word, class: &str, to: Option<usize>, cx: &ScreenContext) -> Node {
        let label = cx.words.text(word);
        let to = to.unwrap_or(self.at);
        element("button", class)
            .on_click(ReviewInput::Go(to))
            .set("aria-label", &label)
            .set("title", label)
            .set("aria-disabled", to == self.at)
    }

    /// Previous and next among the mistakes, the next thing to try, and the way to the costliest.
    fn mistakes(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let step = self.step();
        let all: Vec<usize> = self.findings.mistakes().into_iter().map(|(at, _)| at).collect();
        if all.is_empty() {
            return match self.findings.work {
                Work::Done => vec![text("p", words.text(Word::ReviewFaultless))],
                _ => Vec::new(),
            };
        }
        let previous = all.iter().copied().rfind(|&at| at < self.at);
        let next = all.iter().copied().find(|&at| at > self.at);
        let place = match all.iter().position(|&at| at == self.at) {
            Some(index) => {
                words.fill(Word::ReviewMistakeOf, &[("number", &(index + 1)), ("total", &all.len())])
            }
            None => words.fill(Word::ReviewMistakes, &[("total", &all.len())]),
        };
        let walk = vec![
            self.arrow(Word::ReviewPreviousMistake, "step back", previous, cx).set("aria-keyshortcuts", "p"),
            text("span", place),
            self.arrow(Word::ReviewNextMistake, "step", next, cx).set("aria-keyshortcuts", "n"),
        ];
        let mut actions = Vec::new();
        if step.hides_answer {
            let retry = button(words.text(Word::ReviewRetry), ReviewInput::Try(self.at));
            actions.push(retry.primary().set("id", "try-again"));
        } else if let Some(next) = next
            && all.contains(&self.at)
        {
            let try_next = button(words.text(Word::ReviewTryNext), ReviewInput::Try(next));
            actions.push(try_next.primary().set("id", "try-again"));
        }
        let mut parts = vec![group("controls mistakes", walk), group("actions", actions)];
        if let Some(costliest) = self.findings.costliest()
            && costliest != self.at
            && self.findings.work == Work::Done
        {
            let back = button(words.text(Word::ReviewToCostliest), ReviewInput::Go(costliest));
            parts.push(group("actions", vec![back]));
        }
        parts
    }

    /// The graph, and the buttons that go from throw to throw.
    fn timeline(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let last = self.last();
        let session = &self.findings.session;
        let mut controls = vec![
            self.arrow(Word::ReviewFirst, "step first", Some(0), cx),
            self.arrow(Word::ReviewBack, "step back", self.at.checked_sub(1), cx)
                .set("aria-keyshortcuts", "ArrowLeft"),
            self.arrow(Word::ReviewForward, "step", Some(last.min(self.at + 1)), cx)
                .set("aria-keyshortcuts", "ArrowRight"),
            self.arrow(Word::ReviewLast, "step last", Some(last), cx),
        ];
        // A copy of a game that a friend is still playing would have hints.
        let can_play = if session.is_unfinished() { !session.seats().has_remote() } else { self.at < last };
        if can_play {
            controls.push(button(words.text(Word::ReviewPlayFromHere), ReviewInput::PlayFromHere));
        }
        let slider = element("input", "").set("type", "range").set("max", last).set("value", self.at);
        let slider = slider
            .set("aria-label", words.text(Word::ReviewSlider))
            .set("aria-valuetext", self.step().spoken(cx));
        let slider =
            slider.on(NodeAction::Input(|value| ReviewInput::Scrub(value.parse().unwrap_or(0)).into()));
        let graph = group("graph", vec![graph::view(&self.findings, self.at, cx), slider]);
        group("timeline", vec![graph, group("controls", controls)])
    }
}

impl Screen for GameReview {
    type Input = ReviewInput;

    fn update(&mut self, input: ReviewInput, cx: &mut ScreenContext) {
        match (input, self.findings.work) {
            (ReviewInput::Scrub(at), _) => self.go_to(at, Trial::Off),
            (ReviewInput::Go(at), _) => {
                self.go_to(at, Trial::Off);
                cx.announce(self.step().spoken(cx));
            }
            (ReviewInput::Try(at), _) => {
                self.answered.retain(|&answered| answered != at);
                self.go_to(at, Trial::Open);
                diagram::focus_first_piece(&self.board_view(cx), cx);
                cx.announce(self.step().spoken(cx));
            }
            (ReviewInput::Reveal, _) => {
                self.answered.push(self.at);
                self.go_to(self.at, Trial::Off);
                cx.announce(self.step().spoken(cx));
            }
            (ReviewInput::Cancel, Work::Asked(_)) => self.findings.work = Work::Cancelled,
            (ReviewInput::GoOn, Work::Cancelled | Work::Failed) => self.findings.go_on(cx),
            (ReviewInput::Cancel | ReviewInput::GoOn, _) => {}
            (ReviewInput::PlayFromHere, _) => {
                cx.play(&self.findings.session.retry(self.at, cx.environment.next_game))
            }
        }
    }

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext) {
        let view = self.board_view(cx);
        if let Some(BoardEvent::Move { chosen, .. }) = diagram::handle(&mut self.board, input, &view, cx) {
            self.go_to(self.at, Trial::Tried(chosen));
            if self.step().is_mastered() {
                self.answered.push(self.at);
            }
            cx.announce(self.step().spoken(cx));
        }
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, cx: &mut ScreenContext) {
        if !self.findings.hear(question, answer, cx) {
            return;
        }
        match self.findings.work {
            Work::Failed => cx.announce(cx.words.text(Word::ReviewFailed)),
            Work::Done => {
                // The costliest decision says more than the end, unless the player has gone elsewhere.
                if self.at == self.last()
                    && let Some(costliest) = self.findings.costliest()
                {
                    self.go_to(costliest, Trial::Off);
                }
                cx.announce(luck_and_skill::verdict(&self.findings, cx));
            }
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        self.findings.follow_ban(cx);
        if self.findings.work == Work::Withheld {
            self.trial = Trial::Off;
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::about(format!("{}/{}", self.findings.session.id(), self.last())).with("at", self.at))
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        self.go_to(draft.get("at").unwrap_or(self.at), Trial::Off);
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let session = &self.findings.session;
        let step = self.step();
        let board =
            diagram::live(self.findings.narrator_at(self.at, words), &self.board, &self.board_view(cx), 0.0);
        let mut ranked = Vec::from_iter(step.ranked_moves(cx));
        if step.hides_answer {
            let reveal = button(words.text(Word::PuzzleReveal), ReviewInput::Reveal);
            ranked.push(group("actions", vec![reveal.set("aria-keyshortcuts", "a")]));
        }
        let panel =
            vec![group("said", step.words(cx)), group("doing", self.mistakes(cx)), group("ranked", ranked)];
        let mut parts = vec![
            self.headline(cx),
            group("replay bench", vec![board, group("panel", panel)]),
            self.timeline(cx),
        ];
        let mut facts = vec![charts::fairness(cx, Some(session), &self.totals)];
        if self.findings.work == Work::Done && self.last() > 0 {
            facts.insert(0, luck_and_skill::view(&self.findings, cx));
        }
        parts.push(group("halves", facts));
        let share = Route::Share(Some(session.id()));
        if cx.can_open(&share) {
            parts.push(group("actions", vec![visit_button(words.text(Word::ReviewShare), share)]));
        }
        Dialog::page(Route::Review(Some(session.id())), group("review", parts))
    }
}
