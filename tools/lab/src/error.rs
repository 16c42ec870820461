use std::io;
use std::path::{Path, PathBuf};

use senet::rules::RuleSet;

/// Why the lab refuses a job, or cannot finish it.
#[derive(Debug, thiserror::Error)]
pub enum LabError {
    /// A file cannot be read or written.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file does not hold what it should.
    #[error("{} {problem}", path.display())]
    Contents {
        /// The file.
        path: PathBuf,
        /// The rest of a sentence about it.
        problem: String,
    },
    /// A file was made for other rules.
    #[error("{} belongs to the rules {found}, not {wanted}", path.display())]
    OtherRules {
        /// The file.
        path: PathBuf,
        /// Its rules.
        found: RuleSet,
        /// The rules that were asked for.
        wanted: RuleSet,
    },
    /// There is too little memory or disk.
    #[error("this needs {:.2} GB of {what}, and {:.2} GB are free", *needed as f64 / 1e9, *free as f64 / 1e9)]
    Short {
        /// `memory` or `disk`.
        what: &'static str,
        /// Bytes needed.
        needed: u64,
        /// Bytes at hand.
        free: u64,
    },
    /// The request cannot be met as it stands.
    #[error("{0}")]
    Refused(String),
}

impl LabError {
    /// For `map_err`: an I/O error with the name of its file.
    pub fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::File { path: path.to_owned(), cause }
    }

    /// The file does not hold what it should.
    pub fn contents(path: &Path, problem: impl ToString) -> Self {
        Self::Contents { path: path.to_owned(), problem: problem.to_string() }
    }
}
