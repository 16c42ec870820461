//! The values with which a part's sweeps begin. The nearer they are, the fewer sweeps it takes.

use senet::rules::{Square, Squares};

use super::sweep::Schedule;
use crate::table::CERTAIN;
use crate::table::index::Index;

/// Gives each block the values of a solved one in which a single piece stands further on, or else even chances.
pub fn fill(index: &Index, schedule: &Schedule, solved: &[u16], open: &mut [u16]) {
    let width = index.layer(schedule.pieces).width();
    for occupied in schedule.blocks() {
        let block = &mut open[index.block(occupied) - solved.len()..][..width];
        let start = further_on(occupied).map(|ahead| index.block(ahead));
        match start.and_then(|start| solved.get(start..start + width)) {
            Some(alike) => block.copy_from_slice(alike),
            None => block.fill(CERTAIN / 2),
        }
    }
}

/// The foremost piece that has a free square ahead among the last three goes to the nearest of those. It passes no
/// other, so each lane keeps its meaning.
fn further_on(occupied: Squares) -> Option<Squares> {
    let last_three = Squares::span(Square::THREE_TRUTHS, Square::LAST);
    let free = last_three.iter().filter(|&square| !occupied.contains(square)).last()?;
    let piece = occupied.iter().take_while(|&square| square < free).last()?;
    let nearest = last_three.iter().find(|&square| square > piece)?;
    Some(occupied.without(piece).with(nearest))
}
