//! A game that reaches the most turns that the protocol has room for.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use senet::formats::friend;
use senet::formats::standing::Attention;
use senet::online::hash::{own_chain, throw};
use senet::online::log;
use senet::online::seat::OnlineSeat;
use senet::online::turn_message::TurnMessage;
use senet::rules::{Game, Move, Square};
use senet::session::length::{MOST_TURNS, turn_ends};

use super::*;

fn seat_key(tab: &Tab) -> String {
    format!("friend/{}", tab.session().id())
}

/// So many turns with the true throws, in which both players seek the Water, unless somebody wins first.
fn slow_game(turns: usize, seats: &[OnlineSeat; 2], seed: u64) -> Option<Game> {
    let [host, guest] = seats.each_ref().map(|seat| own_chain(&seat.protocol.secret));
    let secret = seats[0].protocol.shared_secret();
    let mut game = seats[0].protocol.game();
    let mut random = Pcg32::seed_from_u64(seed);
    for turn in 1..=turns {
        let side = game.position().turn();
        let mut places = 0..;
        while game.position().turn() == side {
            game.throw(throw(&secret, turn, places.next()?, [&host[turn], &guest[turn]])).ok()?;
            let delay = |it: &Move| {
                (
                    it.falls() || it.sinks_other(),
                    it.target().is_some_and(|to| to < Square::WATER),
                    random.next_u32(),
                )
            };
            if let Some(slowest) = game.moves().iter().copied().max_by_key(delay) {
                game.play(slowest.from()).unwrap();
            }
        }
    }
    Some(game)
}

/// Stores such a game on both devices.
fn stall(turns: usize, tabs: [&mut Tab; 2]) {
    let seats = tabs
        .each_ref()
        .map(|tab| OnlineSeat::read(&friend::read(&tab.stored[&seat_key(tab)]).unwrap()).unwrap());
    let game = (0..1000).find_map(|seed| slow_game(turns, &seats, seed)).expect("a game that long");
    let at = |seat: &OnlineSeat, game: &Game, friends: &TurnMessage| {
        let mut seat = seat.clone();
        let own = seat.protocol.message().unwrap();
        let message =
            TurnMessage { log: log::write(game), their_link: friends.link, their_seal: friends.seal, ..own };
        seat.protocol.recall(&message, true).unwrap();
        seat
    };
    let messages = seats
        .each_ref()
        .map(|seat| at(seat, &game, &seat.protocol.message().unwrap()).protocol.message().unwrap());
    for (own, tab) in tabs.into_iter().enumerate() {
        let save = at(&seats[own], &game, &messages[1 - own]).save(tab.session().id());
        tab.stored.insert(seat_key(tab), friend::write(&save));
        *tab = tab.reload();
    }
}

#[test]
fn it_ends_on_both_devices_is_kept_and_can_be_reviewed_or_played_on() {
    let (mut relays, mut ada, mut ben) = begun_under(
        "classic&last=step&walls=off&happiness=pass&water=start&swapped=water&clear=both".parse().unwrap(),
    );
    stall(MOST_TURNS - 2, [&mut ada, &mut ben]);
    relays.play_turn(&mut ada, true);
    relays.serve(&mut ben);
    relays.moods = [Mood::Down; 2];
    assert_eq!(turn_ends(relays.play_turn(&mut ben, true).game()).len(), MOST_TURNS);
    assert!(ben.take_offer().control("Copy link").is_some(), "the last turn has yet to reach Ada");
    relays.moods = Default::default();
    relays.pass(40.0, ben.close());

    let id = ada.session().id();
    let mut away = ada.reload();
    assert_eq!(
        relays
            .serve(away.paste("opponent=cat"))
            .go(Route::Games)
            .click("Your game with Ben is over")
            .session()
            .id(),
        id
    );
    relays.serve(&mut ada);
    for tab in [ada.reload(), ada, ben].iter_mut() {
        assert_eq!(relays.serve(tab).prompt(), "This game is too long to go on online.");
        assert_eq!((tab.status().attention, title(tab)), (Attention::None, "Senet".to_owned()));
        assert!(!tab.controls().can_throw && !tab.is_busy());
        assert!(tab.go(Route::Games).text().contains("Too long to go on") && tab.control("Resume").is_none());
        assert!(
            tab.close().take_offer().text().contains("after 1000 turns") && tab.control("Resign").is_none()
        );
        assert!(!tab.click("Review").text().contains("once the game is over"));

        let ended = tab.game().clone();
        tab.close().take_offer().click("Play on here");
        assert!(
            tab.game() == &ended && Side::BOTH.into_iter().all(|side| tab.session().seats().is_here(side))
        );
        assert!(tab.throw().game().throw_count() > ended.throw_count() && tab.kept().len() == 2);
    }
}
