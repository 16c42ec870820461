//! Measuring the principles of the strategy guide in the solved table, and picking their examples.

use std::ops::Range;

use senet::ai::Choice;
use senet::insight::{Finding, Principle};

use super::Table;
use super::choices::choices;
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
        let mut examples = Vec::new();
        for game in &games {
            let examples_before = examples.len();
            for (turn, ranking) in game {
                let Some(advised) = principle.advice(rules, turn.before, turn.throw) else { continue };
                let first = |follows| {
                    ranking.iter().find(|it| advised.contains(&it.played) == follows).map_or(0.0, |it| it.win)
                };
                leads.push(first(true) - first(false));
                let [best, next]: [Choice; 2] = [ranking[0], ranking[1]];
                let has_reason = || {
                    Finding::of(
                        rules,
                        turn.before,
                        turn.throw,
                        [next.played, best.played],
                        best.win - next.win,
                    )
                    .reason()
                    .is_some()
                };
                let is_clear =
                    principle == Principle::Opening || (best.win - next.win >= CLEAR_LEAD && has_reason());
                let line =
                    format!("principle={key}&{}", position_keys(rules, turn.before, turn.throw, ranking));
                let is_wanted = examples.len() == examples_before
                    && examples.len() < EXAMPLES
                    && !examples.contains(&line);
                if is_wanted && advised.contains(&best.played) && !advised.contains(&next.played) && is_clear
                {
                    examples.push(line);
                }
            }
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
        text.extend(examples);
    }
    text
}
