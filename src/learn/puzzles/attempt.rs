//! One puzzle on its board: the tries at it, and what is said of them.

use crate::board::motion::{MotionKind, Travel};
use crate::board::{self, Access, Board, BoardEvent, View};
use crate::formats::progress_v1::Tries;
use crate::insight::Grade;
use crate::learn::puzzle::PuzzleTask;
use crate::rules::{Move, legal_moves};
use crate::text::explanation::RatedMove;
use crate::text::terms::{move_name, side_name};
use crate::text::{Word, Words, append};
use crate::ui::{Node, ScreenContext, diagram};

#[derive(Default)]
pub struct Attempt {
    /// The last wrong try.
    missed: Option<RatedMove>,
    answer: Option<PuzzleAnswer>,
    pub board: Board,
}

#[derive(Clone, Copy, PartialEq)]
enum PuzzleAnswer {
    Found(Move),
    Revealed,
}

impl Attempt {
    pub fn tries(&self) -> Tries {
        Tries {
            was_missed: self.missed.is_some(),
            was_found: matches!(self.answer, Some(PuzzleAnswer::Found(_))),
            was_shown: self.answer == Some(PuzzleAnswer::Revealed),
        }
    }

    pub fn is_begun(&self) -> bool {
        self.tries() != Tries::default()
    }

    /// The move that an input on the board chooses, if it does.
    pub fn touch(
        &mut self,
        task: &PuzzleTask,
        input: board::BoardInput,
        cx: &mut ScreenContext,
    ) -> Option<Move> {
        let view = self.board_view(task, cx);
        let BoardEvent::Move { chosen, .. } = diagram::handle(&mut self.board, input, &view, cx)? else {
            return None;
        };
        Some(chosen)
    }

    /// Tries a move, or with none reveals the best.
    pub fn try_move(&mut self, task: &PuzzleTask, tried: Option<Move>, cx: &mut ScreenContext) {
        let (best, best_chance) = task.moves[0];
        let (answer, played) = match task.moves.iter().copied().find(|&(legal, _)| Some(legal) == tried) {
            Some(wrong) if Grade::of(task.rules, best_chance - wrong.1).is_some() => {
                self.missed = Some(wrong);
                return;
            }
            Some((found, _)) => (PuzzleAnswer::Found(found), found),
            None => (PuzzleAnswer::Revealed, best),
        };
        let travel = Travel { before: task.position, played, dropped_at: None };
        self.answer = Some(answer);
        self.board.motion = Some(cx.start_motion(MotionKind::Travel(travel)));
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

    pub fn sentence(&self, task: &PuzzleTask, cx: &ScreenContext) -> String {
        let words = &cx.words;
        let about = |word, legal| words.fill(word, &[("move", &move_name(words, legal))]);
        match (self.answer, self.missed) {
            (Some(PuzzleAnswer::Found(found)), _) => about(Word::PuzzleRight, found),
            (Some(PuzzleAnswer::Revealed), _) => about(Word::PuzzleAnswer, task.moves[0].0),
            (None, Some(_)) => {
                let mut sentence = cx.plain_narrator().throw(task.rules, task.position.turn(), task.throw);
                append(&mut sentence, &words.text(Word::PuzzleWrong));
                sentence
            }
            (None, None) => {
                let name = side_name(words, task.position.turn());
                let steps = task.rules.steps(task.throw);
                words.fill(Word::PuzzleTask, &[("name", &name), ("steps", &steps)])
            }
        }
    }

    pub fn why(&self, task: &PuzzleTask, words: &Words) -> String {
        let explanation = task.explain(words, self.rival(task));
        match (self.answer, self.missed) {
            (Some(_), _) => explanation.sequel,
            (None, Some(_)) => explanation.text,
            (None, None) => String::new(),
        }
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

    pub fn board(&self, task: &PuzzleTask, cx: &ScreenContext) -> Node {
        let view = self.board_view(task, cx);
        let mut board = diagram::live(cx.plain_narrator(), &self.board, &view, cx.environment.now);
        // The pieces that can move are the answers to choose from, so each is named by its move.
        for &legal in view.moves() {
            let cell = &mut board.children[usize::from(legal.from().number())];
            *cell = std::mem::take(cell).set("aria-label", move_name(&cx.words, legal));
        }
        board
    }
}
