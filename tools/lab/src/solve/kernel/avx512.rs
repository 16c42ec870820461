//! 32 lanes at a time, from any window of 32.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::wiring::{Kernel, Row, WIDEST, Wire, windows, wires_into};

const LANES: usize = 32;

#[derive(Clone, Copy)]
pub struct Avx512(());

pub struct Shuffle {
    picks: [u8; LANES],
    wired: u32,
    window: u8,
    run: u8,
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl")).then_some(Self(()))
    }
}

impl Kernel for Avx512 {
    type Shuffle = Shuffle;

    fn compile(wires: &[Wire], source_width: usize) -> Vec<Shuffle> {
        let mut shuffles = Vec::new();
        for run in 0..WIDEST / LANES {
            for (start, wires) in windows(wires_into(wires, run, LANES), LANES, source_width) {
                let mut shuffle =
                    Shuffle { picks: [0; LANES], wired: 0, window: start as u8, run: run as u8 };
                for wire in wires {
                    let lane = usize::from(wire.lane) % LANES;
                    shuffle.picks[lane] = wire.source - shuffle.window;
                    shuffle.wired |= 1 << lane;
                }
                shuffles.push(shuffle);
            }
        }
        shuffles
    }

    #[inline(always)]
    fn raise(self, shuffles: &[Shuffle], source: &[u16], flip: u16, best: &mut Row) {
        for shuffle in shuffles {
            let window = &source[usize::from(shuffle.window)..][..LANES];
            let run = &mut best.0.as_chunks_mut::<LANES>().0[usize::from(shuffle.run) % (WIDEST / LANES)];
            // SAFETY: `self` proves that the instructions exist, and each pointer is to a whole vector.
            unsafe {
                let values = _mm512_xor_si512(
                    _mm512_loadu_epi16(window.as_ptr().cast()),
                    _mm512_set1_epi16(flip as i16),
                );
                let picks = _mm512_cvtepu8_epi16(_mm256_loadu_epi8(shuffle.picks.as_ptr().cast()));
                let picked = _mm512_maskz_permutexvar_epi16(shuffle.wired, picks, values);
                let raised = _mm512_max_epu16(_mm512_loadu_epi16(run.as_ptr().cast()), picked);
                _mm512_storeu_epi16(run.as_mut_ptr().cast(), raised);
            }
        }
    }

    fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vl,popcnt")]
        fn run<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves that the instructions exist.
        unsafe { run(job) }
    }
}
