//! The review, My games, the editor and the puzzles.

use senet::ai::{Heuristic, Review};
use senet::formats::link_v1::game_link;
use senet::formats::tally_v1::{self, Tally};
use senet::formats::{puzzles_v1, read_game};
use senet::learn::Puzzle;
use senet::play::TableInput;
use senet::rules::{Phase, RuleSet, Side, legal_moves};
use senet::shell::message::PageMessage;
use senet::shell::screens::ScreenMessage;
use senet::store::games;
use senet::ui::{OnlineTask, Request, Route};

use crate::{Stored, Tab};

const BACKUP_1: &str = include_str!("../fixtures/backup-1.txt");
const PUZZLES_1: &str = include_str!("../fixtures/puzzles-1.txt");
const TALLY_1: &str = include_str!("../fixtures/tally-1.txt");

fn finished(link: &str, seed: u64) -> Tab {
    let mut tab = Tab::open_with(Stored::new(), link, seed);
    tab.play_on(5000);
    tab
}

fn numbers(text: &str) -> Vec<i32> {
    text.replace('−', "-")
        .split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
fn luck_and_skill_account_for_the_result() {
    for (seed, link) in
        (0..).zip(["opponent=human", "opponent=scribe&side=dark", "rules=kendall", "pieces=6"])
    {
        let mut tab = finished(link, seed);
        let review = Review::of(tab.game(), |asked| asked.answer_at_a_glance(&Heuristic));
        let winner = tab.game().position().winner();
        let gain = |side| review.luck(side) - review.given_away(side);
        let result = review.light_chance(0).unwrap() + gain(Side::Light) - gain(Side::Dark);
        assert!((result - f32::from(winner == Some(Side::Light))).abs() < 1e-4, "{link}: {result}");

        let has_won = winner == Some(tab.session().seats().viewpoint());
        let text = tab.go(Route::Review(None)).think_for(usize::MAX).text();
        let sum = numbers(text.split('|').find(|part| part.contains("began with a chance")).unwrap());
        assert_eq!((sum[0] + sum[1] + sum[2], sum[3]), (sum[3], 100 * i32::from(has_won)), "{link}");
        assert_eq!(text.contains("can be off by a point"), link == "pieces=6");
    }
}

#[test]
fn the_verdict_tells_luck_from_skill() {
    let verdict = |link: &str, taps: &[u8]| {
        let mut tab = Tab::open(link);
        for &square in taps {
            tab.throw().tap(square);
        }
        tab.go(Route::Review(None))
            .click("Mistakes")
            .think_for(99)
            .text()
            .split('|')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(verdict("light=30&dark=29&throws=1", &[30]), "The sticks were on Light’s side.");
    assert_eq!(verdict("light=30&dark=1&throws=1", &[30]), "Light began far ahead, and won.");
    assert_eq!(verdict("light=25&dark=1&throws=1", &[25]), "Light is ahead so far.");
}

#[test]
fn a_game_is_replayed_while_the_engine_works_and_the_board_stays_where_it_was_put() {
    let mut tab = finished("opponent=human", 1);
    let screen = tab.go(Route::Review(None)).think_for(20);
    assert!(screen.act("Place in the game", "0").click("One throw forward").text().contains("Throw 2 of"));
    assert!(screen.act("Place in the game", "99").text().contains("Throw 100 of"));
    let text = screen.think_for(usize::MAX).text();
    assert!(text.contains("Luck and skill") && text.contains("Throw 100 of"));
}

#[test]
fn playing_from_a_review_begins_another_game_at_that_choice_and_counts_for_no_record() {
    let mut tab = finished("opponent=vizier", 2);
    let whole = tab.game().clone();
    tab.go(Route::Review(None)).think_for(usize::MAX).click("Play from here");
    let game = tab.game();
    let next = whole.turns()[tab.game().turns().len()];
    assert_eq!(
        (game.position(), game.phase(), game.position().turn()),
        (next.before, Phase::Move(next.throw.unwrap()), Side::Light)
    );
    assert!(game.moves().len() > 1 && tab.page.route().is_none());

    let text = tab.play_on(5000).go(Route::Games).text();
    let results = numbers(text.split_once("|Vizier|").unwrap().1.split_once("|Pharaoh").unwrap().0);
    assert_eq!((tab.kept().len(), results[0] + results[1]), (2, 1));
}

#[test]
fn a_deleted_game_is_gone_and_its_result_and_throws_stay() {
    let mut tab = finished("opponent=scribe", 3);
    let screen = tab.go(Route::Games);
    let record = |text: String| text.split_once("Against the computer").unwrap().1.to_owned();
    let before = record(screen.text());
    assert!(before.contains("That is how fair sticks fall."));
    assert!(screen.click("Delete").click("Keep it").text().contains("You and Scribe"));
    let backup = screen.exported();
    assert_eq!(record(screen.click("Delete").click("Delete for good").text()), before);
    assert_eq!(record(screen.act("Import", &backup).text()), before, "it does not count twice");
    assert_eq!(record(screen.click("Delete").click("Delete for good").text()), before);
    assert!(tab.kept().is_empty() && tab.game().throw_count() == 0);
}

#[test]
fn set_throws_are_not_counted_and_strange_ones_are_called_so() {
    let mut tab = Tab::open(&format!("throws=2{}", ",2".repeat(99)));
    assert!(!tab.play_on(90).go(Route::Review(None)).text().contains("That is"));
    let shared = game_link(tab.session());
    assert!(tab.paste(&shared).go(Route::Review(None)).text().contains("That is unusual"));
}

#[test]
fn an_export_imports_whole_once_and_never_over_other_play() {
    let mut tab = finished("opponent=scribe", 4);
    let file = tab.paste("opponent=human").play_on(4).go(Route::Games).exported();
    let mut elsewhere = Tab::open_with(Stored::new(), "", 50);
    let screen = elsewhere.go(Route::Games);
    assert!(screen.act("Import", &file.replace('\n', "\r\n")).text().starts_with("2 games were imported.|"));
    assert!(screen.act("Import", &file).text().starts_with("0 games were imported. 2 were here already."));
    assert_eq!(elsewhere.kept(), tab.kept());

    // One goes on with the game, and the other takes a move back and plays another.
    tab.close().play_on(2);
    elsewhere.go(Route::Games).click("Resume");
    let other = elsewhere.input(TableInput::Undo).game().moves()[0].from().number();
    let own = elsewhere.tap(other).game().clone();
    let file = tab.go(Route::Games).exported();
    elsewhere.go(Route::Games).act("Import", &file);
    assert!([&own, tab.game()].iter().all(|&game| elsewhere.kept().iter().any(|kept| kept.game() == game)));
}

#[test]
fn version_1_of_a_backup_a_tally_and_the_progress_opens_whole() {
    assert_eq!(
        tally_v1::read(TALLY_1).map(|tally| (tally.results[3], tally_v1::write(tally))),
        Some(([1, 4], TALLY_1.to_owned()))
    );
    assert_eq!(puzzles_v1::write(&puzzles_v1::read(PUZZLES_1).unwrap()), PUZZLES_1);
    let mut tab = Tab::open("");
    let screen = tab.go(Route::Games);
    for (spoilt, message) in [
        (BACKUP_1.replace("m5", "m4"), "Line 2: The game that begins here is damaged."),
        (BACKUP_1.replace("backup 1", "backup 9"), "Line 1: This export is from a later version"),
        (BACKUP_1.replace("senet-backup end\n", ""), "The export is cut off here."),
    ] {
        assert!(screen.act("Import", &spoilt).text().contains(message), "{}", screen.text());
        assert!(screen.kept().is_empty());
    }
    let export = screen.act("Import", BACKUP_1).exported();
    let (games, rest) = BACKUP_1.split_at(BACKUP_1.find("senet-tally").unwrap());
    assert_eq!(screen.kept(), [read_game(&games["senet-backup 1\n".len()..]).unwrap()]);
    assert!(export.ends_with(rest), "{export}");
}

#[test]
fn version_2_of_a_backup_opens_whole() {
    const BACKUP_2: &str = include_str!("../fixtures/backup-2.txt");
    assert_eq!(Tab::open("").go(Route::Games).act("Import", BACKUP_2).exported(), BACKUP_2);
}

#[test]
fn an_import_lowers_no_count_of_the_tally() {
    let mut own = Tally::default();
    let mut busier = Tally::default();
    own.results[3] = [3, 0];
    busier.results[0] = [9, 9];
    busier.throws[2] = [500; 5];
    let mut tab = Tab::open_with([("tally".to_owned(), tally_v1::write(own))].into(), "", 1);
    let backup = format!("senet-backup 1\n{}senet-backup end", tally_v1::write(busier));
    tab.go(Route::Games).act("Import", &backup);
    assert_eq!(tally_v1::read(&tab.stored["tally"]).unwrap().results, [[9, 9], [0, 0], [0, 0], [3, 0]]);
}

#[test]
fn a_pasted_record_opens_and_a_bad_one_leaves_the_game_and_the_text() {
    let mut tab = Tab::open("");
    let record = include_str!("../fixtures/record-1.txt");
    let game = tab.take_turn().game().clone();
    let screen = tab.go(Route::Games);
    assert!(
        screen.act("Paste", &record.replace("9-12", "9-13")).click("Open it").text().starts_with("Line 7:")
    );
    assert_eq!(screen.game(), &game);
    screen.act("Open a file", record).go(Route::Games).act("Open a file", record);
    assert_eq!((screen.game().turns().len(), screen.kept().len()), (14, 2));
    screen.go(Route::Games).act("Paste", "See https://example.org/#rules=kendall&game=1Z.").click("Open it");
    assert_eq!((screen.game().rules(), screen.page.route()), (RuleSet::KENDALL, None));
}

#[test]
fn a_position_is_set_up_weighed_and_played() {
    let mut tab = Tab::open("");
    let screen = tab.go(Route::SetUp);
    assert!(screen.click("Square 20.").text().contains("Light has only 5."));
    assert!(screen.click("Clear").click("Square 27").text().contains("no piece can stand on 27"));
    assert!(screen.click("Square 20.").click("Square 26").text().contains("Give each side 1 to 5 pieces."));
    screen.click("Dark").click("Square 3.").click("2").click("1").think_for(2);
    assert!(screen.text().contains("chance of winning|20 to 21|") && screen.text().contains("|26 to 27|"));
    screen.click("Play the computer");
    assert_eq!((tab.pieces(), tab.prompt()), ([vec![20, 26], vec![3]], "Your turn. Throw the sticks."));
}

#[test]
fn every_puzzle_has_one_clear_answer_that_is_not_the_obvious_one() {
    let all = Puzzle::all();
    assert_eq!(all.len(), include_str!("../../www/puzzles.txt").lines().count() - 1);
    assert!((0..3).all(|grade| all.iter().filter(|puzzle| puzzle.grade == grade).count() >= 40));
    let network = senet::ai::Network::read(&std::fs::read("www/weights/classic.bin").unwrap()).unwrap();
    for Puzzle { position, throw, moves, .. } in all {
        assert!(
            moves.len() == legal_moves(RuleSet::CLASSIC, position, throw).len()
                && moves[0].1 - moves[1].1 > 0.0199
        );
        let best = |evaluator| senet::ai::glance(RuleSet::CLASSIC, evaluator, position, throw)[0].played;
        assert!(best(&network) == moves[0].0 && best(&Heuristic) != moves[0].0, "{position:?}");
    }
}

#[test]
fn a_puzzle_is_kept_as_solved_only_once_its_move_is_found() {
    let mut tab = Tab::open("");
    let screen = tab.go(Route::Puzzles);
    let name = |puzzle: &Puzzle, place: usize| format!("{} ", puzzle.moves[place].0.from());
    let all = Puzzle::all();
    assert!(screen.text().starts_with("|Warm-up: 1 of 3"));
    assert!(screen.act("Choose your", "Easy").click("Show the answer").text().contains("|0 of 193 solved"));
    let missed = screen.click("Next").click(&name(&all[1], 1)).text();
    let steps = RuleSet::CLASSIC.steps(all[1].throw);
    assert!(missed.contains(&format!(" threw a {steps}. Try another move.")), "{missed}");
    assert!(screen.click(&name(&all[1], 0)).text().contains("!|It "));
    let mut later = tab.reload();
    assert!(
        later.go(Route::Puzzles).act("Choose your", "Easy").click("Next").text().contains("Easy, number 3")
    );
}

/// Lets seven hours pass, with only the ticks that the screens ask for.
fn outlast_the_school_day(tab: &mut Tab) -> &mut Tab {
    let end = tab.now + 7.0 * 3.6e6;
    while tab.now < end {
        tab.now = tab.screens.wake_at().unwrap();
        tab.send_to_screens(ScreenMessage::Tick);
    }
    tab
}

#[test]
fn an_open_review_follows_a_ban_on_hints() {
    let mut tab = Tab::open("");
    let game = tab.play_on(4).session().clone();
    assert!(tab.paste("hints=off").play(game).go(Route::Review(None)).text().contains("Hints are off"));
    assert!(
        outlast_the_school_day(&mut tab).click("Mistakes").think_for(99).text().contains("Luck and skill")
    );
    assert_eq!(tab.close().screens.wake_at(), None);
}

#[test]
fn an_invitation_that_a_ban_refused_opens_when_the_ban_ends() {
    let mut host = Tab::open("");
    let invite =
        OnlineTask::Invite { rules: "classic".into(), points: None, name: "Ada".into(), is_for_script: true };
    host.request(Request::OnlineTask(invite));
    let code = games::status(&host.store(), host.session().id()).unwrap().code;
    let mut guest = Tab::open("online=off");
    assert!(!guest.go(Route::Join(code)).text().contains("Ada"));
    assert!(outlast_the_school_day(&mut guest).text().contains("Ada"), "{}", guest.text());
}

#[test]
fn the_editor_opens_on_the_game_once_that_has_moved_on() {
    let mut tab = Tab::open("");
    tab.play_on(2).go(Route::SetUp).click("Clear").close();
    let pieces = tab.play_on(2).pieces();
    assert_eq!(tab.go(Route::SetUp).click("Same device").pieces(), pieces);
    tab.rematch().go(Route::SetUp).click("Clear").close();
    assert_eq!(tab.rematch().go(Route::SetUp).click("Same device").pieces()[0], [1, 3, 5, 7, 9]);
}

#[test]
fn the_editor_sets_up_seven_pieces_and_house_rules() {
    let mut tab = Tab::open("");
    assert!(tab.go(Route::SetUp).click("Square 20.").text().contains("For more, open “Rules”."));
    tab.act("Pieces each", "7").click("26").click("28").click("29").click("Square 1.").click("Square 20.");
    let mut later = tab.reload();
    later.go(Route::SetUp).click("Same device");
    assert_eq!(later.game().rules().to_string(), "classic&pieces=7&safe=none");
    assert_eq!(later.pieces(), [[3, 5, 7, 9, 11, 13, 20], [2, 4, 6, 8, 10, 12, 14]]);
}

#[test]
fn without_the_engine_the_editor_gives_no_chance_says_why_and_tries_again() {
    let mut tab = Tab::open("");
    let text = tab.go(Route::SetUp).click("2").fail_engine().send(PageMessage::StopWaiting).text();
    assert!(text.contains("could not be loaded") && !text.contains('%'), "{text}");
    assert!(tab.click("Try again").think().text().contains("chance of winning|9 to 11|"));
}
