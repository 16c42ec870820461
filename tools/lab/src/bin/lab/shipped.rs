//! The project's value vectors and networks, built in so that an installed lab needs no checkout.

use std::path::{Path, PathBuf};

use senet::ai::{Family, Network};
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

pub fn read_network(path: &Path) -> Result<Network, LabError> {
    let bytes = std::fs::read(path).map_err(LabError::file(path))?;
    Network::read(&bytes).map_err(|problem| LabError::contents(path, problem))
}

/// The page's network under these rules, or the one that a flag names in its place.
pub fn network(rules: RuleSet, instead: Option<&Path>) -> Result<Network, LabError> {
    let Some(path) = instead else { return Ok(Network::shipped(rules).expect("the rules are playable")) };
    let mut network = read_network(path)?;
    // The network of house rules has learnt every family's.
    if ![Family::of(rules), Family::House].contains(&network.family()) {
        return Err(LabError::OtherRules {
            path: path.to_owned(),
            found: network.family().example(),
            wanted: rules,
        });
    }
    network.follow(rules);
    Ok(network)
}
