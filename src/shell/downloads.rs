//! The parts that are downloaded when they are needed, and what the player is told when one does not come.

use crate::text::{Language, Word, Words, append};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Screens,
    Online,
    Words(Language),
    Engine,
}

/// Why a part has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DownloadError {
    Unreachable,
    Stalled,
    Refused,
    Damaged,
    /// The fault is not the download's.
    Other,
}

/// What the dialog that waits for a download shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    Loading,
    Failed(Part, DownloadError),
}

impl Waiting {
    pub fn text(self, words: &Words) -> String {
        let Self::Failed(part, error) = self else { return words.text(Word::PageFetching) };
        let mut text = words.text(match part {
            Part::Screens => Word::PageNotFetched,
            Part::Online => Word::FriendNotFetched,
            Part::Words(_) => Word::NoticeNoLanguage,
            Part::Engine => Word::DownloadNoEngine,
        });
        let cause = match error {
            DownloadError::Unreachable => Word::DownloadUnreachable,
            DownloadError::Stalled => Word::DownloadStalled,
            DownloadError::Refused => Word::DownloadRefused,
            DownloadError::Damaged => Word::DownloadDamaged,
            DownloadError::Other => return text,
        };
        append(&mut text, &words.text(cause));
        text
    }
}
