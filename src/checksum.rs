//! The checksum of weights files, game codes and saves.

/// 32-bit FNV-1a. Stored files hold these numbers, so the method must never change.
pub fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
