//! `senet-result 1`: what one finished game adds to the player's results and throws.

use super::save::{END, body, list};
use super::setup::HUMAN;
use super::tally_v1::{Throws, read_throws, write_throws};
use crate::ai::Level;

const HEADER: &str = "senet-result 1\n";
const KEYS: &[&str] = &["game opponent outcome first-throws second-throws"];
const OUTCOMES: &[&str] = &["won", "lost", "not-counted"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Tells the game from any other. Its high half is the low half of the game's seed, by which a tally knows it.
    pub mark: u64,
    /// `None` between two people.
    pub opponent: Option<Level>,
    /// `None` unless the result counts.
    pub has_won: Option<bool>,
    /// The throws of the person and of the computer, or of light and of dark.
    pub throws: [Throws; 2],
}

pub fn write(Outcome { mark, opponent, has_won, throws }: &Outcome) -> String {
    let opponent = opponent.map_or(HUMAN, Level::key);
    let outcome = OUTCOMES[has_won.map_or(2, |won| usize::from(!won))];
    let [first, second] = throws.each_ref().map(write_throws);
    format!(
        "{HEADER}game={mark}\nopponent={opponent}\noutcome={outcome}\nfirst-throws={first}\nsecond-throws={second}\n{END}"
    )
}

pub fn read(text: &str) -> Option<Outcome> {
    let params = body(text, HEADER, KEYS)?;
    let throws = |key| read_throws(&list(params.get(key)?, |count| count.parse().ok())?);
    let opponent = params.get("opponent")?;
    Some(Outcome {
        mark: params.get("game")?.parse().ok()?,
        opponent: if opponent == HUMAN { None } else { Some(Level::from_key(opponent)?) },
        has_won: [Some(true), Some(false), None][params.choice("outcome", OUTCOMES).ok()??],
        throws: [throws("first-throws")?, throws("second-throws")?],
    })
}
