//! What the player has said of a leaflet, and the rules that follow from it.

use crate::rules::{RuleSet, Switch};
use crate::ui::Draft;

/// The value of each switch that has been answered.
#[derive(Clone, Debug, Default)]
pub struct Answers(Vec<(Switch, String)>);

impl Answers {
    /// An answer for every switch.
    pub fn of(rules: RuleSet) -> Self {
        Self(Switch::ALL.map(|switch| (switch, switch.get(rules))).to_vec())
    }

    pub fn has(&self, switch: Switch) -> bool {
        self.0.iter().any(|answer| answer.0 == switch)
    }

    /// These answers with one more, unless no game could be played by them.
    pub fn with(&self, switch: Switch, value: &str) -> Option<Self> {
        let others = self.0.iter().filter(|answer| answer.0 != switch).cloned();
        let answers = Self(others.chain([(switch, value.to_owned())]).collect());
        answers.completed().map(|_| answers)
    }

    /// These answers, and for each of these switches the value that it has now.
    pub fn settled(&self, switches: impl Iterator<Item = Switch>) -> Self {
        let rules = self.rules();
        let open = switches.filter(|&switch| !self.has(switch)).map(|switch| (switch, switch.get(rules)));
        Self(self.0.iter().cloned().chain(open).collect())
    }

    /// The answers, and for every other switch the value of the named set that they contradict least.
    pub fn rules(&self) -> RuleSet {
        self.completed().unwrap_or_default()
    }

    fn completed(&self) -> Option<RuleSet> {
        let answered = |preset: RuleSet| {
            let rules = self.0.iter().try_fold(preset, |rules, (switch, value)| switch.set(rules, value))?;
            rules.is_playable().then(|| (rules, rules.switches_unlike(preset).count()))
        };
        RuleSet::PRESETS.into_iter().filter_map(answered).min_by_key(|it| it.1).map(|it| it.0)
    }

    pub fn to_draft(&self) -> Draft {
        self.0.iter().fold(Draft::default(), |draft, (switch, value)| draft.with(switch.key(), value))
    }

    /// Passes over any answer that cannot be given.
    pub fn from_draft(draft: &Draft) -> Self {
        Switch::ALL.into_iter().fold(Self::default(), |answers, switch| {
            draft.0.get(switch.key()).and_then(|value| answers.with(switch, value)).unwrap_or(answers)
        })
    }
}
