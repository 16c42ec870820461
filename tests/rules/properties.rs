//! What holds in every game, under any combination of switches.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use senet::rules::*;

use crate::random::{random_game, random_rules};

fn check_turn(rules: RuleSet, Turn { before, throw, played, .. }: Turn) {
    let judged: MoveList = match throw {
        Some(throw) => Square::all().filter_map(|from| judge(rules, before, throw, from).ok()).collect(),
        None => played.into_iter().collect(),
    };
    assert_eq!(judged, legal_moves(rules, before, throw), "each square's verdict agrees with the list");
    let Some(played) = played else { return assert!(judged.is_empty()) };

    let after = before.after(played);
    let mover = before.turn();
    let left = u8::from(played.landing() == Landing::Off);
    assert_eq!(after.pieces(mover).len() + left, before.pieces(mover).len());
    assert_eq!(after.pieces(mover.other()).len(), before.pieces(mover.other()).len());
    assert!((after.pieces(Side::Light) & after.pieces(Side::Dark)).is_empty());
    assert!(rules.water == Water::Stay || after.side_at(Square::WATER).is_none());
    let last_chance = if rules.happiness == Happiness::Pass { 25 } else { 26 };
    assert!(left == 0 || played.from().number() >= last_chance);
}

fn check_game(mut game: Game) {
    let rules = game.rules();
    let actions = game.actions();
    for &turn in game.turns() {
        check_turn(rules, turn);
    }
    let winner = game.position().winner().unwrap();
    assert!(game.position().pieces(winner).is_empty() && !game.position().pieces(winner.other()).is_empty());
    assert_eq!(game.throw_count(), game.throws().count());
    assert_eq!(Game::replay(rules, game.start(), &actions).as_ref(), Ok(&game));
    for &action in actions.iter().rev() {
        assert_eq!(game.take_back(), Some(action));
    }
    assert_eq!((game.take_back(), game), (None, Game::new(rules)));
}

/// A game under each of 1,920 rule sets, unless `scripts/soak` asks for more.
#[test]
fn in_a_soak_every_game_ends_conserves_its_pieces_replays_and_is_taken_back() {
    let asked = |name, usual| std::env::var(name).map_or(usual, |number| number.parse::<u64>().unwrap());
    let games = asked("SENET_SOAK_GAMES", 1920);
    let first_seed = asked("SENET_SOAK_SEED", 1) << 32;
    let mut throws = 0;
    let mut longest = 0;
    for number in 0..games {
        let rules = random_rules(first_seed + number);
        let game = random_game(rules, first_seed + number);
        throws += game.throw_count();
        longest = longest.max(game.throw_count());
        let checked = std::panic::catch_unwind(|| check_game(game));
        assert!(checked.is_ok(), "under {rules} with seed {}", first_seed + number);
    }
    println!("{games} games, {throws} throws, the longest game {longest}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn throws_fall_4_6_4_1_1_whatever_came_before(seed: u64) {
        const PAIRS: usize = 128_000;
        let stream = StickStream::new(seed);
        let mut counts = [[0.0; 5]; 5];
        for pair in 0..PAIRS {
            counts[stream.nth(2 * pair).throw() as usize][stream.nth(2 * pair + 1).throw() as usize] += 1.0;
        }
        let sixteenths = [4, 6, 4, 1, 1];
        assert_eq!(Throw::ALL.map(Throw::sixteenths), sixteenths);
        let mut chi_squared = 0.0;
        for (row, first) in counts.iter().zip(sixteenths) {
            for (count, second) in row.iter().zip(sixteenths) {
                let expected = PAIRS as f64 * f64::from(first * second) / 256.0;
                chi_squared += (count - expected).powi(2) / expected;
            }
        }
        // Fair sticks pass 51.2 once in a thousand times, with 24 degrees of freedom.
        assert!(chi_squared < 51.2, "chi squared is {chi_squared}");
    }
}

/// Saved games hold a seed, so the stream may never change.
#[test]
fn the_stream_is_the_top_four_bits_of_pcg32() {
    let reference: [u32; 6] = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e];
    for (index, output) in reference.into_iter().enumerate() {
        let sticks = StickStream::new(42).nth(index);
        assert_eq!((0..4).map(|stick| u32::from(sticks.is_blank(stick)) << stick).sum::<u32>(), output >> 28);
    }
}

#[test]
fn move_generation_allocates_nothing() {
    let game = random_game(RuleSet::KENDALL, 1);
    let counted = allocation_counter::measure(|| {
        for turn in game.turns() {
            std::hint::black_box(legal_moves(game.rules(), turn.before, turn.throw));
        }
    });
    assert_eq!(counted.count_total, 0);
}
