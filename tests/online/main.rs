//! The protocol of a game against a friend, on its own: its vectors, cheating, and games through a bad network.
#![cfg(not(target_arch = "wasm32"))]

mod cheating;
mod lengths;
#[path = "../rules/random.rs"]
mod random;
mod simulation;
mod vectors;

use rand_core::RngCore;
use senet::online::hash::labelled;
use senet::online::protocol::Protocol;
use senet::online::seat::OnlineSeat;
use senet::rules::{Phase, RuleSet, Square};
use senet::session::length::is_too_long;

/// A host, and a guest whose first turn has yet to be written.
fn pair(rules: RuleSet, number: u64) -> [OnlineSeat; 2] {
    let random = |name| labelled(name, &[&number.to_le_bytes()]);
    let host = Protocol::host(rules, None, "Ada", &random("host"));
    let guest = Protocol::join(host.invitation.clone(), "Ben", &random("guest"));
    [host, guest].map(|protocol| OnlineSeat::new(protocol, 1))
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Plays a turn with random choices, if one is due, and signs the message for it.
fn play_turn(seat: &mut OnlineSeat, date: u64, random: &mut impl RngCore) {
    let mut game = seat.protocol.game();
    if game.rescue().is_some() && game.position().turn() == seat.protocol.side() && !is_too_long(&game) {
        assert_eq!(seat.protocol.coming_throw(&game), None, "the choice comes first");
        if random.next_u32().is_multiple_of(2) {
            game.play(Square::WATER).unwrap();
        } else {
            seat.protocol.choose_throw();
        }
    }
    while let Some(throw) = seat.protocol.coming_throw(&game) {
        game.throw(throw).unwrap();
        if matches!(game.phase(), Phase::Move(_)) {
            game.play(game.moves()[random.next_u32() as usize % game.moves().len()].from()).unwrap();
        }
    }
    assert_eq!(seat.protocol.follow_table(&game.actions()), game);
    seat.keep_up(date);
}
