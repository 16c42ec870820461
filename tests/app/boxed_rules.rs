//! The table, the formats and the review under the rules that come with wooden sets.

use senet::ai::{Heuristic, Level, Review};
use senet::board::Spot;
use senet::board::scene::Mark;
use senet::formats::link_v1::{game_link, opening_link, rules_link};
use senet::formats::{read_game, record_v1, write_game};
use senet::play::{TableInput, show};
use senet::rules::{Game, Phase, RuleSet, Side, Square, Throw};
use senet::settings::Toggle;
use senet::text::Words;
use senet::ui::Route;

use crate::support::readers;
use crate::{Stored, Tab, choose, next_game, square};

const GAME_3: &str = include_str!("../fixtures/game-3.txt");
const RECORD_2: &str = include_str!("../fixtures/record-2.txt");
const LINK_2: &str = include_str!("../fixtures/link-2.txt");
/// Light has a piece in the Water.
const WET: &str = "rules=kendall1978&light=3,27&dark=8,9&turn=light";

fn read_record(text: &str) -> Result<Game, String> {
    let words = Words::for_table();
    let session = record_v1::read(text, &words, next_game(7)).map_err(|error| error.describe(&words))?;
    Ok(session.game().clone())
}

fn label(tab: &Tab, number: usize) -> String {
    show::square_buttons(tab.stage(), tab.page.context())[number - 1].label.clone()
}

#[test]
fn a_save_a_record_and_a_link_with_a_rescue_open_whole() {
    let session = read_game(GAME_3).unwrap();
    assert_eq!(session.rules().to_string(), "classic&safe=15,26&water=stay&swapped=water");
    assert_eq!((session.game().turns().len(), session.game().throw_count()), (6, 6));
    assert_eq!(write_game(&session), GAME_3);
    assert_eq!(record_v1::write(&session), RECORD_2);
    assert_eq!(game_link(&session), LINK_2.trim_end());
    assert_eq!(&read_record(RECORD_2).unwrap(), session.game());
    assert_eq!(Tab::open(LINK_2.trim_end()).game(), session.game());
}

#[test]
fn a_rescue_is_read_as_people_type_it_and_refused_where_there_is_none() {
    let game = read_record(RECORD_2).unwrap();
    for typed in ["D 27-15", "D27 to 15", "4. Dark: rescue", "D rescues from 27 to 15", "d RESCUE"] {
        assert_eq!(read_record(&RECORD_2.replace("D rescue", typed)).as_ref(), Ok(&game), "{typed}");
    }
    assert_eq!(read_record(&RECORD_2.replace("record 2", "record 1")), Ok(game));
    for (good, bad, cause) in [
        ("D rescue", "L rescue", "It is Dark’s turn here."),
        ("Moves:", "Moves: L rescue,", "Light has no piece in the Water here"),
        ("D rescue", "D 27-14", "Line 7"),
        ("15,26", "15,27", "Line 2"),
        ("&water", "&clear=both&pieces=6&water", "Line 2: With 6 or 7 pieces"),
    ] {
        let refusal = read_record(&RECORD_2.replace(good, bad)).unwrap_err();
        assert!(refusal.contains(cause), "{bad}: {refusal}");
    }
}

#[test]
fn a_link_with_a_new_switch_has_a_value_that_the_first_releases_refuse() {
    for name in
        ["classic&water=start", "kendall&walls=off", "classic&safe=15", "jequier", "kendall1978&pieces=3"]
    {
        let rules: RuleSet = name.parse().unwrap();
        let link = rules_link(rules);
        let first_pair = link.split('&').next().unwrap();
        assert!(!["rules=classic", "rules=kendall"].contains(&first_pair), "{link}");
        assert_eq!(Tab::open(&link).game().rules(), rules);
        assert_eq!(Tab::open(&format!("rules={name}")).game().rules(), rules);
    }
    assert_eq!(rules_link("kendall&pieces=3".parse().unwrap()), "rules=kendall&pieces=3");
}

#[test]
fn a_bad_switch_is_refused_with_its_cause_and_the_game_stays() {
    for (link, cause) in [
        ("water=deep", "“water” cannot be “deep”. It can be: back, start, stay."),
        ("safe=15,27", "“safe” cannot be “15,27”"),
        ("rules=kendall1978&clear=both", "With 6 or 7 pieces"),
        ("rules=jequier&light=27&dark=2", "no piece can stand on 27"),
    ] {
        let mut tab = Tab::open("rules=jequier&opponent=human");
        let before = tab.take_turn().game().clone();
        assert!(tab.paste(link).event().contains(cause), "{}", tab.event());
        assert_eq!(tab.game(), &before);
    }
}

#[test]
fn dark_throws_first_where_the_rules_say_so_and_the_table_names_them() {
    let tab = Tab::open("rules=jequier&opponent=human");
    assert_eq!((tab.session().turn(), tab.controls().tag.as_deref()), (Side::Dark, Some("After Jéquier")));
    assert!(tab.session().is_untouched());
    assert_eq!(
        Tab::open("rules=kendall1978&opponent=cat").settle().game().turns()[0].before.turn(),
        Side::Dark
    );
    assert!(Tab::open(&opening_link(RuleSet::JEQUIER)).settle().controls().learn.is_some());
    assert_eq!(Tab::open("").controls().tag, None);
    assert_eq!(Tab::open("walls=off&throws=2").controls().tag.unwrap(), "House rules\nSet throws left: 1");
}

#[test]
fn the_player_chooses_between_the_rescue_and_a_throw_and_can_take_either_back() {
    let mut tab = Tab::open(&format!("{WET}&throws=2,2"));
    tab.set(Toggle::AutoThrow, true).settle();
    assert_eq!(tab.prompt(), "Light, tap your piece to rescue it to 15, or throw for a 4.");
    assert!(tab.controls().can_throw && tab.frame().scene.marks.contains(&(Square::WATER, Mark::Movable)));
    assert!(label(&tab, 27).ends_with("It can be rescued to 15, instead of a throw."));
    assert_eq!(tab.tap(3).event(), "Get your piece out of the Water first.");

    tab.set(Toggle::AutoThrow, false).tap(27);
    assert_eq!(tab.event(), "Light rescued a piece from the Water to 15.");
    assert_eq!((tab.pieces(), tab.session().turn()), ([vec![3, 15], vec![8, 9]], Side::Dark));
    assert_eq!((tab.reload().game(), tab.session().set_throws_left()), (tab.game(), 2));

    assert!(tab.input(TableInput::Undo).settle().game().rescue().is_some());
    assert_eq!(tab.throw().event(), "Light threw a 2, and stays in the Water.");
    assert!(tab.input(TableInput::Undo).settle().game().is_at_start());
}

#[test]
fn an_undo_and_a_retry_go_back_past_a_4_to_the_choice() {
    let mut tab = Tab::open(&format!("{WET}&side=light&opponent=cat&throws=4&forced=off"));
    assert_eq!(tab.throw().tap(27).pieces()[0], [3]);
    assert!(tab.session().retry(0, next_game(2)).game().rescue().is_some());
    assert!(tab.input(TableInput::Undo).settle().game().rescue().is_some());
}

#[test]
fn with_15_taken_only_a_4_helps() {
    let mut tab = Tab::open("rules=kendall1978&light=3,27&dark=15&turn=light&throws=4");
    assert_eq!(tab.prompt(), "Light, 15 is taken. Throw a 4 to get out of the Water.");
    assert_eq!(tab.tap(27).event(), "Square 15 has to be empty for that.");
    assert_eq!((tab.throw().tap(27).pieces(), tab.session().turn()), ([vec![3], vec![15]], Side::Light));
}

#[test]
fn real_sticks_leave_the_rescue_open() {
    let mut tab = Tab::open(WET);
    tab.set(Toggle::RealSticks, true);
    assert!(tab.controls().awaits_entry && tab.prompt().contains("rescue"));
    assert_eq!(tab.input(TableInput::Enter(Throw::One)).settle().session().turn(), Side::Dark);
    assert_eq!(tab.input(TableInput::Undo).settle().tap(27).pieces()[0], [3, 15]);
    assert!(tab.paste("rules=kendall1978&light=27&dark=15&turn=light").prompt().contains("Throw a 4"));
}

#[test]
fn each_way_into_the_water_is_told_and_ends_where_the_pieces_stand() {
    for (link, told) in [
        (
            "rules=kendall1978&light=26&dark=5&throws=1",
            "Splash! Light fell in the Water, and is stuck there.",
        ),
        (
            "rules=kendall1978&light=26&dark=27&throws=1",
            "Splash! Light swapped into the Water. Dark is now on 26.",
        ),
        ("rules=kendall1978&light=26&dark=29&throws=3", "Light took 29, and pushed Dark into the Water."),
        (
            "swapped=water&light=26&dark=30&throws=4",
            "Light took 30. Dark fell in the Water and went back to 15.",
        ),
        ("water=start&light=26&dark=1&throws=1", "Splash! Light fell in the Water and went back to 2."),
    ] {
        let mut tab = Tab::open(&format!("{link}&turn=light"));
        tab.throw().input(choose(Spot::Square(square(26))));
        let ends = tab.stage().wake_at().unwrap();
        let places = |tab: &Tab, now| {
            let scene = show::frame(tab.stage(), tab.page.context(), now).scene;
            let on_board = |side| scene.pieces.iter().rfind(|piece| piece.side == side).unwrap().placement.at;
            Side::BOTH.map(on_board)
        };
        let arriving = places(&tab, ends);
        assert_eq!(tab.settle().event(), told);
        let resting = places(&tab, ends);
        assert!(arriving.iter().zip(resting).all(|(&a, b)| (a - b).length() < 0.5), "{link}");
    }
}

#[test]
fn a_refusal_names_the_rule_and_three_in_a_row_are_drawn_as_no_wall_where_there_is_none() {
    let refusal =
        |link: &str, from| Tab::open(&format!("{link}&turn=light")).throw().tap(from).event().to_owned();
    assert_eq!(
        refusal("rules=jequier&light=4,30&dark=20&throws=2", 30),
        "No piece leaves while one of yours is in the first row."
    );
    assert!(
        refusal("stuck=retreat&light=24,25&dark=22&throws=3", 25).starts_with("Square 22 has to be empty")
    );
    let is_wall = |link| Tab::open(link).frame().scene.bonds[0].is_wall;
    assert!(is_wall("light=3,4,5&dark=9") && !is_wall("walls=off&light=3,4,5&dark=9"));
    assert!(Tab::open("water=stay&light=26,27&dark=9").frame().scene.bonds.is_empty());
}

#[test]
fn the_hint_the_review_and_the_editor_weigh_the_rescue() {
    let mut tab = Tab::open(&format!("{WET}&throws=2"));
    assert_eq!(tab.input(TableInput::Hint).settle().event(), "Rescue the starred piece to 15.");
    assert!(tab.go(Route::SetUp).think().text().contains("The rescue is better."));
    tab.close().throw().go(Route::Review(None)).click("Mistakes").think_for(9);
    let review = tab.text();
    assert!(review.contains("The rescue is better.") && review.contains("Throw for a\u{a0}4"), "{review}");
    assert!(tab.control("Try it again").is_none());
    assert!(tab.click("Play from here").game().rescue().is_some());

    let mut last_hope = Tab::open("rules=kendall1978&light=27&dark=28&turn=light");
    assert_eq!(last_hope.input(TableInput::Hint).settle().event(), "Throw for a 4.");
}

#[test]
fn luck_and_costs_add_up_over_a_game_with_rescues_and_throws_from_the_water() {
    let mut kinds = [0; 2];
    for seed in 0..6 {
        let mut tab = Tab::open_with(Stored::new(), "rules=kendall1978&opponent=apprentice", seed);
        let game = tab.play_on(5000).game();
        let review = Review::of(game, |question| question.answer_at_a_glance(&Heuristic));
        let gain = |side| review.luck(side) - review.given_away(side);
        let end = review.light_chance(0).unwrap() + gain(Side::Light) - gain(Side::Dark);
        assert!((end - f32::from(u8::from(game.phase() == Phase::Over(Side::Light)))).abs() < 1e-3, "{end}");
        for step in review.steps().iter().filter(|step| step.water.is_some()) {
            kinds[usize::from(step.turn.throw.is_some())] += 1;
        }
    }
    assert!(kinds[0] > 0 && kinds[1] > 0, "{kinds:?}");
}

#[test]
fn every_level_plays_any_rules_to_the_end_in_a_game_that_is_saved_shared_and_reviewed() {
    let names =
        ["jequier", "kendall1978", "kendall1978&pieces=3", "jequier&water=stay&swapped=water&safe=15"];
    for (seed, level) in (0..).zip(Level::ALL) {
        let link = format!("rules={}&opponent={}", names[seed as usize % names.len()], level.key());
        let mut tab = Tab::open_with(Stored::new(), &link, seed);
        readers::link(game_link(tab.play_on(60).session()).as_bytes());
        assert!(tab.play_on(5000).session().winner().is_some(), "{link}");
        readers::record(record_v1::write(tab.session()).as_bytes());
    }
}
