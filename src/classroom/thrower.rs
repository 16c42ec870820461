//! The Sticks page: a mat to throw on, for people with a board and no sticks, and a chart of all that they throw.

use super::experiment::Experiment;
use crate::board::geometry::{limit, rect};
use crate::board::motion::{Motion, MotionKind, toss};
use crate::board::picture::Picture;
use crate::board::scene::Count;
use crate::rules::{AllPainted, Face, RuleSet, Side, StickStream, Sticks, Switch, Throw};
use crate::settings::Settings;
use crate::text::Word;
use crate::text::rule_sets::FACES;
use crate::ui::widgets::{button, canvas, choices};
use crate::ui::{
    Artwork, Dialog, Draft, Node, Route, Screen, ScreenContext, ScreenInput, element, group, text,
};

/// The narrowest window in which the style sheet puts the mat beside the chart.
const SIDE_BY_SIDE: f32 = 560.0;

pub struct Thrower {
    rules: RuleSet,
    stream: StickStream,
    /// How many throws the mat has shown.
    throws: usize,
    toss: Option<Motion>,
    experiment: Experiment,
}

#[derive(Clone, Debug)]
pub enum ThrowerInput {
    Throw,
    /// So many throws at once, which only the chart shows.
    ThrowMany(usize),
    Reset,
    Painted(AllPainted),
    Count(Face),
}

impl ScreenInput for ThrowerInput {}

impl Thrower {
    pub fn new(cx: &ScreenContext) -> Self {
        Self {
            rules: cx.own_game.rules(),
            stream: StickStream::new(cx.environment.next_game.seed.0),
            throws: 0,
            toss: None,
            experiment: Experiment::default(),
        }
    }

    fn sticks_after(&self, throws: usize) -> Sticks {
        throws.checked_sub(1).map_or(Sticks::showing(Throw::Two), |last| self.stream.nth(last))
    }

    /// The throw, once the sticks lie still.
    fn result(&self) -> Option<Throw> {
        (self.throws > 0 && self.toss.is_none()).then(|| self.sticks_after(self.throws).throw())
    }

    fn sentence(&self, cx: &ScreenContext) -> String {
        let Some(throw) = self.result() else { return cx.words.text(Word::ThrowerAbout) };
        let word = if throw.earns_another() { Word::ThrowerAgain } else { Word::ThrowerCount };
        cx.words.fill(word, &[("steps", &self.rules.steps(throw))])
    }

    /// The sticks on their mat. It stands beside the chart in a wide window, and in an upright one leaves the top of
    /// the chart in sight below it.
    fn picture(&self, cx: &ScreenContext) -> Picture {
        let window = cx.environment.window;
        let (width, height) = if window.x > window.y && window.x >= SIDE_BY_SIDE {
            let width = (0.5 * window.x).min(800.0);
            (width, (0.8 * window.y - 60.0).min(0.85 * width))
        } else {
            (window.x - 24.0, 0.42 * window.y)
        };
        let mat = rect(0.0, 0.0, limit(width, 200.0, 1000.0).floor(), limit(height, 150.0, 700.0).floor());
        let (room, disc) = if mat.width > mat.height {
            (rect(0.0, 0.0, 0.72 * mat.width, mat.height), mat.at(0.83, 0.5))
        } else {
            (rect(0.0, 0.25 * mat.height, mat.width, 0.75 * mat.height), mat.at(0.5, 0.16))
        };
        let resting =
            |throws| toss::resting(room, self.sticks_after(throws).counting(cx.words.counted_face), throws);
        let mut sticks = resting(self.throws);
        if let Some(motion) = self.toss {
            let fraction = motion.fraction(cx.environment.now);
            sticks = toss::flying(resting(self.throws - 1), sticks, self.throws, fraction);
        }
        let count = self.result().map(|throw| {
            (Count::Steps(self.rules.steps(throw)), disc, (0.13 * mat.width).min(0.18 * mat.height))
        });
        Picture::Toss { mat, sticks, count }
    }

    fn mat(&self, cx: &ScreenContext) -> Node {
        let throw = element("button", "toss")
            .set("id", "toss")
            .set("aria-label", cx.words.text(Word::ButtonThrow))
            .set("aria-keyshortcuts", "Space")
            .with(canvas(Artwork::Picture(self.picture(cx))))
            .on_click(ThrowerInput::Throw);
        group("thrower", vec![throw, text("p", self.sentence(cx)).set("class", "verdict")])
    }

    fn chart(&self, cx: &ScreenContext) -> Node {
        let words = &cx.words;
        let throw_many = |count: usize| {
            button(words.fill(Word::ExperimentThrow, &[("count", &count)]), ThrowerInput::ThrowMany(count))
        };
        let total = text("p", self.experiment.total_sentence(words));
        let reset = button(words.text(Word::ExperimentReset), ThrowerInput::Reset);
        let painted = |all_painted| {
            let steps = RuleSet { all_painted, ..self.rules }.steps(Throw::AllPainted);
            (
                button(steps.to_string(), ThrowerInput::Painted(all_painted)),
                all_painted == self.rules.all_painted,
            )
        };
        let face =
            |(face, word)| (button(words.text(word), ThrowerInput::Count(face)), face == words.counted_face);
        let parts = vec![
            text("h3", words.text(Word::ExperimentTitle)),
            group("actions", [10, 100, 1000].map(throw_many).to_vec()),
            self.experiment.chart(self.rules, words),
            text("small", words.text(Word::ExperimentAbout)),
            group("total", vec![total, reset]),
            choices(words.text(Word::FaceCounted), FACES.map(face).to_vec()),
            choices(
                words.text(Word::SwitchPainted),
                [AllPainted::Six, AllPainted::Five].map(painted).to_vec(),
            ),
        ];
        group("experiment", parts)
    }
}

impl Screen for Thrower {
    type Input = ThrowerInput;

    fn update(&mut self, input: ThrowerInput, cx: &mut ScreenContext) {
        match input {
            ThrowerInput::Painted(count) => {
                self.rules.all_painted = count;
                // Space is for throwing, and would press this button again.
                cx.focus("toss");
            }
            ThrowerInput::Count(counted_face) => {
                cx.store.save_settings(Settings { counted_face, ..cx.store.settings() });
                cx.focus("toss");
            }
            ThrowerInput::ThrowMany(count) => {
                let stream = StickStream::new(cx.environment.next_game.seed.0);
                for index in 0..count {
                    self.experiment.add(stream.nth(index).throw());
                }
                cx.announce(self.experiment.in_words(self.rules, &cx.words));
            }
            ThrowerInput::Reset => {
                self.experiment = Experiment::default();
                cx.announce(self.experiment.total_sentence(&cx.words));
            }
            ThrowerInput::Throw if self.toss.is_some() => {}
            ThrowerInput::Throw => {
                self.throws += 1;
                self.toss = Some(cx.start_motion(MotionKind::Toss(Side::Light)));
            }
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if self.toss.take_if(|toss| toss.ends <= cx.environment.now).is_some() {
            self.experiment.add(self.sticks_after(self.throws).throw());
            cx.announce(self.sentence(cx));
        }
    }

    fn is_animating(&self) -> bool {
        self.toss.is_some()
    }

    fn draft(&self, cx: &ScreenContext) -> Option<Draft> {
        let draft = Draft::default()
            .with("painted", Switch::AllPainted.get(self.rules))
            .with("day", cx.environment.today)
            .with("counts", self.experiment.write());
        Some(draft)
    }

    fn restore(&mut self, draft: &Draft, cx: &mut ScreenContext) {
        // Tomorrow's class begins with an empty chart.
        if draft.get("day") == Some(cx.environment.today) {
            self.experiment = Experiment::read(draft.0.get("counts").unwrap_or_default());
        }
        if let Some(count) = draft.0.get("painted")
            && let Some(rules) = Switch::AllPainted.set(self.rules, count)
        {
            self.rules = rules;
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        Dialog::page(Route::Thrower, group("sticks-page", vec![self.mat(cx), self.chart(cx)]))
    }
}
