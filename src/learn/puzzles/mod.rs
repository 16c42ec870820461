//! "Find the best move": the way through a set of puzzles.

mod attempt;
mod chooser;
mod ending;
mod input;

use attempt::Attempt;
use input::PuzzleInput;

use super::guide::chapter;
use super::puzzle::PuzzleTask;
use super::sets::{PuzzleSet, due_count};
use super::{attempts, daily};
use crate::board;
use crate::formats::{day, excerpt, fingerprint};
use crate::rules::Move;
use crate::store::puzzles;
use crate::text::rule_sets::rules_name;
use crate::text::terms::side_name;
use crate::text::{Word, append};
use crate::ui::widgets::{button, folded, ranking, with_piece};
use crate::ui::{Dialog, Draft, Node, Route, Screen, ScreenContext, TITLE_ID, group, text};

pub struct Puzzles {
    /// Whether the set was asked for by name, and so stays whatever was open last time.
    is_named: bool,
    set: PuzzleSet,
    /// The day on which the set was opened, or last gone on with. Midnight may pass while it is on show.
    opened_on: u32,
    /// Those of the set, as they were when it was opened. Only the player's own mistakes can be none.
    tasks: Vec<PuzzleTask>,
    /// One past the last at the end of a run.
    shown: usize,
    attempt: Attempt,
    /// Whether this answer has solved the last open puzzle of a set that is no run.
    has_ended_set: bool,
}

impl Puzzles {
    /// With no set, it opens as it was left today, or else with the day's puzzles.
    pub fn open(set: Option<PuzzleSet>, cx: &ScreenContext) -> Self {
        Self { is_named: set.is_some(), ..Self::new(set.unwrap_or(PuzzleSet::first(cx)), cx) }
    }

    /// The puzzles of a link's date, or today's if it has none.
    pub fn of_date(date: &str, cx: &mut ScreenContext) -> Self {
        let day = day::read(date);
        if day.is_none() && !date.is_empty() {
            cx.note = cx.words.fill(Word::DailyNoDate, &[("value", &excerpt(date))]);
        }
        Self::open(Some(PuzzleSet::Daily(day.unwrap_or(cx.environment.today))), cx)
    }

    fn new(set: PuzzleSet, cx: &ScreenContext) -> Self {
        let set =
            if matches!(set, PuzzleSet::Daily(_)) && !cx.is_personal() { PuzzleSet::first(cx) } else { set };
        let mut puzzles = Self {
            is_named: false,
            set,
            opened_on: cx.environment.today,
            tasks: set.tasks(cx),
            shown: 0,
            attempt: Attempt::default(),
            has_ended_set: false,
        };
        puzzles.shown = match set {
            PuzzleSet::Daily(day) => {
                daily::tries(&cx.progress(), day).iter().take_while(|it| it.is_done()).count()
            }
            _ => puzzles.unsolved_from(0, cx),
        };
        puzzles
    }

    /// The next from an index on, going round: one that is not solved, if there is any.
    fn unsolved_from(&self, from: usize, cx: &ScreenContext) -> usize {
        let solved = puzzles::solved(&cx.store).0;
        let count = self.tasks.len();
        if count == 0 {
            return 0;
        }
        let mut round = (from..from + count).map(|index| index % count);
        round.find(|&index| !solved.contains(&self.tasks[index].name())).unwrap_or(from % count)
    }

    fn is_all_solved(&self, cx: &ScreenContext) -> bool {
        let solved = puzzles::solved(&cx.store).0;
        self.tasks.iter().all(|task| solved.contains(&task.name()))
    }

    fn task(&self) -> Option<&PuzzleTask> {
        self.tasks.get(self.shown)
    }

    /// Tries a move, or with none reveals the best.
    fn try_move(&mut self, tried: Option<Move>, cx: &mut ScreenContext) {
        let Some(task) = self.task().filter(|_| !self.attempt.tries().is_done()).cloned() else { return };
        let is_first = !self.attempt.is_begun();
        self.attempt.try_move(&task, tried, cx);
        let tries = self.attempt.tries();
        if is_first {
            attempts::note_first(self.set, &task, tries.was_found, cx);
        }
        if let PuzzleSet::Daily(day) = self.set {
            daily::note(day, self.shown, tries, cx);
        }
        if tries.was_found {
            let was_open = !self.is_all_solved(cx);
            attempts::note_solved(self.set, &task, cx);
            self.has_ended_set = !self.set.is_run() && was_open && self.is_all_solved(cx);
        }
        if tries.is_done() {
            cx.focus("next-puzzle");
        }
    }

    fn go_to(&mut self, place: usize) {
        self.shown = place;
        self.attempt = Attempt::default();
    }

    fn go_on(&mut self, cx: &mut ScreenContext) {
        let next = self.shown + 1;
        if self.set.is_run() {
            self.go_to(next.min(self.tasks.len()));
            self.opened_on = cx.environment.today;
            cx.focus(if self.task().is_some() { TITLE_ID } else { ending::HEADING_ID });
        } else if self.has_ended_set {
            let open = PuzzleSet::grades().map(|it| Self::new(it, cx)).find(|it| !it.is_all_solved(cx));
            *self = open.unwrap_or_else(|| Self::new(self.set, cx));
        } else if self.set == PuzzleSet::Own && self.attempt.is_begun() {
            // One that has been tried is no longer due.
            *self = Self::new(self.set, cx);
        } else {
            *self = Self::new(self.set, cx);
            self.shown = self.unsolved_from(next, cx);
        }
    }

    fn sentence(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        let mut sentence = self.attempt.sentence(task, cx);
        if self.has_ended_set {
            append(&mut sentence, &cx.words.text(Word::PuzzleAllSolved));
        }
        sentence
    }

    /// The player's mistakes come from games under any of the rules, and the other puzzles may not be under theirs.
    fn rules_line(&self, task: &PuzzleTask, cx: &ScreenContext) -> Option<String> {
        let may_surprise = self.set == PuzzleSet::Own || task.rules != cx.own_game.rules();
        may_surprise
            .then(|| cx.words.fill(Word::PuzzleRules, &[("rules", &rules_name(&cx.words, task.rules))]))
    }

    /// A principle's puzzles begin with its advice.
    fn why(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        match self.set {
            PuzzleSet::Principle(principle) if !self.attempt.is_begun() => {
                cx.words.text(chapter(principle).advice)
            }
            _ => self.attempt.why(task, &cx.words),
        }
    }

    fn announce(&mut self, cx: &mut ScreenContext) {
        self.attempt.board.position_changed();
        self.attempt.board.look_away();
        let Some(task) = self.task() else {
            return cx.announce(if self.set.is_run() {
                cx.words.text(Word::PuzzleEnded)
            } else {
                none_due(cx)
            });
        };
        let mut sentence = self.rules_line(task, cx).unwrap_or_default();
        append(&mut sentence, &self.sentence(task, cx));
        append(&mut sentence, &self.why(task, cx));
        cx.announce(sentence);
    }

    fn title(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        let words = &cx.words;
        let number = self.shown + 1;
        let in_run = |name: String| {
            words.fill(
                Word::PuzzleInRun,
                &[("name", &name), ("number", &number), ("total", &self.tasks.len())],
            )
        };
        let title = match self.set {
            PuzzleSet::Own => return words.text(Word::PuzzleOwnTitle),
            PuzzleSet::Daily(_) => return in_run(daily::place_name(words, self.shown)),
            PuzzleSet::Principle(_) => return in_run(self.set.name(words)),
            set => words.fill(Word::PuzzleTitle, &[("grade", &set.name(words)), ("number", &number)]),
        };
        if cx.progress().first_try.contains(&fingerprint(&task.name())) {
            words.fill(Word::PuzzleFirstTry, &[("title", &title)])
        } else if puzzles::solved(&cx.store).0.contains(&task.name()) {
            words.fill(Word::PuzzleSolved, &[("title", &title)])
        } else {
            title
        }
    }

    fn question(&self, task: &PuzzleTask, cx: &ScreenContext) -> Vec<Node> {
        let words = &cx.words;
        let side = task.position.turn();
        let is_done = self.attempt.tries().is_done();
        let is_last = self.set.is_run() && self.shown + 1 == self.tasks.len();
        let next = button(
            words.text(if is_last { Word::PuzzleFinish } else { Word::PuzzleNext }),
            PuzzleInput::Next,
        )
        .set("id", "next-puzzle");
        let reveal = button(words.text(Word::PuzzleReveal), PuzzleInput::Reveal).set("id", "reveal");
        let buttons = match (is_done, self.set.is_run()) {
            (true, _) => vec![next.primary()],
            (false, true) => vec![reveal],
            (false, false) => vec![next, reveal],
        };
        let mut parts = vec![with_piece("h3", side, self.title(task, cx))];
        if let Some(rules) = self.rules_line(task, cx) {
            parts.push(text("p", rules));
        }
        parts.extend([
            text("p", self.sentence(task, cx)).set("class", "task"),
            text("p", self.why(task, cx)).set("class", "why"),
            group("actions", buttons),
        ]);
        if is_done {
            let table = ranking(words, side_name(words, side), task.moves.iter().copied(), None, false);
            parts.push(folded(cx, "figures", words.text(Word::PageFigures), vec![table]));
        }
        parts
    }
}

/// When the player's own mistakes next come back, while none is due.
fn none_due(cx: &ScreenContext) -> String {
    let has_more = cx.progress().mistakes.iter().any(|mistake| !mistake.is_mastered);
    cx.words.text(if has_more { Word::PuzzleOwnLater } else { Word::PuzzleOwnNone })
}

impl Screen for Puzzles {
    type Input = PuzzleInput;

    fn touch_board(&mut self, input: board::BoardInput, cx: &mut ScreenContext) {
        if let Some(task) = self.tasks.get(self.shown)
            && let Some(chosen) = self.attempt.touch(task, input, cx)
        {
            self.try_move(Some(chosen), cx);
            self.announce(cx);
        }
    }

    fn update(&mut self, input: PuzzleInput, cx: &mut ScreenContext) {
        match input {
            PuzzleInput::Reveal => self.try_move(None, cx),
            PuzzleInput::Open(set) => *self = Self::new(set, cx),
            PuzzleInput::Next => self.go_on(cx),
            PuzzleInput::Again => self.go_to(0),
        }
        self.announce(cx);
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        self.attempt.board.motion.take_if(|motion| motion.ends <= cx.environment.now);
        // Puzzles that the player has begun stay until they leave them.
        let has_new_day = self.set == PuzzleSet::Daily(self.opened_on)
            && self.opened_on != cx.environment.today
            && !self.attempt.is_begun()
            && (self.shown == 0 || self.task().is_none());
        let has_new_mistakes = self.set == PuzzleSet::Own && self.tasks.is_empty() && due_count(cx) > 0;
        if has_new_day || has_new_mistakes {
            *self = Self::new(if has_new_day { PuzzleSet::first(cx) } else { self.set }, cx);
            self.announce(cx);
        }
    }

    fn is_animating(&self) -> bool {
        self.attempt.board.motion.is_some()
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::about(self.opened_on).with("set", self.set.key()).with("puzzle", self.shown))
    }

    /// A day's puzzles go on from the first that is not done, wherever they were left.
    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        if let Some(set) = draft.0.get("set").and_then(PuzzleSet::from_key)
            && (!self.is_named || self.set == set)
        {
            *self = Self::new(set, cx);
            let place = draft.get("puzzle").filter(|&place| place < self.tasks.len());
            self.shown = place.filter(|_| !matches!(set, PuzzleSet::Daily(_))).unwrap_or(self.shown);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let (board, parts) = match (self.task(), self.set) {
            (Some(task), _) => (Some(self.attempt.board(task, cx)), self.question(task, cx)),
            (None, PuzzleSet::Daily(day)) => (None, ending::of_day(day, cx)),
            (None, PuzzleSet::Principle(principle)) => (None, ending::of_principle(principle, cx)),
            (None, _) => (None, vec![text("p", none_due(cx)).set("class", "task")]),
        };
        // The chooser keeps its place among the elements, and so the focus, whether or not there is a board.
        let panel = group("panel", vec![group("", parts), chooser::view(self.set, &self.tasks, cx)]);
        let class = if board.is_some() { "bench" } else { "narrow ended" };
        Dialog::page(
            Route::Puzzles,
            group(class, vec![board.unwrap_or_else(|| group("", Vec::new()).set("hidden", "")), panel]),
        )
    }
}
