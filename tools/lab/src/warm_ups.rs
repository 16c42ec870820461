//! Picking puzzles that somebody can solve who has only just learnt the moves.

use std::ops::Range;

use senet::ai::{Evaluator, Heuristic, Ranking, Search, glance};
use senet::insight::{Fact, Finding};
use senet::rules::{Landing, RuleSet, Square};

use super::LabError;
use super::choices::{Decision, choices};
use super::puzzles::position_keys;

/// Many times the network's error, so no table is needed.
const LEAST_LEAD: f32 = 0.04;
const MOST_PIECES: u8 = 6;
/// What the tutorial teaches. The puzzles take these in turn.
const REASONS: [Fact; 4] = [Fact::IntoWater, Fact::PastWater, Fact::TheirDistance, Fact::LandsOnHappiness];

/// The text of `www/warm-ups.txt`. Each puzzle has few pieces and two moves, of which the plain one is far better.
pub fn pick_warm_ups(
    rules: RuleSet,
    evaluator: &(dyn Evaluator + Sync),
    count: usize,
    seeds: Range<u64>,
) -> Result<String, LabError> {
    let games = seeds.end - seeds.start;
    let search = Search::new(rules, evaluator);
    let mut picked = REASONS.map(|_| Vec::new());
    for game in choices(rules, evaluator, seeds) {
        let found =
            game.iter().filter_map(|(turn, ranking)| Some((plain_reason(rules, *turn, ranking)?, turn)));
        if let Some((reason, turn)) = found.min_by_key(|&(reason, _)| picked[reason].len()) {
            let ranking = search.rank(turn.before, turn.throw);
            let line = position_keys(rules, turn.before, turn.throw, &ranking);
            if plain_reason(rules, *turn, &ranking) == Some(reason) && !picked[reason].contains(&line) {
                picked[reason].push(line);
            }
        }
    }
    let in_turn = (0..count).flat_map(|index| picked.iter().filter_map(move |lines| lines.get(index)));
    let lines: Vec<&str> = in_turn.take(count).map(String::as_str).collect();
    if lines.len() < count {
        return Err(LabError::Refused(format!("{games} games do not hold {count} such puzzles")));
    }
    Ok(format!("# Made by `scripts/lab warm-ups`, for the rules {rules}.\n{}", lines.concat()))
}

/// The place in [`REASONS`] of what sets the better move apart, if the choice is a plain one.
fn plain_reason(rules: RuleSet, turn: Decision, ranking: &Ranking) -> Option<usize> {
    let [best, other] = ranking[..] else { return None };
    let lead = best.win - other.win;
    let is_tempting = matches!(other.played.landing(), Landing::Off | Landing::Swap(_))
        || (other.played.end() >= Some(Square::HAPPINESS) && !other.played.falls());
    let is_plain = !is_tempting
        && lead >= LEAST_LEAD
        && turn.before.occupied().len() <= MOST_PIECES
        && glance(rules, &Heuristic, turn.before, turn.throw)[0].played == best.played;
    let finding =
        is_plain.then(|| Finding::of(rules, turn.before, turn.throw, [other.played, best.played], lead))?;
    REASONS.iter().position(|&fact| finding.reason().is_some_and(|reason| reason.fact == fact))
}
