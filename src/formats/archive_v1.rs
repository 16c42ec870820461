//! An entry of the archive: a game's result so far, and then its save. So the totals need no game to be replayed.

use super::result_v1::{self, Outcome};
use super::save::END;

pub fn write(outcome: &Outcome, save: &str) -> String {
    result_v1::write(outcome) + save
}

/// The result, and the save as yet unread.
pub fn read(text: &str) -> Option<(Outcome, &str)> {
    let (result, save) = text.split_at(text.find("\nend\n")? + 1 + END.len());
    Some((result_v1::read(result)?, save))
}
