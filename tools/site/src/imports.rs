//! wasm-bindgen ends the name of each import with a hash. The table's hashes are 5 KB that no compression shrinks, so
//! each gives way to a count of the same length.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::result::Result;

const PREFIX: &[u8] = b"__wbg_";
const HASH_DIGITS: usize = 16;

/// For each name without its hash, the hashes that it has been seen with.
type Hashes = HashMap<Vec<u8>, Vec<Vec<u8>>>;

/// Renames the imports of a program, in its script and in its WebAssembly alike.
pub fn renumber(site: &Path, program: &str) -> Result<()> {
    let mut hashes = Hashes::new();
    for file in [format!("{program}.js"), format!("{program}_bg.wasm")] {
        let mut bytes = fs::read(site.join(&file))?;
        for word in bytes.split_mut(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_') {
            renumber_name(word, &mut hashes);
        }
        fs::write(site.join(&file), bytes)?;
    }
    Ok(())
}

fn renumber_name(word: &mut [u8], hashes: &mut Hashes) {
    // In WebAssembly a name's length comes before it, and may look like a letter.
    let Some(start) = word.windows(PREFIX.len()).position(|part| part == PREFIX) else { return };
    let Some((name, hash)) = word[start..].split_last_chunk_mut::<HASH_DIGITS>() else { return };
    if name.ends_with(b"_") && hash.iter().all(u8::is_ascii_hexdigit) {
        let seen = hashes.entry(name.to_vec()).or_default();
        let number = seen.iter().position(|known| known == hash).unwrap_or_else(|| {
            seen.push(hash.to_vec());
            seen.len() - 1
        });
        hash.copy_from_slice(format!("{number:0HASH_DIGITS$}").as_bytes());
    }
}
