//! What a board looks like at a given moment, to the eye and to a screen reader.

use super::explanation::TapAnswer;
use super::geometry::{point, wave};
use super::motion::MotionKind;
use super::move_path::{MovePath, Tint};
use super::scene::{DrawnPiece, Mark, Placement, Scene};
use super::state::{Board, PressState, move_at};
use super::view::{Access, Highlights, View};
use crate::insight::Threat;
use crate::rules::{Refusal, Side, Square, Squares};
use crate::text::Narrator;

/// The button that lies over a square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareButton {
    pub label: String,
    /// `movable` if its piece can be picked up, `live` if a piece can go there, and otherwise empty.
    pub class: &'static str,
    /// Whether Tab stops on it.
    pub is_stop: bool,
}

/// A button for each square, in the order of the path.
pub fn square_buttons(board: &Board, view: &View, narrator: Narrator) -> Vec<SquareButton> {
    let is_target = |square| view.moves().iter().any(|legal| legal.target() == Some(square));
    let button = |square| SquareButton {
        label: narrator.square(view.position, square, view.moves()),
        class: match (view.can_lift(square), is_target(square)) {
            (true, _) => "movable",
            (false, true) => "live",
            (false, false) => "",
        },
        is_stop: match view.access {
            Access::Arrange => square == board.cursor.unwrap_or(Square::FIRST),
            _ => view.can_lift(square) || square == view.first_stop(),
        },
    };
    Square::all().map(button).collect()
}

/// The marks and pieces at this time, with those in the trays.
pub fn scene(board: &Board, view: &View, now: f64) -> Scene {
    let motion = board.motion.map(|motion| (motion.kind, motion.fraction(now)));
    let position =
        if let Some((MotionKind::Travel(travel), _)) = motion { travel.before } else { view.position };
    let mut scene = Scene { shielded: view.highlights.shielded, ..Scene::default() };
    if let Some(trays) = view.trays {
        for side in Side::BOTH {
            for slot in 0..view.count_gone(position, side) {
                let placement = Placement::in_tray(trays[side], slot, view.rules.pieces.get());
                scene.pieces.push(DrawnPiece::resting(side, placement));
            }
        }
    }
    let in_trays = scene.pieces.len();
    match motion {
        None => show_at_rest(&mut scene, board, view),
        Some((MotionKind::Travel(travel), fraction)) => {
            travel.show(&mut scene, view.grid, view.way_out(position), fraction)
        }
        Some((MotionKind::Toss(_), _)) => scene.add_pieces(view.grid, position, Squares::NONE),
        Some((MotionKind::Stuck(side), fraction)) => {
            scene.add_pieces(view.grid, position, Squares::NONE);
            let shake = point(0.05 * view.grid.cell * wave(3.0 * fraction) * (1.0 - fraction), 0.0);
            for piece in scene.pieces.iter_mut().skip(in_trays).filter(|piece| piece.side == side) {
                piece.placement.at = piece.placement.at + shake;
            }
        }
        Some((MotionKind::Celebration(winner), fraction)) => {
            for (index, piece) in scene.pieces.iter_mut().filter(|piece| piece.side == winner).enumerate() {
                piece.lift = 0.5 * wave(4.0 * fraction - 0.1 * index as f32).max(0.0) * (1.0 - fraction);
            }
            scene.add_pieces(view.grid, position, Squares::NONE);
        }
    }
    scene
}

fn show_at_rest(scene: &mut Scene, board: &Board, view: &View) {
    let grid = view.grid;
    let highlights = view.highlights;
    let cause = match board.explanation {
        Some(TapAnswer::Stuck(square, refusal)) => Some((square, Some(refusal))),
        Some(TapAnswer::Special(square)) => Some((square, None)),
        _ => None,
    };
    let held = board.held_piece().and_then(|square| view.move_from(square));
    let looked_at = held.or(board.pointed_at.and_then(|spot| move_at(view, spot)));
    let previewed = looked_at.or(highlights.starred.filter(|_| cause.is_none())).or(highlights.coming);

    if let Some(coming) = highlights.coming {
        scene.marks.push((coming.from(), Mark::Subject));
    }
    if let Some(starred) = highlights.starred {
        scene.marks.push((starred.from(), Mark::Best));
    }
    if let Some(last) = highlights.trail {
        scene.mark(last.end().into_iter().chain([last.from()]).collect(), Mark::Trail);
    }
    for (&legal, path) in view.moves().iter().zip(MovePath::of_choices(grid, view.moves())) {
        if highlights.marks_moves || held == Some(legal) {
            scene.marks.push((legal.from(), Mark::Movable));
        }
        // While one move is looked at or refused, the others would only confuse.
        if previewed == Some(legal) {
            let tint = if previewed == highlights.starred { Tint::Best } else { path.tint };
            scene.paths.push(MovePath { tint, is_singled_out: true, token: None, ..path });
        } else if highlights.marks_moves && previewed.is_none() && !matches!(cause, Some((_, Some(_)))) {
            scene.paths.push(path);
        }
    }
    if let Some(legal) = previewed
        && scene.paths.is_empty()
    {
        let tint = if previewed == highlights.starred { Tint::Best } else { Tint::Played };
        scene.paths.push(MovePath::of(grid, legal, 0, tint));
    }
    if let Some((square, refusal)) = cause
        && previewed.is_none()
    {
        scene.marks.push((square, Mark::Subject));
        scene.mark(refusal.map_or(Squares::NONE, Refusal::causes), Mark::Obstacle);
        scene.needed_throw = matches!(refusal, Some(Refusal::NeedsExactly(_))).then_some(square);
    }

    let carried =
        if let PressState::Carrying { piece, at, .. } = board.press { Some((piece, at)) } else { None };
    let lifted = carried.map_or(Squares::NONE, |(from, _)| Squares::NONE.with(from));
    scene.add_pieces(grid, view.position, lifted);
    let is_calm = cause.is_none() && carried.is_none();
    match previewed {
        Some(legal) => scene.preview(grid, view.position.turn(), legal, view.way_out(view.position)),
        None if is_calm && highlights.played.or(highlights.better).is_some() => compare_moves(scene, view),
        None => {}
    }
    if is_calm
        && previewed == highlights.starred
        && (previewed.is_some() || highlights.threat != Threat::default())
    {
        show_threat(scene, view);
    }
    if let Some((from, at)) = carried
        && let Some(side) = view.position.side_at(from)
    {
        let placement = Placement { at, size: 1.1 * grid.cell };
        scene.pieces.push(DrawnPiece { lift: 0.15, ..DrawnPiece::resting(side, placement) });
    }
}

fn show_threat(scene: &mut Scene, view: &View) {
    let Highlights { threat, starred, played, .. } = view.highlights;
    // A hint draws the move that it is compared with too.
    if starred.is_some()
        && let Some(rival) = played
    {
        scene.paths.push(MovePath::of(view.grid, rival, 1, Tint::Played));
    }
    scene.paths.extend(threat.arrows.into_iter().filter_map(|arrow| MovePath::threat(view.grid, arrow)));
    scene.mark(Squares::from_bits(threat.squares), Mark::Subject);
}

/// Draws a move that was played, and one that is better. They run side by side where they overlap.
fn compare_moves(scene: &mut Scene, view: &View) {
    let moves = [
        (view.highlights.played, Tint::Played, Mark::Trail),
        (view.highlights.better, Tint::Best, Mark::Best),
    ];
    for (lane, (legal, tint, mark)) in moves.into_iter().enumerate() {
        if let Some(legal) = legal {
            scene.paths.push(MovePath::of(view.grid, legal, lane, tint));
            scene.marks.push((legal.from(), mark));
        }
    }
}
