//! The three puzzles of each day.

use senet::ai::{Heuristic, glance};
use senet::formats::{Params, day, progress_v1, setup};
use senet::shell::screens::ScreenMessage;
use senet::store::progress;
use senet::ui::{Route, ScreenEffect};

use crate::{Stored, Tab};

fn opened(link: &str) -> Tab {
    Tab::open_with(Stored::new(), link, 1)
}

fn best_moves(link: &str, today: u32) -> [String; 3] {
    let mut tab = opened("");
    tab.today = today;
    tab.paste(link);
    ["Next", "Next", "See"].map(|next| {
        let best = tab.puzzle_move(true);
        tab.click(&best).click(next);
        best
    })
}

#[test]
fn a_date_has_the_same_three_for_everyone_in_every_release() {
    let linked = best_moves("open=daily&day=2026-12-30", 20_000);
    assert_eq!(linked, ["22 to 23", "15 to 16", "20 to 23"]);
    assert_eq!(best_moves("open=daily", day::read("2026-12-30").unwrap()), linked);
    assert_ne!(best_moves("open=daily&day=2026-12-31", 20_000), linked);
}

#[test]
fn each_warm_up_has_two_moves_and_the_rule_of_thumb_finds_the_better() {
    let lines: Vec<&str> = include_str!("../../www/warm-ups.txt").lines().skip(1).collect();
    assert_eq!(lines.len(), 101);
    for params in lines.into_iter().map(|line| Params::split(line, '&')) {
        let puzzle = setup::read(&params).unwrap();
        let ranking = glance(puzzle.rules, &Heuristic, puzzle.start, puzzle.set_throws[0]);
        let best = format!("{}:", ranking[0].played.from());
        assert!(ranking.len() == 2 && params.get("moves").unwrap().starts_with(&best), "{params:?}");
    }
}

#[test]
fn the_result_outlasts_reloads_and_is_shared_with_a_link_to_its_day_and_no_move() {
    let mut tab = opened("open=daily");
    tab.solve().click("Next puzzle");
    tab.click(&tab.puzzle_move(false));
    let mut tab = tab.reload();
    assert!(tab.go(Route::Puzzles).text().starts_with("|Medium: 2 of 3"));
    tab.solve().click("Next puzzle").click("Show the answer").click("See how you did");
    // Knowing the answers, a second go changes nothing.
    tab.click("Look at them again").click("Show the answer");
    let mut tab = tab.reload();
    let Some(ScreenEffect::Copy(text)) = tab.go(Route::Puzzles).click("Copy my result").screen_effects.pop()
    else {
        panic!("{}", tab.text())
    };
    assert_eq!(
        text,
        "Senet puzzles, 2024-10-04\n● Warm-up: at the first try\n◐ Medium: found in the end\n○ Hard: looked it up\n\
         https://example.org/#open=daily&day=2024-10-04"
    );
    assert!(progress::get(&tab.store()).days.is_empty());
}

#[test]
fn a_past_day_is_chosen_from_a_list_and_counts_for_itself() {
    let mut tab = opened("open=puzzles");
    tab.act("Day", "2024-09-30");
    for next in ["Next", "Next", "See"] {
        tab.solve().click(next);
    }
    assert!(tab.text().contains("|2024-09-30 (done)|"));
    assert_eq!(progress::get(&tab.store()).days, [tab.today - 4]);
    assert!(tab.click("Today’s puzzles").text().starts_with("|Warm-up: 1 of 3"));
}

#[test]
fn a_day_that_is_no_date_is_named_and_one_in_a_sentence_opens() {
    for date in ["2026-02-30", "30.12.2026", "2026-12", "26-12-30", "1969-12-31", "99999999999-1-1"] {
        let text = opened(&format!("open=daily&day={date}")).text();
        assert!(text.starts_with(&format!("The link’s day, “{date}”, is not a date.")), "{text}");
    }
    assert!(opened("OPEN=daily&amp;day=2031-1-5).").text().contains("|Day|2031-01-05|"));
}

#[test]
fn at_midnight_untouched_puzzles_give_way_to_the_next_and_begun_ones_stay() {
    for (is_begun, day) in [(false, 20_001), (true, 20_000)] {
        let mut tab = opened("open=puzzles");
        if is_begun {
            tab.solve().click("Next puzzle");
        }
        tab.today += 1;
        tab.send_to_screens(ScreenMessage::Tick).click("Show the answer");
        let days: Vec<u32> = progress::get(&tab.store()).daily.iter().map(|it| it.day).collect();
        assert_eq!(days, [day]);
    }
}

#[test]
fn the_tries_of_version_2_open_whole() {
    let text = include_str!("../fixtures/progress-2-daily.txt");
    assert_eq!(progress_v1::write(&progress_v1::read(text).unwrap()), text);
    let mut tab =
        Tab::open_with([("progress".to_owned(), text.to_owned())].into(), "open=daily&day=2026-12-30", 1);
    assert!(tab.text().contains("|Warm-up: at the first try|Medium: found in the end|Hard: looked it up|"));
    assert!(tab.paste("open=daily&day=2026-12-31").text().starts_with("|Medium: 2 of 3"));
}

#[test]
fn puzzles_that_are_finished_after_midnight_still_show_their_result() {
    let mut tab = opened("open=puzzles");
    tab.click("Show").click("Next").click("Show").click("Next").click("Show").today += 1;
    assert!(tab.click("See how you did").text().starts_with("|Senet puzzles, 2024-10-04|"));
}
