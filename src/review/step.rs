//! One throw of a review: what was played, what was better and why, and the player's own try at it.

use super::findings::Findings;
use crate::ai::WaterChoice;
use crate::board::grid::Grid;
use crate::board::{Access, View};
use crate::insight::Grade;
use crate::rules::{Move, Turn, legal_moves};
use crate::session::Event;
use crate::text::explanation::{Explanation, RatedMove, explain, explain_water};
use crate::text::terms::move_name;
use crate::text::{Word, append};
use crate::ui::widgets::{folded, ranking};
use crate::ui::{Node, ScreenContext, element, text, water_choice};

/// The player's try at the throw on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    Off,
    /// The player has been asked for a move.
    Open,
    Tried(Move),
}

pub struct ReviewedThrow<'a> {
    pub findings: &'a Findings,
    /// How many throws come before it.
    pub at: usize,
    pub trial: Trial,
    /// Whether the best move is kept back, for the player to find.
    pub hides_answer: bool,
}

pub fn grade_key(grade: Grade) -> &'static str {
    match grade {
        Grade::Slip => "slip",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

pub fn grade_word(grade: Grade) -> Word {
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
    fn has_choice(&self) -> bool {
        self.findings.appraisal.ranking(self.at).len() > 1
    }

    /// The rescue beside a throw, if the turn began with that choice and has been reviewed.
    fn water(&self) -> Option<WaterChoice> {
        self.findings.review().steps().get(self.at)?.water
    }

    fn rated(&self, legal: Option<Move>) -> Option<RatedMove> {
        let choice =
            self.findings.appraisal.ranking(self.at).iter().find(|choice| Some(choice.played) == legal)?;
        Some((choice.played, choice.win))
    }

    /// The move that is being judged, and the best. There are none while a try is awaited.
    fn compared(&self) -> Option<[RatedMove; 2]> {
        let judged = match self.trial {
            Trial::Off => self.turn()?.played,
            Trial::Open => None,
            Trial::Tried(tried) => Some(tried),
        };
        let [best, _, ..] = self.findings.appraisal.ranking(self.at) else { return None };
        Some([self.rated(judged)?, (best.played, best.win)])
    }

    fn explanation(&self, cx: &ScreenContext) -> Option<Explanation> {
        let turn = self.turn().filter(|_| !self.hides_answer)?;
        Some(explain(&cx.words, self.findings.session.rules(), turn.before, turn.throw?, self.compared()?))
    }

    fn grade(&self) -> Option<Grade> {
        if self.water().is_some() {
            return self.findings.appraisal.grade(self.findings.session.rules(), self.at);
        }
        self.compared().and_then(|[judged, best]| Grade::of(self.findings.session.rules(), best.1 - judged.1))
    }

    /// Whether a try has found the best move, or one as good.
    pub fn is_mastered(&self) -> bool {
        matches!(self.trial, Trial::Tried(_)) && self.grade().is_none()
    }

    pub fn view(&self, grid: Grid, cx: &ScreenContext) -> View {
        let game = self.findings.session.game();
        let turn = self.turn();
        let mut view = View::new(grid, game.rules(), turn.map_or(game.position(), |turn| turn.before));
        let highlights = &mut view.highlights;
        highlights.shielded = game.rules().safe();
        highlights.marks_moves = self.trial == Trial::Open;
        match (self.compared(), self.grade()) {
            (Some([judged, best]), Some(_)) => {
                highlights.played = Some(judged.0);
                highlights.better = Some(best.0).filter(|_| !self.hides_answer);
            }
            (Some([judged, _]), None) => highlights.better = Some(judged.0),
            (None, _) if self.trial == Trial::Open => {}
            (None, _) => highlights.played = turn.and_then(|turn| turn.played),
        }
        if let Some(choice) = self.water().filter(|_| self.grade().is_some()) {
            highlights.better = choice.best();
        }
        highlights.threat = self.explanation(cx).map(|explanation| explanation.threat).unwrap_or_default();
        if self.has_choice()
            && let Some(turn) = turn
        {
            let moves = legal_moves(view.rules, turn.before, turn.throw);
            view.access = Access::Play { moves, throw: turn.throw, lost: None };
        }
        view
    }

    /// What happens at this throw.
    fn caption(&self, cx: &ScreenContext) -> String {
        let session = &self.findings.session;
        let words = &cx.words;
        let narrator = self.findings.narrator_at(self.at, words);
        let game = session.game();
        let Some(turn) = self.turn() else {
            return match session.winner() {
                Some(side) => narrator.about(Word::ReviewEndWon, side),
                None => words.text(Word::ReviewEnd),
            };
        };
        let mut caption = self.findings.place_and_throw(self.at, turn, words);
        if self.trial == Trial::Off {
            append(&mut caption, &narrator.event(game.rules(), Event::outcome(turn)));
            if self.findings.costliest() == Some(self.at) {
                append(&mut caption, &narrator.about(Word::ReviewCostliest, turn.before.turn()));
            }
        }
        caption
    }

    /// How the move compares with the best, and a tried one also with the one that was played.
    fn judgement(&self, cx: &ScreenContext) -> Option<String> {
        let words = &cx.words;
        let turn = self.turn()?;
        if let Some(choice) = self.water() {
            return Some(explain_water(words, self.findings.session.rules(), choice));
        } else if self.trial == Trial::Open {
            return Some(words.fill(Word::ReviewFindBetter, &[("move", &move_name(words, turn.played?))]));
        }
        let [judged, best] = self.compared()?;
        let played = self.rated(turn.played)?;
        let [name, old, better] = [judged, played, best].map(|(legal, _)| move_name(words, legal));
        let mut text = String::new();
        if self.trial != Trial::Off {
            let word = if judged.0 == played.0 {
                Word::ReviewSameMove
            } else if Grade::of(self.findings.session.rules(), (judged.1 - played.1).abs()).is_none() {
                Word::ReviewAsGood
            } else if judged.1 > played.1 {
                Word::ReviewBetterTry
            } else {
                Word::ReviewWorseTry
            };
            text = words.fill(word, &[("move", &name), ("old", &old)]);
        }
        if self.grade().is_some() {
            let word = if self.hides_answer { Word::ReviewBetterExists } else { Word::ReviewBestWas };
            append(&mut text, &words.fill(word, &[("move", &better)]));
        }
        Some(text)
    }

    /// The explanation, which speaks to the mover.
    fn reason(&self, cx: &ScreenContext) -> Option<String> {
        let side = self.turn()?.before.turn();
        let explanation = self.explanation(cx)?;
        let narrator = self.findings.narrator_at(self.at, &cx.words);
        let is_for_another = narrator.seats.viewer() != Some(side) && explanation.finding.reason().is_some();
        let mut text = if is_for_another { narrator.about(Word::ReviewSeenBy, side) } else { String::new() };
        // The best move has been named, if the one on show is worse.
        append(&mut text, if self.grade().is_some() { &explanation.sequel } else { &explanation.text });
        Some(text)
    }

    /// What is said of the move beyond its row in the list, for a screen reader.
    pub fn comment(&self, cx: &ScreenContext) -> String {
        let mut text = self.judgement(cx).unwrap_or_default();
        append(&mut text, &self.reason(cx).unwrap_or_default());
        text
    }

    /// All that is said of it, for a screen reader.
    pub fn spoken(&self, cx: &ScreenContext) -> String {
        let mut text = self.caption(cx);
        if let Some(grade) = self.grade() {
            append(&mut text, &(cx.words.text(grade_word(grade)) + "."));
        }
        append(&mut text, &self.comment(cx));
        text
    }

    /// The same, to be read.
    pub fn words(&self, cx: &ScreenContext) -> Vec<Node> {
        let mut judgement = element("p", "task");
        if let Some(grade) = self.grade() {
            let class = format!("grade {}", grade_key(grade));
            judgement = judgement.with(text("b", cx.words.text(grade_word(grade))).set("class", class));
        }
        judgement = judgement.with(text("span", self.judgement(cx).unwrap_or_default()));
        vec![
            text("p", self.caption(cx)).set("class", "caption"),
            judgement,
            text("p", self.reason(cx).unwrap_or_default()).set("class", "why"),
        ]
    }

    /// The throw's moves, best first and folded away. While the answer is hidden, only those that have been played or tried.
    pub fn ranked_moves(&self, cx: &ScreenContext) -> Option<Node> {
        let turn = self.turn()?;
        let moves = self.findings.appraisal.ranking(self.at);
        let mover = self.findings.narrator_at(self.at, &cx.words).name(turn.before.turn());
        if let Some(choice) = self.water() {
            return Some(water_choice::figures(choice, mover, Some(turn), self.findings.is_rough(), cx));
        } else if !self.has_choice() {
            return None;
        }
        let is_known = |legal| turn.played == Some(legal) || self.trial == Trial::Tried(legal);
        let shown = moves.iter().filter(|choice| !self.hides_answer || is_known(choice.played));
        let rated = shown.map(|choice| (choice.played, choice.win));
        let table = ranking(&cx.words, mover, rated, turn.played, self.findings.is_rough());
        Some(folded(cx, "chances", cx.words.text(Word::ReviewChances), vec![table]))
    }
}
