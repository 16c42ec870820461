//! Audits of a table that share nothing with the solver but the move generator.

use std::path::Path;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::{Evaluator, glance};
use senet::rules::{Position, RuleSet, Side, Throw};

use super::data::random_position;
use super::{LabError, Table};

/// How far one layer's values are from the Bellman equation.
#[derive(Clone, Copy, Debug)]
pub struct Residual {
    /// The pieces of the side to throw, and of the other.
    pub pieces: [u8; 2],
    /// The mean over the sample.
    pub mean: f64,
    /// The largest in the sample.
    pub worst: f32,
}

/// The residual on so many random positions for each number of pieces of each side.
pub fn residuals(table: &Table, samples: u32) -> Vec<Residual> {
    let counts = || 1..=table.most_pieces();
    let layer = |pieces: [u8; 2]| {
        let mut random = Pcg64::seed_from_u64(u16::from_le_bytes(pieces).into());
        let positions: Vec<Position> =
            (0..samples).map(|_| random_position(table.rules(), &mut random, pieces)).collect();
        let errors: Vec<f32> = positions.into_par_iter().map(|position| residual(table, position)).collect();
        let mean = errors.iter().copied().map(f64::from).sum::<f64>() / f64::from(samples);
        Residual { pieces, mean, worst: errors.into_iter().fold(0.0, f32::max) }
    };
    counts().flat_map(|own| counts().map(move |other| [own, other])).map(layer).collect()
}

fn residual(table: &Table, position: Position) -> f32 {
    let rules = table.rules();
    let weighted = |throw: Throw| {
        let unplayed = || table.chance_for(position.turn(), position.after_unplayable(rules, throw));
        let best = glance(rules, table, position, throw).first().map_or_else(unplayed, |best| best.win);
        best * throw.chance()
    };
    let throwing: f32 = Throw::ALL.into_iter().map(weighted).sum();
    let rescue = glance(rules, table, position, None).first().map_or(0.0, |rescue| rescue.win);
    (throwing.max(rescue) - table.win_chance(position)).abs()
}

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "it is not a position with `light`, `dark`, `turn` and `win`")]
enum Vector {
    OfNamedRules {
        rules: String,
        position: Pieces,
        win: f32,
    },
    OfTheFile {
        #[serde(flatten)]
        position: Pieces,
        win: f32,
    },
}

#[derive(serde::Deserialize)]
struct Pieces {
    light: Vec<u8>,
    dark: Vec<u8>,
    turn: String,
}

/// How many of a file's value vectors are for the table's rules and have few enough pieces, and their largest error.
pub fn worst_vector_error(table: &Table, path: &Path, text: &str) -> Result<(usize, f32), LabError> {
    let rules = table.rules();
    let mut errors = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let bad = |cause: &dyn std::fmt::Display| {
            LabError::contents(path, format!("has a bad line {number}: {cause}"))
        };
        let (named, vector, win) = match serde_json::from_str(line).map_err(|cause| bad(&cause))? {
            Vector::OfNamedRules { rules, position, win } => {
                (rules.parse().map_err(|cause| bad(&cause))?, position, win)
            }
            Vector::OfTheFile { position, win } => (rules, position, win),
        };
        // How a game starts has no bearing on a position's value.
        let plays_alike = RuleSet { pieces: rules.pieces, first_throw: rules.first_throw, ..named } == rules;
        if plays_alike && vector.light.len().max(vector.dark.len()) <= table.most_pieces().into() {
            let turn = Side::from_key(&vector.turn).ok_or_else(|| bad(&"`turn` is not a side"))?;
            let position =
                Position::new(rules, &vector.light, &vector.dark, turn).map_err(|cause| bad(&cause))?;
            errors.push((table.chance_for(turn, position) - win).abs());
        }
    }
    Ok((errors.len(), errors.into_iter().fold(0.0, f32::max)))
}

/// A value beside the one that the project devinokeefe/senet published, both in percent.
#[derive(Clone, Debug)]
pub struct Published {
    /// Which value it is.
    pub name: String,
    /// What the table says.
    pub found: f32,
    /// What was published.
    pub published: f32,
}

/// The start and the first moves with a 1; none unless the table is of the `kendall` rules.
pub fn published_kendall(table: &Table) -> Vec<Published> {
    const START: f32 = 50.2504;
    const FIRST_MOVES: [f32; 5] = [51.191, 50.747, 50.052, 49.620, 49.924];
    if table.rules() != RuleSet::KENDALL {
        return Vec::new();
    }
    let start = Position::start(RuleSet::KENDALL);
    let mut moves = glance(RuleSet::KENDALL, table, start, Throw::One);
    moves.sort_by_key(|choice| choice.played.from());
    let found = moves.iter().map(|choice| (format!("a 1 from {}", choice.played.from()), choice.win));
    let found = [("the start".to_owned(), table.win_chance(start))].into_iter().chain(found);
    let published = [START].into_iter().chain(FIRST_MOVES);
    found
        .zip(published)
        .map(|((name, win), published)| Published { name, found: 100.0 * win, published })
        .collect()
}
