//! Measuring the principles of the strategy guide in the solved table, and picking their examples.

use std::ops::Range;

use senet::ai::Ranking;
use senet::insight::{Finding, Principle};
use senet::rules::RuleSet;

use super::Table;
use super::choices::{Decision, choices};
use super::puzzles::position_keys;

/// A diagram, and three puzzles.
const EXAMPLES: usize = 4;
/// An example's best move leads the next by so much. No first move does.
const CLEAR_LEAD: f32 = 0.015;

/// The text of `www/strategy.txt`, from a game for each seed. A principle's line has how many choices it spoke to,
/// the percentage in which the best move follows it, and the hundredths of a point by which the best move that follows
/// it beats, on average, the best that does not.
pub fn measure_principles(table: &Table, seeds: Range<u64>) -> String {
    let rules = table.rules();
    let games = choices(table.rules(), table, seeds);
    let mut text =
        format!("# Made by `scripts/lab strategy`, from {} games under the rules {rules}.\n", games.len());
    for principle in Principle::ALL {
        let key = principle.key();
        let mut leads = Vec::new();
        for (turn, ranking) in games.iter().flatten() {
            let Some(advised) = principle.advice(rules, turn.before, turn.throw) else { continue };
            let first = |follows| {
                ranking.iter().find(|it| advised.contains(&it.played) == follows).map_or(0.0, |it| it.win)
            };
            leads.push(first(true) - first(false));
        }
        let count = leads.len().max(1) as f32;
        let right = leads.iter().filter(|&&lead| lead > 0.0).count() as f32 / count;
        let gain = leads.iter().sum::<f32>() / count;
        text += &format!(
            "principle={key}&choices={}&right={:.0}&gain={:.0}\n",
            leads.len(),
            100.0 * right,
            10_000.0 * gain
        );
        let mut examples = 0;
        for game in &games {
            let is_diagram = examples == 0;
            let example = game
                .iter()
                .filter(|(turn, ranking)| is_example(principle, rules, turn, ranking, is_diagram))
                .map(|(turn, ranking)| position_keys(rules, turn.before, turn.throw, ranking))
                .find(|keys| !text.contains(keys));
            if let Some(keys) = example {
                text += &format!("principle={key}&{keys}");
                examples += 1;
            }
            if examples == EXAMPLES {
                break;
            }
        }
    }
    text
}

fn is_example(
    principle: Principle,
    rules: RuleSet,
    turn: &Decision,
    ranking: &Ranking,
    is_diagram: bool,
) -> bool {
    let best = ranking[0];
    let next = ranking[1];
    let lead = best.win - next.win;
    let fits = if is_diagram { Principle::is_pictured_by } else { Principle::is_taught_by };
    let has_reason =
        || Finding::of(rules, turn.before, turn.throw, [next.played, best.played], lead).reason().is_some();
    fits(principle, rules, turn.before, turn.throw, [best.played, next.played])
        && (principle == Principle::Opening || (lead >= CLEAR_LEAD && has_reason()))
}
