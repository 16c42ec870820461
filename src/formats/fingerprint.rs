//! A short number that stands for a text.

use crate::checksum::checksum;

/// Saves hold these numbers, so the method must never change.
pub fn fingerprint(text: &str) -> u32 {
    checksum(text.as_bytes())
}
