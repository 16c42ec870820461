//! Letting the compiler use the widest vectors that the processor has.

/// Runs `job`, with whatever is inlined into it compiled for those vectors.
#[inline(always)]
pub fn widest<T>(job: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use super::solve::kernel::{Avx2, Avx512, Kernel};
        if let Some(kernel) = Avx512::detect() {
            return kernel.enable(job);
        } else if let Some(kernel) = Avx2::detect() {
            return kernel.enable(job);
        }
    }
    job()
}
