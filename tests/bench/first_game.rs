//! A child's first game after the lessons, played on the page itself with a clock of its own: the taps and the minutes.
//!
//! The child takes 3 seconds for each tap, and moves at random but keeps out of the Water.
//! Animations and the Cat's turns run at normal speed, and the time ends at the win screen.

#[cfg(not(target_arch = "wasm32"))]
mod child {
    use rand_core::{RngCore, SeedableRng};
    use senet::board::geometry::point;
    use senet::board::{self, Spot};
    use senet::play::TableInput;
    use senet::rules::{Landing, Side};
    use senet::session::{GameId, IdAndSeed, Seed};
    use senet::shell::link::fragment;
    use senet::shell::message::PageMessage;
    use senet::shell::page::{Page, Venue};
    use senet::store::Store;
    use senet::text::Words;

    const GAMES: u64 = 2001;
    const TAP: f64 = 3000.0;

    struct Child {
        page: Page,
        next_game: IdAndSeed,
        random: rand_pcg::Pcg32,
        now: f64,
        taps: u32,
    }

    impl Child {
        fn send(&mut self, message: PageMessage) {
            self.page.update(message, self.now, self.next_game);
            while let Some(due) = self.page.table().stage().wake_at() {
                self.now = self.now.max(due);
                self.page.update(PageMessage::Tick, self.now, self.next_game);
            }
        }

        fn tap(&mut self) {
            let mut moves = self.page.table().stage().offered_moves();
            if moves.len() > 1 {
                moves.retain(|legal| !matches!(legal.landing(), Landing::Water(_)));
            }
            let input = match moves.get(self.random.next_u32() as usize % moves.len().max(1)) {
                Some(legal) => TableInput::Board(board::BoardInput::Choose(Spot::Square(legal.from()))),
                None => TableInput::Throw,
            };
            self.now += TAP;
            self.taps += 1;
            self.send(PageMessage::Table(input));
        }
    }

    /// The taps, the minutes, and whether the child won.
    fn first_game(seed: u64) -> (f64, f64, bool) {
        let next_game = IdAndSeed { id: GameId { started: seed, number: 0 }, seed: Seed(seed) };
        let (page, _) = Page::start(
            Venue::Personal,
            Store::default(),
            fragment(""),
            point(390.0, 844.0),
            next_game,
            Words::for_table(),
            0.0,
        );
        let mut child =
            Child { page, next_game, random: SeedableRng::seed_from_u64(seed), now: 0.0, taps: 0 };
        child.send(PageMessage::LearnOn);
        while !child.page.table().stage().session().seats().lineup().is_computer {
            child.tap();
        }
        let taps = child.taps;
        let began = child.now;
        while child.page.route().is_none() {
            child.tap();
        }
        let has_won = child.page.table().own_game().game().position().winner() == Some(Side::Light);
        ((child.taps - taps).into(), (child.now - began) / 60_000.0, has_won)
    }

    /// The median, and the 90th percentile.
    fn spread(values: impl Iterator<Item = f64>) -> [f64; 2] {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        [50, 90].map(|percent| values[values.len() * percent / 100])
    }

    pub fn report() {
        let games: Vec<_> = (0..GAMES).map(first_game).collect();
        let [taps, most_taps] = spread(games.iter().map(|it| it.0));
        let [minutes, most_minutes] = spread(games.iter().map(|it| it.1));
        let won = 100.0 * games.iter().filter(|game| game.2).count() as f64 / GAMES as f64;
        println!(
            "A first game: median {taps} taps and {minutes:.1} minutes, 90th percentile {most_taps} and {most_minutes:.1}; {won:.1}% of {GAMES} won"
        );
    }
}

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    child::report();
}
