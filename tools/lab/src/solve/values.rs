//! The values that a sweep reads and writes, shared between its threads.
#![allow(unsafe_code)]

use std::marker::PhantomData;

/// The solved parts, followed by the part in hand.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    solved: &'a [u16],
    open: *mut u16,
    open_len: usize,
    borrow: PhantomData<&'a mut [u16]>,
}

// SAFETY: the methods that touch the open part leave it to their callers to keep threads apart.
unsafe impl Send for Values<'_> {}
// SAFETY: as for `Send`.
unsafe impl Sync for Values<'_> {}

impl<'a> Values<'a> {
    pub fn new(solved: &'a [u16], open: &'a mut [u16]) -> Self {
        Self { solved, open: open.as_mut_ptr(), open_len: open.len(), borrow: PhantomData }
    }

    /// # Safety
    ///
    /// No thread may write this block while the slice is in use.
    #[inline(always)]
    pub unsafe fn block(self, start: usize, width: usize) -> &'a [u16] {
        let Some(offset) = start.checked_sub(self.solved.len()) else {
            return &self.solved[start..start + width];
        };
        assert!(offset + width <= self.open_len);
        // SAFETY: the range is within the open part.
        unsafe { std::slice::from_raw_parts(self.open.add(offset), width) }
    }

    /// # Safety
    ///
    /// No thread may use this block meanwhile.
    #[inline(always)]
    pub unsafe fn store(self, start: usize, block: &[u16]) {
        assert!(start >= self.solved.len() && start - self.solved.len() + block.len() <= self.open_len);
        // SAFETY: the range is within the open part.
        unsafe { self.open.add(start - self.solved.len()).copy_from(block.as_ptr(), block.len()) }
    }
}

/// Asks the processor for the block before this one, which a falling sweep is likely to read next.
#[inline(always)]
pub fn prefetch_previous(block: &[u16]) {
    #[cfg(target_arch = "x86_64")]
    for line in block.as_chunks::<32>().0 {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        // SAFETY: a prefetch reads nothing, so any address will do.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(line.as_ptr().wrapping_sub(block.len()).cast()) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = block;
}
