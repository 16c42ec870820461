//! The review of a game: its moves, and the engine's findings when they come.

use super::findings::{Findings, Work};
use super::move_list::{MoveList, row_id};
use super::step::{ReviewedThrow, Trial};
use super::verdict::verdict;
use super::{graph, luck_and_skill};
use crate::ai::{Answer, Question};
use crate::board::{self, Board, BoardEvent, View};
use crate::session::Session;
use crate::store::kept;
use crate::store::results::Totals;
use crate::text::Word;
use crate::ui::widgets::button;
use crate::ui::{
    Dialog, Draft, Node, NodeAction, Route, Screen, ScreenContext, ScreenInput, charts, diagram, element,
    group, text,
};

pub struct GameReview {
    findings: Findings,
    /// The board shows the game after so many throws.
    at: usize,
    /// Whether the list holds only the player's mistakes.
    lists_mistakes: bool,
    /// Whether the board goes to the costliest mistake once that is known.
    awaits_costliest: bool,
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
    /// Chooses a row of the list.
    Choose(usize),
    /// Goes to a row on another page of the list.
    TurnTo(usize),
    ListAll,
    /// Lists the mistakes and goes to the costliest. In mid-game this is what sets the engine to work.
    ListMistakes,
    /// Goes to a mistake, and asks for a better move.
    Try(usize),
    /// Shows the best move of the mistake on show.
    Reveal,
    /// Asks the engine again, after it has failed.
    AskAgain,
    /// Begins another game, from just before the move on show.
    PlayFromHere,
}

impl ScreenInput for ReviewInput {}

impl GameReview {
    pub fn new(session: Session, cx: &mut ScreenContext) -> Self {
        let at = session.game().turns().len();
        let totals = kept::totals(&cx.store, &cx.archive);
        let findings = Findings::new(session, cx);
        let review = Self {
            findings,
            at,
            lists_mistakes: false,
            awaits_costliest: true,
            trial: Trial::Off,
            answered: Vec::new(),
            board: Board::default(),
            totals,
        };
        cx.effects.push(review.list().scroll());
        review
    }

    fn last(&self) -> usize {
        self.findings.session.game().turns().len()
    }

    fn step(&self) -> ReviewedThrow<'_> {
        let hides_answer = self.findings.is_worth_trying(self.at) && !self.answered.contains(&self.at);
        ReviewedThrow { findings: &self.findings, at: self.at, trial: self.trial, hides_answer }
    }

    fn list(&self) -> MoveList<'_> {
        if self.lists_mistakes {
            MoveList::mistakes(&self.findings, self.at)
        } else {
            MoveList::all(&self.findings, self.at)
        }
    }

    /// Goes to a throw from outside the list, which follows.
    fn jump_to(&mut self, at: usize, trial: Trial, cx: &mut ScreenContext) {
        self.go_to(at, trial);
        cx.effects.push(self.list().scroll());
    }

    fn list_mistakes(&mut self, cx: &mut ScreenContext) {
        self.lists_mistakes = true;
        self.awaits_costliest = true;
        if self.findings.work == Work::Unasked {
            self.findings.go_on(cx);
        } else if let Some(costliest) = self.findings.costliest() {
            self.jump_to(costliest, Trial::Off, cx);
            cx.announce(self.step().spoken(cx));
        }
    }

    fn go_to(&mut self, at: usize, trial: Trial) {
        self.at = at.min(self.last());
        self.awaits_costliest = false;
        self.trial = trial;
        self.board.position_changed();
        self.board.look_away();
    }

    fn board_view(&self, cx: &ScreenContext) -> View {
        self.step().view(diagram::grid_to_tap(cx.environment.window), cx)
    }

    fn headline(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let line = |word| text("p", words.text(word));
        let parts = match self.findings.work {
            Work::Done => vec![text("p", verdict(&self.findings, cx)).set("class", "verdict")],
            Work::Unasked if self.last() == 0 => vec![line(Word::MovesNone)],
            Work::Unasked => vec![line(Word::ReviewTap)],
            Work::Withheld => vec![line(Word::ReviewWithheld)],
            Work::Failed => {
                vec![line(Word::ReviewFailed), button(words.text(Word::PageRetry), ReviewInput::AskAgain)]
            }
            Work::Asked(_) => {
                let bar = element("progress", "")
                    .set("max", self.last().max(1))
                    .set("value", self.findings.review().steps().len());
                vec![element("label", "").with(text("span", words.text(Word::ReviewWorking))).with(bar)]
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

    /// The list, under the choice of what it holds.
    fn listing(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let session = &self.findings.session;
        let mistakes = cx.narrator(session).about(Word::MovesMistakes, session.seats().viewpoint());
        let filters = vec![
            button(words.text(Word::MovesAll), ReviewInput::ListAll)
                .set("aria-pressed", !self.lists_mistakes),
            button(mistakes, ReviewInput::ListMistakes).set("aria-pressed", self.lists_mistakes),
        ];
        let filters =
            group("tabs", filters).set("role", "group").set("aria-label", words.text(Word::MenuMoves));
        let list =
            self.list().view(|at| ReviewInput::Choose(at).into(), |at| ReviewInput::TurnTo(at).into(), cx);
        group("listing", if self.findings.work == Work::Withheld { vec![list] } else { vec![filters, list] })
    }

    /// What there is to do about the mistake on show: to try it, or once it is answered to try the next.
    fn things_to_try(&self, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let try_at =
            |word, at| button(words.text(word), ReviewInput::Try(at)).primary().set("id", "try-again");
        if self.step().hides_answer {
            let reveal = button(words.text(Word::PuzzleReveal), ReviewInput::Reveal);
            let retry = try_at(Word::ReviewRetry, self.at).set_if(self.trial == Trial::Open, "hidden", "");
            return vec![retry, reveal.set("aria-keyshortcuts", "a")];
        }
        let mut later = self.findings.mistakes().into_iter().skip_while(|&at| at != self.at).skip(1);
        let next = later.find(|&at| self.findings.is_worth_trying(at));
        Vec::from_iter(next.map(|next| try_at(Word::ReviewTryNext, next)))
    }

    /// The graph, and the buttons that go from throw to throw.
    fn timeline(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let last = self.last();
        let session = &self.findings.session;
        let mut controls = vec![
            self.arrow(Word::ReviewBack, "step back", self.at.checked_sub(1), cx)
                .set("aria-keyshortcuts", "ArrowLeft"),
            self.arrow(Word::ReviewForward, "step", Some(last.min(self.at + 1)), cx)
                .set("aria-keyshortcuts", "ArrowRight"),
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
        match input {
            ReviewInput::Scrub(at) => self.jump_to(at, Trial::Off, cx),
            ReviewInput::Go(at) => {
                self.jump_to(at, Trial::Off, cx);
                cx.announce(self.step().spoken(cx));
            }
            ReviewInput::Choose(at) => {
                self.go_to(at, Trial::Off);
                cx.announce(self.step().comment(cx));
            }
            ReviewInput::TurnTo(at) => {
                self.jump_to(at, Trial::Off, cx);
                cx.focus(&row_id(at));
            }
            ReviewInput::ListAll => {
                self.lists_mistakes = false;
                cx.effects.push(self.list().scroll());
            }
            ReviewInput::ListMistakes => self.list_mistakes(cx),
            ReviewInput::Try(at) => {
                self.answered.retain(|&answered| answered != at);
                self.jump_to(at, Trial::Open, cx);
                diagram::focus_first_piece(&self.board_view(cx), cx);
                cx.announce(self.step().spoken(cx));
            }
            ReviewInput::Reveal => {
                self.answered.push(self.at);
                self.go_to(self.at, Trial::Off);
                cx.focus("try-again");
                cx.announce(self.step().spoken(cx));
            }
            ReviewInput::AskAgain if self.findings.work == Work::Failed => self.findings.go_on(cx),
            ReviewInput::AskAgain => {}
            ReviewInput::PlayFromHere => {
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
                if self.awaits_costliest
                    && let Some(costliest) = self.findings.costliest()
                {
                    self.go_to(costliest, Trial::Off);
                }
                if self.lists_mistakes || self.findings.costliest() == Some(self.at) {
                    cx.effects.push(self.list().scroll());
                }
                cx.announce(verdict(&self.findings, cx));
            }
            _ => {}
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        self.findings.follow_ban(cx);
        if self.findings.work == Work::Withheld {
            self.trial = Trial::Off;
            self.lists_mistakes = false;
        }
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        let draft = Draft::about(format!("{}/{}", self.findings.session.id(), self.last()));
        Some(draft.with("at", self.at).with("mistakes", self.lists_mistakes))
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        if draft.get("mistakes") == Some(true) {
            self.list_mistakes(cx);
        }
        if let Some(at) = draft.get("at").filter(|&at| at != self.at) {
            self.jump_to(at, Trial::Off, cx);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let session = &self.findings.session;
        let step = self.step();
        let narrator = self.findings.narrator_at(self.at, &cx.words);
        let board = diagram::live(narrator, &self.board, &self.board_view(cx), 0.0);
        let mut parts = vec![self.headline(cx)];
        if self.last() == 0 {
            parts.push(group("replay", vec![board]));
        } else {
            let mut doing = vec![group("actions", self.things_to_try(cx))];
            doing.extend(step.ranked_moves(cx));
            let panel = vec![self.listing(cx), group("said", step.words(cx)), group("doing", doing)];
            parts.push(group("replay bench", vec![board, group("panel", panel)]));
            parts.push(self.timeline(cx));
        }
        let mut figures = Vec::new();
        if self.findings.work == Work::Done && self.last() > 0 {
            figures.push(luck_and_skill::view(&self.findings, cx));
        }
        figures.push(charts::fairness(cx, Some(session), &self.totals));
        parts.push(group("halves", figures));
        Dialog::page(Route::Review(Some(session.id())), group("review", parts))
    }
}
