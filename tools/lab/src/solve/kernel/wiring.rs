//! The wires between lanes, and what a set of instructions has to do with them.

/// The most lanes in a block.
pub const WIDEST: usize = 256;

/// A value for each lane of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [u16; WIDEST]);

/// One lane's value comes from a lane of another block.
#[derive(Clone, Copy)]
pub struct Wire {
    pub lane: u8,
    pub source: u8,
}

/// Proof that the processor has a set of instructions, and what the solver does with them.
pub trait Kernel: Copy + Send + Sync {
    /// Some wires, in the form that the instructions take.
    type Shuffle: Send;

    /// Turns wires, in order of lane, into shuffles that read a block of so many lanes.
    fn compile(wires: &[Wire], source_width: usize) -> Vec<Self::Shuffle>;

    /// Raises each wired lane of `best` to its source's value, XORed with `flip`.
    fn raise(self, shuffles: &[Self::Shuffle], source: &[u16], flip: u16, best: &mut Row);

    /// Runs `job`, with whatever is inlined into it compiled for these instructions.
    fn enable<T>(self, job: impl FnOnce() -> T) -> T;
}

/// Covers the sources of some wires with the fewest windows of `size` lanes: each one's start and wires.
#[cfg(target_arch = "x86_64")]
pub(super) fn windows(mut wires: Vec<Wire>, size: usize, source_width: usize) -> Vec<(usize, Vec<Wire>)> {
    let mut windows = Vec::new();
    while let Some(lowest) = wires.iter().map(|wire| usize::from(wire.source)).min() {
        let start = lowest.min(source_width - size);
        let inside = wires.extract_if(.., |wire| usize::from(wire.source) < start + size).collect();
        windows.push((start, inside));
    }
    windows
}

/// The wires that end in each run of `size` lanes.
#[cfg(target_arch = "x86_64")]
pub(super) fn wires_into(wires: &[Wire], run: usize, size: usize) -> Vec<Wire> {
    wires.iter().copied().filter(|wire| usize::from(wire.lane) / size == run).collect()
}
