//! 16 lanes at a time. A byte shuffle stays within its half, so each half has a window of its own.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::wiring::{Kernel, Row, WIDEST, Wire, windows, wires_into};

const LANES: usize = 16;
const HALF: usize = LANES / 2;
/// A byte shuffle writes zero for this pick.
const NOTHING: u8 = 0x80;

#[derive(Clone, Copy)]
pub struct Avx2(());

pub struct Shuffle {
    picks: [[u8; 2]; LANES],
    windows: [u8; 2],
    run: u8,
}

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    type Shuffle = Shuffle;

    fn compile(wires: &[Wire], source_width: usize) -> Vec<Shuffle> {
        let mut shuffles = Vec::new();
        for run in 0..WIDEST / LANES {
            let halves =
                [0, 1].map(|half| windows(wires_into(wires, 2 * run + half, HALF), HALF, source_width));
            for round in 0..halves[0].len().max(halves[1].len()) {
                let mut shuffle = Shuffle { picks: [[NOTHING; 2]; LANES], windows: [0; 2], run: run as u8 };
                for (half, windows) in halves.iter().enumerate() {
                    let Some((start, wires)) = windows.get(round) else { continue };
                    shuffle.windows[half] = *start as u8;
                    for wire in wires {
                        let byte = 2 * (wire.source - shuffle.windows[half]);
                        shuffle.picks[usize::from(wire.lane) % LANES] = [byte, byte + 1];
                    }
                }
                shuffles.push(shuffle);
            }
        }
        shuffles
    }

    #[inline(always)]
    fn raise(self, shuffles: &[Shuffle], source: &[u16], flip: u16, best: &mut Row) {
        for shuffle in shuffles {
            let low = &source[usize::from(shuffle.windows[0])..][..HALF];
            let high = &source[usize::from(shuffle.windows[1])..][..HALF];
            let run = &mut best.0.as_chunks_mut::<LANES>().0[usize::from(shuffle.run) % (WIDEST / LANES)];
            // SAFETY: `self` proves that the instructions exist, and each pointer is to a whole vector.
            unsafe {
                let stored = _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast());
                let values = _mm256_xor_si256(stored, _mm256_set1_epi16(flip as i16));
                let picked = _mm256_shuffle_epi8(values, _mm256_loadu_si256(shuffle.picks.as_ptr().cast()));
                let raised = _mm256_max_epu16(_mm256_loadu_si256(run.as_ptr().cast()), picked);
                _mm256_storeu_si256(run.as_mut_ptr().cast(), raised);
            }
        }
    }

    fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        fn run<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { run(job) }
    }
}
