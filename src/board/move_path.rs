//! The line that joins a piece to where it goes. It runs beside the path, clear of the pieces.

use super::geometry::{Point, point};
use super::grid::Grid;
use crate::rules::{Landing, Move, Square};

/// How far the two lanes lie from the middle of the path, in squares. Both pass clear of the pieces.
const LANES: [f32; 2] = [-0.42, 0.42];

#[derive(Clone, Debug, PartialEq)]
pub struct MovePath {
    /// The first is the middle of the piece's square, and the last the middle of where it goes.
    pub stops: Vec<Point>,
    pub ending: PathEnd,
    pub tint: Tint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathEnd {
    /// An arrowhead alone.
    Arrow,
    /// On an empty square.
    Step,
    Swap,
    /// In the Water, which carries the piece back to this place if that is shown.
    Water(Option<Point>),
    /// At something that is in the way.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// A move that is looked at or was played, or an example.
    Plain,
    Best,
    /// A move that could follow.
    Threat,
}

impl MovePath {
    /// A move's path, in the lane with this number.
    pub fn of(grid: Grid, legal: Move, lane: usize, tint: Tint) -> Self {
        let centre = |square| grid.square(square).centre();
        let ending = match legal.landing() {
            Landing::Empty(_) => PathEnd::Step,
            Landing::Swap(Square::WATER) | Landing::Water(Square::WATER) => PathEnd::Water(None),
            Landing::Swap(_) => PathEnd::Swap,
            Landing::Water(shore) => PathEnd::Water(Some(centre(shore))),
            Landing::Off => PathEnd::Arrow,
        };
        let mut middles: Vec<Point> = std::iter::once(legal.from()).chain(legal.path()).map(centre).collect();
        if legal.landing() == Landing::Off {
            middles.push(grid.exit().toward(centre(Square::LAST), -0.5));
        }
        if legal.is_rescue() {
            return Self { stops: middles, ending, tint };
        }
        // The way back from the Water sets off on the other side.
        let lane = if matches!(ending, PathEnd::Water(_)) { 1 } else { lane };
        let aside = LANES[lane % LANES.len()] * grid.cell;
        Self { stops: beside(&middles, aside, legal.landing() == Landing::Off), ending, tint }
    }

    /// An arrow along the path, for a move that could follow.
    pub fn threat(grid: Grid, [from, to]: [u8; 2]) -> Option<Self> {
        let middles: Vec<Point> =
            (from..=to).filter_map(Square::new).map(|square| grid.square(square).centre()).collect();
        if middles.len() < 2 {
            return None;
        }
        let stops = beside(&middles, LANES[1] * grid.cell, false);
        Some(Self { tint: Tint::Threat, ..Self::through(stops) })
    }

    /// A plain arrow through these places.
    pub fn through(stops: Vec<Point>) -> Self {
        Self { stops, ending: PathEnd::Arrow, tint: Tint::Plain }
    }

    /// The way of a piece as far as what stops it.
    pub fn stopped(grid: Grid, from: Square, obstacle: Square) -> Option<Self> {
        let between = |square: &Square| (from.min(obstacle)..=from.max(obstacle)).contains(square);
        let mut middles: Vec<Point> =
            Square::all().filter(between).map(|it| grid.square(it).centre()).collect();
        if obstacle < from {
            middles.reverse();
        }
        let stops = (middles.len() > 1).then(|| beside(&middles, LANES[0] * grid.cell, false))?;
        Some(Self { stops, ending: PathEnd::Stopped, tint: Tint::Plain })
    }
}

/// A line from the first of these middles to the last, which runs `aside` of those between. The way out leaves its lane
/// in time for the gate.
fn beside(middles: &[Point], aside: f32, leaves: bool) -> Vec<Point> {
    let mut stops = Vec::from_iter(middles.first().copied());
    let mut last_shift: Option<Point> = None;
    for (index, pair) in middles.windows(2).enumerate() {
        let step = pair[1] - pair[0];
        let shift = point(-step.y, step.x) * (aside / step.length());
        // Where the path turns, the line goes round the corner.
        if let Some(earlier) = last_shift
            && (earlier - shift).length() > 0.5 * aside.abs()
        {
            stops.push(pair[0] + earlier + shift);
        }
        last_shift = Some(shift);
        let is_gate = leaves && index + 2 == middles.len();
        stops.push(pair[0].toward(pair[1], 0.5) + if is_gate { Point::default() } else { shift });
    }
    stops.extend(middles.last());
    stops
}
