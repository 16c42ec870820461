//! The line that joins a piece to where it goes. Lines run beside the path, each in a colour of its own.

use super::geometry::{Point, point};
use super::grid::Grid;
use crate::rules::{Landing, Move, Square};

/// How far the two lanes lie from the middle of the path, in squares. Both pass clear of the pieces.
const LANES: [f32; 2] = [-0.42, 0.42];
/// So many lines make a tangle if any two run side by side.
const MANY: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct MovePath {
    /// The first is the middle of the piece's square, and the last the middle of where it goes.
    pub stops: Vec<Point>,
    pub ending: PathEnd,
    pub tint: Tint,
    /// Whether it is the one move that is looked at or spoken of, and not one of a choice.
    pub is_singled_out: bool,
    /// Where lines would tangle, the piece and its destination wear the token with this number instead.
    pub token: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathEnd {
    /// An arrowhead alone.
    Arrow,
    /// On an empty square.
    Step,
    Swap,
    /// In the Water, which carries the piece back to this place.
    Water(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    /// The move with this place among those on offer.
    Choice(u8),
    /// A move that was played, or an example.
    Played,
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
            Landing::Swap(_) => PathEnd::Swap,
            Landing::Water(shore) => PathEnd::Water(centre(shore)),
            Landing::Off => PathEnd::Arrow,
        };
        let mut middles: Vec<Point> = std::iter::once(legal.from()).chain(legal.path()).map(centre).collect();
        if legal.landing() == Landing::Off {
            middles.push(grid.exit().toward(centre(Square::LAST), -0.5));
        }
        // The way back from the Water sets off on the other side.
        let lane = if matches!(ending, PathEnd::Water(_)) { 1 } else { lane };
        let aside = LANES[lane % LANES.len()] * grid.cell;
        Self {
            stops: beside(&middles, aside, legal.landing() == Landing::Off),
            ending,
            tint,
            is_singled_out: true,
            token: None,
        }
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
        Self { stops, ending: PathEnd::Arrow, tint: Tint::Played, is_singled_out: true, token: None }
    }

    /// The paths of the moves on offer, which come in the order of their pieces. Two that pass the same square get
    /// different lanes.
    pub fn of_choices(grid: Grid, moves: &[Move]) -> Vec<Self> {
        let mut taken_up_to = [0; LANES.len()];
        let free_lane = |legal: &Move| {
            let (from, to) = (legal.from().number(), legal.target().map_or(u8::MAX, Square::number));
            let lane = taken_up_to.iter().position(|&taken| taken < from.min(to))?;
            taken_up_to[lane] = from.max(to);
            Some(lane)
        };
        let lanes: Vec<_> = moves.iter().map(free_lane).collect();
        let would_tangle = lanes.contains(&None) || (moves.len() >= MANY && lanes.contains(&Some(1)));
        let mut paths = Vec::new();
        for (index, (&legal, lane)) in (0..).zip(moves.iter().zip(lanes)) {
            let path = Self::of(grid, legal, lane.unwrap_or_default(), Tint::Choice(index));
            paths.push(Self { is_singled_out: false, token: would_tangle.then_some(index), ..path });
        }
        paths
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
