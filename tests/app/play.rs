//! Throwing, choosing, explaining, undoing and animating.

use rand_core::{RngCore, SeedableRng};
use senet::board::geometry::{Point, point};
use senet::board::move_path::PathEnd;
use senet::board::scene::{Count, Mark};
use senet::board::{self, Gesture, Spot};
use senet::play::{self, TableInput};
use senet::rules::{Phase, Side};
use senet::settings::{Speed, Toggle};
use senet::shell::message::{PageEffect, PageMessage};
use senet::ui::{Request, Route};

use crate::{Stored, Tab, choose, pointer, square};

fn marked(tab: &Tab, kind: Mark) -> Vec<u8> {
    tab.frame().scene.marks.iter().filter(|mark| mark.1 == kind).map(|mark| mark.0.number()).collect()
}

fn centre(tab: &Tab, number: u8) -> Point {
    tab.page.context().layout.board.square(square(number)).centre()
}

/// A press, a drag, a release, and the click that a browser may add.
fn drag(tab: &mut Tab, from: u8, to: Point) {
    let click = Gesture::Click(Spot::Square(square(from)));
    for gesture in [Gesture::Press(centre(tab, from)), Gesture::Drag(to), Gesture::Release(to), click] {
        tab.input(pointer(gesture));
    }
    tab.settle();
}

/// The square at which each drawn path begins, and that at which it ends.
fn path_ends(tab: &Tab) -> Vec<[u8; 2]> {
    let grid = tab.page.context().layout.board;
    let ends = |stops: &[Point]| {
        [stops[0], stops[stops.len() - 1]].map(|at| grid.square_at(at).map_or(0, |square| square.number()))
    };
    tab.frame().scene.paths.iter().map(|path| ends(&path.stops)).collect()
}

/// The squares of the pairs and walls that are drawn in full.
fn full_bonds(tab: &Tab) -> Vec<u8> {
    tab.frame().scene.bonds.iter().filter(|bond| bond.is_full).flat_map(|bond| bond.run.numbers()).collect()
}

#[test]
fn five_pieces_share_one_mark_and_a_move_is_drawn_when_it_is_pointed_at_or_pressed() {
    let mut tab = Tab::open("light=7,8,9,10,11&dark=14,30&throws=6");
    assert_eq!(marked(tab.throw(), Mark::Movable), [7, 8, 9, 10, 11]);
    assert!(tab.frame().scene.paths.is_empty() && full_bonds(&tab).is_empty());
    tab.input(TableInput::Board(board::BoardInput::PointAt(Some(Spot::Square(square(8))))));
    assert_eq!((path_ends(&tab), tab.frame().scene.paths[0].ending), (vec![[8, 14]], PathEnd::Swap));
    let pressed = Gesture::Press(centre(&tab, 9));
    assert_eq!(path_ends(tab.input(pointer(pressed))), [[9, 15]]);
}

#[test]
fn a_fall_shows_before_it_is_touched_and_its_way_back_when_it_is() {
    let mut tab = Tab::open("light=26,2&dark=15&throws=1");
    assert_eq!((marked(tab.throw(), Mark::Falling), path_ends(&tab)), (vec![26], vec![[26, 27]]));
    let pressed = Gesture::Press(centre(&tab, 26));
    let shore = centre(&tab, 14);
    assert_eq!(tab.input(pointer(pressed)).frame().scene.paths[0].ending, PathEnd::Water(Some(shore)));
}

#[test]
fn with_guides_off_the_board_shows_only_what_is_asked_for() {
    let mut tab = Tab::open("guides=off&light=3,20,21&dark=5,6&throws=2").reload();
    let frame = tab.throw().frame();
    assert!(frame.scene.marks.is_empty() && frame.scene.bonds.is_empty() && frame.scene.shielded.is_empty());
    assert_eq!(tab.controls().note, None);
    assert_eq!(full_bonds(tab.tap(3)), [5, 6]);
    assert_eq!(marked(tab.input(TableInput::Hint).settle(), Mark::Best).len(), 1);
    assert_eq!(marked(tab.paste("guides=on"), Mark::Movable), [20, 21]);
    assert!(tab.paste("guides=some").event().contains("“guides” cannot be “some”"));
}

#[test]
fn with_guides_off_a_finger_is_warned_of_a_fall() {
    let mut tab = Tab::open("guides=off&light=2,26&dark=9&throws=1");
    let tap = pointer(Gesture::Click(Spot::Square(square(26))));
    assert!(tab.throw().input(tap).event().starts_with("That piece would fall in the Water."));
    assert_eq!(path_ends(&tab), [[26, 27]]);
    assert_eq!(tab.input(tap).pieces()[0], [2, 15]);
}

#[test]
fn the_first_screen_says_what_this_is() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    assert_eq!(tab.event(), "A race game from ancient Egypt, for one or two, here or online.");
    assert!(tab.take_turn().rematch().event().starts_with("Race your light cones"));
}

#[test]
fn a_throw_that_a_wall_has_cost_shows_the_wall() {
    let mut tab = Tab::open("light=3&dark=4,5,6,20,21&throws=4");
    assert!(full_bonds(&tab).is_empty());
    assert_eq!(full_bonds(tab.throw()), [4, 5, 6]);
}

#[test]
fn pairs_and_walls_are_banded_along_the_path_only_and_a_house_shrinks_no_piece() {
    let tab = Tab::open("light=3,18,9,10,11&dark=20,21,26,28,30");
    let scene = tab.frame().scene;
    let bonds: Vec<_> = scene.bonds.iter().map(|bond| (bond.side, bond.run.numbers())).collect();
    assert_eq!(bonds, [(Side::Light, vec![9, 10, 11]), (Side::Dark, vec![20, 21])]);
    assert!(scene.pieces.iter().all(|piece| piece.placement.size == tab.page.context().layout.board.cell));
}

#[test]
fn a_toss_takes_at_most_700_ms_and_shows_nothing_until_the_sticks_lie_still() {
    let mut tab = Tab::open("throws=3");
    let ends = tab.input(TableInput::Throw).stage().wake_at().unwrap();
    assert!(ends - tab.now <= 700.0);
    while tab.now < ends - 20.0 {
        tab.input(TableInput::Throw).input(choose(Spot::Square(square(9)))).now += 16.0;
        assert_eq!(
            (tab.frame().count, marked(&tab, Mark::Movable), tab.game().turns()),
            (None, vec![], &[][..])
        );
    }
    let frame = tab.settle().frame();
    assert_eq!(frame.count, Some(Count::Steps(3)));
    assert_eq!(frame.sticks.iter().filter(|stick| stick.facing > 0.0).count(), 3);
}

#[test]
fn a_tap_on_a_movable_piece_or_on_its_target_moves_it() {
    for tapped in [9, 11] {
        let mut tab = Tab::open("throws=2");
        assert_eq!(marked(tab.throw(), Mark::Movable), [9]);
        assert_eq!(tab.tap(tapped).event(), "Light moved from 9 to 11.");
    }
    let mut tab = Tab::open("light=5,29&dark=1&throws=2");
    tab.throw().input(choose(Spot::Tray(Side::Dark)));
    assert_eq!(tab.event(), "Dark has taken 4 pieces of 5 off the board.");
    assert_eq!(tab.input(choose(Spot::Tray(Side::Light))).pieces()[0], [5]);
}

#[test]
fn a_piece_that_cannot_move_says_why_and_points_at_the_cause() {
    for (link, tapped, why, causes) in [
        ("light=3,20&dark=5,6&throws=2", 3, "Those two guard each other.", &[5, 6][..]),
        ("light=3,20&dark=4,5,6&throws=2", 3, "Those three guard each other.", &[4, 5, 6]),
        ("light=3,20&dark=4,5,6&throws=4", 3, "Three in a row make a wall.", &[4, 5, 6]),
        ("light=3,5&dark=1&throws=2", 3, "Your own piece is in the way on 5.", &[5]),
        ("light=3,24&dark=26&throws=2", 24, "The piece on 26 is in a safe place.", &[26]),
        ("light=25&dark=1&throws=2", 25, "Too far!", &[26]),
        ("light=3,28&dark=1&throws=2", 28, "That piece needs exactly a 3 to leave.", &[]),
        ("light=3&dark=1&throws=2", 1, "That piece belongs to Dark.", &[]),
    ] {
        let mut tab = Tab::open(link);
        assert!(tab.throw().tap(tapped).event().starts_with(why), "{link}: {}", tab.event());
        assert_eq!([marked(&tab, Mark::Obstacle), full_bonds(&tab)].concat(), causes, "{link}");
        assert_eq!(path_ends(&tab), Vec::from_iter(causes.first().map(|&cause| [tapped, cause])), "{link}");
    }
}

#[test]
fn houses_explain_themselves_under_the_rules_in_force() {
    assert_eq!(
        Tab::open("").tap(29).event(),
        "From the House of Re-Atoum, throw a 2 to leave. A piece is safe here."
    );
    assert!(Tab::open("rules=kendall").tap(29).event().ends_with("A piece can be swapped here."));
}

#[test]
fn extra_and_lost_throws_are_made_plain() {
    let mut tab = Tab::open("light=24&dark=1&throws=1,4,2");
    tab.throw().tap(24);
    assert_eq!((tab.prompt(), tab.frame().count), ("Light, throw again!", Some(Count::Again)));
    assert_eq!(tab.throw().event(), "Light threw a 4, but no piece can move.");
    assert_eq!((tab.prompt(), tab.frame().count), ("Light, throw again!", Some(Count::Lost(4))));
    assert_eq!(tab.throw().prompt(), "Dark, throw the sticks.");
}

#[test]
fn a_drag_moves_once_and_only_when_dropped_on_the_target() {
    let mut tab = Tab::open("light=3,10&dark=1&throws=1,1,1&speed=instant");
    let wrong = centre(&tab, 7);
    let right = centre(&tab, 4);
    drag(tab.throw(), 3, wrong);
    assert_eq!((tab.event(), &tab.pieces()[0][..]), ("That piece goes to 4 with this throw.", &[3, 10][..]));
    drag(&mut tab, 3, right);
    assert_eq!(tab.event(), "Light moved from 3 to 4.");
    let wobble = centre(&tab, 11) + point(20.0, 0.0);
    drag(tab.throw(), 11, wobble);
    assert_eq!(tab.event(), "Light moved from 10 to 11.", "a wobbly tap is a tap");
}

#[test]
fn a_press_that_began_in_the_toss_moves_nothing_after_it() {
    let mut tab = Tab::open("throws=2");
    let at = centre(&tab, 9);
    tab.input(TableInput::Throw).input(pointer(Gesture::Press(at))).settle();
    tab.input(pointer(Gesture::Release(at))).input(pointer(Gesture::Click(Spot::Square(square(9)))));
    assert!(tab.game().turns().is_empty());
}

#[test]
fn undo_and_redo_walk_a_whole_game_with_the_same_throws() {
    let mut tab = Tab::open("speed=instant");
    while tab.take_turn().game().position().winner().is_none() {}
    let finished = tab.game().clone();
    assert_eq!(tab.page.route(), Some(&Route::Result));
    tab.close();

    let mut stops = Vec::new();
    while tab.session().can_undo() {
        stops.push(tab.game().clone());
        tab.input(TableInput::Undo);
    }
    let mut replayed = tab.reload();
    while let Some(stop) = stops.pop() {
        assert_eq!(tab.input(TableInput::Redo).game(), &stop);
    }
    while replayed.take_turn().game().position().winner().is_none() {}
    assert_eq!(replayed.game(), &finished);
}

#[test]
fn another_move_after_an_undo_drops_the_redo_but_not_the_throws() {
    let mut tab = Tab::open("");
    tab.set(Toggle::ForcedPlay, false).paste("light=1,10&dark=20").take_turn().throw();
    let second_throw = tab.game().phase();
    assert!(!tab.input(TableInput::Undo).tap(1).session().can_redo());
    assert_eq!(tab.throw().game().phase(), second_throw);
}

#[test]
fn mute_and_reduced_motion_are_respected() {
    let sounds = |tab: &Tab| {
        tab.effects
            .iter()
            .filter(|effect| matches!(effect, PageEffect::Table(play::TableEffect::Sound(..))))
            .count()
    };
    assert!(sounds(Tab::open("").take_turn()) > 0);
    assert_eq!(sounds(Tab::open("").change_settings(|settings| settings.volume = 0).take_turn()), 0);
    assert!(
        !Tab::open("").send(PageMessage::ReducedMotion(true)).input(TableInput::Throw).stage().is_animating()
    );
}

#[test]
fn every_kind_of_move_glides_from_the_old_position_to_the_new() {
    for (link, from) in [
        ("light=9&dark=1&throws=4", 9),
        ("light=3&dark=9&throws=6", 3),
        ("light=26&dark=15&throws=1", 26),
        ("light=26,2&dark=1&throws=6", 26),
        ("light=30,2&dark=1&throws=1", 30),
        ("rules=kendall&light=25&dark=22&throws=3", 25),
    ] {
        let mut tab = Tab::open(link);
        let mut frames = vec![tab.throw().frame()];
        let ends = tab.input(choose(Spot::Square(square(from)))).stage().wake_at().unwrap();
        while tab.now < ends {
            frames.push(tab.frame());
            tab.now += 4.0;
        }
        frames.push(tab.settle().frame());
        assert!(frames.len() > 40, "{link}");
        for pair in frames.windows(2) {
            assert_eq!(pair[0].scene.pieces.len(), 10);
            for piece in &pair[0].scene.pieces {
                let same_side = pair[1].scene.pieces.iter().filter(|next| next.side == piece.side);
                let jump = same_side
                    .map(|next| (next.placement.at - piece.placement.at).length())
                    .fold(f32::MAX, f32::min);
                assert!(jump < 16.0, "{link}: a piece jumps {jump} px");
            }
        }
    }
}

#[test]
fn random_input_never_panics_loses_the_game_or_leaves_it_stuck() {
    for seed in 0..12 {
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
        let mut pick = |count: u32| random.next_u32() % count;
        let link = ["", "rules=kendall", "pieces=7&last=step", "pieces=3&safe=wide"][seed as usize % 4];
        let opponent = ["human", "scribe", "pharaoh&side=dark"][seed as usize % 3];
        let mut tab = Tab::open_with(Stored::new(), &format!("{link}&opponent={opponent}"), seed);
        for _ in 0..3000 {
            let spot = Spot::Square(square(1 + pick(30) as u8));
            let at = point(pick(1280) as f32, pick(800) as f32);
            let gesture = [Gesture::Press(at), Gesture::Drag(at), Gesture::Release(at), Gesture::Click(spot)]
                [pick(4) as usize];
            match pick(20) {
                0..=2 => tab.input(TableInput::Throw),
                3..=5 => tab.input(choose(spot)),
                6..=9 => tab.input(pointer(gesture)),
                10 => tab.input(
                    [
                        TableInput::Undo,
                        TableInput::Redo,
                        TableInput::Hint,
                        TableInput::Board(board::BoardInput::PointAt(Some(spot))),
                    ][pick(4) as usize],
                ),
                11 => tab.set(Toggle::ALL[pick(5) as usize], pick(2) == 0),
                17 => tab.input(TableInput::Type(pick(8) as u8)),
                18 if pick(50) == 0 => tab.request(Request::Learn(0)),
                12 => tab.change_settings(|settings| settings.speed = Speed::ALL[pick(4) as usize]),
                13 => tab.send(PageMessage::Resized(at)),
                14 if tab.page.route().is_some() => tab.rematch(),
                14 | 15 => tab.take_turn(),
                16 => tab.think(),
                _ => {
                    tab.now += f64::from(pick(500));
                    tab.send(PageMessage::Tick)
                }
            };
            assert!(tab.frame().scene.pieces.iter().all(|piece| piece.placement.at.length().is_finite()));
        }
        assert_eq!(tab.reload().game(), tab.page.table().own_game().game());
        tab.set(Toggle::RealSticks, false);
        tab.close().take_offer();
        tab.input(pointer(Gesture::Cancel)).settle();
        let throws = tab.game().throw_count();
        assert!(
            tab.take_turn().take_turn().game().throw_count() > throws
                || matches!(tab.game().phase(), Phase::Over(_))
        );
    }
}

#[test]
fn the_throw_button_ends_a_move_in_a_game_but_not_in_a_lesson() {
    let moves_on = |tab: &mut Tab, piece| {
        assert!(tab.throw().input(choose(Spot::Square(square(piece)))).stage().is_animating());
        tab.input(TableInput::Throw).stage().is_animating()
    };
    let mut tab = Tab::open("opponent=human&throws=2&speed=normal");
    assert!(!moves_on(&mut tab, 9));
    assert!(moves_on(tab.request(Request::Learn(0)), 5));
    assert_eq!(tab.input(TableInput::Throw).settle().prompt(), "Three blank sides, so three squares.");
}
