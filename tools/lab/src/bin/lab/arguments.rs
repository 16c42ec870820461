//! The command line. Doc comments here are the text of `--help`.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use senet::rules::{PieceCount, RuleSet, Side};
use senet_lab::Instructions;

/// Solves Senet, and trains and measures its computer player
#[derive(Parser)]
#[command(name = "lab", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// `classic`, `kendall`, `jequier` or `kendall1978`, with any switches as in a link: 'classic&safe=none'
    #[arg(long, global = true, default_value = "classic")]
    rules: RuleSet,
    /// Pieces each, from 3 to 7; a table holds at most 5
    #[arg(long, global = true, value_parser = parse_pieces)]
    pieces: Option<PieceCount>,
    /// The table [default: tables/RULES.table]
    #[arg(long, global = true, value_name = "FILE")]
    table: Option<PathBuf>,
    /// How many threads work [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Works out the value of every position; run it again to go on after a stop
    Solve {
        /// All give the same table [default: the fastest that the processor has]
        #[arg(long)]
        instructions: Option<Instructions>,
        /// Refuse to start if more memory than this is needed
        #[arg(long, value_name = "GB")]
        memory: Option<f64>,
    },
    /// Audits a table against the move generator, value vectors and published values
    Check {
        /// Random positions for each number of pieces of each side
        #[arg(long, default_value_t = 4000, value_parser = value_parser!(u32).range(1..))]
        samples: u32,
        /// Value vectors [default: those in tests/vectors, if they are for these rules]
        #[arg(long, value_name = "FILE")]
        vectors: Option<PathBuf>,
    },
    /// Prints a position's value and that of each move; by default, the start's
    Lookup {
        /// Light's squares, such as 1,3,5
        #[arg(long, value_delimiter = ',', requires = "dark", value_name = "SQUARES")]
        light: Vec<u8>,
        /// Dark's squares
        #[arg(long, value_delimiter = ',', requires = "light", value_name = "SQUARES")]
        dark: Vec<u8>,
        /// The side to throw: light or dark [default: light, or at the start the side that throws first]
        #[arg(long, value_parser = parse_side)]
        turn: Option<Side>,
    },
    /// Labels the positions of many games with the table, as training data
    Data {
        /// How many games to play
        #[arg(long, default_value_t = 400_000)]
        games: u64,
        /// Where to write it [default: tables/RULES.data]
        #[arg(long, value_name = "FILE")]
        data: Option<PathBuf>,
    },
    /// Fits the network of the rules' family to training data; run it again to go on after a stop
    Train {
        /// The training data, which may be of fewer pieces than the rules have [default: tables/RULES.data]
        #[arg(long, value_name = "FILE")]
        data: Option<PathBuf>,
        #[command(flatten)]
        training: Training,
    },
    /// Solves small games under many rules, and trains the network for house rules on them and on its own games
    House {
        /// How many rule sets are solved with three pieces
        #[arg(long, default_value_t = 8, value_parser = value_parser!(u64).range(1..))]
        tables: u64,
        /// Where their positions are kept; a file that is there is used [default: tables/house-TABLES.data]
        #[arg(long, value_name = "FILE")]
        data: Option<PathBuf>,
        #[command(flatten)]
        training: Training,
    },
    /// Plays against the table, and sums the win chance that each player gives away
    Measure {
        /// Who is measured
        #[arg(required = true)]
        players: Vec<Name>,
        #[command(flatten)]
        series: Series,
    },
    /// Measures `pharaoh` and its reviews under rule sets that training never met, each solved with three pieces
    Unseen {
        /// How many rule sets
        #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(2..))]
        sets: u64,
        #[command(flatten)]
        series: Series,
    },
    /// Estimates what a player gives away in a game with no table, by rolling out a sample of its decisions
    Rollouts {
        /// Who is measured
        #[arg(default_value = "pharaoh")]
        player: Name,
        /// How many decisions
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(4..))]
        decisions: u32,
        /// The most rollouts of each option
        #[arg(long, default_value_t = 128, value_parser = value_parser!(u32).range(2..))]
        trials: u32,
        /// The most throws in a rollout. Longer ones see more of the network's error, and need more trials
        #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..))]
        throws: u32,
        /// Also judge the same decisions by the table, to show the method's error
        #[arg(long)]
        exact: bool,
        /// The network [default: the one that the page uses under these rules]
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
    },
    /// Plays pairs of games, with the same throws and the seats swapped
    Match {
        /// Who plays; each of them meets the opponent
        #[arg(required = true)]
        players: Vec<Name>,
        /// The opponent
        #[arg(long, default_value = "random")]
        against: Name,
        #[command(flatten)]
        series: Series,
    },
    /// Reviews games as the page does and with the table, and prints how far the two are apart
    Reviews {
        #[command(flatten)]
        series: Series,
    },
    /// Picks puzzles from the table, and prints them as www/puzzles.txt holds them
    Puzzles {
        /// How many of each grade
        #[arg(long, default_value_t = 50)]
        each: usize,
        /// How many more of each theme
        #[arg(long, default_value_t = 0)]
        themed: usize,
    },
    /// Picks the puzzles that begin each day's three, and prints them as www/warm-ups.txt holds them
    WarmUps {
        /// How many
        #[arg(long, default_value_t = 101)]
        count: usize,
        #[command(flatten)]
        series: Series,
    },
    /// Fits the weights of the facts that explain a move to the network, and prints them as src/insight/weights.rs holds them
    Fit {
        #[command(flatten)]
        series: Series,
    },
    /// Counts how many mistakes of a point or more get a reason, in games that the fit never saw
    Reasons {
        /// Who says what is a mistake: perfect or network
        #[arg(long, default_value = "perfect")]
        judge: Name,
        #[command(flatten)]
        series: Series,
    },
    /// Rates each opponent's games as the page rates a person's, and prints how often that gives the opponent's own level
    Skill {
        #[command(flatten)]
        series: Series,
    },
    /// Measures the principles of the strategy guide in the table, and prints them as www/strategy.txt holds them
    Strategy {
        #[command(flatten)]
        series: Series,
    },
}

#[derive(Args)]
pub struct Training {
    /// Where to write the weights; the page's are www/weights/FAMILY.bin
    #[arg(long, value_name = "FILE")]
    pub weights: PathBuf,
    /// The weights to begin with [default: random ones]
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// How many batches
    #[arg(long, default_value_t = 60_000, value_parser = value_parser!(u32).range(1..))]
    pub steps: u32,
    /// The seed of the first weights and of the batches
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The most that the weights file may hold [default: 100000 for classic and kendall, or else 200000]
    #[arg(long)]
    pub bytes: Option<usize>,
}

#[derive(Args)]
pub struct Series {
    /// How many games; an odd number is rounded up
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(4..))]
    games: u32,
    /// The seed of the first pair's throws
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The network [default: the one that the page uses under these rules]
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Name {
    /// Any legal move
    Random,
    /// Any legal move, but none into the Water while there is another
    Wary,
    /// The page's gentlest opponent
    Cat,
    /// The page's weakest level
    Apprentice,
    /// The page's second level
    Scribe,
    /// The page's third level
    Vizier,
    /// The page's top level
    Pharaoh,
    /// The rule of thumb that stands in when the network does not load
    Heuristic,
    /// The network with no search
    Network,
    /// The table's best move
    Perfect,
}

impl Common {
    pub fn rules(&self) -> RuleSet {
        RuleSet { pieces: self.pieces.unwrap_or(self.rules.pieces), ..self.rules }
    }

    pub fn table(&self) -> PathBuf {
        self.table.clone().unwrap_or_else(|| self.usual_file("table"))
    }

    pub fn usual_file(&self, extension: &str) -> PathBuf {
        format!("tables/{}.{extension}", self.rules().to_string().replace(['&', '='], "-")).into()
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

impl Series {
    pub fn seeds(&self) -> Range<u64> {
        self.seed.into()..u64::from(self.seed) + u64::from(self.games.div_ceil(2))
    }

    /// A seed for each game, where games do not come in pairs.
    pub fn single_seeds(&self) -> Range<u64> {
        self.seeds().start..self.seeds().start + self.games() as u64
    }

    pub fn games(&self) -> usize {
        2 * self.seeds().count()
    }
}

fn parse_pieces(text: &str) -> Result<PieceCount, &'static str> {
    text.parse().ok().and_then(PieceCount::new).ok_or("it is a number from 3 to 7")
}

fn parse_side(text: &str) -> Result<Side, &'static str> {
    Side::from_key(text).ok_or("it is light or dark")
}
