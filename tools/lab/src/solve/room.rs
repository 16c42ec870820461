//! Whether the machine has room for a solve.

use sysinfo::System;

use crate::LabError;
use crate::table::file::TableFile;

/// The part in hand and the solved parts that it reads take up to this many times its size.
const PARTS_IN_MEMORY: u64 = 3;

/// Refuses if the parts from `solved` on would not fit the memory, or the disk.
pub fn check(table: &TableFile, solved: usize, memory_limit: Option<u64>) -> Result<(), LabError> {
    let parts = table.index.parts();
    let largest = parts[solved..].iter().map(|part| part.len * size_of::<u16>()).max().unwrap_or(0);
    check_memory(largest as u64 * PARTS_IN_MEMORY, memory_limit)?;

    let failed = LabError::file(&table.path);
    let written = table.path.metadata().map_err(&failed)?.len();
    let free = fs4::available_space(&table.path).map_err(&failed)?;
    require("disk", table.bytes(parts.len()).saturating_sub(written), free)
}

/// Refuses if so many bytes would not fit the memory.
pub fn check_memory(needed: u64, limit: Option<u64>) -> Result<(), LabError> {
    require("memory", needed, free_memory().min(limit.unwrap_or(u64::MAX)))
}

fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    if sysinfo::IS_SUPPORTED_SYSTEM { system.available_memory().min(container) } else { u64::MAX }
}

fn require(what: &'static str, needed: u64, free: u64) -> Result<(), LabError> {
    if needed <= free { Ok(()) } else { Err(LabError::Short { what, needed, free }) }
}
