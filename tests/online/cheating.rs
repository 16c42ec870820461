//! A friend with a changed page, who has all the keys that a friend has.

use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use senet::online::log::{self, RESCUE};
use senet::online::protocol::ProtocolError;
use senet::online::seat::{OnlineSeat, TurnError};
use senet::online::signed_turn::{LARGEST_TURN, SignedTurn};
use senet::online::turn_message::TurnMessage;
use senet::rules::{Game, Phase, RuleSet, Side, Square, Throw};
use senet::session::length::MOST_THROWS;

use crate::{pair, play_turn};

/// The guest has played the last of so many turns, and the host has yet to hear of it.
fn after(turns: usize) -> [OnlineSeat; 2] {
    let mut seats = pair(RuleSet::CLASSIC, 1);
    let mut random = Pcg32::seed_from_u64(1);
    seats[1].keep_up(1);
    for turn in 0..turns {
        let signed_turn = seats[(turn + 1) % 2].signed_turn().unwrap().clone();
        seats[turn % 2].receive(&signed_turn).unwrap();
        play_turn(&mut seats[turn % 2], 1, &mut random);
    }
    seats
}

fn signed(by: &OnlineSeat, change: impl FnOnce(&mut TurnMessage)) -> SignedTurn {
    let protocol = &by.protocol;
    let mut message = protocol.message().unwrap();
    change(&mut message);
    SignedTurn::new(&message, &protocol.shared_secret(), &protocol.secret, 99).unwrap()
}

fn refuses(seat: &mut OnlineSeat, signed_turn: &SignedTurn, fault: TurnError) {
    let before = seat.clone();
    assert_eq!((seat.receive(signed_turn), &*seat), (Err(fault), &before));
}

/// The log with one more turn, of throws that end it at once.
fn with_turn(mut game: Game, throw: Throw) -> Vec<u8> {
    game.throw(throw).unwrap();
    if matches!(game.phase(), Phase::Move(_)) {
        game.play(game.moves()[0].from()).unwrap();
    }
    log::write(&game)
}

#[test]
fn no_throw_can_be_chosen_and_no_move_be_illegal() {
    let [mut host, guest] = after(10);
    let game = host.protocol.game();
    let true_throw = guest.protocol.game().turns()[host.protocol.log().len()].throw.unwrap();
    let chosen = with_turn(game, if true_throw == Throw::Two { Throw::Three } else { Throw::Two });
    refuses(
        &mut host,
        &signed(&guest, |message| message.log = chosen),
        TurnError::Refused(ProtocolError::FalseThrow),
    );
    refuses(
        &mut host,
        &signed(&guest, |message| message.link[0] ^= 1),
        TurnError::Refused(ProtocolError::FalseThrow),
    );
    refuses(
        &mut host,
        &signed(&guest, |message| *message.log.last_mut().unwrap() |= 31),
        TurnError::Refused(ProtocolError::Illegal),
    );
    refuses(
        &mut host,
        &signed(&guest, |message| *message.log.last_mut().unwrap() &= 0xe0),
        TurnError::Refused(ProtocolError::Illegal),
    );
    refuses(
        &mut host,
        &signed(&guest, |message| message.log = vec![0; MOST_THROWS + 1]),
        TurnError::Refused(ProtocolError::Illegal),
    );
    assert_eq!(host.receive(guest.signed_turn().unwrap()), Ok(()), "and the true turn is still taken");
}

#[test]
fn no_turn_can_be_played_again_or_for_the_other_side() {
    let [mut host, guest] = after(10);
    let before = host.protocol.game();
    let now = guest.protocol.game();
    refuses(
        &mut host,
        &signed(&guest, |message| message.log = with_turn(now, Throw::Two)),
        TurnError::Refused(ProtocolError::Rewritten),
    );
    host.receive(guest.signed_turn().unwrap()).unwrap();
    for throw in [Throw::Two, Throw::Three] {
        let other = with_turn(before.clone(), throw);
        if other != guest.protocol.log() {
            refuses(
                &mut host,
                &signed(&guest, |message| message.log = other),
                TurnError::Refused(ProtocolError::Rewritten),
            );
        }
    }
}

#[test]
fn a_replayed_turn_takes_nothing_back() {
    let [mut host, mut guest] = after(10);
    guest.protocol.remarks.has_resigned = true;
    guest.keep_up(2);
    host.receive(guest.signed_turn().unwrap()).unwrap();
    let before = host.clone();
    for turns in [0, 2, 8, 10] {
        assert_eq!((host.receive(after(turns)[1].signed_turn().unwrap()), &host), (Ok(()), &before));
    }
    assert_eq!(host.protocol.winner(), Some(Side::Light));
}

#[test]
fn a_relay_cannot_pass_a_guests_turn_off_as_its_own_or_swell_it() {
    let [mut host, guest] = after(0);
    let stranger = pair(RuleSet::CLASSIC, 2)[1].protocol.key;
    refuses(
        &mut host,
        &SignedTurn { author: stranger, ..guest.signed_turn().unwrap().clone() },
        TurnError::Forged,
    );
    refuses(&mut host, &SignedTurn { date: 5, ..guest.signed_turn().unwrap().clone() }, TurnError::Forged);
    refuses(&mut host, &signed(&guest, |message| message.name = "x".repeat(LARGEST_TURN)), TurnError::Forged);
}

#[test]
fn a_name_stays_one_short_line_and_the_longest_turn_fits_the_smallest_relay() {
    let [mut host, guest] = after(0);
    host.receive(&signed(&guest, |message| message.name = format!("\u{202e}<b>\nend\n{}", "x".repeat(99))))
        .unwrap();
    assert_eq!(host.protocol.friend.name, "<b>endxxxxxxxxxx");
    let commitment = guest.protocol.invitation.host;
    let longest = signed(&guest, |message| {
        message.log = vec![0; MOST_THROWS];
        message.name = "𓏠".repeat(16);
        message.remarks.rematch = Some(commitment);
    });
    assert!(longest.content.len() <= LARGEST_TURN && longest.content_text().len() <= 4096);
}

#[test]
fn a_turn_gives_away_the_other_sides_coming_turn_and_no_more() {
    for turns in 0..20 {
        let writer = &after(turns)[(turns + 1) % 2].protocol;
        let shown = writer.message().unwrap().link;
        let chain = senet::online::hash::own_chain(&writer.secret);
        assert_eq!(chain.iter().position(|link| *link == shown), Some(turns + 1));
    }
}

#[test]
fn nobody_plays_on_after_resigning() {
    let [mut host, guest] = after(10);
    host.receive(&signed(&after(8)[1], |message| message.remarks.has_resigned = true)).unwrap();
    refuses(&mut host, guest.signed_turn().unwrap(), TurnError::Refused(ProtocolError::Rewritten));
}

#[test]
fn the_guest_of_a_rematch_is_held_to_the_chain_that_they_promised() {
    let [mut ada, mut ben] = after(2);
    ada.receive(ben.signed_turn().unwrap()).unwrap();
    ada.protocol.remarks.has_resigned = true;
    ada.protocol.ask_for_rematch();
    ben.receive(&signed(&ada, |_| ())).unwrap();
    ben.protocol.ask_for_rematch();
    ada.receive(&signed(&ben, |_| ())).unwrap();
    let [guest, mut host] = [ada, ben].map(|seat| OnlineSeat::new(seat.protocol.rematch().unwrap(), 1));
    let chosen = signed(&guest, |message| message.link = [7; 32]);
    refuses(&mut host, &chosen, TurnError::Refused(ProtocolError::FalseThrow));
    assert_eq!(host.receive(&signed(&guest, |_| ())), Ok(()));
}

/// A game after Kendall, 1978, between a player who may rescue and one who has just heard the turn before, in that order.
fn at_a_rescue() -> [OnlineSeat; 2] {
    let mut random = Pcg32::seed_from_u64(1);
    for number in 0..20 {
        let [mut player, mut other] = pair(RuleSet::KENDALL_1978, number);
        other.keep_up(1);
        while other.protocol.winner().is_none() {
            player.receive(other.signed_turn().unwrap()).unwrap();
            if player.protocol.game().rescue().is_some() {
                return [player, other];
            }
            play_turn(&mut player, 1, &mut random);
            std::mem::swap(&mut player, &mut other);
        }
    }
    panic!("no piece fell into the Water");
}

#[test]
fn a_rescue_needs_a_piece_in_the_water_and_is_the_whole_turn() {
    let illegal = TurnError::Refused(ProtocolError::Illegal);
    let [mut host, guest] = after(10);
    let dry = [host.protocol.log(), &[RESCUE]].concat();
    refuses(&mut host, &signed(&guest, |message| message.log = dry), illegal);

    let [mut player, mut other] = at_a_rescue();
    let mut game = player.protocol.game();
    game.play(Square::WATER).unwrap();
    assert_eq!(
        other.protocol.follow_table(&game.actions()),
        player.protocol.game(),
        "it is the friend's to play"
    );
    assert_eq!(player.protocol.follow_table(&game.actions()), game);
    for false_step in [RESCUE - 1, RESCUE - 27, RESCUE + 32, 27] {
        refuses(
            &mut other,
            &signed(&player, |message| *message.log.last_mut().unwrap() = false_step),
            illegal,
        );
    }
    refuses(&mut other, &signed(&player, |message| message.log.push(RESCUE)), illegal);
    assert_eq!((other.receive(&signed(&player, |_| ())), other.protocol.game()), (Ok(()), game));
}

#[test]
fn a_throw_from_the_water_is_the_agreed_one_and_cannot_become_a_rescue() {
    let [mut player, mut other] = at_a_rescue();
    let before = player.protocol.game();
    let mut rescued = before.clone();
    rescued.play(Square::WATER).unwrap();
    let mut cheat = player.clone();
    cheat.protocol.follow_table(&rescued.actions());

    player.protocol.choose_throw();
    assert_eq!(player.protocol.follow_table(&rescued.actions()), before);
    let true_throw = player.protocol.coming_throw(&before).unwrap();
    let chosen = with_turn(before, if true_throw == Throw::Two { Throw::Three } else { Throw::Two });
    refuses(
        &mut other,
        &signed(&cheat, |message| message.log = chosen),
        TurnError::Refused(ProtocolError::FalseThrow),
    );

    let mut game = player.protocol.game();
    while let Some(throw) = player.protocol.coming_throw(&game) {
        game = log::replay(game.rules(), &with_turn(game, throw)).unwrap();
    }
    player.protocol.follow_table(&game.actions());
    other.receive(&signed(&player, |_| ())).unwrap();
    refuses(&mut other, &signed(&cheat, |_| ()), TurnError::Refused(ProtocolError::Rewritten));
}
