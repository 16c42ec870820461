//! The protocol of a game against a friend, on its own: its vectors, cheating, and games through a bad network.
#![cfg(not(target_arch = "wasm32"))]

mod cheating;
mod simulation;
mod vectors;

use rand_core::RngCore;
use senet::online::hash::labelled;
use senet::online::protocol::Correspondence;
use senet::online::seat::Post;
use senet::rules::{Phase, RuleSet};

/// A host, and a guest whose first letter has yet to be written.
fn pair(rules: RuleSet, number: u64) -> [Post; 2] {
    let random = |name| labelled(name, &[&number.to_le_bytes()]);
    let host = Correspondence::host(rules, "Ada", &random("host"));
    let guest = Correspondence::join(host.invitation.clone(), "Ben", &random("guest"));
    [host, guest].map(|it| Post::new(it, 0))
}

/// Plays a turn with random moves, if one is due, and writes the letter for it.
fn play_turn(post: &mut Post, date: u64, random: &mut impl RngCore) {
    let mut game = post.correspondence.game();
    while let Some(throw) = post.correspondence.coming_throw(&game) {
        game.throw(throw).unwrap();
        if matches!(game.phase(), Phase::Move(_)) {
            game.play(game.moves()[random.next_u32() as usize % game.moves().len()].from()).unwrap();
        }
    }
    assert_eq!(post.correspondence.follow_table(&game.actions()), game);
    post.keep_up(date);
}
