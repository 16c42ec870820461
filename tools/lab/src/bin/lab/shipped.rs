//! The project's value vectors, built in so that an installed lab needs no checkout.

use std::path::PathBuf;

use senet::rules::RuleSet;
use senet_lab::LabError;

/// A file's name, for messages, and its bytes.
pub type File = (PathBuf, Vec<u8>);

macro_rules! file_at {
    ($path:literal) => {
        ($path.into(), include_bytes!(concat!("../../../../../", $path)).to_vec())
    };
}

/// The file that holds the vectors of these rules, if any does.
pub fn vectors(rules: RuleSet) -> File {
    match rules {
        RuleSet::CLASSIC => file_at!("tests/vectors/values-classic.jsonl"),
        RuleSet::KENDALL => file_at!("tests/vectors/values-kendall.jsonl"),
        _ => file_at!("tests/vectors/values-switches.jsonl"),
    }
}

/// The file that a flag names in place of the built-in one, if it names any.
pub fn instead(path: Option<PathBuf>) -> Result<Option<File>, LabError> {
    let Some(path) = path else { return Ok(None) };
    let bytes = std::fs::read(&path).map_err(LabError::file(&path))?;
    Ok(Some((path, bytes)))
}
