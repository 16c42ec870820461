//! The taps and the time of a whole classic game against the Apprentice, played on the page itself with a clock of its own.
//!
//! The player makes the network's moves, takes 1 second for a throw or an only move and 3 for a choice, and watches
//! every animation at normal speed. Each game is a first visit, with all its notes.

#[cfg(not(target_arch = "wasm32"))]
mod player {
    use senet::ai::{Network, Question, glance};
    use senet::board::geometry::point;
    use senet::board::{BoardInput, Spot};
    use senet::play::{TableEffect, TableInput};
    use senet::rules::{Phase, RuleSet};
    use senet::session::{GameId, IdAndSeed, Seed};
    use senet::settings::{Settings, Toggle};
    use senet::shell::link::fragment;
    use senet::shell::message::{PageEffect, PageMessage};
    use senet::shell::page::{Page, Venue};
    use senet::store::Store;
    use senet::text::Words;

    const GAMES: u64 = 200;
    const TAP: f64 = 1000.0;
    const CHOICE: f64 = 3000.0;

    /// The taps and the milliseconds until the win screen.
    fn play(seed: u64, settings: Settings, network: &Network) -> [f64; 2] {
        let ids = IdAndSeed { id: GameId { started: seed, number: 0 }, seed: Seed(seed) };
        let mut store = Store::default();
        store.save_settings(settings);
        let (mut page, _) = Page::start(
            Venue::Personal,
            store,
            fragment(""),
            point(390.0, 844.0),
            ids,
            Words::for_table(),
            0.0,
        );
        let mut questions: Vec<Question> = Vec::new();
        let mut taps = 0.0;
        let mut now: f64 = 0.0;
        while page.route().is_none() {
            let game = page.table().own_game().game();
            let message = if let Some(question) = questions.pop() {
                PageMessage::Answered(question, question.answer_at_a_glance(network))
            } else if let Some(due) = page.wake_at() {
                now = now.max(due);
                PageMessage::Tick
            } else {
                taps += 1.0;
                now += if game.moves().len() > 1 { CHOICE } else { TAP };
                PageMessage::Table(match game.phase() {
                    Phase::Move(throw) => {
                        let best = glance(game.rules(), network, game.position(), throw)[0].played;
                        TableInput::Board(BoardInput::Choose(Spot::Square(best.from())))
                    }
                    _ => TableInput::Throw,
                })
            };
            for effect in page.update(message, now, ids) {
                if let PageEffect::Table(TableEffect::Ask(question)) = effect {
                    questions.push(question);
                }
            }
        }
        [taps, now]
    }

    pub fn report() {
        let network = Network::shipped(RuleSet::CLASSIC).expect("classic has a network");
        let mut by_hand = Settings::default();
        by_hand.set(Toggle::ForcedPlay, false);
        let [[taps, time], [all_taps, whole_time]] = [Settings::default(), by_hand].map(|settings| {
            let games: Vec<_> = (0..GAMES).map(|seed| play(seed, settings, &network)).collect();
            [0, 1].map(|figure| games.iter().map(|game| game[figure]).sum::<f64>() / GAMES as f64)
        });
        println!(
            "A classic game, mean of {GAMES}: {taps:.1} taps and {:.0} s by default, {all_taps:.1} and {:.0} s with every step by hand: {:.2} and {:.2}",
            time / 1000.0,
            whole_time / 1000.0,
            taps / all_taps,
            time / whole_time
        );
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    player::report();
}
