//! The one list of what a player can say to a friend, each with a drawing in `www/portraits.svg`.

use super::word::Word;

/// Each drawing's key, and its words. Turns and saves name a reaction by its place here, so a new one goes at the end.
pub const REACTIONS: [(&str, Word); 4] = [
    ("hello", Word::ReactionHello),
    ("bravo", Word::ReactionBravo),
    ("oops", Word::ReactionOops),
    ("thanks", Word::ReactionThanks),
];
