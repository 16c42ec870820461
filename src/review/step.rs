//! One throw of a review: what was played, what was better and why, and the player's own try at it.

use super::findings::{Findings, Work};
use crate::board::grid::Grid;
use crate::board::{Access, View};
use crate::insight::Grade;
use crate::rules::{Move, Turn, legal_moves};
use crate::session::Event;
use crate::text::explanation::{Explanation, RatedMove, explain};
use crate::text::terms::{move_name, percent};
use crate::text::{Word, append};
use crate::ui::widgets::ranking;
use crate::ui::{Node, ScreenContext, element, text};

/// The player's try at the throw on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    Off,
    /// The best move is hidden until one has been tried.
    Open,
    Tried(Move),
}

pub struct ReviewedThrow<'a> {
    pub findings: &'a Findings,
    /// How many throws come before it.
    pub at: usize,
    pub trial: Trial,
}

pub fn grade_key(grade: Grade) -> &'static str {
    match grade {
        Grade::Slip => "slip",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

fn grade_word(grade: Grade) -> Word {
    match grade {
        Grade::Slip => Word::ReviewSlip,
        Grade::Mistake => Word::ReviewMistake,
        Grade::Blunder => Word::ReviewBlunder,
    }
}

impl ReviewedThrow<'_> {
    fn turn(&self) -> Option<Turn> {
        self.findings.session.game().turns().get(self.at).copied()
    }

    /// Whether the throw has been reviewed, and had a choice of moves.
    pub fn has_choice(&self) -> bool {
        self.findings.appraisal.ranking(self.at).len() > 1
    }

    fn weighed(&self, legal: Option<Move>) -> Option<RatedMove> {
        let choice = self.findings.appraisal.ranking(self.at).iter().find(|it| Some(it.played) == legal)?;
        Some((choice.played, choice.win))
    }

    /// The move that is being judged, and the best. There are none while the best is hidden.
    fn compared(&self) -> Option<[RatedMove; 2]> {
        let judged = match self.trial {
            Trial::Off => self.turn()?.played,
            Trial::Open => None,
            Trial::Tried(tried) => Some(tried),
        };
        let best = self.findings.appraisal.ranking(self.at).first().filter(|_| self.has_choice())?;
        Some([self.weighed(judged)?, (best.played, best.win)])
    }

    fn explanation(&self, cx: &ScreenContext) -> Option<Explanation> {
        let turn = self.turn()?;
        Some(explain(&cx.words, self.findings.session.rules(), turn.before, turn.throw, self.compared()?))
    }

    fn grade(&self) -> Option<Grade> {
        self.compared().and_then(|[judged, best]| Grade::of(best.1 - judged.1))
    }

    /// Whether a try has found the best move, or one as good.
    pub fn is_mastered(&self) -> bool {
        matches!(self.trial, Trial::Tried(_)) && self.grade().is_none()
    }

    pub fn view(&self, grid: Grid, cx: &ScreenContext) -> View {
        let (game, turn) = (self.findings.session.game(), self.turn());
        let mut view = View::new(grid, game.rules(), turn.map_or(game.position(), |turn| turn.before));
        let shown = &mut view.highlights;
        (shown.shielded, shown.marks_moves) = (game.rules().shielded(), self.trial == Trial::Open);
        match (self.compared(), self.grade()) {
            (Some([judged, best]), Some(_)) => (shown.played, shown.better) = (Some(judged.0), Some(best.0)),
            (Some([judged, _]), None) => shown.better = Some(judged.0),
            (None, _) => {
                shown.played = turn.and_then(|turn| turn.played).filter(|_| self.trial != Trial::Open)
            }
        }
        shown.threat = self.explanation(cx).map(|it| it.threat).unwrap_or_default();
        if let Some(turn) = turn.filter(|_| self.has_choice()) {
            let moves = legal_moves(view.rules, turn.before, turn.throw);
            view.access = Access::Play { moves, throw: Some(turn.throw), lost: None };
        }
        view
    }

    /// What happens at this throw.
    pub fn caption(&self, cx: &ScreenContext) -> String {
        let (session, words) = (&self.findings.session, &cx.words);
        let (narrator, game) = (cx.narrator(session), session.game());
        let Some(turn) = self.turn() else {
            return session.winner().map_or_else(
                || words.text(Word::ReviewEnd),
                |side| narrator.about(Word::ReviewEndWon, side),
            );
        };
        let mut caption =
            words.fill(Word::ReviewThrow, &[("number", &(self.at + 1)), ("total", &game.turns().len())]);
        if turn.played.is_some() {
            append(&mut caption, &narrator.throw(game.rules(), turn.before.turn(), turn.throw));
        }
        if self.trial == Trial::Off {
            append(&mut caption, &narrator.event(game.rules(), Event::outcome(turn)));
            if self.findings.work == Work::Done && self.findings.costliest() == Some(self.at) {
                append(&mut caption, &narrator.about(Word::ReviewCostliest, turn.before.turn()));
            }
        }
        caption
    }

    /// How the move compares with the best, and a tried one also with the one that was played.
    fn judgement(&self, cx: &ScreenContext) -> Option<String> {
        let (words, turn) = (&cx.words, self.turn()?);
        if self.trial == Trial::Open {
            return Some(words.fill(Word::ReviewFindBetter, &[("move", &move_name(words, turn.played?))]));
        }
        let ([judged, best], played) = (self.compared()?, self.weighed(turn.played)?);
        let figure = |chance: f32| percent(words, chance.abs(), self.findings.is_rough());
        let [name, old, better] = [judged, played, best].map(|it| move_name(words, it.0));
        let mut text = String::new();
        if self.trial != Trial::Off {
            let word = match Grade::of((judged.1 - played.1).abs()) {
                _ if judged.0 == played.0 => Word::ReviewSameMove,
                None => Word::ReviewAsGood,
                Some(_) if judged.1 > played.1 => Word::ReviewBetterTry,
                Some(_) => Word::ReviewWorseTry,
            };
            text =
                words.fill(word, &[("move", &name), ("old", &old), ("gain", &figure(judged.1 - played.1))]);
        }
        if self.grade().is_some() {
            append(
                &mut text,
                &words.fill(Word::ReviewBestWas, &[("move", &better), ("cost", &figure(best.1 - judged.1))]),
            );
        }
        Some(text)
    }

    /// The explanation, which speaks to the mover.
    fn reason(&self, cx: &ScreenContext) -> Option<String> {
        let (side, explanation) = (self.turn()?.before.turn(), self.explanation(cx)?);
        let is_for_another =
            self.findings.session.seats().viewer() != Some(side) && explanation.finding.reason().is_some();
        let mut text = if is_for_another {
            cx.narrator(&self.findings.session).about(Word::ReviewSeenBy, side)
        } else {
            String::new()
        };
        append(&mut text, &explanation.text);
        Some(text)
    }

    /// All that is said of it, for a screen reader.
    pub fn spoken(&self, cx: &ScreenContext) -> String {
        let (mut text, grade) =
            (self.caption(cx), self.grade().map(|grade| cx.words.text(grade_word(grade)) + "."));
        [grade, self.judgement(cx), self.reason(cx)]
            .into_iter()
            .flatten()
            .for_each(|part| append(&mut text, &part));
        text
    }

    /// The same, to be read.
    pub fn words(&self, cx: &ScreenContext) -> Vec<Node> {
        let grade = self.grade().map(|it| {
            text("b", cx.words.text(grade_word(it))).set("class", format!("grade {}", grade_key(it)))
        });
        let judgement = element("p", "task").holding(
            grade.into_iter().chain([text("span", self.judgement(cx).unwrap_or_default())]).collect(),
        );
        vec![
            text("p", self.caption(cx)).set("class", "caption"),
            judgement,
            text("p", self.reason(cx).unwrap_or_default()).set("class", "why"),
        ]
    }

    /// The throw's moves, best first.
    pub fn ranked_moves(&self, cx: &ScreenContext) -> Option<Node> {
        let (turn, moves) = (self.turn()?, self.findings.appraisal.ranking(self.at));
        let weighed = moves.iter().map(|it| (it.played, it.win));
        (!moves.is_empty() && self.trial != Trial::Open).then(|| {
            ranking(
                &cx.words,
                cx.narrator(&self.findings.session).name(turn.before.turn()),
                weighed,
                turn.played,
                self.findings.is_rough(),
            )
        })
    }
}
