//! The relays of a release: those of `SENET_RELAYS` if that is set, and else those of `www/relays.txt`.

use std::{env, fs};

use crate::result::Result;

const LIST: &str = "www/relays.txt";

pub fn chosen() -> Result<Vec<String>> {
    let (source, list) = match env::var("SENET_RELAYS") {
        Ok(list) => ("SENET_RELAYS", list),
        Err(_) => (LIST, fs::read_to_string(LIST)?),
    };
    let lines =
        list.lines().map(|line| line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default());
    let addresses = lines.flat_map(|line| line.split([' ', '\t', ','])).filter(|word| !word.is_empty());
    addresses.map(|address| checked(address, source)).collect()
}

/// The address goes into the page and its policy as it is, so it holds nothing that means anything there.
fn checked(address: &str, source: &str) -> Result<String> {
    let rest = address.strip_prefix("wss://").or(address.strip_prefix("ws://")).unwrap_or_default();
    let is_plain = rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._:/".contains(c));
    if !is_plain || !rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Err(
            format!("{source} must list addresses such as wss://relay.example.org, not {address}").into()
        );
    }
    Ok(address.to_owned())
}
