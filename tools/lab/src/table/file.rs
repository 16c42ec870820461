//! A table on disk: a header of text, then the values of the parts solved so far.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use memmap2::{Mmap, MmapOptions};
use senet::rules::RuleSet;

use super::index::Index;
use crate::LabError;

const FIRST_LINE: &str = "senet-table 1\n";
const HEADER_BYTES: usize = 4096;

/// An open table that may be unfinished.
pub struct TableFile {
    file: File,
    pub path: PathBuf,
    pub rules: RuleSet,
    pub index: Index,
}

impl TableFile {
    /// Opens a table to read it.
    pub fn open(path: &Path, rules: RuleSet) -> Result<Self, LabError> {
        let index = Index::new(rules, rules.pieces.get())?;
        let file = File::open(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => LabError::contents(path, "does not exist; `solve` makes it"),
            _ => LabError::file(path)(cause),
        })?;
        Ok(Self { file, path: path.to_owned(), rules, index })
    }

    /// Opens a table to solve it, and begins it if there is none. No other solver can open it meanwhile.
    pub fn open_to_solve(path: &Path, rules: RuleSet) -> Result<Self, LabError> {
        let index = Index::new(rules, rules.pieces.get())?;
        let failed = LabError::file(path);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let table = Self { file: file.map_err(&failed)?, path: path.to_owned(), rules, index };
        if matches!(table.file.try_lock(), Err(std::fs::TryLockError::WouldBlock)) {
            return Err(LabError::contents(path, "is being solved by another process"));
        }
        if table.file.metadata().map_err(&failed)?.len() == 0 {
            table.write_at(0, &table.header(0)).map_err(&failed)?;
        }
        Ok(table)
    }

    /// The size of the file once so many parts are solved.
    pub fn bytes(&self, parts: usize) -> u64 {
        let values: usize = self.index.parts().iter().take(parts).map(|part| part.len).sum();
        (HEADER_BYTES + values * size_of::<u16>()) as u64
    }

    /// How many parts are solved, if this is a table of these rules and holds them all.
    pub fn solved_parts(&self) -> Result<usize, LabError> {
        let mut file = &self.file;
        let mut header = Vec::new();
        let failed = LabError::file(&self.path);
        file.rewind()
            .and_then(|()| file.take(HEADER_BYTES as u64).read_to_end(&mut header))
            .map_err(&failed)?;
        let (found, parts) =
            read_header(&header).ok_or_else(|| LabError::contents(&self.path, "is not a Senet table"))?;
        if found != self.rules {
            return Err(LabError::OtherRules { path: self.path.clone(), found, wanted: self.rules });
        }
        if parts > self.index.parts().len() || file.metadata().map_err(&failed)?.len() < self.bytes(parts) {
            return Err(LabError::contents(&self.path, "is cut short; delete it and solve again"));
        }
        Ok(parts)
    }

    /// The values of the first parts, which must be written.
    #[allow(unsafe_code)]
    pub fn map(&self, parts: usize) -> Result<Mmap, LabError> {
        let len = self.bytes(parts) as usize - HEADER_BYTES;
        // SAFETY: the lab never changes or removes a part once it is written.
        unsafe { MmapOptions::new().offset(HEADER_BYTES as u64).len(len).map(&self.file) }
            .map_err(LabError::file(&self.path))
    }

    /// Writes the part with this number. It counts as solved only after a [`checkpoint`](Self::checkpoint).
    pub fn write_part(&self, number: usize, values: &[u8]) -> Result<(), LabError> {
        self.write_at(self.bytes(number), values).map_err(LabError::file(&self.path))
    }

    /// Waits until the first parts are on the disk, and only then says so in the header.
    pub fn checkpoint(&self, parts: usize) -> Result<(), LabError> {
        let saved = self.file.sync_data().and_then(|()| self.write_at(0, &self.header(parts)));
        saved.map_err(LabError::file(&self.path))
    }

    fn header(&self, parts: usize) -> Vec<u8> {
        let mut header = format!("{FIRST_LINE}rules={}\nparts={parts}\n", self.rules).into_bytes();
        header.resize(HEADER_BYTES, 0);
        header
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }
}

fn read_header(header: &[u8]) -> Option<(RuleSet, usize)> {
    let mut lines = str::from_utf8(header).ok()?.strip_prefix(FIRST_LINE)?.lines();
    let rules = RuleSet::from_str(lines.next()?.strip_prefix("rules=")?).ok()?;
    Some((rules, lines.next()?.strip_prefix("parts=")?.parse().ok()?))
}
