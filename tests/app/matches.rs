//! Matches at one device.

use senet::formats::{read_game, write_game};
use senet::play::{TableInput, show};
use senet::rules::Side;
use senet::ui::Route;

use crate::{Stored, Tab};

fn scores(tab: &Tab) -> [String; 2] {
    Side::BOTH.map(|side| show::seat(tab.stage(), tab.words(), side).score)
}

/// Light's luck and mistakes less dark's, as the screen on show has them.
pub fn difference(tab: &Tab, is_light_first: bool) -> [i32; 2] {
    let text = tab.text().replace('−', "-");
    let mut cells = text.split_once("|Difference|").unwrap().1.split('|');
    [(); 2].map(|()| cells.next().unwrap().parse::<i32>().unwrap() * if is_light_first { 1 } else { -1 })
}

#[test]
fn a_match_alternates_the_first_throw_outlasts_reloads_and_ends_with_the_sum_of_its_reviews() {
    for opponent in ["human", "scribe"] {
        let mut tab = Tab::open(&format!("opponent={opponent}&pieces=3&match=3"));
        assert_eq!(tab.controls().tag.unwrap(), "Short game · First to 3");
        let mut wins = [0, 0];
        let mut sums = [0, 0];
        for first in Side::BOTH.into_iter().cycle() {
            assert_eq!((tab.game().start().turn(), scores(&tab)), (first, wins.map(|it| it.to_string())));
            let winner = tab.play_on(5000).session().winner().unwrap();
            wins[winner as usize] += 1;
            let [luck, moves] = difference(tab.go(Route::Review(None)).think_for(usize::MAX), true);
            sums = [sums[0] + luck, sums[1] + moves];
            if wins.contains(&3) {
                let text = tab.go(Route::Result).think_for(usize::MAX).text();
                assert!(
                    text.contains(" the match!") && text.contains(&format!("Games: {}.", wins[0] + wins[1]))
                );
                assert_eq!(difference(&tab, winner == Side::Light), sums);
                break;
            }
            let now = tab.now;
            tab = tab.reload();
            tab.now = now;
            assert_eq!(
                (tab.prompt(), tab.controls().offer.unwrap().as_str()),
                ("Your match is not over yet.", "Next game")
            );
            tab.take_offer();
        }
        assert_eq!(scores(tab.click("Rematch")), ["0", "0"]);
        assert_eq!(
            tab.totals().against(senet::ai::Level::Scribe),
            if opponent == "human" { [0; 2] } else { wins }
        );
    }
}

#[test]
fn play_begins_a_match_and_a_plain_rematch_keeps_no_score() {
    let mut tab = Tab::open("light=30&dark=1&throws=1");
    assert_eq!(scores(tab.throw().tap(30).click("Rematch")), ["", ""]);
    tab.go(Route::NewGame).act("Match", "First to 5").click("Start");
    assert_eq!((tab.session().match_points(), tab.controls().offer), (Some(5), None));
    assert_eq!(scores(tab.go(Route::NewGame).act("Match", "Just one game").click("Start")), ["", ""]);
    assert!(tab.paste("match=4").event().contains("“match” cannot be “4”. It can be: 3, 5, 7."));
}

#[test]
fn an_undo_takes_the_point_back_and_a_deletion_the_score() {
    let mut tab = Tab::open("light=30&dark=1&throws=1&match=3");
    assert_eq!(scores(tab.throw().tap(30)), ["1", "0"]);
    assert_eq!(scores(tab.close().input(TableInput::Undo)), ["0", "0"]);
    tab.go(Route::Games).click("Delete").click("Delete for good");
    assert_eq!(scores(&tab), ["", ""]);
}

#[test]
fn a_match_goes_on_after_an_export_between_two_games() {
    let export = Tab::open("light=30&dark=1&throws=1&match=3").throw().tap(30).go(Route::Games).exported();
    assert!(export.starts_with("senet-backup 3\n"));
    let mut other = Tab::open_with(Stored::new(), "", 2);
    other.go(Route::Games).act("Import", &export);
    assert_eq!(scores(other.go(Route::Games).click("Resume").click("Next game")), ["1", "0"]);
}

#[test]
fn a_second_tab_joins_the_next_game_and_begins_no_other() {
    let mut tab = Tab::open("light=30&dark=1&throws=1&match=3");
    let mut other = tab.throw().tap(30).reload();
    tab.click("Next game").throw();
    assert_eq!(other.follow(&tab).take_offer().session().id(), tab.session().id());
}

#[test]
fn a_saved_match_and_an_older_series_of_rematches_open_with_their_scores() {
    let text = include_str!("../fixtures/game-3-match.txt");
    let session = read_game(text).unwrap();
    assert_eq!((write_game(&session), session.match_points()), (text.to_owned(), Some(5)));
    assert_eq!(scores(Tab::open("").play(session)), ["2", "1"]);
    assert_eq!(read_game(&text.replace("match=5,", "match=0,")), None);
    let series = text.replace("senet-game 3", "senet-game 2").replace("match=5,1907211\n", "");
    assert_eq!(scores(Tab::open("").play(read_game(&series).unwrap())), ["2", "1"]);
}

#[test]
fn a_retry_of_a_finished_game_is_no_part_of_its_match() {
    let mut tab = Tab::open("light=29,30&dark=1&throws=1,2,2&match=3");
    tab.throw().tap(30).throw().tap(29).close();
    let won = tab.session().clone();
    let mut retry = won.clone();
    retry.branch_from(&won, tab.next_game());
    assert!(won.match_goes_on() && !retry.has_score() && !retry.rematch(tab.next_game()).has_score());
}

#[test]
fn a_class_link_resumes_a_match_between_two_games_and_not_one_that_is_decided() {
    const LINK: &str = "pieces=3&match=3&resume=on";
    let mut tab = Tab::open(LINK);
    while tab.play_on(5000).session().match_goes_on() {
        let score = scores(&tab);
        assert_eq!(scores(tab.paste(&format!("opponent=human&{LINK}")).click("Next game")), score);
    }
    assert_eq!(scores(tab.paste(&format!("opponent=human&{LINK}"))), ["0", "0"]);
}

#[test]
fn play_offers_to_keep_a_match_before_its_next_game_has_begun() {
    let mut tab = Tab::open("light=30&dark=1&throws=1&match=3");
    assert!(tab.go(Route::NewGame).control("Keep playing").is_none());
    assert!(
        tab.close().throw().tap(30).click("Next game").go(Route::NewGame).control("Keep playing").is_some()
    );
}
