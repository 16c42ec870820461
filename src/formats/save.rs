//! What every kind of save shares: a header, `key=value` lines, and a last line `end`.

use super::params::Params;

/// The most bytes in a save. The game of the largest record fits, with room to play on.
pub const LARGEST_SAVE: usize = 2 << 20;
/// Without it, a save cut off between two actions would pass for a shorter game.
pub const END: &str = "end\n";

/// The lines between a header and the end, if each that is not blank has another of the keys. The keys come in lists
/// with spaces between.
pub fn body(text: &str, header: &str, keys: &[&str]) -> Option<Params> {
    let lines = text.strip_prefix(header)?.strip_suffix(END)?.strip_suffix('\n');
    let mut params = Params::default();
    for line in lines.filter(|_| text.len() <= LARGEST_SAVE)?.split('\n').filter(|line| !line.is_empty()) {
        let (key, value) =
            line.split_once('=').filter(|(key, _)| is_among(key, keys) && params.get(key).is_none())?;
        params.put(key, Some(value));
    }
    Some(params)
}

fn is_among(key: &str, keys: &[&str]) -> bool {
    keys.iter().flat_map(|list| list.split(' ')).any(|known| known == key)
}

/// The items of a list with commas between, if each can be read.
pub fn list<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split(',').filter(|_| !text.is_empty()).map(read).collect()
}

/// The value of a key that may be absent or empty, unless it is there and cannot be read.
pub fn optional<T>(params: &Params, key: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    params.get(key).filter(|text| !text.is_empty()).map_or(Some(None), |text| read(text).map(Some))
}

/// The number that a format gives a value: its place in the format's own list. One that the list lacks gets a number
/// that no reader takes.
pub fn number_in<T: PartialEq>(listed: &[T], value: T) -> usize {
    listed.iter().position(|it| *it == value).unwrap_or(listed.len())
}
