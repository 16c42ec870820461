//! The player's progress: rated games, their own mistakes as puzzles, and how puzzles were solved.

use std::sync::Arc;

use senet::formats::progress_v1::{self, Progress};
use senet::insight::{Principle, Rating, Skill};
use senet::play::TableInput;
use senet::rules::Throw;
use senet::settings::Toggle;
use senet::shell::message::PageMessage;
use senet::shell::screens::ScreenMessage;
use senet::store::progress;
use senet::ui::Route;

use crate::{Stored, Tab};

const PROGRESS_1: &str = include_str!("../fixtures/progress-1.txt");

fn finished(seed: u64) -> Tab {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe", seed);
    tab.play_on(5000).think_for(usize::MAX);
    tab
}

fn known(tab: &Tab) -> Progress {
    progress::get(&tab.store())
}

fn practise<'a>(tab: &'a mut Tab, set: &str) -> &'a mut Tab {
    tab.close().go(Route::Practice(set.to_owned()))
}

/// The name of the move that "Show me" would give, found in another browser.
fn answer(tab: &Tab, set: &str) -> String {
    let mut other = tab.reload();
    other.today = tab.today;
    let text = practise(&mut other, set).click("Show").text();
    text.split_once("best move is ").unwrap().1.split('.').next().unwrap().to_owned()
}

#[test]
fn version_1_opens_whole() {
    let read = progress_v1::read(PROGRESS_1).unwrap();
    assert!(!read.rated.is_empty() && !read.mistakes.is_empty() && !read.first_try.is_empty());
    assert_eq!(progress_v1::write(&read), PROGRESS_1);
}

#[test]
fn a_finished_game_is_rated_once_by_the_win_screen() {
    let mut tab = finished(1);
    assert!(tab.page.route() == Some(&Route::Result));
    let first = known(&tab);
    assert_eq!((first.rated.len(), first.rated[0].had_help, first.mistakes.len()), (1, false, 3));
    tab.close().go(Route::Review(None)).think_for(usize::MAX);
    assert_eq!(known(&tab), first);
    assert!(tab.go(Route::Progress).text().contains("you have slipped most often"));
}

#[test]
fn a_game_that_is_corrected_after_its_end_is_rated_once() {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe&light=30&dark=1", 1);
    let win = |tab: &mut Tab| {
        tab.input(TableInput::Enter(Throw::One)).settle().tap(30).think_for(usize::MAX).close();
        known(tab).rated
    };
    let first = win(tab.set(Toggle::RealSticks, true));
    tab.input(TableInput::Undo).input(TableInput::Undo).input(TableInput::Enter(Throw::Two)).settle();
    let second = win(&mut tab);
    assert!(first.len() == 1 && second.len() == 1 && first != second, "{first:?} {second:?}");
}

#[test]
fn a_game_with_help_is_marked() {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe", 1);
    tab.play_on(1).throw().input(TableInput::Hint).play_on(5000).think_for(usize::MAX);
    assert!(known(&tab).rated[0].had_help);
}

#[test]
fn games_that_were_never_reviewed_are_rated_when_progress_opens_but_not_other_peoples() {
    let mut stored = finished(2).stored;
    let expected = progress_v1::read(&stored.remove("progress").unwrap()).unwrap();
    let mut tab = Tab::open_with(stored, "opponent=human", 3);
    tab.play_on(5000).close().go(Route::Progress).think_for(usize::MAX);
    assert_eq!(known(&tab).rated, expected.rated);
}

#[test]
fn a_mistake_comes_back_ever_later_until_it_is_found_at_the_first_try() {
    let mut tab = finished(1);
    let mut only = known(&tab);
    only.mistakes.truncate(1);
    tab = Tab::open_with([("progress".to_owned(), progress_v1::write(&only))].into(), "", 1);
    for wait in [1, 2, 4] {
        practise(&mut tab, "own").click("Show");
        tab.today += wait - 1;
        assert!(practise(&mut tab, "own").text().contains("That is all for today"), "{wait}");
        tab.today += 1;
    }
    let best = answer(&tab, "own");
    assert!(practise(&mut tab, "own").click(&best).text().contains("|Yes, "));
    tab.today += 100;
    assert!(known(&tab).mistakes[0].is_mastered && practise(&mut tab, "own").control("Show").is_none());
}

#[test]
fn a_first_try_is_told_from_a_later_one() {
    let mut tab = Tab::open("");
    let best = answer(&tab, "easy");
    assert!(practise(&mut tab.reload(), "easy").click(&best).text().contains("(solved at the first try)"));
    practise(&mut tab, "easy").click("Show");
    assert!(practise(&mut tab.reload(), "easy").click(&best).text().contains("(solved)"));
}

#[test]
fn two_devices_merge_to_the_same_progress_in_either_order_and_any_number_of_times() {
    let [mut phone, mut laptop] = [1, 2].map(finished);
    phone.go(Route::Puzzles).solve().click("Next puzzle").solve();
    laptop.go(Route::Puzzles).click("Show").click("Next puzzle").solve().click("Next puzzle").solve();
    let [from_phone, from_laptop] = [&mut phone, &mut laptop].map(|tab| tab.go(Route::Games).exported());
    phone.act("Import", &from_laptop).act("Import", &from_phone).act("Import", &from_laptop);
    let merged = known(laptop.act("Import", &from_phone.replace('\n', "\r\n")));
    assert_eq!((known(&phone), merged.rated.len(), merged.daily.len()), (merged.clone(), 2, 1));
    assert!(laptop.go(Route::Puzzles).text().contains("|Hard: at the first try|"));
}

#[test]
fn progress_that_cannot_be_read_is_set_aside_and_not_overwritten() {
    let mut tab = Tab::open_with([("progress".to_owned(), "senet-progress 9\n".to_owned())].into(), "", 1);
    practise(&mut tab, "easy").click("Show");
    assert!(known(&tab).missed.len() == 1 && tab.stored.values().any(|text| text == "senet-progress 9\n"));
}

#[test]
fn each_principle_has_a_diagram_figures_and_puzzles_that_count() {
    let mut tab = Tab::open("");
    let text = tab.go(Route::Strategy).text();
    for part in ["The green move", "The best move does this in", "Try it: 0 of"] {
        assert_eq!(text.matches(part).count(), Principle::ALL.len(), "{part}");
    }
    let best = answer(&tab, "wait");
    practise(&mut tab, "wait").click(&best);
    assert!(tab.go(Route::Strategy).text().contains("Try it: 1 of"));
}

#[test]
fn a_principles_puzzles_come_to_an_end_which_leads_to_the_next_idea() {
    let mut tab = Tab::open("");
    assert!(practise(&mut tab, "wait").text().contains("Wait on 26: 1 of 3"));
    tab.solve().click("Next puzzle").click("Show").click("Next puzzle").solve().click("See how you did");
    assert!(tab.text().starts_with("|Wait on 26|2 of 3 solved|"), "{}", tab.text());
    assert!(tab.click("Next idea: Keep a spare move").text().starts_with("|Keep a spare move: 1 of 3"));
}

#[test]
fn a_grade_says_when_its_last_puzzle_is_solved_and_then_leads_on() {
    let mut tab = Tab::open("");
    practise(&mut tab, "hard");
    for _ in 0..96 {
        assert!(!tab.solve().text().contains("you have solved them all"));
        tab.click("Next puzzle");
    }
    assert!(tab.solve().text().contains("you have solved them all"));
    assert!(tab.click("Next puzzle").text().starts_with("|Easy, number 1"));
}

#[test]
fn the_skill_number_shows_after_the_first_game_and_then_says_what_each_has_changed() {
    let mut tab = finished(1);
    let number = |tab: &Tab| progress::ratings(&known(tab), 1)[0].1;
    let shown = |it: Rating| format!("{} ({}–{})", it.number, it.range[0], it.range[1]);
    let first = number(&tab);
    assert!(tab.text().contains(&format!("|Your skill |{}|Work on |", shown(first))));
    tab.now += 3.0 * 86_400_000.0;
    let text = tab.click("Rematch").play_on(5000).think_for(usize::MAX).text();
    let second = number(&tab);
    let way = if second.number > first.number { "up" } else { "down" };
    let change = format!("{way} {}", second.number.abs_diff(first.number));
    assert!(text.contains(&format!("|Skill: {change} |{}|", shown(second))), "{text}");
    let text = tab.click("Skill: ").text();
    assert!(
        text.contains(&format!("Since 1970-01-01: {change}.")) && text.contains("|1970-01-01|1970-01-04|")
    );
}

#[test]
fn each_opponents_own_losses_stand_at_its_landmark_and_more_games_narrow_the_range() {
    let expected = [4000, 2600, 1750, 870, 0];
    let numbers = expected.map(|lost| Skill { lost, expected }.rating().unwrap().number);
    assert_eq!(numbers, [100, 200, 300, 400, 500]);
    let game = Skill { lost: 2000, expected };
    let [one, two] = [game, game.plus(game)].map(|skill| skill.rating().unwrap());
    assert!(
        one.number == two.number && two.range[0] > one.range[0] && two.range[1] < one.range[1],
        "{one:?} {two:?}"
    );
}

fn pass_midnight(tab: &mut Tab) -> &mut Tab {
    tab.today += 1;
    tab.send_to_screens(ScreenMessage::Tick)
}

#[test]
fn a_mistake_that_falls_due_appears_on_the_open_screen() {
    let mut tab = finished(1);
    let text = practise(&mut tab, "own").click("Show").click("Next puzzle").text();
    assert!(text.contains("That is all for today"));
    let text = pass_midnight(&mut tab).text();
    assert!(text.contains("Find the best move") && text.contains("|My mistakes (2)|"), "{text}");
}

#[test]
fn progress_is_parsed_again_only_when_it_has_changed() {
    let mut tab = Tab::open_with([("progress".to_owned(), PROGRESS_1.to_owned())].into(), "", 1);
    let first = tab.go(Route::Progress).screens.context().progress();
    tab.go(Route::Puzzles).act("Choose your", "Easy").click("Next puzzle").text();
    assert!(Arc::ptr_eq(&first, &tab.screens.context().progress()));
    let changed = tab.click("Show the answer").screens.context().progress();
    assert_eq!((changed.missed.len(), &*changed), (1, &known(&tab)));
}

#[test]
fn a_game_under_any_rules_is_rated_and_its_mistakes_come_back_here_and_after_an_export() {
    for name in ["kendall1978", "jequier", "classic&pieces=7&water=start"] {
        let mut tab = Tab::open(&format!("rules={name}&opponent=scribe"));
        let text = tab.play_on(5000).close().go(Route::Progress).think_for(usize::MAX).text();
        assert!(text.contains("Lately you have played"), "{name}: {text}");
        let mistakes = known(&tab).mistakes;
        assert!(!mistakes.is_empty() && mistakes.iter().all(|it| it.rules.to_string() == name), "{name}");
        assert!(tab.go(Route::Practice("own".to_owned())).text().contains("Find the best move."));

        let export = tab.go(Route::Games).exported();
        assert_eq!(known(Tab::open("").go(Route::Games).act("Import", &export)).mistakes, mistakes);
    }
}

#[test]
fn version_2_names_the_rules_that_version_1_lacks() {
    let text = include_str!("../fixtures/progress-2.txt");
    let progress = progress_v1::read(text).unwrap();
    let names = progress.mistakes.iter().map(|mistake| mistake.rules.to_string());
    assert!(names.eq(["kendall1978", "classic", "classic&safe=15,26&water=start"]));
    assert_eq!(progress_v1::write(&progress), text);
    assert_eq!(progress_v1::read(&text.replace("progress 2", "progress 1")), None);
}

#[test]
fn progress_says_why_the_last_game_is_not_rated() {
    assert!(Tab::open("").go(Route::Progress).text().contains("Finish a game against"));
    for (link, reason) in
        [("pieces=3", "Two people played"), ("opponent=scribe&light=30&dark=29", "too few choices")]
    {
        let text = Tab::open(link).play_on(5000).close().go(Route::Progress).think_for(usize::MAX).text();
        assert!(text.contains(reason) && !text.contains("Finish a game against"), "{text}");
    }
    let mut tab = finished(1);
    assert!(!tab.close().go(Route::Progress).text().contains("not on the chart"));
    tab.go(Route::Review(None)).think_for(usize::MAX).click("Play from here").play_on(5000);
    let text = tab.close().go(Route::Progress).text();
    assert!(text.contains("Lately you have played") && text.contains("was a retry or came"), "{text}");
}

#[test]
fn without_the_engine_progress_rates_nothing_says_why_and_tries_again() {
    let mut stored = finished(2).stored;
    stored.remove("progress");
    let mut tab = Tab::open_with(stored, "opponent=human", 3);
    let text = tab.go(Route::Progress).fail_engine().send(PageMessage::StopWaiting).text();
    assert!(text.contains("could not be loaded") && !text.contains("Finish a game against"), "{text}");
    assert!(known(&tab).rated.is_empty());
    assert!(tab.click("Try again").think_for(usize::MAX).text().contains("Lately you have played like"));
}

#[test]
fn a_puzzle_names_its_rules_if_it_is_a_mistake_or_they_are_not_the_tables() {
    let mut tab = Tab::open("opponent=scribe&rules=kendall");
    tab.play_on(5000).think_for(usize::MAX);
    assert!(practise(&mut tab, "easy").text().contains("|Rules: Classic.|"));
    assert!(!practise(tab.paste("rules=classic"), "easy").text().contains("Rules:"));
    assert!(practise(&mut tab, "own").text().contains("|From one of your games|Rules: Modern Kendall.|"));
}

#[test]
fn a_game_that_ends_after_later_ones_shows_todays_skill_number() {
    let mut tab = Tab::open_with(Stored::new(), "opponent=scribe", 1);
    let begun = tab.play_on(3).session().clone();
    tab.paste("opponent=cat").play_on(5000).think_for(usize::MAX);
    let text = tab.play(begun).play_on(5000).think_for(usize::MAX).text();
    let number = progress::ratings(&known(&tab), 1)[0].1.number;
    assert!(text.contains("|Skill: ") && text.contains(&format!("|{number} (")), "{text}");
}
