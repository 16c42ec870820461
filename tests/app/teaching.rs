//! Lessons, the notes of a first game, real sticks, and a teacher's link.

use senet::app::opponent::Opponent;
use senet::app::settings::Toggle;
use senet::app::table::{Controls, Input};
use senet::app::{Effect, Games, Message};
use senet::rules::{PerSide, Phase, RuleSet, Throw};

use crate::{Stored, Tab};

fn controls(tab: &Tab) -> Controls {
    tab.app.table().controls(tab.app.words(), tab.app.settings())
}

#[test]
fn the_lessons_take_one_move_each_and_leave_the_game_as_it_was() {
    let mut tab = Tab::open("opponent=scribe");
    let (game, kept) = (tab.take_turn().game().clone(), tab.kept());
    tab.send(Message::SetToggle(Toggle::AutoMove, true)).send(Message::Learn);
    let mut outcomes = Vec::new();
    while tab.app.table().lesson().is_some() {
        let [goal] = tab.throw().app.table().offered_moves()[..] else { panic!("{}", tab.prompt()) };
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
    assert!(controls(&tab).learn.is_some() && controls(&tab).can_throw);
    for _ in 0..2 {
        assert_eq!(controls(tab.send(Message::Learn)).tag.as_deref(), Some("Lesson 1 of 9"));
        tab.throw();
        tab.input(Input::SkipLessons);
        assert_eq!(
            (tab.app.table().lesson(), tab.app.table().contest().opponent()),
            (None, Opponent::GENTLE)
        );
        assert_eq!(controls(&tab.reload()).learn.as_deref(), Some("Learn to play"));
    }
    tab.send(Message::Learn);
    while let Some(lesson) = tab.throw().app.table().offered_moves().first().copied() {
        if tab.tap(lesson.from().number()).throw().app.table().lesson().is_none() {
            break;
        }
    }
    assert!(controls(&tab.reload()).learn.is_none());
    let mut tab = Tab::open("");
    let origin = tab.throw().origin();
    assert!(controls(tab.send(Message::Games(Games::Rematch(origin)))).learn.is_none());
}

#[test]
fn each_rule_is_explained_once_and_as_the_rules_have_it() {
    let tips = |tab: &mut Tab| {
        let mut tips = Vec::new();
        while tab.game().position().winner().is_none() {
            tips.extend(controls(tab.throw()).tip);
            if let Some(legal) = tab.game().moves().first() {
                tips.extend(controls(tab.tap(legal.from().number())).tip);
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
}

#[test]
fn real_throws_are_entered_can_be_corrected_and_count_for_no_statistics() {
    let mut tab = Tab::open("opponent=vizier");
    assert_eq!(tab.input(Input::Enter(2)).game().throw_count(), 0);
    tab.send(Message::SetToggle(Toggle::AutoThrow, true)).send(Message::SetToggle(Toggle::RealSticks, true));
    assert_eq!((tab.throw().game().throw_count(), tab.prompt()), (0, "Throw your sticks and tap the count."));
    assert_eq!(tab.input(Input::Enter(5)).event(), "These sticks cannot throw a 5.");
    tab.input(Input::Enter(4)).settle().input(Input::Undo);
    for throw in [Throw::Four, Throw::Two] {
        assert_eq!(
            tab.input(Input::Undo).input(Input::Enter(throw as u8 + 1)).settle().reload().game().phase(),
            Phase::Move(throw)
        );
        assert_eq!(tab.frame().sticks.iter().filter(|stick| stick.facing > 0.0).count(), throw as usize + 1);
    }
    assert!(controls(tab.tap(9)).awaits_entry && tab.event().starts_with("Vizier"));
    let mut tally = senet::app::saves::Tally::default();
    tally.add(&tab.kept()[0]);
    assert_eq!(tally, Default::default());
}

#[test]
fn hints_that_a_link_turns_off_stay_off_for_the_day() {
    let mut tab = Tab::open("hints=off");
    tab.send(Message::SetToggle(Toggle::ChanceBar, true)).throw().input(Input::Hint);
    assert!(
        !tab.effects.iter().any(|effect| matches!(effect, Effect::Ask(_)))
            && tab.app.layout().chance_bar.is_none()
    );
    let mut tab = tab.reload();
    let mut hints_after = |hours: f64| {
        tab.now += hours * 3.6e6;
        let new = Games::New(RuleSet::KENDALL, Opponent::HUMAN, PerSide::default(), tab.origin());
        controls(tab.send(Message::Games(new))).can_hint.is_some()
    };
    assert_eq!([hints_after(1.0), hints_after(20.0)], [false, true]);
}

#[test]
fn shields_follow_the_rules() {
    let shielded =
        |link| Tab::open(link).frame().scene.shielded.iter().map(|it| it.number()).collect::<Vec<_>>();
    assert_eq!(
        ["", "rules=kendall", "safe=wide"].map(shielded),
        [&[26, 28, 29][..], &[], &[15, 26, 28, 29, 30]]
    );
}

#[test]
fn no_sentence_asks_for_a_throw_that_the_sticks_lack() {
    assert!(
        Tab::open("leave=exact&light=26,2&dark=3&throws=6")
            .throw()
            .tap(26)
            .event()
            .starts_with("From 26, a 6 is too far")
    );
}

#[test]
fn lessons_that_a_reload_or_a_skip_cuts_short_go_on_from_there() {
    let mut tab = Tab::open("");
    tab.send(Message::LearnOn).throw().tap(5).throw().throw().tap(8).throw();
    let mut reloaded = tab.reload();
    for tab in [&mut reloaded, tab.input(Input::SkipLessons)] {
        assert_eq!(controls(tab).learn.as_deref(), Some("Go on learning"));
        assert_eq!(tab.send(Message::LearnOn).app.table().lesson().unwrap().number, 3);
        assert_eq!(tab.send(Message::Learn).app.table().lesson().unwrap().number, 1);
    }
}
