//! A weights file: a line of text, the quantised layers, and a checksum.
//!
//! Each layer is its step (a little-endian `f32`) and then its rows. A row is a 4-bit Rice parameter and
//! its weights as zigzagged whole numbers of steps. So the file is small whether or not it is gzipped.

use super::family::Family;
use super::layers::{Network, WIDTHS};
use crate::checksum::checksum;

/// The most bytes in a weights file: five times what the largest shipped one takes.
pub const LARGEST_WEIGHTS: usize = 1 << 20;
/// The version, the family and a line break follow. Version 2 is a network that is told the rules.
const MAGIC: &str = "senet-weights ";
const PARAMETER_BITS: u32 = 4;

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not begin as a weights file of this version does.
    #[error("is not a weights file")]
    NotWeights,
    /// They are cut short or changed.
    #[error("is damaged")]
    Damaged,
    /// There are more than [`LARGEST_WEIGHTS`].
    #[error("is over 1 MB, too large for a weights file")]
    TooLarge,
}

impl Network {
    /// The network in a weights file.
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        if bytes.len() > LARGEST_WEIGHTS {
            return Err(WeightsError::TooLarge);
        }
        if !matches!(bytes.strip_prefix(MAGIC.as_bytes()), Some([b'1' | b'2', b' ', ..])) {
            return Err(WeightsError::NotWeights);
        }
        let checked = bytes.split_last_chunk().filter(|(body, sum)| checksum(body).to_le_bytes() == **sum);
        checked.and_then(|(body, _)| read_body(body)).ok_or(WeightsError::Damaged)
    }

    /// The weights file for these layers, each with a row for each input, rounded to its step.
    pub fn write(family: Family, layers: [(&[f32], f32); WIDTHS.len()]) -> Vec<u8> {
        let mut bits = Vec::new();
        let put = |bits: &mut Vec<bool>, value: u32, count| {
            bits.extend((0..count).map(|bit| value >> bit & 1 == 1))
        };
        for ((weights, step), width) in layers.into_iter().zip(WIDTHS) {
            put(&mut bits, step.to_bits(), u32::BITS);
            for row in weights.chunks(width) {
                let codes = row.iter().map(|weight| (weight / step).round() as i32);
                let codes: Vec<u32> = codes.map(|steps| (steps << 1 ^ steps >> 31) as u32).collect();
                let length = |low: &u32| codes.iter().map(|code| u64::from((code >> low) + low)).sum::<u64>();
                let low = (0..1 << PARAMETER_BITS).min_by_key(length).unwrap_or(0);
                put(&mut bits, low, PARAMETER_BITS);
                for code in codes {
                    bits.extend((0..=code >> low).map(|count| count < code >> low));
                    put(&mut bits, code, low);
                }
            }
        }
        let mut bytes = header(family).into_bytes();
        bytes.extend(bits.chunks(8).map(|byte| byte.iter().rfold(0, |high, &bit| high << 1 | u8::from(bit))));
        bytes.extend(checksum(&bytes).to_le_bytes());
        bytes
    }
}

fn header(family: Family) -> String {
    [MAGIC, if family.is_solved() { "1 " } else { "2 " }, family.key(), "\n"].concat()
}

fn read_body(body: &[u8]) -> Option<Network> {
    let after_header = |family| Some((family, body.strip_prefix(header(family).as_bytes())?));
    let (family, bytes) = Family::ALL.into_iter().find_map(after_header)?;
    let mut bits = Bits { bytes, next: 0 };
    let mut layers: [Vec<f32>; WIDTHS.len()] = Default::default();
    for (weights, (rows, columns)) in layers.iter_mut().zip(Network::shape(family)) {
        let step = f32::from_bits(bits.take(u32::BITS)?);
        for _ in 0..rows {
            let low = bits.take(PARAMETER_BITS)?;
            for _ in 0..columns {
                let mut high = 0;
                while bits.take(1)? == 1 {
                    high += 1;
                }
                let code: u32 = high << low | bits.take(low)?;
                weights.push(((code >> 1) as i32 ^ -((code & 1) as i32)) as f32 * step);
            }
        }
    }
    Some(Network::from_layers(family, layers))
}

struct Bits<'a> {
    bytes: &'a [u8],
    next: usize,
}

impl Bits<'_> {
    /// So many bits, lowest first.
    fn take(&mut self, count: u32) -> Option<u32> {
        let mut value = 0;
        for bit in 0..count {
            value |= u32::from(self.bytes.get(self.next / 8)? >> (self.next % 8) & 1) << bit;
            self.next += 1;
        }
        Some(value)
    }
}
