//! The commands that make, audit and read a table.

use std::path::{Path, PathBuf};

use senet::ai::{Evaluator, glance};
use senet::rules::{Position, RuleSet, Side, Throw};
use senet_lab::{self as lab, Instructions, LabError, SolveOptions, Table};

use crate::arguments::Common;
use crate::progress::Progress;
use crate::shipped;

/// A few units of the stored 16 bits.
const WORST_RESIDUAL: f32 = 0.0001;
/// The vectors' own accuracy.
const WORST_VECTOR_ERROR: f32 = 0.0002;
/// In points of percent.
const WORST_PUBLISHED_ERROR: f32 = 0.005;

pub fn open(common: &Common) -> Result<Table, LabError> {
    Table::open(&common.table(), common.rules())
}

pub fn make_folder_of(file: &Path) -> Result<(), LabError> {
    file.parent().map_or(Ok(()), |folder| std::fs::create_dir_all(folder).map_err(LabError::file(folder)))
}

pub fn solve(
    common: &Common,
    instructions: Option<Instructions>,
    memory: Option<f64>,
) -> Result<(), LabError> {
    let path = common.table();
    let rules = common.rules();
    let threads = common.threads();
    let instructions = instructions.unwrap_or(Instructions::available()[0]);
    let options = SolveOptions { threads, instructions, memory_limit: memory.map(|gb| (gb * 1e9) as u64) };
    make_folder_of(&path)?;
    let mut progress = Progress::new();
    let mut first_part = None;
    lab::solve(&path, rules, options, &mut |now| {
        if first_part.is_none() {
            eprintln!(
                "Solving {rules} from part {} of {}; threads: {threads}, {instructions:?}",
                now.part, now.parts
            );
            first_part = Some(now.part);
        }
        let detail =
            format!("part {} of {}, sweep {}, change {}", now.part, now.parts, now.sweeps, now.change);
        progress.show(now.share, &detail);
    })?;
    let time = progress.finish();
    let table = open(common)?;
    let how = first_part.map_or("already solved".to_owned(), |_| format!("solved in {time}"));
    println!("{}: {} positions, {how}", path.display(), table.position_count());
    let start = Position::start(rules);
    println!("{}, throwing first, wins {:.3}%", start.turn().key(), 100.0 * table.win_chance(start));
    Ok(())
}

pub fn check(common: &Common, samples: u32, vectors: Option<PathBuf>) -> Result<(), LabError> {
    let table = open(common)?;
    let mut failures = 0;
    let mut verdict = |passes: bool, text: String| {
        println!("{} {text}", if passes { "ok    " } else { "FAILED" });
        failures += u32::from(!passes);
    };
    for lab::Residual { pieces: [own, other], mean, worst } in lab::residuals(&table, samples) {
        verdict(
            worst <= WORST_RESIDUAL,
            format!("residual, {own} against {other}: mean {mean:.6}, worst {worst:.6}"),
        );
    }
    // With fewer pieces a table is part of its preset's.
    let preset = RuleSet { pieces: RuleSet::CLASSIC.pieces, ..table.rules() };
    let is_built_in = vectors.is_none();
    let (path, bytes) = shipped::instead(vectors)?.unwrap_or_else(|| shipped::vectors(preset));
    match lab::worst_vector_error(&table, &path, &String::from_utf8_lossy(&bytes))? {
        (0, _) if is_built_in => eprintln!("There are no value vectors for these rules."),
        (count, worst) => verdict(
            count > 0 && worst <= WORST_VECTOR_ERROR,
            format!("{count} value vectors: worst error {worst:.6}"),
        ),
    }
    for lab::Published { name, found, published } in lab::published_kendall(&table) {
        let passes = (found - published).abs() <= WORST_PUBLISHED_ERROR;
        verdict(passes, format!("{name}: {found:.4}%, published {published}%"));
    }
    if failures == 0 {
        Ok(())
    } else {
        Err(LabError::contents(&common.table(), format!("failed {failures} checks")))
    }
}

pub fn lookup(common: &Common, light: &[u8], dark: &[u8], turn: Option<Side>) -> Result<(), LabError> {
    let rules = common.rules();
    let position = match light {
        [] => Position::start(rules).with_turn(turn.unwrap_or(rules.first_side())),
        _ => Position::new(rules, light, dark, turn.unwrap_or(Side::Light))
            .map_err(|cause| LabError::Refused(cause.to_string()))?,
    };
    let table = open(common)?;
    println!("{}, about to throw, wins {:.3}%", position.turn().key(), 100.0 * table.win_chance(position));
    if let Some(choice) = lab::weigh_rescue(rules, &table, position) {
        println!(
            "rescue {:.3}%, throwing instead {:.3}%",
            100.0 * choice.rescue.win,
            100.0 * choice.throwing
        );
    }
    for throw in Throw::ALL {
        let describe = |choice: &senet::ai::Choice| {
            let target = choice.played.target().map_or("off".to_owned(), |square| square.to_string());
            format!("{}→{target} {:.3}%", choice.played.from(), 100.0 * choice.win)
        };
        let moves: Vec<String> = glance(rules, &table, position, throw).iter().map(describe).collect();
        let moves = if moves.is_empty() { "no move".to_owned() } else { moves.join(", ") };
        println!("throw {}: {moves}", rules.steps(throw));
    }
    Ok(())
}
