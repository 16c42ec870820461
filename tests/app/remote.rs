//! A seat whose player is at another device.

use senet::board::scene::Count;
use senet::formats::write_game;
use senet::play::TableInput;
use senet::rules::{Game, PerSide, Phase, RuleSet, Side, StickStream, Throw};
use senet::session::{Event, Player, PlayerAction, Rejection, SavedSession, Seats, Session, Setup};
use senet::shell::message::{PageEffect, PageMessage};
use senet::store::{Change, Key};
use senet::text::rule_sets::SHORT_GAME;
use senet::ui::{Request, Route};

use crate::{Tab, next_game, square};

/// A game in which Ada plays dark from afar, and these throws have been agreed.
fn against_ada(rules: RuleSet, throws: &[Throw]) -> Session {
    let seats = Seats::new(PerSide([Player::Person, Player::Remote]), PerSide(["", "Ada"]));
    let mut parts = Session::new(Setup::new(rules), seats, next_game(5)).into_saved();
    parts.throws.recorded = throws.to_vec();
    parts.into()
}

fn table(session: Session) -> Tab {
    let mut tab = Tab::open("");
    tab.set(senet::settings::Toggle::ForcedPlay, false).play(session);
    tab
}

/// Stores a later state of the game, as the online client does.
fn deliver<'a>(tab: &'a mut Tab, later: &Session) -> &'a mut Tab {
    tab.request(Request::Store(vec![Change::Put(Key::Game(later.id()).to_string(), Some(write_game(later)))]))
}

/// Ada's script: she moves her hindmost piece. Returns whether she had a step to take.
fn take_step(copy: &mut Session) -> bool {
    let action =
        copy.game().moves().first().map_or(PlayerAction::Throw, |legal| PlayerAction::Move(legal.from()));
    copy.apply(Side::Dark, action).is_ok()
}

fn after(session: &Session, actions: &[PlayerAction]) -> Session {
    let mut later = session.clone();
    for &action in actions {
        drop(later.apply(Side::Dark, action).unwrap());
    }
    later
}

/// What is said of each throw and move of dark's in a game, by the rules alone.
fn expected_story(game: &Game) -> Vec<String> {
    let mut story = Vec::new();
    for turn in game.turns().iter().filter(|turn| turn.before.turn() == Side::Dark) {
        story.push(format!("Ada threw a {}", game.rules().steps(turn.throw.unwrap())));
        story.extend(turn.played.map(|_| "Ada".to_owned()));
    }
    story
}

/// Lets the table show all that has arrived. Each step must be moving for a while before it is told.
fn watch(tab: &mut Tab) -> Vec<String> {
    let mut story = Vec::new();
    let mut is_moving = false;
    while let Some(due) = tab.stage().wake_at() {
        if tab.stage().is_animating() {
            let before = tab.frame();
            tab.now = (tab.now + due) / 2.0;
            is_moving = tab.frame() != before;
        }
        let serial = tab.page.table().status().serial;
        tab.now = due;
        if tab.send(PageMessage::Tick).page.table().status().serial != serial {
            assert!(std::mem::take(&mut is_moving), "{} was not animated", tab.event());
            story.push(tab.event().trim_start_matches("Splash! ").to_owned());
        }
    }
    story
}

#[test]
fn a_whole_game_is_animated_and_narrated_however_the_remote_steps_arrive() {
    for rules in [RuleSet::CLASSIC, RuleSet::KENDALL, SHORT_GAME] {
        let throws: Vec<Throw> = (0..600).map(|index| StickStream::new(5).nth(index).throw()).collect();
        let mut tab = table(against_ada(rules, &throws));
        let mut story = Vec::new();
        let mut turns = 0;
        while let Some(player) = tab.session().to_play() {
            if player == Player::Person {
                tab.take_turn();
                continue;
            }
            turns += 1;
            let is_one_by_one = turns % 3 == 0;
            let is_under_dialog = turns % 3 == 1;
            let mut copy = tab.session().clone();
            let shown = tab.stage().shown().clone();
            if is_under_dialog {
                tab.go(Route::HowToPlay);
            }
            while take_step(&mut copy) {
                deliver(&mut tab, &copy);
                assert_eq!(tab.reload().game(), copy.game(), "it is saved as it arrives");
                story.extend(if is_one_by_one { watch(&mut tab) } else { Vec::new() });
            }
            if is_under_dialog {
                assert_eq!((watch(&mut tab), tab.stage().shown()), (Vec::new(), &shown));
                assert_eq!(tab.page.route(), Some(&Route::HowToPlay));
                tab.close();
            }
            story.extend(watch(&mut tab));
            assert_eq!(tab.stage().shown(), copy.game());
        }
        let expected = expected_story(tab.game());
        assert!(turns > 10 && story.len() == expected.len(), "{story:?}");
        assert!(story.iter().zip(&expected).all(|(told, start)| told.starts_with(start)), "{story:?}");
        assert!(["You win!", "Ada wins!"].contains(&tab.prompt()));
        assert_eq!(tab.page.route(), Some(&Route::Result));
    }
}

fn with_throws(throws: &[Throw]) -> Session {
    against_ada(RuleSet::CLASSIC, throws)
}

#[test]
fn the_person_waits_until_all_that_arrived_has_been_shown_and_nothing_gives_it_away() {
    let mut tab = table(with_throws(&[Throw::Two, Throw::Two, Throw::Three]));
    tab.take_turn();
    assert_eq!((tab.prompt(), tab.is_busy()), ("It is Ada’s turn.", false));
    assert_eq!(tab.throw().game().throw_count(), 1, "nobody throws for her");
    let later = after(tab.session(), &[PlayerAction::Throw, PlayerAction::Move(square(10))]);
    assert!(deliver(&mut tab, &later).stage().is_animating(), "her turn begins to show at once");
    assert_eq!((tab.frame().count, tab.controls().can_throw), (None, false));
    assert_eq!(tab.input(TableInput::Throw).game().throw_count(), 2);
    let sounds = |tab: &Tab| {
        tab.effects
            .iter()
            .filter(|it| matches!(it, PageEffect::Table(senet::play::TableEffect::Sound(..))))
            .count()
    };
    let heard = sounds(&tab);
    assert_eq!(watch(&mut tab), ["Ada threw a 2.", "Ada moved from 10 to 12."]);
    assert!(sounds(&tab) > heard);
    assert_eq!(tab.throw().frame().count, Some(Count::Steps(3)));
}

#[test]
fn steps_that_arrive_during_a_lesson_are_in_the_game_afterwards() {
    let mut tab = table(with_throws(&[Throw::Two, Throw::Three]));
    let later = after(tab.take_turn().session(), &[PlayerAction::Throw]);
    deliver(tab.request(Request::Learn(0)), &later).settle();
    assert_eq!(tab.game().throw_count(), 0);
    assert_eq!(tab.take_offer().game().phase(), Phase::Move(Throw::Three));
}

#[test]
fn a_session_refuses_what_a_seat_may_not_do_and_is_then_unchanged() {
    let mut session = with_throws(&[Throw::Two, Throw::Two]);
    let refuses = |session: &mut Session, side, action, rejection| {
        let before = session.clone();
        assert_eq!((session.apply(side, action), &*session), (Err(rejection), &before));
    };
    refuses(&mut session, Side::Dark, PlayerAction::Throw, Rejection::OutOfTurn);
    let events = [PlayerAction::Throw, PlayerAction::Move(square(9))]
        .map(|action| session.apply(Side::Light, action).unwrap());
    assert!(matches!(events.concat()[..], [Event::Threw { throw: Throw::Two, .. }, Event::Moved { .. }]));
    refuses(&mut session, Side::Dark, PlayerAction::Enter(Throw::One), Rejection::NotAllowed);
    for side in Side::BOTH {
        refuses(&mut session, side, PlayerAction::Undo, Rejection::NotAllowed);
    }
    assert!(matches!(session.apply(Side::Dark, PlayerAction::Move(square(10))), Err(Rejection::Illegal(_))));

    refuses(&mut with_throws(&[]), Side::Light, PlayerAction::Throw, Rejection::NotAllowed);
    refuses(
        &mut with_throws(&[Throw::Two]),
        Side::Light,
        PlayerAction::Enter(Throw::One),
        Rejection::NotAllowed,
    );
    assert_eq!(table(with_throws(&[Throw::Two])).controls().can_hint, None);
}

#[test]
fn a_resignation_ends_the_game_once_the_turn_before_it_has_been_shown() {
    let mut tab = table(with_throws(&[Throw::Two, Throw::Two]));
    let later = after(tab.take_turn().session(), &[PlayerAction::Throw, PlayerAction::Move(square(10))]);
    deliver(&mut tab, &SavedSession { resigned: Some(Side::Dark), ..later.into_saved() }.into());
    assert_eq!(watch(&mut tab), ["Ada threw a 2.", "Ada moved from 10 to 12.", "Ada has resigned."]);
    assert_eq!((tab.prompt(), tab.page.route()), ("You win!", Some(&Route::Result)));
    assert_eq!((tab.reload().event(), tab.reload().prompt()), ("Ada has resigned.", "You win!"));
}
