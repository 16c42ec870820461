//! The temple cat, which plays as a beginner does and needs no network.

use super::ranking::{Choice, Ranking};
use crate::rules::Landing;

/// The cat's choice from the rule of thumb's ranking, or `None` if that is empty. `luck` is any random number.
///
/// It swaps only when it must, and does not see the Water coming. One time in three it is careless too, and takes the
/// move that the rule of thumb likes least, which mostly parts one of its own pairs.
pub(super) fn choose(ranking: &[Choice], luck: u32) -> Option<Choice> {
    let is_swap = |choice: &Choice| matches!(choice.played.landing(), Landing::Swap(_));
    let must_swap = ranking.iter().all(is_swap);
    let choices: Ranking = ranking.iter().filter(|choice| must_swap || !is_swap(choice)).copied().collect();
    let worst = choices.len().checked_sub(1)?;
    let index = if luck.is_multiple_of(3) { worst } else { (luck / 3) as usize % choices.len() };
    Some(choices[index])
}
