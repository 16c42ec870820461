//! Lessons, the notes of a first game, real sticks, and a teacher's link.

use std::any::Any;

use senet::learn::lessons::{LessonState, Lessons};
use senet::play::{self, TableInput};
use senet::rules::{Phase, Throw};
use senet::session::Lineup;
use senet::settings::Toggle;
use senet::shell::message::{PageEffect, PageMessage};
use senet::text::rule_sets::{NAMED_RULES, SHORT_GAME};
use senet::ui::{Request, Route};

use crate::{Stored, Tab};

impl Tab {
    fn lesson(&self) -> Option<LessonState> {
        Some((self.stage().mode() as &dyn Any).downcast_ref::<Lessons>()?.state(self.game()))
    }
}

#[test]
fn the_lessons_take_one_move_each_and_leave_the_game_as_it_was() {
    let mut tab = Tab::open("opponent=scribe");
    let game = tab.take_turn().game().clone();
    let kept = tab.kept();
    tab.set(Toggle::ForcedPlay, true).request(Request::Learn(0));
    let mut outcomes = Vec::new();
    while tab.lesson().is_some() {
        let [goal] = tab.throw().stage().offered_moves()[..] else { panic!("{}", tab.prompt()) };
        let other = tab.pieces()[0].iter().copied().find(|&square| square != goal.from().number()).unwrap();
        assert_eq!(tab.tap(other).event(), "Try the piece with the star.");
        outcomes.push(tab.tap(goal.from().number()).pieces()[0].clone());
        assert_eq!(tab.reload().game(), &game);
        tab.throw();
    }
    let expected = [
        [1, 3, 8],
        [1, 3, 14],
        [1, 3, 15],
        [1, 3, 18],
        [3, 17, 18],
        [16, 17, 18],
        [17, 18, 26],
        [15, 24, 25],
    ];
    assert_eq!((&outcomes[..8], &outcomes[8][..]), (&expected.map(Vec::from)[..], &[15, 24][..]));
    assert_eq!((tab.game(), tab.kept()), (&game, kept));
}

#[test]
fn the_lessons_are_offered_until_done_and_can_be_skipped_and_repeated() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    assert!(tab.controls().learn.is_some() && tab.controls().can_throw);
    for _ in 0..2 {
        assert_eq!(tab.request(Request::Learn(0)).controls().tag.as_deref(), Some("Lesson 1 of 9"));
        tab.throw();
        tab.take_offer();
        assert_eq!((tab.lesson(), tab.session().seats().lineup()), (None, Lineup::GENTLE));
        assert_eq!(tab.reload().controls().learn.as_deref(), Some("Tutorial"));
    }
    tab.request(Request::Learn(0));
    while let Some(lesson) = tab.throw().stage().offered_moves().first().copied() {
        if tab.tap(lesson.from().number()).throw().lesson().is_none() {
            break;
        }
    }
    assert!(tab.reload().controls().learn.is_none());
    let mut tab = Tab::open("");
    tab.throw();
    assert!(tab.rematch().controls().learn.is_none());
}

#[test]
fn each_rule_is_explained_once_and_as_the_rules_have_it() {
    let tips = |tab: &mut Tab| {
        let mut tips = Vec::new();
        tab.set(Toggle::ForcedPlay, false);
        while tab.game().position().winner().is_none() {
            tips.extend(tab.throw().controls().note);
            if let Some(legal) = tab.game().moves().first() {
                tips.extend(tab.tap(legal.from().number()).controls().note);
            }
        }
        tips
    };
    let mut tab = Tab::open("rules=kendall");
    let first = tips(&mut tab);
    assert!(
        first.len() >= 9 && first.iter().all(|tip| first.iter().filter(|&other| other == tip).count() == 1),
        "{first:?}"
    );
    assert!(first.contains(&"Four painted sides count 5.".to_owned()) && !first.concat().contains("shield"));
    let later = tips(tab.reload().paste("rules=classic"));
    assert!(later.concat().contains("shield") && later.iter().all(|tip| !first.contains(tip)), "{later:?}");
    assert!(
        later.contains(&"Four painted sides count 6.".to_owned()),
        "a rule that has changed is explained again"
    );
}

#[test]
fn real_throws_are_entered_can_be_corrected_and_count_for_no_statistics() {
    let mut tab = Tab::open("opponent=vizier&forced=off");
    assert_eq!(tab.input(TableInput::Type(2)).game().throw_count(), 0);
    tab.set(Toggle::AutoThrow, true).set(Toggle::RealSticks, true);
    assert_eq!((tab.throw().game().throw_count(), tab.prompt()), (0, "Throw your sticks and tap the count."));
    assert_eq!(tab.input(TableInput::Type(5)).event(), "These sticks cannot throw a 5.");
    tab.input(TableInput::Type(4)).settle().input(TableInput::Undo);
    for throw in [Throw::Four, Throw::Two] {
        assert_eq!(
            tab.input(TableInput::Undo)
                .input(TableInput::Type(throw as u8 + 1))
                .settle()
                .reload()
                .game()
                .phase(),
            Phase::Move(throw)
        );
        assert_eq!(tab.frame().sticks.iter().filter(|stick| stick.facing > 0.0).count(), throw as usize + 1);
    }
    assert!(tab.tap(9).controls().awaits_entry && tab.event().starts_with("Vizier"));
    assert_eq!(tab.totals(), Default::default());
}

#[test]
fn undo_reaches_each_real_throw_past_the_computers_turn_and_the_page_says_so() {
    let mut tab = Tab::open("opponent=apprentice&side=light&light=28&dark=1,3,5&forced=off");
    let start = tab.set(Toggle::RealSticks, true).game().clone();
    assert!(tab.input(TableInput::Enter(Throw::Two)).settle().event().starts_with("Tapped the wrong count?"));
    assert_eq!(tab.controls().tag.as_deref(), Some("Wrong count? Undo."));
    assert_eq!(tab.input(TableInput::Undo).settle().game(), &start);
    assert_eq!(tab.input(TableInput::Enter(Throw::Three)).settle().tap(28).prompt(), "You win!");

    for link in ["opponent=scribe&side=dark", "opponent=human&light=25,28&dark=24"] {
        let mut tab = Tab::open(&format!("{link}&forced=off"));
        let mut stops = Vec::new();
        tab.set(Toggle::RealSticks, true).settle();
        for &throw in Throw::ALL.iter().cycle().take(14) {
            stops.push(tab.game().clone());
            match tab.game().moves().first() {
                Some(legal) => tab.tap(legal.from().number()),
                None => tab.input(TableInput::Enter(throw)).settle(),
            };
        }
        stops.push(tab.game().clone());
        for stop in stops.iter().rev().skip(1) {
            assert_eq!(tab.input(TableInput::Undo).settle().game(), stop);
        }
        assert!(!tab.controls().can_undo);
        for stop in &stops[1..] {
            assert_eq!(tab.input(TableInput::Redo).settle().game(), stop);
        }
    }
}

#[test]
fn undo_takes_back_a_forced_move_and_then_its_real_throw_and_neither_plays_again() {
    let mut tab = Tab::open("opponent=apprentice&side=light&light=1&dark=10,12,14&guides=off");
    // Forced play waits at the first entry, which comes with a notice.
    let start =
        tab.set(Toggle::RealSticks, true).input(TableInput::Enter(Throw::Two)).settle().tap(1).game().clone();
    let earlier = start.turns().len();
    let mut thrown = start.clone();
    thrown.throw(Throw::Two).unwrap();
    assert!(tab.input(TableInput::Enter(Throw::Two)).settle().game().turns().len() > earlier + 1);
    assert_eq!(tab.input(TableInput::Undo).settle().game(), &thrown);
    assert_eq!(tab.input(TableInput::Undo).settle().game(), &start);
    let corrected = tab.input(TableInput::Enter(Throw::Three)).settle().game().turns()[earlier];
    assert_eq!((corrected.throw, corrected.played.is_some()), (Some(Throw::Three), true));
}

#[test]
fn an_extra_throw_of_real_sticks_is_announced() {
    let mut tab = Tab::open("");
    tab.set(Toggle::RealSticks, true).input(TableInput::Enter(Throw::Four)).settle();
    assert_eq!(tab.tap(9).prompt(), "Light, throw again and tap the count.");
}

#[test]
fn hints_that_a_link_turns_off_stay_off_for_the_day() {
    let mut tab = Tab::open("hints=off");
    tab.set(Toggle::ChanceBar, true).throw().input(TableInput::Hint);
    assert!(
        !tab.effects.iter().any(|effect| matches!(effect, PageEffect::Table(play::TableEffect::Ask(_))))
            && tab.page.context().layout.chance_bar.is_none()
    );
    let mut tab = tab.reload();
    let mut hints_after = |hours: f64| {
        tab.now += hours * 3.6e6;
        tab.go(Route::NewGame).click("Start").controls().can_hint.is_some()
    };
    assert_eq!([hints_after(1.0), hints_after(20.0)], [false, true]);
}

#[test]
fn while_hints_are_off_no_game_review_or_editor_gives_a_best_move() {
    let mut tab = Tab::open("");
    let older = tab.set(Toggle::ChanceBar, true).play_on(4).throw().session().clone();
    let gives_hints = |tab: &mut Tab| {
        let mut signs =
            vec![tab.close().controls().can_hint.is_some(), tab.page.context().layout.chance_bar.is_some()];
        let review = tab.go(Route::Review(None)).think_for(999).text();
        signs.push(review.contains("istakes|"));
        signs.push(tab.go(Route::SetUp).text().contains("Best move"));
        signs.push(tab.go(Route::Review(None)).control("Set up").is_some());
        assert!(signs.iter().all(|&sign| sign == signs[0]), "{signs:?}");
        signs[0]
    };
    assert!(gives_hints(&mut tab));
    assert!(!gives_hints(tab.paste("hints=off").play_on(4)));
    assert!(!gives_hints(&mut tab.play(older.clone()).reload()), "in an older game");
    assert!(!gives_hints(tab.paste("game=1iZ")), "in a game from another link");
    assert!(
        tab.close().play_on(5000).go(Route::Review(None)).think_for(999).text().contains("Luck and skill")
    );
    assert!(gives_hints(tab.reload().paste("hints=on").play(older.clone())));
    tab.now += 7.0 * 3.6e6;
    assert!(gives_hints(tab.play(older)), "after the school day");
}

#[test]
fn shields_follow_the_rules() {
    let shielded = |link| {
        Tab::open(link).frame().scene.shielded.iter().map(|square| square.number()).collect::<Vec<_>>()
    };
    assert_eq!(
        ["", "rules=kendall", "safe=wide"].map(shielded),
        [&[26, 28, 29][..], &[], &[15, 26, 28, 29, 30]]
    );
}

#[test]
fn explanations_follow_the_chosen_rule() {
    for (link, tapped, ending) in [
        ("last=step&light=3&dark=1&throws=2", 28, "may also step forward from here. A piece is safe here."),
        (
            "last=step&light=3,28&dark=1&throws=4",
            28,
            "exactly a 3 to leave. A piece may also step forward from here.",
        ),
        ("rules=kendall&light=3,25&dark=1&throws=2", 25, "It cannot go back while another can go forward."),
        ("rules=kendall&light=25,28&dark=1&throws=2", 28, "Past 26, no piece goes back."),
        ("rules=kendall&light=24,25&dark=20,21&throws=3", 24, "guard each other. So it cannot go back."),
        ("rules=kendall&light=25&dark=21,22&throws=3", 25, "Its way back is closed too."),
        ("light=3,28&dark=1&throws=4", 28, "exactly a 3 to leave."),
    ] {
        let mut tab = Tab::open(link);
        assert!(tab.throw().tap(tapped).event().ends_with(ending), "{link}: {}", tab.event());
    }
    let mut tab = Tab::open("rules=kendall");
    assert_eq!(tab.go(Route::Thrower).control("5").unwrap().attribute("aria-pressed"), Some("true"));
    assert!(tab.go(Route::HowToPlay).text().contains("Rules: Modern Kendall"));
    assert!(Tab::open("").request(Request::Learn(0)).go(Route::HowToPlay).text().contains("Rules: Classic"));
}

#[test]
fn no_sentence_asks_for_a_throw_that_the_sticks_lack() {
    assert!(
        Tab::open("leave=exact&light=26,2&dark=3&throws=6")
            .throw()
            .tap(26)
            .event()
            .starts_with("A 6 is too far from 26")
    );
}

#[test]
fn lessons_that_a_reload_or_a_skip_cuts_short_go_on_from_there() {
    let mut tab = Tab::open("");
    tab.send(PageMessage::LearnOn).throw().tap(5).throw().throw().tap(8).throw();
    let mut reloaded = tab.reload();
    for tab in [&mut reloaded, tab.take_offer()] {
        assert_eq!(tab.controls().learn.as_deref(), Some("Go on with the tutorial"));
        assert_eq!(tab.send(PageMessage::LearnOn).lesson().unwrap().number, 3);
        assert_eq!(
            tab.take_offer()
                .throw()
                .go(Route::HowToPlay)
                .click("Go on with the tutorial")
                .lesson()
                .unwrap()
                .number,
            3
        );
    }
}

#[test]
fn each_lesson_adds_up_and_leaves_time_for_the_tutorial_and_the_short_game() {
    let game = NAMED_RULES.iter().find(|named| named.rules == SHORT_GAME).unwrap().minutes;
    let mut tab = Tab::open("open=plan");
    for length in [20, 45] {
        let plan = tab.click(&format!("{length} minutes")).reload().go(Route::Plan).text();
        let (_, lesson) = plan.split_once("|The lesson|").unwrap();
        let texts: Vec<_> = lesson.split('|').collect();
        let steps: Vec<(u8, &str)> = texts
            .windows(2)
            .filter_map(|pair| Some((pair[0].strip_suffix(" minutes")?.parse().ok()?, pair[1])))
            .collect();
        let minutes_for = |task| steps.iter().find(|step| step.1.contains(task)).unwrap().0;
        assert_eq!(steps.iter().map(|step| step.0).sum::<u8>(), length);
        assert!(minutes_for("tutorial") > 3 && minutes_for("short game") > game, "{steps:?}");
        assert_eq!(plan.contains("Tick one box"), length == 45);
        assert_eq!(plan.contains(&format!("takes about {game} minutes")), length == 20);
    }
}

#[test]
fn the_long_lesson_gives_the_worksheets_answers() {
    let plan = Tab::open("open=plan").text();
    assert!(
        plan.contains("The evidence shows 1, 3, 6, 7;")
            && plan.contains("|6. A painting shows Queen Nefertari"),
        "{plan}"
    );
}

#[test]
fn a_class_link_made_on_a_pupils_device_keeps_the_teachers_bans() {
    for (link, choice) in [("", "on"), ("hints=off&online=off", "off")] {
        let made = Tab::open(link).go(Route::Class).click("Copy link").screen_effects.pop();
        assert!(format!("{made:?}").contains(&format!("hints={choice}&online={choice}")), "{made:?}");
    }
}

#[test]
fn the_class_link_starts_on_the_short_game() {
    for table in ["", "rules=kendall", "safe=none"] {
        let link = Tab::open(table).go(Route::Class).control("The link for").unwrap();
        assert!(
            link.attribute("value").unwrap().contains("#rules=classic&pieces=3&opponent=human&"),
            "{table}"
        );
    }
}

#[test]
fn the_set_is_printed_for_the_classs_rules_until_others_are_on_the_table() {
    let is_printed_for = |tab: &mut Tab, name| {
        tab.go(Route::Print).control(name).unwrap().attribute("aria-pressed") == Some("true")
    };
    let mut tab = Tab::open("");
    assert!(is_printed_for(tab.go(Route::Class), "Classic"), "looking chooses nothing");
    assert!(is_printed_for(tab.go(Route::Class).click("Hints"), "Short game"));
    assert!(is_printed_for(&mut tab.go(Route::Class).click("Modern Kendall").reload(), "Modern Kendall"));
    assert!(is_printed_for(tab.go(Route::Print).click("Classic").close(), "Classic"));
    assert!(is_printed_for(tab.paste("safe=none"), "House rules"));
}

#[test]
fn the_chart_of_throws_lasts_a_day_and_the_count_of_painted_sides_longer() {
    let mut tab = Tab::open("open=thrower");
    let mut tab = tab.click("5").click("100 throws").click("10 throws").reload();
    assert!(tab.go(Route::Thrower).text().contains("|110 throws so far|"));
    let draft = tab.close().stored.get_mut("draft/thrower").unwrap();
    *draft = draft.replace("&day=", "&day=1");
    let mut tab = tab.reload();
    assert!(tab.go(Route::Thrower).text().contains("|0 throws so far|"));
    assert_eq!(tab.control("5").unwrap().attribute("aria-pressed"), Some("true"));
}
