//! Playing against the computer, hints and the win chance.

use senet::ai::Level;
use senet::board::scene::Mark;
use senet::board::{Gesture, Spot};
use senet::play::TableInput;
use senet::rules::{Phase, Side, Throw};
use senet::session::Lineup;
use senet::settings::Toggle;
use senet::shell::message::{PageEffect, PageMessage};
use senet::ui::Route;

use crate::{Stored, Tab, choose, pointer, square};

fn opponent(tab: &Tab) -> Lineup {
    tab.session().seats().lineup()
}

#[test]
fn the_cat_plays_without_the_engine_and_its_games_are_kept_counted_and_shared() {
    let mut tab = Tab::open("opponent=cat&pieces=3");
    while tab.settle().game().position().winner().is_none() {
        assert!(
            !tab.effects
                .iter()
                .any(|effect| matches!(effect, PageEffect::Table(senet::play::TableEffect::Ask(_))))
        );
        tab.take_turn();
    }
    assert_eq!(tab.reload().session().seats().level(Side::Dark), Some(Level::Cat));
    let counted = tab.totals().against(Level::Cat);
    assert_eq!(counted, if tab.game().position().winner() == Some(Side::Light) { [1, 0] } else { [0, 1] });
    let record = senet::formats::record_v1::write(tab.session());
    assert!(record.contains("Dark: computer cat"), "{record}");
    let read = senet::formats::record_v1::read(&record, tab.words(), tab.next_game()).unwrap();
    assert_eq!((read.game(), read.seats().level(Side::Dark)), (tab.game(), Some(Level::Cat)));
    tab.go(senet::ui::Route::Games).click("Delete").click("Delete for good");
    assert_eq!(tab.totals().against(Level::Cat), counted);
}

#[test]
fn a_first_visit_meets_the_apprentice_and_asks_nothing_before_the_first_throw() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    assert_eq!((opponent(&tab), tab.prompt()), (Lineup::GENTLE, "Your turn. Throw the sticks."));
    assert!(tab.unanswered.is_empty());
    assert!(!tab.input(TableInput::Throw).unanswered.is_empty());
}

#[test]
fn the_opponent_can_be_switched_only_before_the_first_throw() {
    let mut tab = Tab::open_with(Stored::new(), "", 1);
    let switch = |tab: &mut Tab| opponent(tab.take_offer());
    assert_eq!(
        [switch(&mut tab), switch(&mut tab), switch(&mut tab)].map(|it| it.is_computer),
        [false, true, false]
    );
    assert!(!switch(tab.throw()).is_computer && tab.game().throw_count() == 1);
}

#[test]
fn a_link_with_no_opponent_keeps_the_one_at_the_table_unless_it_shows_a_position() {
    let mut tab = Tab::open("");
    let vizier = Lineup { is_computer: true, level: Level::Vizier, own_side: Side::Light };
    let mut tab = tab.go(Route::NewGame).click("Computer").click("Vizier").click("Start").reload();
    assert_eq!(opponent(tab.paste("rules=kendall")), vizier);
    assert_eq!(opponent(tab.paste("side=dark&throws=2")), Lineup { own_side: Side::Dark, ..vizier });
    assert!(!opponent(tab.paste("light=1&dark=2")).is_computer);
    assert_eq!(
        tab.paste("opponent=scribe").reload().session().seats().level(Side::Dark),
        Some(Level::Scribe)
    );
    assert_eq!(tab.settings().opponent, vizier);
}

#[test]
fn the_computers_turn_is_shown_step_by_step_and_takes_no_input() {
    let mut tab = Tab::open("opponent=scribe&side=dark&light=5,20&dark=1&throws=1,3");
    let mut heard = tab.wait();
    assert!(tab.is_busy() && tab.stage().offered_moves().is_empty());
    let thinking = tab.game().clone();
    let at = tab.page.context().layout.board.square(square(5)).centre();
    let spot = Spot::Square(square(5));
    for input in [TableInput::Throw, TableInput::Hint, choose(spot)]
        .into_iter()
        .chain([Gesture::Press(at), Gesture::Release(at), Gesture::Click(spot)].map(pointer))
    {
        assert_eq!(tab.input(input).game(), &thinking);
    }
    assert!(!tab.think().frame().scene.paths.is_empty(), "its move is drawn before it is made");
    heard.extend(tab.wait());
    heard.extend(tab.think().wait());
    let verbs: Vec<_> = heard.iter().map(|(_, event)| &event[..12]).collect();
    assert_eq!(verbs, ["Scribe threw", "Scribe moved", "Scribe threw", "Scribe moved"]);
    assert!(heard.windows(2).all(|pair| pair[1].0 - pair[0].0 > 1000.0), "{heard:?}");
    assert!(!tab.is_busy() && tab.prompt().starts_with("Your turn"));
}

#[test]
fn every_message_of_a_game_names_the_side_that_acted() {
    for (link, own_side) in [("rules=kendall&side=light", Side::Light), ("side=dark", Side::Dark)] {
        let mut tab = Tab::open(&format!("opponent=vizier&speed=instant&{link}"));
        while tab.game().position().winner().is_none() {
            let is_own = tab.game().position().turn() == own_side;
            match (tab.think().stage().wake_at(), tab.game().moves().first()) {
                (Some(due), _) => {
                    tab.now = due;
                    tab.send(PageMessage::Tick)
                }
                (None, Some(legal)) => tab.input(choose(Spot::Square(legal.from()))),
                (None, None) => tab.input(TableInput::Throw),
            };
            let event = tab.event().trim_start_matches("Splash! ");
            assert!(event.starts_with(if is_own { "You " } else { "Vizier " }), "{event}");
        }
    }
}

#[test]
fn undo_goes_to_the_last_choice_and_the_computer_then_plays_the_same_again() {
    // The second throw of light's is forced: only the piece on 5 can go 4.
    let mut tab = Tab::open("opponent=apprentice&light=3,24&dark=12,16&throws=2,3,4,2,2");
    assert!(!tab.throw().session().can_undo());
    let choice = tab.game().clone();
    let later = tab.tap(3).throw().tap(5).game().clone();
    assert_eq!(tab.input(TableInput::Undo).settle().game(), &choice);
    assert_eq!(tab.input(TableInput::Redo).settle().game(), &later);
    assert_eq!(tab.input(TableInput::Undo).tap(3).throw().tap(5).game(), &later);
}

#[test]
fn an_answer_that_comes_after_an_undo_or_a_new_game_is_discarded() {
    for interrupt in [|tab: &mut Tab| _ = tab.input(TableInput::Undo), |tab: &mut Tab| _ = tab.rematch()] {
        let mut tab = Tab::open("opponent=pharaoh&throws=3,3");
        tab.throw().input(choose(Spot::Square(square(1)))).wait();
        assert_eq!(
            (tab.game().phase(), tab.game().position().turn()),
            (Phase::Move(Throw::Three), Side::Dark)
        );
        interrupt(&mut tab);
        let game = tab.game().clone();
        assert_eq!(tab.settle().game(), &game);
    }
}

#[test]
fn a_reload_or_a_hidden_tab_takes_the_computers_turn_up_again() {
    let mut tab = Tab::open("opponent=apprentice&side=dark");
    assert_eq!(tab.send(PageMessage::Visible(false)).settle().game().throw_count(), 0);
    tab.send(PageMessage::Visible(true)).wait();
    assert_eq!(tab.reload().settle().game(), tab.settle().game());
    assert_eq!(tab.game().position().turn(), Side::Dark);
}

#[test]
fn when_the_engine_fails_a_fallback_plays_and_the_person_is_told_once() {
    let mut tab = Tab::open("opponent=pharaoh&side=dark&throws=3,3,3");
    tab.wait();
    tab.fail_engine().send(PageMessage::StopWaiting).wait();
    assert!(tab.event().contains("playing a simpler one") && tab.prompt().starts_with("Your turn"));
    tab.input(TableInput::Throw).wait();
    let from = tab.game().moves()[0].from();
    tab.input(choose(Spot::Square(from))).wait();
    assert!(tab.event().starts_with("Pharaoh") && tab.stage().has_fallback());
    assert!(!tab.unanswered.is_empty(), "the engine is tried again behind the game");
    assert_eq!(tab.fail_engine().page.waiting(), None);
    assert!(!tab.take_turn().stage().has_fallback(), "and plays as soon as it answers");
}

#[test]
fn a_result_against_the_fallback_is_not_counted_for_the_level() {
    let counted = |has_failed: bool| {
        let mut tab = Tab::open("opponent=pharaoh&side=dark");
        tab.wait();
        while has_failed && tab.game().throw_count() < 6 {
            tab.fail_engine().send(PageMessage::StopWaiting).wait();
            let next = tab.game().moves().first().map(|legal| choose(Spot::Square(legal.from())));
            tab.input(next.unwrap_or(TableInput::Throw)).wait();
        }
        // The network loads after the reload, and plays the rest.
        let tab = tab.play_on(10).reload().play_on(1000).reload();
        let tally = tab.totals();
        tally.against(Level::Pharaoh).iter().sum::<u32>()
    };
    assert_eq!([false, true].map(counted), [1, 0]);
}

#[test]
fn a_hint_marks_a_move_until_the_game_goes_on() {
    let mut tab = Tab::open("light=20,26&dark=3&throws=1");
    assert_eq!(tab.input(TableInput::Hint).event(), "Throw the sticks first.");
    assert!(tab.throw().unanswered.is_empty() && tab.input(TableInput::Hint).is_busy());
    assert_eq!(tab.settle().event(), "Move the starred piece, on 20.");
    assert_eq!(tab.prompt(), "It keeps your piece out of the Water.");
    let is_marked = |tab: &Tab| tab.frame().scene.marks.contains(&(square(20), Mark::Best));
    assert!(is_marked(&tab) && !is_marked(tab.tap(26).input(TableInput::Undo)));
}

#[test]
fn the_chance_waits_for_the_sticks_under_any_rules() {
    let mut tab = Tab::open("");
    let mut tab_with_bar = |link| tab.paste(link).set(Toggle::ChanceBar, true).settle().stage().chance();
    for link in ["pieces=4", "pieces=7", "safe=none"] {
        assert!(tab_with_bar(link).is_some_and(|chance| (40..60).contains(&chance.light)), "{link}");
    }
    let before = tab_with_bar("light=26&dark=25&throws=1");
    assert_eq!(tab.input(TableInput::Throw).think().stage().chance(), before);
    assert!(tab.settle().stage().chance().unwrap().light < before.unwrap().light);
}

#[test]
fn the_move_just_played_can_be_judged_by_what_was_asked_before_it() {
    let cost_of = |from| {
        let mut tab = Tab::open("light=20,26&dark=3&throws=1");
        // The answer comes only after the move.
        tab.set(Toggle::ChanceBar, true).input(TableInput::Throw).wait();
        tab.input(choose(Spot::Square(square(from))));
        let turn = tab.game().turns()[0];
        assert_eq!(tab.stage().analysis().cost(tab.game().rules(), turn), None);
        tab.think();
        tab.stage().analysis().cost(tab.game().rules(), turn).unwrap()
    };
    assert!(cost_of(20) == 0.0 && cost_of(26) > 0.01);
}
