//! Fitting the weights of the facts that explain a move, and counting how often they explain one.

use std::ops::Range;

use senet::ai::Evaluator;
use senet::insight::{Fact, Finding, Grade, SITUATIONS, gains, situation};
use senet::rules::{PieceCount, RuleSet};

use super::choices::choices;

const FACTS: usize = Fact::ALL.len();
/// The fit's games begin here, far past the seeds that a measurement can be given.
const FIRST_FITTED_SEED: u64 = 1 << 40;
const SWEEPS: usize = 2000;

/// The weights as `src/insight/weights.rs` holds them: least squares, with no weight below zero, so that a fact
/// never counts against its own sense.
pub fn fit_reasons(rules: RuleSet, evaluator: &(dyn Evaluator + Sync), games: u64) -> String {
    let mut products = vec![[[0.0; FACTS]; FACTS]; SITUATIONS];
    let mut targets = vec![[0.0; FACTS]; SITUATIONS];
    // The same weights serve the short game.
    let short = RuleSet { pieces: PieceCount::new(3).unwrap_or(rules.pieces), ..rules };
    let both = [rules, short]
        .map(|rules| choices(rules, evaluator, FIRST_FITTED_SEED..FIRST_FITTED_SEED + games).concat());
    for (turn, ranking) in both.concat() {
        let place = situation(turn.before, turn.throw);
        for worse in &ranking[1..] {
            let gains = gains(rules, turn.before, [worse.played, ranking[0].played]).map(f64::from);
            let loss = f64::from(ranking[0].win - worse.win);
            // The few huge losses would otherwise decide everything.
            let share = 1.0 / (loss + 0.01);
            for (row, gain) in gains.into_iter().enumerate() {
                targets[place][row] += share * gain * loss;
                for (sum, other) in products[place][row].iter_mut().zip(gains) {
                    *sum += share * gain * other;
                }
            }
        }
    }
    let rows = products.iter().zip(targets).map(|(products, targets)| {
        let mut weights = [0.0; FACTS];
        for fact in (0..SWEEPS).flat_map(|_| 0..FACTS).filter(|&fact| products[fact][fact] > 0.0) {
            let fitted: f64 =
                products[fact].iter().zip(weights).map(|(product, weight)| product * weight).sum();
            weights[fact] = (weights[fact] + (targets[fact] - fitted) / products[fact][fact]).max(0.0);
        }
        format!("    {:?},\n", weights.map(|weight| (10_000.0 * weight).round() as u8))
    });
    format!("[\n{}]", rows.collect::<String>())
}

/// How often moves that give away a point or more are explained.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Coverage {
    /// How many of all such legal moves get a reason, and how many there are.
    pub possible: [usize; 2],
    /// The same of those that were played.
    pub played: [usize; 2],
    /// How many choices have a best move that leads by too little to matter, and how many choices there are.
    pub close: [usize; 2],
    /// Each fact's key, and how many of the legal moves it explains.
    pub by_fact: Vec<(&'static str, usize)>,
}

/// Explains every mistake that could be made in a game for each seed, as this judge sees them.
pub fn reason_coverage(rules: RuleSet, judge: &(dyn Evaluator + Sync), seeds: Range<u64>) -> Coverage {
    let mut coverage =
        Coverage { by_fact: Fact::ALL.map(|fact| (fact.key(), 0)).to_vec(), ..Coverage::default() };
    let count = |[some, all]: &mut [usize; 2], is_such: bool| {
        *some += usize::from(is_such);
        *all += 1;
    };
    for (turn, ranking) in choices(rules, judge, seeds).concat() {
        let best = ranking[0];
        count(&mut coverage.close, Grade::of(rules, best.win - ranking[1].win).is_none());
        for worse in ranking.iter().filter(|worse| best.win - worse.win >= 0.01) {
            let reason = Finding::of(
                rules,
                turn.before,
                turn.throw,
                [worse.played, best.played],
                best.win - worse.win,
            )
            .reason();
            count(&mut coverage.possible, reason.is_some());
            if turn.played == worse.played {
                count(&mut coverage.played, reason.is_some());
            }
            if let Some(reason) = reason {
                coverage.by_fact[reason.fact as usize].1 += 1;
            }
        }
    }
    coverage
}
