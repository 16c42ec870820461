//! Training data: the positions after each legal move of many games, with their exact values.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use bytemuck::{Pod, Zeroable};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::network::RuleInputs;
use senet::ai::{Evaluator, Family, glance};
use senet::rules::{PieceCount, Position, RuleSet, Side, Square, Squares, Throw, Water, rescue};

use super::table::CERTAIN;
use super::{LabError, Player, Table};

const MAGIC: &str = "senet-data 2 ";
/// Measured games take their throws from `StickStream`, another generator, so none of them is in here.
const DATA_STREAM: u128 = 7;
const GAMES_AT_ONCE: u64 = 4096;
/// How often each side of a game moves at random. People and searches both visit such positions.
pub(super) const CARELESSNESS: [f64; 8] = [0.0, 0.0, 0.05, 0.05, 0.1, 0.2, 0.4, 1.0];

/// A position with the thrower's chance. The positions of one choice follow each other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed(2))]
pub(super) struct Sample {
    /// Bit 0, which is no square, marks the first position of a choice.
    own: u32,
    other: u32,
    rules: u32,
    value: u16,
}

impl Sample {
    pub fn new(rules: RuleInputs, position: Position, win: f32, begins_choice: bool) -> Self {
        Self {
            own: position.pieces(position.turn()).bits() | u32::from(begins_choice),
            other: position.pieces(position.turn().other()).bits(),
            rules: rules.0,
            value: (win * f32::from(CERTAIN)).round() as u16,
        }
    }

    pub fn position(self) -> Position {
        Position::from_squares(Squares::from_bits(self.own), Squares::from_bits(self.other), Side::Light)
    }

    pub fn rules(self) -> RuleInputs {
        RuleInputs(self.rules)
    }

    pub fn win_chance(self) -> f32 {
        f32::from(self.value) / f32::from(CERTAIN)
    }

    pub fn begins_choice(self) -> bool {
        self.own & 1 == 1
    }
}

/// The contents of a data file.
pub struct Samples {
    pub(super) rules: RuleSet,
    pub(super) all: Vec<Sample>,
}

impl Samples {
    /// Reads the data of these rules, or of the same with fewer pieces.
    pub fn read(path: &Path, wanted: RuleSet) -> Result<Self, LabError> {
        let failed = LabError::file(path);
        let file = File::open(path).map_err(&failed)?;
        let bytes = file.metadata().map_err(&failed)?.len() as usize;
        let mut reader = BufReader::new(file);
        let mut line = Vec::new();
        reader.by_ref().take(200).read_until(b'\n', &mut line).map_err(&failed)?;
        let name = str::from_utf8(&line).ok().and_then(|line| line.strip_prefix(MAGIC));
        let found = name.and_then(|name| name.trim_end().parse::<RuleSet>().ok());
        let found = found.ok_or_else(|| LabError::contents(path, "is not training data"))?;
        if found.pieces.get() > wanted.pieces.get() || (RuleSet { pieces: wanted.pieces, ..found }) != wanted
        {
            return Err(LabError::OtherRules { path: path.to_owned(), found, wanted });
        }
        let mut all: Vec<Sample> = bytemuck::zeroed_vec((bytes - line.len()) / size_of::<Sample>());
        reader.read_exact(bytemuck::cast_slice_mut(&mut all)).map_err(&failed)?;
        // More pieces can take a network that has to be told the rules.
        if Family::of(found) != Family::of(wanted) {
            let inputs = Family::of(wanted).inputs(wanted);
            all.iter_mut().for_each(|sample| sample.rules = inputs.0);
        }
        Ok(Self { rules: wanted, all })
    }
}

/// Plays so many games into a data file, and returns how many positions it holds.
pub fn make_data(
    table: &Table,
    games: u64,
    path: &Path,
    report: &mut dyn FnMut(u64),
) -> Result<usize, LabError> {
    let inputs = Family::of(table.rules()).inputs(table.rules());
    let batches = (0..games).step_by(GAMES_AT_ONCE as usize).map(|first| {
        let last = games.min(first + GAMES_AT_ONCE);
        let samples = (first..last).into_par_iter().flat_map_iter(|game| play(table, inputs, game)).collect();
        report(last);
        Ok(samples)
    });
    write(path, table.rules(), batches)
}

/// Writes a data file, which gets its name only once it is whole. Returns how many positions it holds.
pub(super) fn write(
    path: &Path,
    rules: RuleSet,
    batches: impl Iterator<Item = Result<Vec<Sample>, LabError>>,
) -> Result<usize, LabError> {
    let failed = LabError::file(path);
    let unfinished = path.with_extension("unfinished");
    let mut file = File::create(&unfinished).map_err(&failed)?;
    writeln!(file, "{MAGIC}{rules}").map_err(&failed)?;
    let mut count = 0;
    for samples in batches {
        let samples = samples?;
        file.write_all(bytemuck::cast_slice(&samples)).map_err(&failed)?;
        count += samples.len();
    }
    std::fs::rename(unfinished, path).map_err(&failed)?;
    Ok(count)
}

pub(super) fn random_throw(random: &mut Pcg64) -> Throw {
    *Throw::ALL.choose_weighted(random, |throw| throw.sixteenths()).expect("throws have weights")
}

/// The positions of the game with this number.
pub(super) fn play(table: &Table, inputs: RuleInputs, game: u64) -> Vec<Sample> {
    let rules = table.rules();
    let mut samples = Vec::new();
    let random = &mut Pcg64::new(game.into(), DATA_STREAM);
    let carelessness = Side::BOTH.map(|_| CARELESSNESS[random.random_range(0..CARELESSNESS.len())]);
    let mut position = if table.most_pieces() < rules.pieces.get() {
        random_position(rules, random, [table.most_pieces(); 2])
    } else {
        first_position(rules, random)
    };
    while position.winner().is_none() {
        if let Some(played) = rescue(position) {
            // Declining mostly passes the turn, so that is what the rescue has to be told from.
            for (after, is_first) in
                [(position.after(played), true), (position.with_turn(position.turn().other()), false)]
            {
                samples.push(Sample::new(inputs, after, table.win_chance(after), is_first));
            }
            let is_careless = random.random_bool(carelessness[position.turn() as usize]);
            let player = if is_careless { Player::Random } else { Player::Greedy(table) };
            if player.choose(rules, position, None, random).is_some() {
                position = position.after(played);
                continue;
            }
        }
        let throw = random_throw(random);
        let ranking = glance(rules, table, position, throw);
        let first = samples.len();
        for choice in &ranking {
            let after = position.after(choice.played);
            // A forced move teaches no choice, but a search still has to judge where it leads.
            if after.winner().is_none() && (ranking.len() > 1 || random.random_bool(0.5)) {
                let win = if after.turn() == position.turn() { choice.win } else { 1.0 - choice.win };
                samples.push(Sample::new(inputs, after, win, samples.len() == first));
            }
        }
        let is_careless = random.random_bool(carelessness[position.turn() as usize]);
        position = match if is_careless { ranking.choose(random) } else { ranking.first() } {
            Some(choice) => position.after(choice.played),
            None => position.after_unplayable(rules, throw),
        };
    }
    samples
}

/// Mostly the usual start; sometimes a shorter game, or any position that a link could set.
pub(super) fn first_position(rules: RuleSet, random: &mut Pcg64) -> Position {
    let most = rules.pieces.get();
    match random.random_range(0..20) {
        0 => {
            let pieces = PieceCount::new(random.random_range(3..=most)).unwrap_or(rules.pieces);
            Position::start(RuleSet { pieces, ..rules })
        }
        1..=3 => {
            let pieces = [(); 2].map(|()| random.random_range(1..=most).max(random.random_range(1..=most)));
            random_position(rules, random, pieces)
        }
        _ => Position::start(rules),
    }
}

/// Any position with so many pieces for light, who throws, and for dark.
pub(super) fn random_position(rules: RuleSet, random: &mut Pcg64, pieces: [u8; 2]) -> Position {
    let mut squares: Vec<Square> =
        Square::all().filter(|&square| square != Square::WATER || rules.water == Water::Stay).collect();
    squares.shuffle(random);
    let mut squares = squares.into_iter();
    let [light, dark] = pieces.map(|count| squares.by_ref().take(count.into()).collect());
    Position::from_squares(light, dark, Side::Light)
}
