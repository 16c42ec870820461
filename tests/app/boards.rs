//! The boards in screens take the gestures of the table's, and refuse in its words.

use senet::board::geometry::{Point, point};
use senet::board::picture::Picture;
use senet::board::scene::Scene;
use senet::board::{BoardInput, Gesture};
use senet::learn::Puzzle;
use senet::shell::screens::ScreenMessage;
use senet::ui::{Artwork, Route};

use crate::{Tab, square};

fn scene_and_centre(tab: &Tab, number: u8) -> (Scene, Point) {
    let view = tab.screens.view().unwrap();
    match view.descendants().into_iter().find_map(|node| node.art.clone()) {
        Some(Artwork::Picture(Picture::Board { board, scene, .. })) => {
            (scene, board.square(square(number)).centre())
        }
        other => panic!("{other:?}"),
    }
}

/// Carries a piece to a square, or off the board. It must follow the pointer on its way.
fn drag(tab: &mut Tab, from: u8, to: Option<u8>) -> &mut Tab {
    let gesture = |tab: &mut Tab, gesture| {
        tab.send_to_screens(ScreenMessage::Board(BoardInput::Pointer(gesture)));
    };
    let end = to.map_or(point(-99.0, -99.0), |to| scene_and_centre(tab, to).1);
    gesture(tab, Gesture::Press(scene_and_centre(tab, from).1));
    gesture(tab, Gesture::Drag(end));
    let (scene, _) = scene_and_centre(tab, from);
    assert!(scene.pieces.iter().any(|piece| piece.placement.at == end && piece.lift > 0.0));
    gesture(tab, Gesture::Release(end));
    tab
}

#[test]
fn a_puzzle_is_solved_by_a_drag_and_explains_a_wrong_drop() {
    let best = Puzzle::all()[0].moves[0].0;
    let mut tab = Tab::open("");
    let (from, to) = (best.from().number(), best.target().unwrap().number());
    tab.go(Route::Puzzles).act("Choose your", "Easy");
    assert!(
        drag(&mut tab, from, None).text().starts_with(&format!("That piece goes to {to} with this throw."))
    );
    assert!(drag(&mut tab, from, Some(to)).text().contains("|Yes, "));
}

#[test]
fn the_review_refuses_as_the_table_does_and_weighs_another_move() {
    let mut tab = Tab::open("light=3,20,26&dark=4,5&throws=1");
    let refusal = tab.throw().tap(3).event().to_owned();
    tab.tap(20).go(Route::Review(None)).click("Mistakes").think_for(99).act("Place in the game", "0");
    assert!(refusal.contains("guard") && tab.click("Square 3.").text().starts_with(&refusal));
    assert!(
        drag(&mut tab, 26, Some(27)).text().contains("26 to 27 is worse than 20 to 21"),
        "{}",
        tab.text()
    );
    assert_eq!(tab.pieces()[0], [3, 21, 26], "the game is not touched");
}

#[test]
fn the_editor_moves_swaps_and_removes_pieces_by_dragging() {
    let mut tab = Tab::open("light=1,2&dark=3,4");
    tab.go(Route::SetUp);
    drag(&mut tab, 1, Some(20));
    drag(&mut tab, 2, Some(3));
    drag(&mut tab, 4, None);
    assert!(drag(&mut tab, 20, Some(27)).text().contains("no piece can stand on 27"));
    assert_eq!(tab.click("Same device").pieces(), [vec![3, 20], vec![2]]);
}
