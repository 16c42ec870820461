//! The commands behind what the page teaches: reasons, skill, the strategy guide and the puzzles.

use senet::insight::SCALE;
use senet_lab::{self as lab, LabError};

use crate::arguments::{Common, Name, Series};
use crate::players::judge;
use crate::tables;

pub fn puzzles(common: &Common, each: usize, themed: usize) -> Result<(), LabError> {
    let table = tables::open(common)?;
    let graded = lab::pick_puzzles(&table, each)?;
    print!("{graded}{}", lab::pick_themed_puzzles(&table, themed, &graded)?);
    Ok(())
}

pub fn warm_ups(common: &Common, count: usize, series: &Series) -> Result<(), LabError> {
    let network = judge(common, series, Name::Network)?;
    print!("{}", lab::pick_warm_ups(common.rules(), &*network, count, series.single_seeds())?);
    Ok(())
}

pub fn fit(common: &Common, series: &Series) -> Result<(), LabError> {
    println!(
        "{}",
        lab::fit_reasons(common.rules(), &*judge(common, series, Name::Network)?, series.games() as u64)
    );
    Ok(())
}

pub fn reasons(common: &Common, name: Name, series: &Series) -> Result<(), LabError> {
    let found = lab::reason_coverage(common.rules(), &*judge(common, series, name)?, series.single_seeds());
    let share = |[some, all]: [usize; 2]| format!("{:.1}% of {all}", 100.0 * some as f64 / all.max(1) as f64);
    println!(
        "{} possible mistakes of a point or more get a reason, and {} that were played",
        share(found.possible),
        share(found.played)
    );
    println!("In {} choices it hardly matters", share(found.close));
    for (key, count) in found.by_fact {
        println!("{key}: {}", share([count, found.possible[1]]));
    }
    Ok(())
}

pub fn skill(common: &Common, series: &Series) -> Result<(), LabError> {
    let network = judge(common, series, Name::Network)?;
    for level in SCALE {
        for placement in lab::rated_as_itself(common.rules(), &*network, level, series.single_seeds()) {
            println!(
                "{} over {} games: nearest to itself in {:.1}%, in the range in {:.1}%, which is {:.0} wide on average",
                level.key(),
                placement.games,
                100.0 * placement.nearest,
                100.0 * placement.in_range,
                placement.width
            );
        }
    }
    Ok(())
}

pub fn strategy(common: &Common, series: &Series) -> Result<(), LabError> {
    print!("{}", lab::measure_principles(&tables::open(common)?, series.single_seeds()));
    Ok(())
}
