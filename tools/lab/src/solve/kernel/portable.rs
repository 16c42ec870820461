//! One lane at a time, on any processor.

use super::wiring::{Kernel, Row, Wire};

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    type Shuffle = Wire;

    fn compile(wires: &[Wire], _: usize) -> Vec<Wire> {
        wires.to_vec()
    }

    #[inline(always)]
    fn raise(self, wires: &[Wire], source: &[u16], flip: u16, best: &mut Row) {
        for wire in wires {
            let lane = &mut best.0[usize::from(wire.lane)];
            *lane = (*lane).max(source[usize::from(wire.source)] ^ flip);
        }
    }

    fn enable<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }
}
