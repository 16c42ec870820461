//! Random games a second on one thread, and the allocations made while playing them.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::time::Instant;

    use rand_core::{RngCore, SeedableRng};
    use senet::rules::{Position, RuleSet, StickStream, legal_moves, rescue};

    const GAMES: u64 = 200_000;

    for (name, rules) in [
        ("classic", RuleSet::CLASSIC),
        ("short", senet::text::rule_sets::SHORT_GAME),
        ("kendall", RuleSet::KENDALL),
        ("jequier", RuleSet::JEQUIER),
        ("kendall1978", RuleSet::KENDALL_1978),
    ] {
        let mut choices = rand_pcg::Pcg32::seed_from_u64(1);
        let mut throws = 0;
        let started = Instant::now();
        let allocations = allocation_counter::measure(|| {
            let stream = |seed| (0..).map(move |index| StickStream::new(seed).nth(index).throw());
            for seed in 0..GAMES {
                let mut position = Position::start(rules);
                for throw in stream(seed) {
                    // Half the time, a piece in the Water is rescued.
                    while let Some(played) = rescue(position).filter(|_| choices.next_u32() % 2 == 0) {
                        position = position.after(played);
                    }
                    let moves = legal_moves(rules, position, throw);
                    position = match moves.len() {
                        0 => position.after_unplayable(rules, throw),
                        count => position.after(moves[choices.next_u32() as usize % count]),
                    };
                    throws += 1;
                    if position.winner().is_some() {
                        break;
                    }
                }
            }
        });
        println!(
            "{name}: {:.0} random games a second, {:.0} throws a game, {} allocations in {GAMES} games",
            GAMES as f64 / started.elapsed().as_secs_f64(),
            f64::from(throws) / GAMES as f64,
            allocations.count_total,
        );
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
