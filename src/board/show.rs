//! What a board looks like at a given moment, to the eye and to a screen reader.

use super::explanation::TapAnswer;
use super::geometry::{point, wave};
use super::markings::Markings;
use super::motion::MotionKind;
use super::move_path::{MovePath, PathEnd, Tint};
use super::scene::{DrawnPiece, Mark, Placement, Scene};
use super::state::{Board, PressState, move_at};
use super::view::{Access, View};
use crate::rules::{Move, Refusal, Side, Square, Squares, Walls, judge};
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
    let mut scene =
        Scene { markings: Markings::of(view.rules), shielded: view.highlights.shielded, ..Scene::default() };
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
    scene.show_bonds(view.highlights.bonds_in_full);
    for bond in &mut scene.bonds {
        bond.is_wall &= view.rules.walls == Walls::On;
    }
    scene.bonds.retain(|bond| bond.is_full || !view.highlights.hides_bonds);
    scene
}

fn show_at_rest(scene: &mut Scene, board: &Board, view: &View) {
    let grid = view.grid;
    let highlights = view.highlights;
    let carried =
        if let PressState::Carrying { piece, at, .. } = board.press { Some((piece, at)) } else { None };
    let lifted = carried.map_or(Squares::NONE, |(from, _)| Squares::NONE.with(from));
    scene.add_pieces(grid, view.position, lifted);

    let warned = if let Some(TapAnswer::WouldFall(square)) = board.explanation { Some(square) } else { None };
    let held = board.held_piece().or(warned).and_then(|square| view.move_from(square));
    let looked_at = held.or(board.pointed_at.and_then(|spot| move_at(view, spot)));
    let is_explaining = matches!(board.explanation, Some(TapAnswer::Stuck(..) | TapAnswer::Special(_)));
    let previewed = looked_at.or(highlights.starred.filter(|_| !is_explaining)).or(highlights.coming);

    if let Some(last) = highlights.trail {
        scene.mark(last.end().into_iter().chain([last.from()]).collect(), Mark::Trail);
    }
    if let Some(starred) = highlights.starred {
        scene.marks.push((starred.from(), Mark::Best));
    }
    mark_moves(scene, view, previewed);
    show_lost_throw(scene, view);
    match (previewed, board.explanation) {
        (Some(legal), _) => {
            let tint = if previewed == highlights.starred { Tint::Best } else { Tint::Plain };
            scene.paths.push(MovePath::of(grid, legal, 0, tint));
            scene.preview(grid, view.position.turn(), legal, view.way_out(view.position));
        }
        (None, Some(TapAnswer::Stuck(square, refusal))) => scene.show_refusal(grid, square, refusal),
        (None, Some(TapAnswer::Special(square))) => scene.marks.push((square, Mark::Subject)),
        (None, _) => compare_moves(scene, view),
    }
    if let Some((from, at)) = carried
        && let Some(side) = view.position.side_at(from)
    {
        let placement = Placement { at, size: 1.1 * grid.cell };
        scene.pieces.push(DrawnPiece { lift: 0.15, ..DrawnPiece::resting(side, placement) });
    }
}

/// The pieces that can move share one mark. Only a fall is shown before it is looked at.
fn mark_moves(scene: &mut Scene, view: &View, previewed: Option<Move>) {
    for &legal in
        view.moves().iter().filter(|&&legal| view.highlights.marks_moves || previewed == Some(legal))
    {
        let falls = legal.falls();
        scene.marks.push((legal.from(), if falls { Mark::Falling } else { Mark::Movable }));
        if falls && previewed != Some(legal) {
            let path = MovePath::of(view.grid, legal, 0, Tint::Plain);
            scene.paths.push(MovePath { ending: PathEnd::Water(None), ..path });
        }
    }
}

/// Shows the pairs and walls that have cost the player their throw.
fn show_lost_throw(scene: &mut Scene, view: &View) {
    let Access::Play { lost: Some((before, throw)), .. } = view.access else { return };
    for from in before.pieces(before.turn()).iter().filter(|_| !view.highlights.hides_bonds) {
        if let Err(refusal @ (Refusal::Guarded { .. } | Refusal::Blockade(_))) =
            judge(view.rules, before, throw, from)
        {
            scene.show_bonds(refusal.causes());
        }
    }
}

/// Draws a move that was played, one that is better, and why. The two run side by side where they overlap.
fn compare_moves(scene: &mut Scene, view: &View) {
    let moves = [
        (view.highlights.played, Tint::Plain, Mark::Trail),
        (view.highlights.better, Tint::Best, Mark::Best),
    ];
    for (lane, (legal, tint, mark)) in moves.into_iter().enumerate() {
        if let Some(legal) = legal {
            scene.paths.push(MovePath::of(view.grid, legal, lane, tint));
            scene.marks.push((legal.from(), mark));
        }
    }
    let threat = view.highlights.threat;
    scene.paths.extend(threat.arrows.into_iter().filter_map(|arrow| MovePath::threat(view.grid, arrow)));
    scene.mark(Squares::from_bits(threat.squares), Mark::Subject);
}
