//! How pieces carry out a move: hops, then a swap, a splash or a flight to the tray.

use crate::board::geometry::{Point, arc, ease, point, progress};
use crate::board::grid::Grid;
use crate::board::scene::{DrawnPiece, Placement, Scene};
use crate::board::sound::Sound;
use crate::rules::{Landing, Move, Position, Square, Squares};

// Milliseconds at normal speed.
const HOP: f32 = 135.0;
const LONE_HOP: f32 = 210.0;
const SET_DOWN: f32 = 90.0;
const CROSSING: f32 = 400.0;
const SINKING: f32 = 380.0;
const DRIFTING: f32 = 520.0;
const BOBBING: f32 = 300.0;
const FLIGHT: f32 = 480.0;

/// A move that is being shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Travel {
    pub before: Position,
    pub played: Move,
    /// Where a dragged piece was let go; it does not hop the way again.
    pub dropped_at: Option<Point>,
}

impl Travel {
    fn hops(self) -> usize {
        if self.dropped_at.is_some() { 1 } else { self.played.path().count() }
    }

    fn hop_length(self) -> f32 {
        match (self.dropped_at, self.played.landing(), self.hops()) {
            (Some(_), Landing::Off, _) | (_, _, 0) => 0.0,
            (Some(_), ..) => SET_DOWN,
            _ if self.played.is_rescue() => DRIFTING,
            (None, _, 1) => LONE_HOP,
            (None, ..) => HOP,
        }
    }

    /// When the hopping ends.
    fn arrival(self) -> f32 {
        self.hops() as f32 * self.hop_length()
    }

    /// When a swapped piece sets off: as the mover begins its last hop.
    fn swap_start(self) -> f32 {
        self.arrival() - self.hop_length()
    }

    /// The piece that meets the Water: when it does, and where it ends.
    fn fall(self) -> Option<(f32, Square)> {
        match (self.played.landing(), self.played.swapped_to()) {
            (Landing::Water(shore), _) => Some((self.arrival(), shore)),
            (Landing::Swap(Square::WATER), _) => Some((self.arrival(), Square::WATER)),
            (_, Some(shore)) if self.played.sinks_other() => Some((self.swap_start() + CROSSING, shore)),
            _ => None,
        }
    }

    pub fn length(self) -> f32 {
        match (self.fall(), self.played.landing()) {
            (Some((splash, Square::WATER)), _) => splash + SINKING + BOBBING,
            (Some((splash, _)), _) => splash + SINKING + DRIFTING,
            (None, Landing::Swap(_)) => self.swap_start() + CROSSING,
            (None, Landing::Off) => self.arrival() + FLIGHT,
            (None, _) => self.arrival(),
        }
    }

    pub fn sounds(self) -> Vec<(Sound, f32)> {
        let mut sounds: Vec<_> =
            (0..self.hops()).map(|hop| (Sound::Hop, (hop + 1) as f32 * self.hop_length())).collect();
        match (self.fall(), self.played.landing()) {
            (Some((splash, _)), _) => sounds.push((Sound::Splash, splash)),
            (None, Landing::Swap(_)) => sounds.push((Sound::Swap, self.length())),
            (None, Landing::Off) => sounds.push((Sound::Home, self.length())),
            (None, _) => {}
        }
        sounds
    }

    /// Puts every piece on the board into the scene. `off` is the mover's next place in its tray.
    pub fn show(self, scene: &mut Scene, board: Grid, off: Placement, fraction: f32) {
        let time = fraction * self.length();
        let from = self.played.from();
        let mut moving = Squares::NONE.with(from);
        if let Landing::Swap(target) = self.played.landing() {
            moving = moving.with(target);
        }
        scene.add_pieces(board, self.before, moving);

        let mut mover = self.hopping(board, time);
        if self.played.falls() {
            self.sink(&mut mover, scene, board, time);
        } else if self.played.landing() == Landing::Off {
            let flown = progress(time, self.arrival(), self.length());
            mover.placement = mover.placement.toward(off, ease(flown));
            mover.lift += 0.7 * arc(flown);
        }
        scene.pieces.push(mover);

        if let Landing::Swap(target) = self.played.landing() {
            let crossed = progress(time, self.swap_start(), self.swap_start() + CROSSING);
            let end = if self.played.sinks_other() { Square::WATER } else { from };
            let placement = Placement::on(board, target).toward(Placement::on(board, end), ease(crossed));
            let side = self.before.turn().other();
            let mut swapped =
                DrawnPiece { lift: 0.62 * arc(crossed), ..DrawnPiece::resting(side, placement) };
            if self.played.sinks_other() {
                self.sink(&mut swapped, scene, board, time);
            }
            scene.pieces.push(swapped);
        }
    }

    /// Once the piece has met the Water, it goes under and comes up where it ends.
    fn sink(self, piece: &mut DrawnPiece, scene: &mut Scene, board: Grid, time: f32) {
        let Some((splash, shore)) = self.fall().filter(|&(splash, _)| time > splash) else { return };
        let sunk = progress(time, splash, splash + SINKING);
        let drifted = ease(progress(time, splash + SINKING, self.length()));
        scene.splash = Some(progress(time, splash, self.length() - DRIFTING / 3.0));
        piece.placement = Placement::on(board, Square::WATER).toward(Placement::on(board, shore), drifted);
        piece.placement.size *= 1.0 - 0.3 * sunk * (1.0 - drifted);
        piece.placement.at = piece.placement.at + point(0.0, 0.1 * board.cell * arc(sunk));
        piece.opacity = 1.0 - 0.7 * sunk * (1.0 - drifted);
        piece.lift = if shore == Square::WATER { 0.0 } else { 0.2 * arc(drifted) };
    }

    fn hopping(self, board: Grid, time: f32) -> DrawnPiece {
        let side = self.before.turn();
        let stop = |hops| {
            let last_reached = self.played.path().take(hops).last();
            Placement::on(board, last_reached.unwrap_or(self.played.from()))
        };
        let hops =
            if self.arrival() > 0.0 { progress(time, 0.0, self.arrival()) * self.hops() as f32 } else { 0.0 };
        if let Some(at) = self.dropped_at {
            let dropped = Placement { at, size: board.cell };
            return DrawnPiece::resting(side, dropped.toward(stop(usize::MAX), hops));
        }
        let done = hops as usize;
        let part = hops.fract();
        DrawnPiece {
            lift: 0.24 * arc(part),
            ..DrawnPiece::resting(side, stop(done).toward(stop(done + 1), ease(part)))
        }
    }
}
