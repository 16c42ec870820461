//! A value as lower-case letters and digits, which no chat or mail changes: Base32 of a version, the value and a check.

use base32ct::{Base32Unpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::checksum::checksum;

/// The most characters in a code. Two of the longest signed turns fit.
pub const LONGEST_CODE: usize = 10_000;
const VERSION: u8 = 1;

/// Why a text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    TooLong,
    /// It has been cut off or changed.
    Damaged,
    /// A later release wrote it.
    Version,
}

pub fn write(value: &impl Serialize) -> String {
    // Writing to memory fails only for a sequence of unknown length, and no value holds one.
    let mut bytes = postcard::to_allocvec(&(VERSION, value)).unwrap_or_default();
    bytes.extend(checksum(&bytes).to_le_bytes());
    Base32Unpadded::encode_string(&bytes)
}

/// Case does not matter, and nor do spaces, line breaks or punctuation that have got into the code.
pub fn read<T: DeserializeOwned>(code: &str) -> Result<T, CodeError> {
    postcard::from_bytes(&contents(code)?).map_err(|_| CodeError::Damaged)
}

/// The bytes of the value, whatever its type.
pub fn contents(code: &str) -> Result<Vec<u8>, CodeError> {
    if code.len() > LONGEST_CODE {
        return Err(CodeError::TooLong);
    }
    let plain: String =
        code.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    let bytes = Base32Unpadded::decode_vec(&plain).unwrap_or_default();
    match bytes.split_last_chunk() {
        Some((body, &check)) if checksum(body) == u32::from_le_bytes(check) => match body {
            [VERSION, value @ ..] => Ok(value.to_vec()),
            _ => Err(CodeError::Version),
        },
        _ => Err(CodeError::Damaged),
    }
}
