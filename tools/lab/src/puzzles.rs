//! Picking puzzles from the solved table: positions where the best move is clearly best, and not obvious.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use senet::ai::{Choice, Heuristic, Ranking, glance};
use senet::insight::{Fact, Finding, Theme};
use senet::rules::{Direction, Landing, Position, RuleSet, Side, Square, StickStream, Throw};

use super::choices::{Decision, choices};
use super::{LabError, Table};

/// Each grade, with the least by which its best move beats the next, and the fewest moves to choose from.
const GRADES: [(&str, f32, usize); 3] = [("easy", 0.04, 2), ("medium", 0.028, 3), ("hard", 0.02, 4)];
/// No reason explains more than this share of a grade.
const MOST_ALIKE: f32 = 0.36;
const MOST_GAMES: u64 = 200_000;

/// The text of `www/puzzles.txt`, with so many puzzles of each grade and at most one from a game.
pub fn pick_puzzles(table: &Table, each: usize) -> Result<String, LabError> {
    let rules = table.rules();
    let mut picked = GRADES.map(|_| Vec::<(Fact, String)>::new());
    for seed in 0..MOST_GAMES {
        let mut candidates = candidates(table, seed);
        candidates.retain(|&(grade, reason, _)| {
            let alike = picked[grade].iter().filter(|other| other.0 == reason).count();
            picked[grade].len() < each && (alike as f32) < MOST_ALIKE * each as f32
        });
        if let Some((grade, reason, line)) = candidates.choose(&mut Pcg64::seed_from_u64(seed)).cloned()
            && picked[grade].iter().all(|other| other.1 != line)
        {
            picked[grade].push((reason, line));
        }
        if picked.iter().all(|grade| grade.len() == each) {
            let header = format!("# Made by `scripts/lab puzzles`, for the rules {rules}.\n");
            return Ok(picked.into_iter().flatten().fold(header, |text, (_, line)| text + &line));
        }
    }
    Err(LabError::Refused(format!("{MOST_GAMES} games do not hold {each} puzzles of each grade")))
}

/// So many more lines for each theme, none of which is among the `earlier` ones. The best move is not the rule of
/// thumb's, and a fact of the theme sets it apart from the next best.
pub fn pick_themed_puzzles(table: &Table, each: usize, earlier: &str) -> Result<String, LabError> {
    const BATCH: u64 = 500;
    let rules = table.rules();
    let mut picked = Theme::ALL.map(|_| Vec::new());
    let themed = |(turn, ranking): &(Decision, Ranking)| {
        let grade = grade(ranking)?;
        let best = ranking[0];
        let next = ranking[1];
        let finding =
            Finding::of(rules, turn.before, turn.throw, [next.played, best.played], best.win - next.win);
        let is_obvious = glance(rules, &Heuristic, turn.before, turn.throw)[0].played == best.played;
        Some((finding.reason()?.fact.theme() as usize, line(rules, grade, turn.before, turn.throw, ranking)))
            .filter(|_| !is_obvious)
    };
    for first in (MOST_GAMES..2 * MOST_GAMES).step_by(BATCH as usize) {
        for game in choices(rules, table, first..first + BATCH) {
            let is_new = |(theme, line): &(usize, String)| {
                !earlier.contains(line) && !picked[*theme].contains(line) && picked[*theme].len() < each
            };
            let scarcest =
                game.iter().filter_map(themed).filter(is_new).min_by_key(|(theme, _)| picked[*theme].len());
            if let Some((theme, line)) = scarcest {
                picked[theme].push(line);
            }
        }
        if picked.iter().all(|theme| theme.len() == each) {
            return Ok((0..each)
                .flat_map(|index| picked.iter().map(move |theme| theme[index].as_str()))
                .collect());
        }
    }
    Err(LabError::Refused(format!("{MOST_GAMES} games do not hold {each} puzzles of each theme")))
}

fn grade(ranking: &Ranking) -> Option<usize> {
    let [best, next, ..] = ranking[..] else { return None };
    GRADES.iter().position(|&(_, lead, moves)| best.win - next.win >= lead && ranking.len() >= moves)
}

/// The puzzles in one game between good but human players, each with its grade, its reason and its line.
fn candidates(table: &Table, seed: u64) -> Vec<(usize, Fact, String)> {
    let rules = table.rules();
    let sticks = StickStream::new(seed);
    let mut random = Pcg64::seed_from_u64(seed);
    let mut position = Position::start(rules);
    let mut found = Vec::new();
    for throw in (0..).map(|index| sticks.nth(index).throw()) {
        let ranking = glance(rules, table, position, throw);
        if let Some((grade, reason)) = judge(rules, position, throw, &ranking) {
            found.push((grade, reason, line(rules, grade, position, throw, &ranking)));
        }
        let choice = if random.random_bool(0.2) { ranking.choose(&mut random) } else { ranking.first() };
        position =
            choice.map_or(position.after_unplayable(rules, throw), |choice| position.after(choice.played));
        if position.winner().is_some() {
            break;
        }
    }
    found
}

/// The grade of a puzzle, and the fact that sets its best move apart from the rule of thumb's. `None` if it is no puzzle.
fn judge(rules: RuleSet, position: Position, throw: Throw, ranking: &Ranking) -> Option<(usize, Fact)> {
    let grade = grade(ranking)?;
    let best = ranking[0];
    let obvious = glance(rules, &Heuristic, position, throw)[0].played;
    if obvious == best.played || is_plain(ranking) {
        return None;
    }
    let loss = best.win - ranking.iter().find(|choice| choice.played == obvious)?.win;
    let reason = Finding::of(rules, position, throw, [obvious, best.played], loss).reason()?;
    Some((grade, reason.fact))
}

/// Whether the best move is one that anybody sees: it leaves, swaps, or passes or dodges the Water.
fn is_plain(ranking: &Ranking) -> bool {
    let best = ranking[0].played;
    let is_forward = best.direction() == Direction::Forward;
    let leaves_or_swaps = matches!(best.landing(), Landing::Off | Landing::Swap(_));
    let is_wet = |choice: &Choice| matches!(choice.played.landing(), Landing::Water(_));
    (is_forward && (leaves_or_swaps || best.from() == Square::HAPPINESS)) || ranking.iter().any(is_wet)
}

fn line(rules: RuleSet, grade: usize, position: Position, throw: Throw, ranking: &Ranking) -> String {
    format!("grade={}&{}", GRADES[grade].0, position_keys(rules, position, throw, ranking))
}

/// The end of a puzzle's line: the keys of a link, and each move with its chance.
pub(super) fn position_keys(rules: RuleSet, position: Position, throw: Throw, ranking: &Ranking) -> String {
    let list = |items: Vec<String>| items.join(",");
    let [light, dark] = Side::BOTH
        .map(|side| list(position.pieces(side).iter().map(|square: Square| square.to_string()).collect()));
    let moves = list(
        ranking
            .iter()
            .map(|choice| format!("{}:{:.0}", choice.played.from(), 10_000.0 * choice.win))
            .collect(),
    );
    let turn = position.turn().key();
    let steps = rules.steps(throw);
    format!("light={light}&dark={dark}&turn={turn}&throws={steps}&moves={moves}\n")
}
