//! The commands that train a player and measure one.

use std::path::Path;

use clap::ValueEnum;
use senet::ai::{Evaluator, Heuristic, Level, Network};
use senet_lab::{
    self as lab, Estimate, LabError, Player, Samples, Table, TrainOptions, TrainProgress, Vectorised,
};

use crate::arguments::{Common, Name, Series};
use crate::progress::Progress;
use crate::shipped;
use crate::tables::{self, make_folder_of};

pub fn data(common: &Common, games: u64, path: &Path) -> Result<(), LabError> {
    let table = tables::open(common)?;
    let mut progress = Progress::new();
    make_folder_of(path)?;
    let mut show = |done| progress.show(done as f64 / games as f64, &format!("{done} games"));
    let count = lab::make_data(&table, games, path, &mut show)?;
    println!("{}: {count} positions from {games} games, in {}", path.display(), progress.finish());
    Ok(())
}

pub fn train(common: &Common, data: &Path, weights: &Path, options: TrainOptions) -> Result<(), LabError> {
    let errors = |now: TrainProgress| {
        format!("error {:.4}%, between moves {:.4}%", 100.0 * now.value_error, 100.0 * now.difference_error)
    };
    let samples = Samples::read(data, common.rules())?;
    let mut progress = Progress::new();
    make_folder_of(weights)?;
    let mut show =
        |now: TrainProgress| progress.show(f64::from(now.step) / f64::from(options.steps), &errors(now));
    let (file, held_out) = lab::train(&samples, options, &mut show)?;
    std::fs::write(weights, &file).map_err(LabError::file(weights))?;
    println!("{}: {} bytes, in {}", weights.display(), file.len(), progress.finish());
    println!("On held-out games: {}", errors(held_out));
    Ok(())
}

pub fn measure(common: &Common, names: &[Name], series: &Series) -> Result<(), LabError> {
    let bench = Bench::gather(common, series, &[names, &[Name::Perfect]].concat())?;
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

pub fn duel(common: &Common, names: &[Name], against: Name, series: &Series) -> Result<(), LabError> {
    let bench = Bench::gather(common, series, &[names, &[against]].concat())?;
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
    let bench = Bench::gather(common, series, &[Name::Network, Name::Perfect])?;
    let (table, network) = bench.table.zip(bench.network).expect("these players bring both");
    let found = lab::review_errors(&table, &network, series.single_seeds());
    for (name, errors) in [
        ("a point of the graph", found.chance),
        ("the cost of a move", found.cost),
        ("a side's luck", found.luck),
        ("a side's skill", found.given_away),
    ] {
        println!("{name}: mean error {:.3} points, worst {:.2}", 100.0 * errors.mean, 100.0 * errors.worst);
    }
    println!(
        "{:.1}% of the three costliest decisions are the table's three too",
        100.0 * found.same_costliest
    );
    Ok(())
}

/// The table for `perfect`, and otherwise the network.
pub fn judge(common: &Common, series: &Series, name: Name) -> Result<Box<dyn Evaluator + Sync>, LabError> {
    match (name, Bench::gather(common, series, &[name])?) {
        (Name::Perfect, Bench { table: Some(table), .. }) => Ok(Box::new(table)),
        (Name::Network, Bench { network: Some(network), .. }) => Ok(Box::new(network)),
        _ => Err(LabError::Refused("the judge is perfect or network".to_owned())),
    }
}

/// What the players need.
struct Bench {
    table: Option<Table>,
    /// `None` where the page has none either.
    network: Option<Vectorised>,
}

impl Bench {
    fn gather(common: &Common, series: &Series, names: &[Name]) -> Result<Self, LabError> {
        let table = names.contains(&Name::Perfect).then(|| tables::open(common)).transpose()?;
        let Some(wanted) = Network::preset_for(common.rules()) else {
            if names.contains(&Name::Network) || series.weights.is_some() {
                return Err(LabError::Refused("no network plays with more than 5 pieces each".to_owned()));
            }
            return Ok(Self { table, network: None });
        };
        if names.iter().all(|name| {
            matches!(name, Name::Random | Name::Wary | Name::Cat | Name::Heuristic | Name::Perfect)
        }) {
            return Ok(Self { table, network: None });
        }
        let Some((path, bytes)) = shipped::instead(series.weights.clone())? else {
            return Ok(Self { table, network: Network::shipped(wanted).map(Vectorised) });
        };
        let network = Network::read(&bytes).map_err(|problem| LabError::contents(&path, problem))?;
        if network.rules() != wanted {
            return Err(LabError::OtherRules { path, found: network.rules(), wanted });
        }
        Ok(Self { table, network: Some(Vectorised(network)) })
    }

    fn player(&self, name: Name) -> Player<'_> {
        let evaluator: &(dyn Evaluator + Sync) = self.network.as_ref().map_or(&Heuristic, |network| network);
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
