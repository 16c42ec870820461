//! Sticks for people who have a board and none of their own.

use crate::board::geometry::{limit, rect};
use crate::board::motion::{Motion, MotionKind, toss};
use crate::board::picture::Picture;
use crate::board::scene::Count;
use crate::rules::{AllPainted, RuleSet, Side, StickStream, Sticks, Switch, Throw};
use crate::text::Word;
use crate::ui::widgets::{button, canvas, choices};
use crate::ui::{Artwork, Dialog, Draft, Route, Screen, ScreenContext, ScreenInput, element, group, text};

pub struct Thrower {
    rules: RuleSet,
    stream: StickStream,
    throws: usize,
    toss: Option<Motion>,
}

#[derive(Clone, Debug)]
pub enum ThrowerInput {
    Throw,
    Painted(AllPainted),
}

impl ScreenInput for ThrowerInput {}

impl Thrower {
    pub fn new(cx: &ScreenContext) -> Self {
        Self {
            rules: cx.own_game.rules(),
            stream: StickStream::new(cx.environment.next_game.seed.0),
            throws: 0,
            toss: None,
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

    /// The sticks on a mat that fills the window, but for its footer.
    fn picture(&self, cx: &ScreenContext) -> Picture {
        let window = cx.environment.window;
        let footer = if window.x > window.y { 130.0 } else { 190.0 };
        let mat = rect(
            0.0,
            0.0,
            limit(window.x - 24.0, 200.0, 1400.0).floor(),
            limit(window.y - footer, 150.0, 900.0).floor(),
        );
        let (room, disc) = if mat.width > mat.height {
            (rect(0.0, 0.0, 0.72 * mat.width, mat.height), mat.at(0.8, 0.5))
        } else {
            (rect(0.0, 0.25 * mat.height, mat.width, 0.75 * mat.height), mat.at(0.5, 0.16))
        };
        let resting = |throws| toss::resting(room, self.sticks_after(throws), throws);
        let mut sticks = resting(self.throws);
        if let Some(motion) = self.toss {
            let fraction = motion.fraction(cx.environment.now);
            sticks = toss::flying(resting(self.throws - 1), sticks, self.throws, fraction);
        }
        let count = self
            .result()
            .map(|throw| (Count::Steps(self.rules.steps(throw)), disc, 0.16 * mat.width.min(mat.height)));
        Picture::Toss { mat, sticks, count }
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
            ThrowerInput::Throw if self.toss.is_some() => {}
            ThrowerInput::Throw => {
                self.throws += 1;
                self.toss = Some(cx.start_motion(MotionKind::Toss(Side::Light)));
            }
        }
    }

    fn refresh(&mut self, cx: &mut ScreenContext) {
        if self.toss.take_if(|toss| toss.ends <= cx.environment.now).is_some() {
            cx.announce(self.sentence(cx));
        }
    }

    fn is_animating(&self) -> bool {
        self.toss.is_some()
    }

    fn draft(&self, _: &ScreenContext) -> Option<Draft> {
        Some(Draft::default().with("painted", Switch::AllPainted.get(self.rules)))
    }

    fn restore(&mut self, draft: &Draft, _: &mut ScreenContext) {
        if let Some(count) = draft.0.get("painted")
            && let Some(rules) = Switch::AllPainted.set(self.rules, count)
        {
            self.rules = rules;
        }
    }

    fn view(&self, cx: &ScreenContext) -> Dialog {
        let words = &cx.words;
        let throw =
            element("button", "toss").set("id", "toss").set("aria-label", words.text(Word::ButtonThrow));
        let painted = [AllPainted::Six, AllPainted::Five].map(|all_painted| {
            let steps = RuleSet { all_painted, ..self.rules }.steps(Throw::AllPainted);
            (
                button(steps.to_string(), ThrowerInput::Painted(all_painted)),
                all_painted == self.rules.all_painted,
            )
        });
        let footer = vec![
            text("p", self.sentence(cx)).set("class", "verdict"),
            choices(words.text(Word::SwitchPainted), painted.to_vec()),
        ];
        let throw = throw
            .set("aria-keyshortcuts", "Space")
            .with(canvas(Artwork::Picture(self.picture(cx))))
            .on_click(ThrowerInput::Throw);
        Dialog::page(Route::Thrower, group("thrower", vec![throw, group("", footer)]))
    }
}
