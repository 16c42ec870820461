//! The commands that make training data and train a network.

use std::path::{Path, PathBuf};

use senet::ai::Family;
use senet::rules::RuleSet;
use senet_lab::{self as lab, LabError, Samples, TrainOptions, TrainProgress};

use crate::arguments::{Common, Training};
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

pub fn house(tables: u64, data: Option<PathBuf>, training: &Training) -> Result<(), LabError> {
    let path = data.unwrap_or_else(|| format!("tables/house-{tables}.data").into());
    if !path.exists() {
        let mut progress = Progress::new();
        make_folder_of(&path)?;
        let mut show = |done| progress.show(done as f64 / tables as f64, &format!("{done} tables"));
        let count = lab::make_house_data(tables, &path, &mut show)?;
        println!("{}: {count} positions, in {}", path.display(), progress.finish());
    }
    train(Family::House.example(), &path, training)
}

pub fn train(rules: RuleSet, data: &Path, training: &Training) -> Result<(), LabError> {
    let errors = |now: TrainProgress| {
        format!("error {:.4}%, between moves {:.4}%", 100.0 * now.value_error, 100.0 * now.difference_error)
    };
    let Training { weights, steps, seed, .. } = training;
    let samples = Samples::read(data, rules)?;
    let first = training.from.as_deref().map(shipped::read_network).transpose()?;
    let bytes = training.bytes.unwrap_or(match Family::of(rules) {
        Family::Classic | Family::Kendall => 100_000,
        _ => 200_000,
    });
    let checkpoint = &data.with_extension("checkpoint");
    let options = TrainOptions { steps: *steps, seed: *seed, bytes, first: first.as_ref(), checkpoint };
    let mut progress = Progress::new();
    make_folder_of(weights)?;
    let mut show = |now: TrainProgress| progress.show(f64::from(now.step) / f64::from(*steps), &errors(now));
    let (file, held_out) = lab::train(&samples, options, &mut show)?;
    std::fs::write(weights, &file).map_err(LabError::file(weights))?;
    if checkpoint.exists() {
        std::fs::remove_file(checkpoint).map_err(LabError::file(checkpoint))?;
    }
    println!("{}: {} bytes, in {}", weights.display(), file.len(), progress.finish());
    println!("On held-out games: {}", errors(held_out));
    Ok(())
}
