//! Everything fits, at every size.

use senet::board::geometry::{Point, point};
use senet::board::layout::{Layout, LayoutOptions};
use senet::rules::{Side, Square};
use senet::shell::message::PageMessage;
use senet::ui::Route;

use crate::Tab;

#[test]
fn from_360_by_640_up_everything_fits_with_squares_of_48() {
    for short in (360..1500).step_by(7) {
        for long in (short.max(640)..2600).step_by(13) {
            for window in [point(short as f32, long as f32), point(long as f32, short as f32)] {
                assert_fits(window, LayoutOptions::default(), 48.0);
                assert_fits(window, LayoutOptions { chance_bar: true, ..LayoutOptions::default() }, 44.0);
            }
        }
    }
}

#[test]
fn whatever_is_needed_has_a_place_of_its_own_down_to_the_smallest_window() {
    for flags in 0..32 {
        let [chance_bar, real_sticks, face_to_face, languages, is_large] =
            [1, 2, 4, 8, 16].map(|bit| flags & bit != 0);
        let options = LayoutOptions {
            chance_bar,
            real_sticks,
            face_to_face,
            languages,
            font_size: if is_large { 24.0 } else { 16.0 },
        };
        let strips = 24 * u16::from(chance_bar) + 48 * u16::from(languages);
        for width in (320..1400_u16).step_by(23) {
            for height in (260..1400_u16).step_by(19) {
                if width >= 480 || height >= 560 {
                    assert_fits(point(width.into(), (height + strips).into()), options, 20.0);
                }
            }
        }
    }
    assert_fits(point(780.0, 280.0), LayoutOptions::default(), 44.0);
    assert_fits(point(320.0, 568.0), LayoutOptions::default(), 44.0);
}

fn assert_fits(window: Point, options: LayoutOptions, least_cell: f32) {
    let layout = Layout::new(window, options);
    let case = format!("{window:?} {options:?}");
    assert_eq!(layout.size, window, "{case}");
    assert!(layout.board.cell >= least_cell, "{case}");
    assert!(
        layout.throw.height >= if options.real_sticks { 90.0 } else { 44.0 } && layout.throw.width >= 136.0,
        "{case}"
    );
    assert!(layout.mat.width.min(layout.mat.height) >= 48.0 && layout.aside.width >= 136.0, "{case}");
    let mut parts = vec![
        layout.board.bounds(),
        layout.status,
        layout.tools,
        layout.menu,
        layout.mat,
        layout.throw,
        layout.aside,
    ];
    parts.extend(layout.trays.0);
    parts.extend(layout.names.0);
    parts.extend([layout.chance_bar, layout.languages, layout.title].into_iter().flatten());
    if let Some(edge) = layout.far_edge {
        parts.extend([edge.status, edge.throw]);
    }
    for (index, part) in parts.iter().map(|part| part.inset(0.1)).enumerate() {
        assert_eq!(part.union(layout.bounds()), layout.bounds(), "part {index} at {case}");
        assert!(!parts[..index].iter().any(|other| other.overlaps(part)), "part {index} at {case}");
    }
}

#[test]
fn the_path_is_unbroken_either_way_up_and_in_a_window_of_no_size() {
    for window in [point(1280.0, 800.0), point(360.0, 640.0), point(0.0, 0.0), point(10.0, 5000.0)] {
        let board = Layout::new(window, LayoutOptions::default()).board;
        for square in Square::all() {
            assert_eq!(board.square_at(board.square(square).centre()), Some(square));
            let steps = [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)];
            assert!(steps.into_iter().any(|step| board.beside(square, step) == square.offset(1)));
        }
    }
}

#[test]
fn two_people_can_sit_face_to_face_on_a_tablet_but_not_in_a_lesson_or_against_the_computer() {
    let far_edge = |tab: &Tab| tab.page.context().layout.far_edge;
    let mut tab = Tab::open("");
    tab.go(Route::NewGame).click("Two players sit").click("Start");
    let layout = tab.page.context().layout;
    let far = far_edge(&tab.reload()).unwrap();
    let board = layout.board.bounds();
    assert!([far.status, far.throw, layout.seat(Side::Dark)].iter().all(|place| place.bottom() <= board.y));
    assert!(
        [layout.status, layout.throw, layout.seat(Side::Light)].iter().all(|place| place.y >= board.bottom())
    );
    assert!(far_edge(tab.reload().send(PageMessage::LearnOn)).is_none());
    assert!(far_edge(tab.reload().send(PageMessage::Resized(point(390.0, 844.0)))).is_none());
    assert!(far_edge(tab.paste("opponent=cat")).is_none());
}
