//! How strong a player is: against the table, or against another player.
//!
//! Games come in pairs, which share their throws and swap the seats.

use std::ops::Range;

use rand::SeedableRng;
use rand_pcg::Pcg64;
use rayon::prelude::*;
use senet::ai::glance;
use senet::rules::{Game, Phase, RuleSet, Side, StickStream, Turn};

use super::{Player, Table, weigh_rescue};

const ERRORS_IN_MARGIN: f64 = 1.96;

/// A mean, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The interval reaches this far to either side.
    pub margin: f64,
}

impl Estimate {
    /// Whether the mean is so many standard errors below zero.
    pub(super) fn is_below_zero(self, errors: f64) -> bool {
        self.mean + errors * self.margin / ERRORS_IN_MARGIN < 0.0
    }

    /// The mean of at least two values.
    pub fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: ERRORS_IN_MARGIN * (variance / count).sqrt() }
    }
}

/// A player's games against perfect play.
#[derive(Clone, Copy, Debug)]
pub struct Measurement {
    /// The sum, over its choices in a game, of the best one's value less the chosen one's.
    pub given_away: Estimate,
    /// The share of games that it won.
    pub wins: Estimate,
    /// The most that one move gave away.
    pub worst_move: f32,
}

/// Plays a pair of games for each seed against the table, which judges every move.
pub fn measure(table: &Table, player: Player, seeds: Range<u64>) -> Measurement {
    let rules = table.rules();
    let pair = |seed| {
        let mut given_away = 0.0;
        let mut wins = 0.0;
        let mut worst = 0f32;
        for seat in Side::BOTH {
            let game = play(rules, seat, [player, Player::Greedy(table)], seed);
            for lost in
                game.turns().iter().filter(|turn| turn.before.turn() == seat).map(|turn| loss(table, turn))
            {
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

/// The win chance that a turn's choice gave away.
pub(super) fn loss(table: &Table, turn: &Turn) -> f32 {
    let rules = table.rules();
    // After a throw from the Water there is at most one move, so the choice before it is the only one.
    if let Some(choice) = weigh_rescue(rules, table, turn.before) {
        return choice.win() - if turn.throw.is_some() { choice.throwing } else { choice.rescue.win };
    }
    let ranking = glance(rules, table, turn.before, turn.throw);
    let chosen = ranking.iter().find(|choice| Some(choice.played) == turn.played);
    chosen.map_or(0.0, |chosen| ranking[0].win - chosen.win)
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
    while game.position().winner().is_none() {
        let player = players[usize::from(game.position().turn() != seat)];
        let done = match player.choose(rules, game.position(), game.waiting_throw(), random) {
            Some(played) => game.play(played.from()).map(drop),
            None => game.throw(sticks.nth(game.throw_count()).throw()),
        };
        done.expect("players choose among the legal moves");
    }
    game
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use senet::rules::{Action, Position, Square, Throw};

    use super::*;
    use crate::{Instructions, SolveOptions, solve_in_memory};

    #[test]
    fn the_worse_of_the_rescue_and_a_throw_counts_as_a_loss() {
        let rules = RuleSet::KENDALL_1978;
        let options = SolveOptions {
            threads: NonZeroUsize::MIN,
            instructions: Instructions::Portable,
            memory_limit: None,
        };
        let table = solve_in_memory(rules, 1, options).unwrap();
        let losses = |dark| {
            let start = Position::new(rules, &[27], &[dark], Side::Light).unwrap();
            [Action::Move(Square::WATER), Action::Throw(Throw::Two)]
                .map(|action| loss(&table, &Game::replay(rules, start, &[action]).unwrap().turns()[0]))
        };
        // Far ahead, the way from 15 is safe enough. Against a piece about to leave, only a 4 is in time.
        for (dark, better) in [(1, 0), (30, 1)] {
            let losses = losses(dark);
            assert!(losses[better] == 0.0 && losses[1 - better] > 0.001, "{dark}: {losses:?}");
        }
    }
}
