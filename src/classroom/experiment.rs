//! The stick experiment: many throws beside the 16 ways in which four sticks can fall.

use crate::formats::tally_v1::Throws;
use crate::rules::{RuleSet, StickStream, Sticks, Throw};
use crate::text::terms::percent;
use crate::text::{Blanks, Word, append, joined};
use crate::ui::charts::bars;
use crate::ui::widgets::button;
use crate::ui::{Dialog, Draft, Route, Screen, ScreenContext, ScreenInput, element, group, text};

/// The order of the counts in a stored draft.
const DRAFT_ORDER: [Throw; 5] = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];

/// The share of the throws that fills the chart's height, unless a bar is taller still.
const USUAL_TOP: f32 = 0.5;

pub struct Experiment {
    rules: RuleSet,
    counts: Throws,
}

#[derive(Clone, Debug)]
pub enum ExperimentInput {
    Throw(usize),
    Reset,
}

impl ScreenInput for ExperimentInput {}

impl Experiment {
    pub fn new(cx: &ScreenContext) -> Self {
        Self { rules: cx.own_game.rules(), counts: Throws::default() }
    }

    fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    fn share(&self, throw: Throw) -> f32 {
        self.counts[throw as usize] as f32 / self.total().max(1) as f32
    }

    fn total_sentence(&self, cx: &ScreenContext) -> String {
        cx.words.plural(Word::ExperimentTotal, self.total() as usize, &[])
    }

    fn column_sentence(&self, throw: Throw, cx: &ScreenContext) -> String {
        let ways = throw.sixteenths();
        let steps = self.rules.steps(throw);
        let count = self.counts[throw as usize];
        let [share, fair] = [self.share(throw), throw.chance()].map(|share| percent(&cx.words, share, false));
        let blanks: Blanks =
            &[("steps", &steps), ("count", &count), ("share", &share), ("ways", &ways), ("fair", &fair)];
        cx.words.fill(Word::ExperimentColumn, blanks)
    }
}

impl Screen for Experiment {
    type Input = ExperimentInput;

    fn update(&mut self, input: ExperimentInput, cx: &mut ScreenContext) {
        match input {
            ExperimentInput::Reset => self.counts = Throws::default(),
            ExperimentInput::Throw(times) => {
                let stream = StickStream::new(cx.environment.next_game.seed.0);
                for index in 0..times {
                    self.counts[stream.nth(index).throw() as usize] += 1;
                }
            }
        }
        let mut said = self.total_sentence(cx);
        for throw in Throw::ALL {
            append(&mut said, &self.column_sentence(throw, cx));
        }
        cx.announce(said);
    }

    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        Some(
            Draft::about(cx.environment.today)
                .with("counts", joined(DRAFT_ORDER.map(|throw| self.counts[throw as usize]), ",")),
        )
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        const MOST: u32 = 100_000_000;
        let stored = draft.0.get("counts").unwrap_or_default();
        for (throw, text) in DRAFT_ORDER.into_iter().zip(stored.split(',')) {
            self.counts[throw as usize] = text.parse().unwrap_or(0).min(MOST);
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let top = Throw::ALL.into_iter().fold(USUAL_TOP, |top, throw| top.max(self.share(throw)));
        let way = |sticks: Sticks| {
            let stick = |index| element("b", if sticks.is_blank(index) { "" } else { "painted" });
            group("way", (0..4).map(stick).collect())
        };
        let column = |throw: Throw| {
            let ways = Sticks::all().filter(|sticks| sticks.throw() == throw).map(way).collect();
            let heights = [self.share(throw) / top, throw.chance() / top];
            let parts = vec![
                bars(self.counts[throw as usize], heights),
                text("b", self.rules.steps(throw).to_string()),
                text("small", words.fill(Word::ExperimentWays, &[("ways", &throw.sixteenths())])),
                group("ways", ways),
            ];
            group("", parts).set("role", "img").set("aria-label", self.column_sentence(throw, cx))
        };
        let throw = |count: usize| {
            button(words.fill(Word::ExperimentThrow, &[("count", &count)]), ExperimentInput::Throw(count))
                .primary()
        };
        let mut buttons = [10, 100, 1000].map(throw).to_vec();
        buttons.push(button(words.text(Word::ExperimentReset), ExperimentInput::Reset));
        let total = text("h3", self.total_sentence(cx));
        let columns = group("columns", Throw::ALL.map(column).to_vec());
        let mut about = words.text(Word::ExperimentAbout);
        let steps = self.rules.steps(Throw::AllPainted);
        append(&mut about, &words.fill(Word::ExperimentPainted, &[("steps", &steps)]));
        let parts = vec![group("actions", buttons), total, columns, text("p", about)];
        Dialog::page(Route::Thrower, group("experiment", parts))
    }
}
