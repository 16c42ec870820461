//! The commands that measure a player.

use std::path::Path;
use std::sync::Mutex;

use clap::ValueEnum;
use senet::ai::{Evaluator, Heuristic, Level};
use senet_lab::{self as lab, Estimate, LabError, Player, RolloutSizes, Table, Vectorised};

use crate::arguments::{Common, Name, Series};
use crate::progress::Progress;
use crate::shipped;
use crate::tables;

pub fn measure(common: &Common, names: &[Name], series: &Series) -> Result<(), LabError> {
    let bench = Bench::gather(common, series.weights.as_deref(), &[names, &[Name::Perfect]].concat())?;
    let table = bench.table.as_ref().expect("the perfect player brings the table");
    for &name in names {
        let result = lab::measure(table, bench.player(name), series.seeds());
        println!(
            "{} gives away {} a game, at most {:.2}% in a move, and wins {} of {} games against perfect play",
            label(name),
            percent(result.given_away, 3),
            100.0 * result.worst_move,
            percent(result.wins, 1),
            series.games()
        );
    }
    Ok(())
}

pub fn unseen(sets: u64, series: &Series) -> Result<(), LabError> {
    let mut rows = Vec::new();
    for rules in (0..sets).map(lab::test_rules) {
        let table = lab::solve_small(rules, rules.pieces.get())?;
        let network = Vectorised(shipped::network(rules, series.weights.as_deref())?);
        let lost = lab::measure(&table, Player::Level(Level::Pharaoh, &network), series.seeds()).given_away;
        let reviewed = series.seeds().start..series.seeds().start + (series.games() as u64).div_ceil(10);
        let errors = lab::review_errors(&table, &network, reviewed);
        let [chance, cost] = [errors.chance, errors.cost].map(|it| 100.0 * it.mean);
        println!("{}, chance off by {chance:.2}, a move's cost by {cost:.2}: {rules}", percent(lost, 2));
        rows.push([100.0 * lost.mean as f32, chance, cost, 100.0 * errors.cost.nearly_worst]);
    }
    let names =
        ["given away in a game", "error of the chance", "error of a move's cost", "its 99th percentile"];
    for (column, name) in names.into_iter().enumerate() {
        let figures = rows.iter().map(|row| row[column]);
        let mean = figures.clone().sum::<f32>() / rows.len() as f32;
        println!("{name}: {mean:.3} points on average, {:.3} in the worst set", figures.fold(0.0, f32::max));
    }
    Ok(())
}

pub fn rollouts(
    common: &Common,
    name: Name,
    sizes: RolloutSizes,
    exact: bool,
    weights: Option<&Path>,
) -> Result<(), LabError> {
    let bench = Bench::gather(common, weights, &[name, if exact { Name::Perfect } else { name }])?;
    let progress = Mutex::new((Progress::new(), 0));
    let report = || {
        let (progress, done) = &mut *progress.lock().expect("no report panics");
        *done += 1;
        progress.show(f64::from(*done) / f64::from(sizes.decisions), &format!("{done} decisions"));
    };
    let lost = lab::roll_out(
        common.rules(),
        (bench.player(name), &bench.network),
        bench.table.as_ref(),
        sizes,
        &report,
    );
    let time = progress.into_inner().expect("no report panics").0.finish();
    let [at_least, at_most] = [lost.at_least, lost.at_most].map(|bound| percent(bound, 2));
    println!("{} gives away between {at_least} and {at_most} a game, in {time}", label(name));
    if let Some(exact) = lost.exact {
        println!("By the table, the same decisions give away {}", percent(exact, 2));
    }
    Ok(())
}

pub fn duel(common: &Common, names: &[Name], against: Name, series: &Series) -> Result<(), LabError> {
    let bench = Bench::gather(common, series.weights.as_deref(), &[names, &[against]].concat())?;
    for &name in names {
        let wins = lab::duel(common.rules(), [name, against].map(|name| bench.player(name)), series.seeds());
        println!(
            "{} wins {} of {} games against {}",
            label(name),
            percent(wins, 1),
            series.games(),
            label(against)
        );
    }
    Ok(())
}

pub fn reviews(common: &Common, series: &Series) -> Result<(), LabError> {
    let bench = Bench::gather(common, series.weights.as_deref(), &[Name::Network, Name::Perfect])?;
    let table = bench.table.expect("the perfect player brings the table");
    let found = lab::review_errors(&table, &bench.network, series.single_seeds());
    for (name, errors) in [
        ("a point of the graph", found.chance),
        ("the cost of a move", found.cost),
        ("a side's luck", found.luck),
        ("a side's skill", found.given_away),
    ] {
        println!(
            "{name}: mean error {:.3} points, 99th percentile {:.2}, worst {:.2}",
            100.0 * errors.mean,
            100.0 * errors.nearly_worst,
            100.0 * errors.worst
        );
    }
    println!(
        "{:.1}% of the three costliest decisions are the table's three too",
        100.0 * found.same_costliest
    );
    Ok(())
}

/// The table for `perfect`, and otherwise the network.
pub fn judge(common: &Common, series: &Series, name: Name) -> Result<Box<dyn Evaluator + Sync>, LabError> {
    match (name, Bench::gather(common, series.weights.as_deref(), &[name])?) {
        (Name::Perfect, Bench { table: Some(table), .. }) => Ok(Box::new(table)),
        (Name::Network, Bench { network, .. }) => Ok(Box::new(network)),
        _ => Err(LabError::Refused("the judge is perfect or network".to_owned())),
    }
}

/// What the players need.
struct Bench {
    table: Option<Table>,
    network: Vectorised,
}

impl Bench {
    fn gather(common: &Common, weights: Option<&Path>, names: &[Name]) -> Result<Self, LabError> {
        let table = names.contains(&Name::Perfect).then(|| tables::open(common)).transpose()?;
        let network = Vectorised(shipped::network(common.rules(), weights)?);
        Ok(Self { table, network })
    }

    fn player(&self, name: Name) -> Player<'_> {
        let evaluator: &(dyn Evaluator + Sync) = &self.network;
        match name {
            Name::Cat => Player::Level(Level::Cat, &Heuristic),
            Name::Wary => Player::Wary,
            Name::Random => Player::Random,
            Name::Apprentice => Player::Level(Level::Apprentice, evaluator),
            Name::Scribe => Player::Level(Level::Scribe, evaluator),
            Name::Vizier => Player::Level(Level::Vizier, evaluator),
            Name::Pharaoh => Player::Level(Level::Pharaoh, evaluator),
            Name::Heuristic => Player::Greedy(&Heuristic),
            Name::Network => Player::Greedy(evaluator),
            Name::Perfect => Player::Greedy(self.table.as_ref().expect("the table is open for this player")),
        }
    }
}

fn label(name: Name) -> String {
    name.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn percent(estimate: Estimate, decimals: usize) -> String {
    format!("{:.decimals$}% ± {:.decimals$}", 100.0 * estimate.mean, 100.0 * estimate.margin)
}
