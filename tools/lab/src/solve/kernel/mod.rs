//! The one operation that needs special instructions: moving values between lanes.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
mod wiring;

pub use portable::Portable;
pub use wiring::{Kernel, Row, WIDEST, Wire};
#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};
