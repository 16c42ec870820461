//! "Find the best move".

use std::collections::BTreeSet;

use super::attempts;
use super::puzzle::{GRADES, PuzzleTask};
use super::sets::{PuzzleSet, due_count, grade_of_the_day};
use crate::board::motion::{MotionKind, Travel};
use crate::board::{self, Access, Board, BoardEvent, View};
use crate::formats::fingerprint;
use crate::insight::{Grade, Theme};
use crate::rules::{Move, Position, legal_moves};
use crate::store::{progress, puzzles};
use crate::text::explanation::RatedMove;
use crate::text::rule_sets::rules_name;
use crate::text::terms::{move_name, side_name};
use crate::text::{Word, Words, append};
use crate::ui::widgets::{button, folded, ranking, select, with_piece};
use crate::ui::{
    Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenInput, diagram, element, group, text,
};

pub struct Puzzles {
    /// Whether the set was asked for by name, and so stays whatever was open last time.
    is_named: bool,
    set: PuzzleSet,
    /// The day on which the task was put on show. Midnight may pass while it is there.
    day: u32,
    /// Those of the set, as they were when it was opened. Only the player's own mistakes can be none.
    tasks: Vec<PuzzleTask>,
    shown: usize,
    /// The last wrong try.
    missed: Option<RatedMove>,
    answer: Option<PuzzleAnswer>,
    /// Whether this answer has solved the last open puzzle of the set.
    has_ended_set: bool,
    board: Board,
}

#[derive(Clone, Copy, PartialEq)]
enum PuzzleAnswer {
    Found(Move),
    Revealed,
}

#[derive(Clone, Debug)]
pub enum PuzzleInput {
    Reveal,
    /// Goes to a set's first puzzle that is not solved.
    Open(PuzzleSet),
    Next,
}

impl ScreenInput for PuzzleInput {}

impl Puzzles {
    /// With no set, it opens as it was left today, or else with the day's puzzle.
    pub fn open(set: Option<PuzzleSet>, cx: &ScreenContext) -> Self {
        Self { is_named: set.is_some(), ..Self::new(set.unwrap_or(PuzzleSet::Daily), cx) }
    }

    fn new(set: PuzzleSet, cx: &ScreenContext) -> Self {
        let mut puzzles = Self {
            is_named: false,
            set,
            day: cx.environment.today,
            tasks: set.tasks(cx),
            shown: 0,
            missed: None,
            answer: None,
            has_ended_set: false,
            board: Board::default(),
        };
        puzzles.shown = puzzles.unsolved_from(0, cx);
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

    fn has_been_tried(&self) -> bool {
        self.answer.is_some() || self.missed.is_some()
    }

    /// Whether the puzzle on show is the daily one of a day that has passed.
    fn is_outdated(&self, cx: &ScreenContext) -> bool {
        self.set == PuzzleSet::Daily && self.day != cx.environment.today
    }

    /// Tries a move, or with none reveals the best.
    fn attempt(&mut self, tried: Option<Move>, cx: &mut ScreenContext) {
        if self.answer.is_some() {
            return;
        }
        let Some(task) = self.task().cloned() else { return };
        let (best, best_chance) = task.moves[0];
        let tried = task.moves.iter().copied().find(|&(legal, _)| Some(legal) == tried);
        let right = tried.filter(|&(_, chance)| Grade::of(task.rules, best_chance - chance).is_none());
        if self.missed.is_none() {
            attempts::note_first(self.set, &task, right.is_some(), cx);
        }
        match (right, tried) {
            (Some((found, _)), _) => {
                let was_open = !self.is_all_solved(cx);
                attempts::note_solved(self.set, &task, self.day, cx);
                self.has_ended_set = self.set != PuzzleSet::Daily && was_open && self.is_all_solved(cx);
                self.play(PuzzleAnswer::Found(found), task.position, found, cx);
            }
            (None, Some(_)) => self.missed = tried,
            (None, None) => self.play(PuzzleAnswer::Revealed, task.position, best, cx),
        }
    }

    fn play(&mut self, answer: PuzzleAnswer, before: Position, played: Move, cx: &mut ScreenContext) {
        let travel = Travel { before, played, dropped_at: None };
        self.answer = Some(answer);
        self.board.motion = Some(cx.start_motion(MotionKind::Travel(travel)));
        cx.focus("next-puzzle");
    }

    /// The move that the best is compared with: the wrong try, or else the best of those that are worse.
    fn rival(&self, task: &PuzzleTask) -> RatedMove {
        let (_, best_chance) = task.moves[0];
        let worse = task
            .moves
            .iter()
            .copied()
            .find(|&(_, chance)| Grade::of(task.rules, best_chance - chance).is_some());
        self.missed.or(worse).unwrap_or(task.moves[1])
    }

    fn sentence(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        let words = &cx.words;
        let about = |word, legal| words.fill(word, &[("move", &move_name(words, legal))]);
        let mut sentence = match (self.answer, self.missed) {
            (Some(PuzzleAnswer::Found(found)), _) => about(Word::PuzzleRight, found),
            (Some(PuzzleAnswer::Revealed), _) => about(Word::PuzzleAnswer, task.moves[0].0),
            (None, Some(_)) => {
                let mut sentence = cx.plain_narrator().throw(task.rules, task.position.turn(), task.throw);
                append(&mut sentence, &words.text(Word::PuzzleWrong));
                return sentence;
            }
            (None, None) => {
                let name = side_name(words, task.position.turn());
                let steps = task.rules.steps(task.throw);
                return words.fill(Word::PuzzleTask, &[("name", &name), ("steps", &steps)]);
            }
        };
        if self.has_ended_set {
            append(&mut sentence, &words.text(Word::PuzzleAllSolved));
        }
        sentence
    }

    /// The player's mistakes come from games under any of the rules, and the other puzzles may not be under theirs.
    fn rules_line(&self, task: &PuzzleTask, cx: &ScreenContext) -> Option<String> {
        let may_surprise = self.set == PuzzleSet::Own || task.rules != cx.own_game.rules();
        may_surprise
            .then(|| cx.words.fill(Word::PuzzleRules, &[("rules", &rules_name(&cx.words, task.rules))]))
    }

    fn why(&self, task: &PuzzleTask, words: &Words) -> String {
        let explanation = task.explain(words, self.rival(task));
        match (self.answer, self.missed) {
            (Some(_), _) => explanation.sequel,
            (None, Some(_)) => explanation.text,
            (None, None) => String::new(),
        }
    }

    fn announce(&mut self, cx: &mut ScreenContext) {
        self.board.position_changed();
        self.board.look_away();
        let Some(task) = self.task() else { return cx.announce(none_due(cx)) };
        let mut sentence = self.rules_line(task, cx).unwrap_or_default();
        append(&mut sentence, &self.sentence(task, cx));
        append(&mut sentence, &self.why(task, &cx.words));
        cx.announce(sentence);
    }

    fn board_view(&self, task: &PuzzleTask, cx: &ScreenContext) -> View {
        let PuzzleTask { rules, position, throw, .. } = *task;
        let mut view = View::new(diagram::grid_to_tap(cx.environment.window), rules, position);
        let explanation = task.explain(&cx.words, self.rival(task));
        // A fact that is good is one of the position after the best move, and would give that move away.
        let is_about_best = explanation.finding.reason().is_some_and(|reason| reason.fact.is_good());
        let highlights = &mut view.highlights;
        highlights.shielded = rules.safe();
        if (self.answer.is_some() && is_about_best)
            || (self.answer.is_none() && self.missed.is_some() && !is_about_best)
        {
            highlights.threat = explanation.threat;
        }
        if let Some(answer) = self.answer {
            let played = if let PuzzleAnswer::Found(found) = answer { found } else { task.moves[0].0 };
            view.position = position.after(played);
            highlights.trail = Some(played);
        } else {
            highlights.marks_moves = true;
            highlights.played = self.missed.map(|(legal, _)| legal);
            // In the board's order: that of the task's moves would give the answer away.
            view.access =
                Access::Play { moves: legal_moves(rules, position, throw), throw: Some(throw), lost: None };
        }
        view
    }

    fn board(&self, task: &PuzzleTask, cx: &ScreenContext) -> Node {
        let view = self.board_view(task, cx);
        let mut board = diagram::live(cx.plain_narrator(), &self.board, &view, cx.environment.now);
        // The pieces that can move are the answers to choose from, so each is named by its move.
        for &legal in view.moves() {
            let cell = &mut board.children[usize::from(legal.from().number())];
            *cell = std::mem::take(cell).set("aria-label", move_name(&cx.words, legal));
        }
        board
    }

    fn title(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        let words = &cx.words;
        let title = match self.set {
            PuzzleSet::Own => return words.text(Word::PuzzleOwnTitle),
            PuzzleSet::Daily => {
                let word =
                    if self.is_outdated(cx) { Word::PuzzleEarlierTitle } else { Word::PuzzleDailyTitle };
                words.fill(word, &[("grade", &grade_of_the_day(self.day).name(words))])
            }
            set => {
                words.fill(Word::PuzzleTitle, &[("grade", &set.name(words)), ("number", &(self.shown + 1))])
            }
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
        let next = button(words.text(Word::PuzzleNext), PuzzleInput::Next).set("id", "next-puzzle");
        let buttons = if self.answer.is_some() {
            vec![next.primary()]
        } else {
            vec![next, button(words.text(Word::PuzzleReveal), PuzzleInput::Reveal)]
        };
        let mut parts = vec![with_piece("h3", side, self.title(task, cx))];
        if let Some(rules) = self.rules_line(task, cx) {
            parts.push(text("p", rules));
        }
        parts.extend([
            text("p", self.sentence(task, cx)).set("class", "task"),
            text("p", self.why(task, words)).set("class", "why"),
            group("actions", buttons),
        ]);
        if self.answer.is_some() {
            let table = ranking(words, side_name(words, side), task.moves.iter().copied(), None, false);
            parts.push(folded(cx, "figures", words.text(Word::PageFigures), vec![table]));
        }
        parts
    }

    /// The list of sets, and how far the player has got in the one on show.
    fn sets(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let option = |set: PuzzleSet| {
            let name = match due_count(cx) {
                due @ 1.. if set == PuzzleSet::Own => words.fill(Word::PuzzleOwnDue, &[("due", &due)]),
                _ => set.name(words),
            };
            (text("option", name), set == self.set, PuzzleInput::Open(set).into())
        };
        let from_guide = Some(self.set).filter(|set| matches!(set, PuzzleSet::Principle(_)));
        let sets = PuzzleSet::main().chain(Theme::ALL.map(PuzzleSet::Theme)).chain(from_guide);
        let list = select(sets.map(option).collect()).set("id", "puzzle-set");
        let label = element("label", "field").with(text("span", words.text(Word::PuzzleSets))).with(list);
        group("sets", vec![label, text("p", self.standing(cx))])
    }

    fn standing(&self, cx: &ScreenContext) -> String {
        match (self.set, progress::streak(&cx.progress().days, cx.environment.today)) {
            (PuzzleSet::Daily, 0) | (PuzzleSet::Own, _) => String::new(),
            (PuzzleSet::Daily, days) => cx.words.fill(Word::PuzzleStreak, &[("days", &days)]),
            _ => {
                let solved = BTreeSet::from_iter(puzzles::solved(&cx.store).0);
                let solved = self.tasks.iter().filter(|task| solved.contains(&task.name())).count();
                cx.words.fill(Word::PuzzleProgress, &[("solved", &solved), ("total", &self.tasks.len())])
            }
        }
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
        let Some(view) = self.task().map(|task| self.board_view(task, cx)) else { return };
        if let Some(BoardEvent::Move { chosen, .. }) = diagram::handle(&mut self.board, input, &view, cx) {
            self.attempt(Some(chosen), cx);
            self.announce(cx);
        }
    }

    fn update(&mut self, input: PuzzleInput, cx: &mut ScreenContext) {
        match (input, self.set) {
            (PuzzleInput::Reveal, _) => self.attempt(None, cx),
            (PuzzleInput::Open(set), _) => *self = Self::new(set, cx),
            (PuzzleInput::Next, set) if self.is_outdated(cx) => *self = Self::new(set, cx),
            (PuzzleInput::Next, set) if set == PuzzleSet::Daily || self.has_ended_set => {
                let daily_grade = grade_of_the_day(self.day);
                let grades = [daily_grade].into_iter().chain((0..GRADES.len()).map(PuzzleSet::Grade));
                let open =
                    grades.map(|grade| Self::new(grade, cx)).find(|puzzles| !puzzles.is_all_solved(cx));
                *self = open.unwrap_or_else(|| Self::new(daily_grade, cx));
            }
            // One that has been tried is no longer due.
            (PuzzleInput::Next, PuzzleSet::Own) if self.has_been_tried() => {
                *self = Self::new(PuzzleSet::Own, cx)
            }
            (PuzzleInput::Next, set) => {
                let next = self.shown + 1;
                *self = Self::new(set, cx);
                self.shown = self.unsolved_from(next, cx);
            }
        }
        self.announce(cx);
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        self.board.motion.take_if(|motion| motion.ends <= cx.environment.now);
        // A puzzle that the player has begun stays until they leave it.
        let has_new_daily = self.is_outdated(cx) && !self.has_been_tried();
        let has_new_mistakes = self.set == PuzzleSet::Own && self.tasks.is_empty() && due_count(cx) > 0;
        if has_new_daily || has_new_mistakes {
            *self = Self::new(self.set, cx);
            self.announce(cx);
        }
    }

    fn is_animating(&self) -> bool {
        self.board.motion.is_some()
    }

    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        Some(Draft::about(cx.environment.today).with("set", self.set.key()).with("puzzle", self.shown))
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        if let Some(set) = draft.0.get("set").and_then(PuzzleSet::from_key)
            && (!self.is_named || self.set == set)
        {
            *self = Self::new(set, cx);
            self.shown = draft.get("puzzle").filter(|&index| index < self.tasks.len()).unwrap_or(self.shown);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let sets = self.sets(cx);
        let body = match self.task() {
            Some(task) => {
                let panel = group("panel", vec![group("", self.question(task, cx)), sets]);
                group("bench", vec![self.board(task, cx), panel])
            }
            None => group("narrow", vec![text("p", none_due(cx)).set("class", "task"), sets]),
        };
        Dialog::page(Route::Puzzles, body)
    }
}
