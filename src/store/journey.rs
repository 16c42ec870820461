//! How far up the Nile the player has come. It follows from their results and ratings, and is not stored itself.

use std::collections::BTreeMap;

use super::archive::Archive;
use super::contents::Store;
use super::{kept, tallies};
use crate::ai::Level;
use crate::formats::progress_v1::{Progress, RatedGame};
use crate::formats::result_v1::Outcome;
use crate::insight::{SCALE, landmark};

/// Any play is as good as the Cat's, and none better than the Pharaoh's. So the skill that a lost game takes is
/// kept between these.
const EASIEST: u32 = 150;
const HARDEST: u32 = 450;

/// How an opponent was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// The game was lost, and played as well as the opponent plays, with no help.
    PlayedWell,
    Won,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Journey {
    /// The best against each of [`SCALE`].
    feats: [Option<Feat>; SCALE.len()],
}

impl Feat {
    /// What a game has achieved, given its rating if it has one.
    pub fn of(outcome: &Outcome, rated: Option<&RatedGame>) -> Option<Self> {
        let needed = landmark(outcome.opponent?).clamp(EASIEST, HARDEST);
        if outcome.has_won? {
            return Some(Self::Won);
        }
        let rating = rated.filter(|rated| !rated.had_help)?.skill.rating()?;
        (rating.number >= needed).then_some(Self::PlayedWell)
    }
}

impl Journey {
    /// By all the games there have been, or all but the one with this mark.
    pub fn of(store: &Store, archive: &Archive, progress: &Progress, without: Option<u64>) -> Self {
        let tally = tallies::sum(store);
        let mut journey =
            Self { feats: SCALE.map(|level| (tally.against(level)[0] > 0).then_some(Feat::Won)) };
        let rated: BTreeMap<u64, &RatedGame> = progress.rated.iter().map(|game| (game.mark, game)).collect();
        for outcome in kept::outcomes(store, archive).iter().filter(|outcome| Some(outcome.mark) != without) {
            journey = journey.after(outcome, rated.get(&outcome.mark).copied());
        }
        journey
    }

    /// With one more game.
    pub fn after(mut self, outcome: &Outcome, rated: Option<&RatedGame>) -> Self {
        for (level, best) in SCALE.into_iter().zip(&mut self.feats) {
            if outcome.opponent == Some(level) {
                *best = Feat::of(outcome, rated).max(*best);
            }
        }
        self
    }

    pub fn feat(self, level: Level) -> Option<Feat> {
        SCALE.into_iter().zip(self.feats).find(|&(it, _)| it == level)?.1
    }

    /// How many opponents lie behind the player. Passing one passes all the weaker ones too.
    pub fn passed(self) -> usize {
        self.feats.iter().rposition(Option::is_some).map_or(0, |place| place + 1)
    }

    /// Whether this is the furthest opponent that the player has passed.
    pub fn has_just_passed(self, level: Level) -> bool {
        SCALE[..self.passed()].last() == Some(&level)
    }

    /// The opponent that the player has come to, until the journey is over.
    pub fn next(self) -> Option<Level> {
        SCALE.get(self.passed()).copied()
    }
}
