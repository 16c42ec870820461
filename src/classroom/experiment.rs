//! The stick experiment: the throws so far, beside the 16 ways in which four sticks can fall.

use crate::formats::tally_v1::Throws;
use crate::rules::{RuleSet, Sticks, Throw};
use crate::text::terms::percent;
use crate::text::{Blanks, Word, Words, append, joined};
use crate::ui::charts::bars;
use crate::ui::{Node, element, group, text};

/// The order of the counts in a stored draft.
const DRAFT_ORDER: [Throw; 5] = [Throw::One, Throw::Two, Throw::Three, Throw::Four, Throw::AllPainted];

/// The share of the throws that fills the chart's height, unless a bar is taller still.
const USUAL_TOP: f32 = 0.5;

/// No stored count is taken to be higher, so that the total cannot overflow.
const MOST_STORED: u32 = 100_000_000;

#[derive(Default)]
pub struct Experiment {
    counts: Throws,
}

impl Experiment {
    pub fn read(stored: &str) -> Self {
        let mut counts = Throws::default();
        for (throw, text) in DRAFT_ORDER.into_iter().zip(stored.split(',')) {
            counts[throw as usize] = text.parse().unwrap_or(0).min(MOST_STORED);
        }
        Self { counts }
    }

    pub fn write(&self) -> String {
        joined(DRAFT_ORDER.map(|throw| self.counts[throw as usize]), ",")
    }

    pub fn add(&mut self, throw: Throw) {
        self.counts[throw as usize] += 1;
    }

    fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    fn share(&self, throw: Throw) -> f32 {
        self.counts[throw as usize] as f32 / self.total().max(1) as f32
    }

    pub fn total_sentence(&self, words: &Words) -> String {
        words.plural(Word::ExperimentTotal, self.total() as usize, &[])
    }

    fn column_sentence(&self, throw: Throw, rules: RuleSet, words: &Words) -> String {
        let ways = throw.sixteenths();
        let steps = rules.steps(throw);
        let count = self.counts[throw as usize];
        let [share, fair] = [self.share(throw), throw.chance()].map(|share| percent(words, share, false));
        let blanks: Blanks =
            &[("steps", &steps), ("count", &count), ("share", &share), ("ways", &ways), ("fair", &fair)];
        words.fill(Word::ExperimentColumn, blanks)
    }

    /// The whole chart, for a screen reader.
    pub fn in_words(&self, rules: RuleSet, words: &Words) -> String {
        let mut said = self.total_sentence(words);
        for throw in Throw::ALL {
            append(&mut said, &self.column_sentence(throw, rules, words));
        }
        said
    }

    pub fn chart(&self, rules: RuleSet, words: &Words) -> Node {
        let top = Throw::ALL.into_iter().fold(USUAL_TOP, |top, throw| top.max(self.share(throw)));
        let way = |sticks: Sticks| {
            let sticks = sticks.counting(words.counted_face);
            let stick = |index| element("b", if sticks.is_blank(index) { "" } else { "painted" });
            group("way", (0..4).map(stick).collect())
        };
        let column = |throw: Throw| {
            let ways = Sticks::all().filter(|sticks| sticks.throw() == throw).map(way).collect();
            let heights = [self.share(throw) / top, throw.chance() / top];
            let parts = vec![
                bars(self.counts[throw as usize], heights),
                text("b", rules.steps(throw).to_string()),
                text("small", words.fill(Word::ExperimentWays, &[("ways", &throw.sixteenths())])),
                group("ways", ways),
            ];
            group("", parts).set("role", "img").set("aria-label", self.column_sentence(throw, rules, words))
        };
        group("columns", Throw::ALL.map(column).to_vec())
    }
}
