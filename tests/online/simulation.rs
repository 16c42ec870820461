//! Whole games, under the named rules and random ones, through a network that loses, repeats, reorders and changes turns.
//!
//! `SENET_SOAK_FRIEND_GAMES` and `SENET_SOAK_SEED` set how many and which; `scripts/soak` plays 10,000.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use senet::formats::friend;
use senet::online::seat::OnlineSeat;
use senet::online::signed_turn::SignedTurn;
use senet::rules::Throw;
use senet::session::GameId;
use senet::session::length::{is_too_long, turn_ends};
use senet::text::rule_sets::NAMED_RULES;

use crate::random::random_rules;
use crate::{pair, play_turn, setting};

#[derive(Default)]
struct Counts {
    throws: [u64; 5],
    lost: u64,
    repeated: u64,
    late: u64,
    changed: u64,
    rescues: u64,
}

/// Changes a bit on the way, or has the sender's own page change the log or the link and sign that.
fn tampered(signed_turn: &SignedTurn, sender: &OnlineSeat, random: &mut Pcg32) -> SignedTurn {
    let mut changed = signed_turn.clone();
    let protocol = &sender.protocol;
    let way = random.next_u32() % 6;
    let mut flip =
        |bytes: &mut [u8]| bytes[random.next_u32() as usize % bytes.len()] ^= 1 << (random.next_u32() % 8);
    let mut message = signed_turn.open(&protocol.shared_secret()).unwrap();
    // The sender's own last turn is theirs to choose, so the log is changed before it.
    let settled = turn_ends(&protocol.game()).into_iter().rfind(|&end| end < message.log.len());
    match (way, settled) {
        (0, _) => flip(&mut changed.author),
        (1, _) => flip(changed.signature.as_flattened_mut()),
        (2, _) => changed.date += 1,
        (3, Some(end)) => flip(&mut message.log[..end]),
        (4, Some(_)) => flip(&mut message.link),
        _ => flip(&mut changed.content),
    }
    if changed != *signed_turn {
        return changed;
    }
    SignedTurn::new(&message, &protocol.shared_secret(), &protocol.secret, signed_turn.date).unwrap()
}

fn play(number: u64, counts: &mut Counts) {
    let mut random = Pcg32::seed_from_u64(number);
    let named = NAMED_RULES.get(number as usize % (NAMED_RULES.len() + 3));
    let rules = named.map_or_else(|| random_rules(number), |named| named.rules);
    let mut seats = pair(rules, number);
    assert_eq!(seats[0].protocol.side(), rules.first_side());
    // For each player, the signed turns on their way there.
    let mut on_the_way: [Vec<SignedTurn>; 2] = Default::default();
    for date in 1.. {
        assert!(date < 50_000, "game {number} does not end");
        let own = date as usize % 2;
        let chance = random.next_u32() % 100;
        if !on_the_way[own].is_empty() {
            let place = on_the_way[own].len()
                - 1
                - usize::from(chance % 5 == 0) * (random.next_u32() as usize % on_the_way[own].len());
            counts.late += u64::from(place + 1 < on_the_way[own].len());
            let signed_turn = on_the_way[own].remove(place);
            match chance {
                0..15 => counts.lost += 1,
                15..30 => {
                    let before = seats[own].clone();
                    let outcome = seats[own].receive(&tampered(&signed_turn, &seats[1 - own], &mut random));
                    // An old turn with a false link is as stale as the true one.
                    let is_stale = signed_turn.open(&before.protocol.shared_secret()).unwrap().log.len()
                        <= before.protocol.log().len();
                    assert!(seats[own] == before && (outcome.is_err() || is_stale), "game {number}");
                    counts.changed += 1;
                }
                _ => seats[own].receive(&signed_turn).unwrap(),
            }
            if chance >= 85 {
                on_the_way[own].insert(0, signed_turn);
                counts.repeated += 1;
            }
        }
        play_turn(&mut seats[own], date, &mut random);
        if chance % 10 == 0 {
            let save = friend::write(&seats[own].save(GameId { started: 0, number: 0 }));
            seats[own] = OnlineSeat::read(&friend::read(&save).unwrap()).unwrap();
        }
        let outgoing = &mut on_the_way[1 - own];
        if let Some(signed_turn) = seats[own].signed_turn()
            && !seats[own].is_answered()
        {
            outgoing.push(signed_turn.clone());
        }
        // The network holds only the latest six.
        outgoing.drain(..outgoing.len().saturating_sub(6));

        let [host, guest] = seats.each_ref().map(|seat| seat.protocol.log());
        assert!(host.starts_with(guest) || guest.starts_with(host), "the logs of game {number} differ");
        if host == guest && (seats[0].protocol.winner().is_some() || is_too_long(&seats[0].protocol.game())) {
            break;
        }
    }
    let game = seats[0].protocol.game();
    counts.rescues += (game.turns().len() - game.throw_count()) as u64;
    for throw in game.throws() {
        counts.throws[throw as usize] += 1;
    }
}

#[test]
fn both_logs_always_agree_every_game_ends_and_the_throws_are_fair() {
    let games = setting("SENET_SOAK_FRIEND_GAMES", 40);
    let seed = setting("SENET_SOAK_SEED", 1);
    let half = |parity| {
        let mut counts = Counts::default();
        for game in (0..games).filter(|game| game % 2 == parity) {
            play(seed << 32 | game, &mut counts);
        }
        counts
    };
    let halves = std::thread::scope(|scope| {
        [0, 1].map(|parity| scope.spawn(move || half(parity))).map(|thread| thread.join().unwrap())
    });
    let sum = |count: &dyn Fn(&Counts) -> u64| halves.iter().map(count).sum::<u64>();
    let throws = Throw::ALL.map(|throw| sum(&|counts| counts.throws[throw as usize]) as f64);
    let total: f64 = throws.iter().sum();
    let expected = Throw::ALL.map(|throw| total * f64::from(throw.chance()));
    let chi_square: f64 =
        throws.iter().zip(expected).map(|(count, fair)| (count - fair).powi(2) / fair).sum();
    let faults = [
        sum(&|counts| counts.lost),
        sum(&|counts| counts.repeated),
        sum(&|counts| counts.late),
        sum(&|counts| counts.changed),
    ];
    println!(
        "{games} games, {total} throws, in sixteenths {:.3?}, chi-square {chi_square:.2}",
        throws.map(|count| 16.0 * count / total)
    );
    println!("turns lost, repeated, out of order and changed: {faults:?}");
    assert!(sum(&|counts| counts.rescues) > 0);
    // Fair sticks pass this one time in a thousand.
    assert!(chi_square < 18.47 && faults.iter().all(|&count| count > games));
}
