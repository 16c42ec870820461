//! One named example for each switch.

use senet::rules::*;

use crate::{board, numbers, square, squares};

fn with(switch: Switch, value: &str) -> RuleSet {
    switch.set(RuleSet::CLASSIC, value).unwrap()
}

#[test]
fn every_value_reads_back_and_no_other_is_taken() {
    for switch in Switch::ALL {
        for &value in switch.values() {
            assert_eq!(switch.get(with(switch, value)), value);
        }
        assert_eq!(switch.set(RuleSet::CLASSIC, "8"), None);
    }
    assert_eq!(
        Switch::ALL.map(|switch| switch.get(RuleSet::KENDALL)),
        ["5", "5", "back", "end", "none", "any", "wait", "on", "stop", "back", "back", "none", "light"]
    );
}

#[test]
fn three_to_seven_pieces_alternate_from_square_1() {
    let dark = |count| numbers(Position::start(with(Switch::Pieces, count)).pieces(Side::Dark));
    assert_eq!(dark("3"), [2, 4, 6]);
    assert_eq!(dark("7"), [2, 4, 6, 8, 10, 12, 14]);
}

#[test]
fn four_painted_sides_may_count_five() {
    let rules = with(Switch::AllPainted, "5");
    assert_eq!((rules.steps(Throw::AllPainted), rules.throw_of(6)), (5, None));
}

#[test]
fn a_piece_moves_backward_only_when_none_can_go_forward() {
    let rules = with(Switch::WithNoMove, "back");
    let played = board(rules, &[25], &[1]).judge(25, 3).unwrap();
    assert_eq!(played.direction(), Direction::Backward);
    assert_eq!(played.path().collect::<Vec<_>>(), [24, 23, 22].map(square));
    assert_eq!(board(rules, &[5, 25], &[1]).landing(25, 3), Err(Refusal::PassesHappiness));
}

#[test]
fn a_backward_move_keeps_rules_1_to_6_and_stays_on_the_path() {
    let rules = with(Switch::WithNoMove, "back");
    assert_eq!(board(rules, &[25], &[22]).after(25, 3), [[22], [25]]);
    assert_eq!(board(rules, &[24, 25], &[20, 21]).landing(25, 3), Ok(Landing::Empty(square(22))));
    assert!(matches!(board(rules, &[24, 25], &[20, 21]).landing(24, 3), Err(Refusal::Guarded { .. })));
    assert_eq!(
        board(rules, &[21, 25], &[18, 17, 16]).landing(21, 6),
        Err(Refusal::Blockade(squares(&[16, 17, 18])))
    );
    assert_eq!(board(rules, &[2, 25], &[5, 6]).landing(2, 3), Err(Refusal::BeforeStart));
    assert_eq!(board(rules, &[25, 29], &[1]).landing(29, 3), Err(Refusal::NeedsExactly(2)));
}

#[test]
fn an_unplayable_four_may_end_the_turn() {
    assert_eq!(
        board(with(Switch::UnplayableThrow, "end"), &[25], &[1]).thrown(4).position().turn(),
        Side::Dark
    );
}

#[test]
fn safe_squares_may_be_none_or_more() {
    assert_eq!(board(with(Switch::SafeSquares, "none"), &[26], &[28]).after(26, 2), [[28], [26]]);
    let wide = with(Switch::SafeSquares, "wide");
    assert_eq!(board(wide, &[13], &[15]).landing(13, 2), Err(Refusal::Safe(square(15))));
    assert_eq!(board(wide, &[26], &[30]).landing(26, 4), Err(Refusal::Safe(square(30))));
}

#[test]
fn leaving_from_26_may_need_the_exact_throw() {
    let exact = with(Switch::LeavingHappiness, "exact");
    assert_eq!(board(exact, &[26], &[1]).landing(26, 6), Err(Refusal::NeedsExactly(5)));
    let with_five = Switch::AllPainted.set(exact, "5").unwrap();
    assert_eq!(board(with_five, &[26], &[1]).landing(26, 5), Ok(Landing::Off));
}

#[test]
fn pieces_on_28_and_29_may_step_forward() {
    let rules = with(Switch::LastHouses, "step");
    assert_eq!(board(rules, &[28], &[1]).landing(28, 1), Ok(Landing::Empty(square(29))));
    assert_eq!(board(rules, &[28], &[30]).after(28, 2), [[30], [28]]);
    assert_eq!(board(rules, &[29], &[1]).landing(29, 3), Err(Refusal::NeedsExactly(2)));
}

#[test]
fn dark_may_throw_first_and_may_have_taken_a_step() {
    let start = Position::start(RuleSet::JEQUIER);
    assert_eq!((start.turn(), numbers(start.pieces(Side::Dark))), (Side::Dark, vec![2, 4, 6, 8, 11]));
    let start = Position::start(with(Switch::FirstThrow, "dark"));
    assert_eq!(start, Position::start(RuleSet::CLASSIC).with_turn(Side::Dark));
}

#[test]
fn a_retreat_swaps_nothing() {
    let rules = with(Switch::WithNoMove, "retreat");
    assert_eq!(board(rules, &[24, 25], &[22]).landing(25, 3), Err(Refusal::Occupied(square(22))));
    assert_eq!(board(rules, &[25], &[22]).landing(25, 2), Ok(Landing::Empty(square(23))));
}

#[test]
fn no_piece_leaves_while_one_is_in_a_row_to_clear() {
    let rules = with(Switch::RowsToClear, "top");
    assert_eq!(board(rules, &[10, 30], &[1]).landing(30, 1), Err(Refusal::Stragglers(squares(&[10]))));
    assert_eq!(board(rules, &[11, 30], &[1]).landing(30, 1), Ok(Landing::Off));
    let only_back = board(RuleSet::JEQUIER, &[10, 29], &[13, 14]);
    assert_eq!(only_back.landing(29, 3), Err(Refusal::Stragglers(squares(&[10]))));
}

#[test]
fn a_piece_that_is_swapped_off_the_last_houses_may_meet_the_water() {
    let rules = with(Switch::SwappedOffLast, "water");
    assert_eq!(board(rules, &[15, 26], &[30]).after(26, 4), [vec![15, 30], vec![14]]);
    assert_eq!(board(RuleSet::KENDALL_1978, &[26], &[30]).after(26, 4), [[30], [27]]);
    assert_eq!(board(RuleSet::KENDALL_1978, &[26], &[27, 28]).after(26, 2), [vec![28], vec![26, 27]]);
}

#[test]
fn a_piece_that_stays_in_the_water_is_rescued_instead_of_a_throw() {
    let wet = board(RuleSet::KENDALL_1978, &[3, 27], &[8]);
    let mut game = Game::from_position(wet.0, wet.1);
    assert!(game.has_choice());
    assert_eq!(game.play(square(3)), Err(GameError::ThrowFirst));
    assert_eq!(game.play(square(27)).unwrap().path().collect::<Vec<_>>(), [square(15)]);
    assert_eq!((game.throw_count(), game.position().turn()), (0, Side::Dark));

    assert_eq!(wet.landing(3, 4), Err(Refusal::HeldByWater));
    assert_eq!(wet.landing(27, 4), Ok(Landing::Off));
    assert_eq!(wet.thrown(1).position().turn(), Side::Dark);
    let taken = board(RuleSet::KENDALL_1978, &[3, 27], &[15]);
    let refusal = Game::from_position(taken.0, taken.1).play(square(27));
    assert_eq!(refusal, Err(Refusal::Occupied(square(15)).into()));
}
