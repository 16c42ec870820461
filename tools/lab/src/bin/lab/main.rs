//! The lab's command line. `scripts/lab --help` lists its commands.

mod arguments;
mod players;
mod progress;
mod shipped;
mod tables;
mod teaching;
mod training;

use std::process::ExitCode;

use clap::Parser;
use senet::rules::RulesNameError;
use senet_lab::LabError;

use arguments::{Arguments, Command, Common};

fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::parse();
    match run(command, &common) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, common: &Common) -> Result<(), LabError> {
    if !common.rules().is_playable() {
        return Err(LabError::Refused(RulesNameError::Endless.to_string()));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(common.threads().get()).build_global();
    pool.map_err(|cause| LabError::Refused(format!("the threads cannot start: {cause}")))?;
    let or_usual = |data: Option<_>| data.unwrap_or_else(|| common.usual_file("data"));
    match command {
        Command::Solve { instructions, memory } => tables::solve(common, instructions, memory),
        Command::Check { samples, vectors } => tables::check(common, samples, vectors),
        Command::Lookup { light, dark, turn } => tables::lookup(common, &light, &dark, turn),
        Command::Data { games, data } => training::data(common, games, &or_usual(data)),
        Command::Train { data, training } => training::train(common.rules(), &or_usual(data), &training),
        Command::House { tables, data, training } => training::house(tables, data, &training),
        Command::Measure { players, series } => players::measure(common, &players, &series),
        Command::Unseen { sets, series } => players::unseen(sets, &series),
        Command::Rollouts { player, decisions, trials, throws, exact, weights } => {
            let sizes = senet_lab::RolloutSizes { decisions, trials, throws };
            players::rollouts(common, player, sizes, exact, weights.as_deref())
        }
        Command::Reviews { series } => players::reviews(common, &series),
        Command::Puzzles { each, themed } => teaching::puzzles(common, each, themed),
        Command::WarmUps { count, series } => teaching::warm_ups(common, count, &series),
        Command::Fit { series } => teaching::fit(common, &series),
        Command::Reasons { judge, series } => teaching::reasons(common, judge, &series),
        Command::Skill { series } => teaching::skill(common, &series),
        Command::Strategy { series } => teaching::strategy(common, &series),
        Command::Match { players, against, series } => players::duel(common, &players, against, &series),
    }
}
