//! How strong a player is: against the table, or against another player.
//!
//! Games come in pairs, which share their throws and swap the seats.

use std::ops::Range;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::glance;
use senet::rules::{Game, Phase, RuleSet, Side, StickStream, Turn};

use super::{Player, Table};

/// A mean, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The interval reaches this far to either side.
    pub margin: f64,
}

impl Estimate {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

/// A player's games against perfect play.
#[derive(Clone, Copy, Debug)]
pub struct Measurement {
    /// The sum, over its choices in a game, of the best move's value less the chosen move's.
    pub given_away: Estimate,
    /// The share of games that it won.
    pub wins: Estimate,
    /// The most that one move gave away.
    pub worst_move: f32,
}

/// Plays a pair of games for each seed against the table, which judges every move.
pub fn measure(table: &Table, player: Player, seeds: Range<u64>) -> Measurement {
    let rules = table.rules();
    let loss = |turn: &Turn| {
        let ranking = glance(rules, table, turn.before, turn.throw);
        let chosen = ranking.iter().find(|choice| Some(choice.played) == turn.played);
        chosen.map_or(0.0, |chosen| ranking[0].win - chosen.win)
    };
    let pair = |seed| {
        let mut given_away = 0.0;
        let mut wins = 0.0;
        let mut worst = 0f32;
        for seat in Side::BOTH {
            let game = play(rules, seat, [player, Player::Greedy(table)], seed);
            for lost in game.turns().iter().filter(|turn| turn.before.turn() == seat).map(loss) {
                given_away += f64::from(lost) / 2.0;
                worst = worst.max(lost);
            }
            wins += score(&game, seat);
        }
        (given_away, wins, worst)
    };
    let pairs: Vec<_> = seeds.into_par_iter().map(pair).collect();
    Measurement {
        given_away: Estimate::of(pairs.iter().map(|pair| pair.0)),
        wins: Estimate::of(pairs.iter().map(|pair| pair.1)),
        worst_move: pairs.iter().map(|pair| pair.2).fold(0.0, f32::max),
    }
}

/// The share of games that the first player wins, with a pair of games for each seed.
pub fn duel(rules: RuleSet, players: [Player; 2], seeds: Range<u64>) -> Estimate {
    let pair = |seed| Side::BOTH.into_iter().map(|seat| score(&play(rules, seat, players, seed), seat)).sum();
    Estimate::of(seeds.into_par_iter().map(pair).collect::<Vec<f64>>().into_iter())
}

/// A game's share of its pair's score.
fn score(game: &Game, seat: Side) -> f64 {
    if game.phase() == Phase::Over(seat) { 0.5 } else { 0.0 }
}

/// A whole game with the first player in this seat. The engine checks every move.
pub(super) fn play(rules: RuleSet, seat: Side, players: [Player; 2], seed: u64) -> Game {
    let mut game = Game::new(rules);
    let sticks = StickStream::new(seed);
    let random = &mut Pcg64::seed_from_u64(seed);
    loop {
        let done = match game.phase() {
            Phase::Over(_) => return game,
            Phase::Throw => game.throw(sticks.nth(game.throw_count()).throw()),
            Phase::Move(throw) => {
                let player = players[usize::from(game.position().turn() != seat)];
                let played = player.choose(rules, game.position(), throw, random).expect("a move is due");
                game.play(played.from()).map(drop)
            }
        };
        done.expect("players choose among the legal moves");
    }
}
