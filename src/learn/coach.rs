//! What the coach says after a costly move: why another was better, and whether to take it back.

use crate::ai::{Answer, Effort, Question};
use crate::board::View;
use crate::rules::{Phase, Turn, rescue};
use crate::text::Word;
use crate::text::explanation::{explain, explain_water};
use crate::text::rule_sets::are_unsolved;
use crate::text::terms::{move_name, side_name};
use crate::ui::widgets::{button, close_button, folded, ranking};
use crate::ui::{
    Dialog, Node, Request, Screen, ScreenContext, ScreenInput, Style, diagram, group, text, water_choice,
};

const ADVICE_ID: &str = "coach-advice";

pub struct CoachScreen {
    turn: Turn,
    question: Question,
    answer: Option<Answer>,
    has_failed: bool,
}

#[derive(Clone, Debug)]
pub struct TryAgain;

impl ScreenInput for TryAgain {}

impl CoachScreen {
    /// `None` unless the game ends with a person's move that they may take back.
    pub fn new(cx: &mut ScreenContext) -> Option<Self> {
        let session = &cx.own_game;
        let game = cx.own_game.game();
        let turn = *game.turns().last().filter(|turn| session.seats().is_here(turn.before.turn()))?;
        let question = Question {
            rules: game.rules(),
            position: turn.before,
            throw: turn.throw.filter(|_| rescue(turn.before).is_none()),
            effort: Effort::Brief,
        };
        if game.phase() != Phase::Throw || !cx.allows_hints(session) {
            return None;
        }
        cx.ask(question);
        Some(Self { turn, question, answer: None, has_failed: false })
    }

    /// Points the two moves out on the view, and returns the sentences about them.
    fn advice(&self, view: &mut View, cx: &ScreenContext) -> Option<[String; 2]> {
        let words = &cx.words;
        let Answer { ranking, water, .. } = self.answer.as_ref()?;
        let rules = self.question.rules;
        if let Some(choice) = *water {
            view.highlights.better = choice.best();
            return Some([explain_water(words, rules, choice), String::new()]);
        }
        let played = ranking.iter().find(|choice| Some(choice.played) == self.turn.played)?;
        let [played, best] = [played, ranking.first()?].map(|choice| (choice.played, choice.win));
        let explanation = explain(words, rules, self.turn.before, self.turn.throw?, [played, best]);
        view.highlights.better = Some(best.0);
        view.highlights.threat = explanation.threat;
        Some([words.fill(Word::CoachBetter, &[("move", &move_name(words, best.0))]), explanation.sequel])
    }

    fn figures(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let moves = self.answer.iter().flat_map(|answer| &answer.ranking).map(|it| (it.played, it.win));
        let mover = side_name(words, self.turn.before.turn());
        let is_rough = are_unsolved(self.question.rules);
        if let Some(choice) = self.answer.as_ref().and_then(|answer| answer.water) {
            return water_choice::figures(choice, mover, Some(self.turn), is_rough, cx);
        }
        let table = ranking(words, mover, moves, self.turn.played, is_rough);
        folded(cx, "figures", words.text(Word::PageFigures), vec![table])
    }

    fn board_view(&self, cx: &ScreenContext) -> View {
        let mut view =
            View::new(diagram::flat_grid(cx.environment.window), self.question.rules, self.turn.before);
        view.highlights.played = self.turn.played;
        view
    }
}

impl Screen for CoachScreen {
    type Input = TryAgain;

    fn update(&mut self, _: TryAgain, cx: &mut ScreenContext) {
        self.has_failed = false;
        cx.ask(self.question);
        cx.focus(ADVICE_ID);
    }

    fn hear(&mut self, question: Question, answer: Option<&Answer>, _: &mut ScreenContext) {
        if question == self.question && self.answer.is_none() {
            self.answer = answer.cloned();
            self.has_failed = answer.is_none();
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let mut view = self.board_view(cx);
        let parts: Vec<Node> = if self.has_failed {
            vec![text("p", words.text(Word::ReviewFailed)), button(words.text(Word::PageRetry), TryAgain)]
        } else {
            self.advice(&mut view, cx).unwrap_or_default().map(|sentence| text("p", sentence)).into()
        };
        // The words take the focus, so that a key meant for the next throw presses no button.
        let advice = group("advice", parts)
            .set("id", ADVICE_ID)
            .set("aria-live", "polite")
            .set("tabindex", -1)
            .set("autofocus", "");
        let take_back =
            button(words.text(Word::CoachTakeBack), Request::Undo).primary().set("id", "take-back");
        let buttons = group("actions", vec![close_button(words.text(Word::CoachPlayOn)), take_back]);
        let body = group("body", vec![diagram::still(words, &view), advice, buttons, self.figures(cx)]);
        Dialog { style: Style::Form("coaching"), title: Word::CoachTitle, body }
    }
}
