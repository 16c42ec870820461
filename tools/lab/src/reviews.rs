//! How far the page's reviews are from those that the solved table gives.

use std::ops::Range;

use rayon::prelude::*;
use senet::ai::{Evaluator, Level, Review};
use senet::rules::Side;

use super::measure::play;
use super::{Player, Table};

/// The mean and the largest size of some errors, as shares of 1.
#[derive(Clone, Copy, Debug)]
pub struct Errors {
    /// The mean.
    pub mean: f32,
    /// The 99th percentile.
    pub nearly_worst: f32,
    /// The largest.
    pub worst: f32,
}

/// The errors of each figure in a review.
#[derive(Clone, Copy, Debug)]
pub struct ReviewErrors {
    /// A point of the graph.
    pub chance: Errors,
    /// What one move gave away, where it gave away anything.
    pub cost: Errors,
    /// A side's luck over a game.
    pub luck: Errors,
    /// What a side gave away over a game.
    pub given_away: Errors,
    /// The share of the three costliest decisions that are the table's three too.
    pub same_costliest: f32,
}

/// Reviews a game between the two middle levels for each seed, with the evaluator and with the table.
pub fn review_errors(table: &Table, evaluator: &(dyn Evaluator + Sync), seeds: Range<u64>) -> ReviewErrors {
    let both = |seed| {
        let players = [Level::Scribe, Level::Vizier].map(|level| Player::Level(level, evaluator));
        let game = play(table.rules(), Side::BOTH[seed as usize % 2], players, seed);
        (
            Review::of(&game, |asked| asked.answer(evaluator)),
            Review::of(&game, |asked| asked.answer_at_a_glance(table)),
        )
    };
    let reviews: Vec<(Review, Review)> = seeds.into_par_iter().map(both).collect();
    let steps = || reviews.iter().flat_map(|(ours, exact)| ours.steps().iter().zip(exact.steps()));
    let totals = |figure: fn(&Review, Side) -> f32| {
        errors(
            reviews
                .iter()
                .flat_map(|(ours, exact)| Side::BOTH.map(|side| figure(ours, side) - figure(exact, side))),
        )
    };
    let shared = |(ours, exact): &(Review, Review)| {
        let [ours, exact] = [ours, exact].map(|review| review.costliest(3, |_| true));
        ours.iter().filter(|index| exact.contains(index)).count() as f32 / 3.0
    };
    let slips = steps().filter(|(ours, exact)| ours.cost.max(exact.cost) > 0.0);
    ReviewErrors {
        chance: errors(steps().map(|(ours, exact)| ours.light_chance - exact.light_chance)),
        cost: errors(slips.map(|(ours, exact)| ours.cost - exact.cost)),
        luck: totals(Review::luck),
        given_away: totals(Review::given_away),
        same_costliest: errors(reviews.iter().map(shared)).mean,
    }
}

fn errors(differences: impl Iterator<Item = f32>) -> Errors {
    let mut sizes: Vec<f32> = differences.map(f32::abs).collect();
    sizes.sort_by(f32::total_cmp);
    Errors {
        mean: sizes.iter().sum::<f32>() / sizes.len() as f32,
        nearly_worst: sizes.get(sizes.len() * 99 / 100).copied().unwrap_or(0.0),
        worst: sizes.into_iter().fold(0.0, f32::max),
    }
}
