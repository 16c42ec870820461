//! Puts the saves of a backup back as they were written, after mail, a chat or an editor has had them.
//!
//! Lines may have been wrapped, joined, indented or quoted, and outside names the case and the dashes may have changed.

use super::record_v1::scanner::{is_debris, is_space, plain};
use super::save::is_among;
use super::{friend_v1, game_v1, game_v2, progress_v1, puzzles_v1, result_v1, tally_v1};

const KEYS: [&[&str]; 7] = [
    game_v2::KEYS,
    game_v1::KEYS,
    friend_v1::KEYS,
    result_v1::KEYS,
    tally_v1::KEYS,
    puzzles_v1::KEYS,
    progress_v1::KEYS,
];
/// Only these values are long enough to have been broken. After any other, more text is a fault.
const LISTS: &[&str] = &["throws recorded played undone counts counted solved seat", progress_v1::KEYS[0]];

/// A run of characters with no space in it.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// Counting from 1.
    pub line: usize,
    /// The line from this token on, and how much of that the token is.
    rest_of_line: &'a str,
    length: usize,
    starts_line: bool,
}

impl Token<'_> {
    /// The token in lower case, with plain dashes, and without marks that show nothing.
    pub fn plain(self) -> String {
        self.rest_of_line[..self.length].chars().filter(|&c| !is_debris(c)).map(plain).collect()
    }

    fn key(self) -> Option<String> {
        let text = self.plain();
        text.split_once('=')
            .map(|(key, _)| key.to_owned())
            .filter(|key| KEYS.iter().any(|keys| is_among(key, keys)))
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let line_break = if text.contains('\n') { '\n' } else { '\r' };
    for (line, mut rest) in (1..).zip(text.split(line_break)) {
        let mut starts_line = true;
        loop {
            rest = rest.trim_start_matches(|c| is_space(c) || is_debris(c) || c == '>');
            let length = rest.find(is_space).unwrap_or(rest.len());
            if length == 0 {
                break;
            }
            tokens.push(Token { line, rest_of_line: rest, length, starts_line });
            (rest, starts_line) = (&rest[length..], false);
        }
    }
    tokens
}

/// Why the tokens are no save.
pub enum Fault {
    /// This line belongs to no key.
    Stray(usize),
    CutOff,
}

/// Takes one save off the front of the tokens, and returns its text.
pub fn next_save(tokens: &mut &[Token]) -> Result<String, Fault> {
    let [kind, version, rest @ ..] = *tokens else { return Err(Fault::CutOff) };
    if !kind.plain().starts_with("senet-") {
        return Err(Fault::Stray(kind.line));
    }
    let (mut save, mut rest) = (format!("{} {}\n", kind.plain(), version.plain()), rest);
    while let Some(&first) = rest.first() {
        if first.plain() == "end" {
            *tokens = &rest[1..];
            return Ok(save + "end\n");
        }
        let key =
            first.key().ok_or(if rest.len() == 1 { Fault::CutOff } else { Fault::Stray(first.line) })?;
        let (value, length) = match key.as_str() {
            "light-name" => name(rest, "dark-name"),
            "dark-name" => name(rest, "sticks"),
            _ => value(&key, rest)?,
        };
        save += &format!("{key}={value}\n");
        rest = &rest[length..];
    }
    Err(Fault::CutOff)
}

/// The value of the key that the tokens begin with, and how many tokens it takes.
fn value(key: &str, tokens: &[Token]) -> Result<(String, usize), Fault> {
    let is_list = is_among(key, LISTS);
    let more =
        tokens[1..].iter().take_while(|token| is_list && token.key().is_none() && token.plain() != "end");
    let (mut text, mut length) = (tokens[0].plain().split_off(key.len() + 1), 1);
    for token in more {
        let turns = match key {
            "solved" => "/lightdark",
            "seat" => "abcdef",
            "rated" | "mistakes" => "/",
            _ => "tm",
        };
        if !token.plain().chars().all(|c| c.is_ascii_digit() || c == ',' || turns.contains(c)) {
            return Err(Fault::Stray(token.line));
        }
        (text, length) = (text + &token.plain(), length + 1);
    }
    Ok(match key {
        "played" | "undone" => (text.replace('t', " t").replace('m', " m"), length),
        "solved" => (with_spaces_between_puzzles(&text), length),
        _ => (text, length),
    })
}

/// A puzzle's name ends one digit after its third slash.
fn with_spaces_between_puzzles(names: &str) -> String {
    let (mut spaced, mut slashes) = (String::new(), 0);
    for c in names.chars() {
        spaced.push(c);
        if slashes == 3 {
            spaced.push(' ');
        }
        slashes = if slashes == 3 { 0 } else { slashes + usize::from(c == '/') };
    }
    spaced
}

/// A name may hold anything. It is the rest of its line, or where lines have been joined, all up to the next key.
fn name(tokens: &[Token], next_key: &str) -> (String, usize) {
    let (first, is_next) = (tokens[0], |token: &Token| token.key().as_deref() == Some(next_key));
    let on_line = tokens.iter().take_while(|token| token.line == first.line).count();
    let before_next = tokens.iter().position(is_next).unwrap_or(on_line);
    let is_whole_line =
        tokens.get(on_line).is_some_and(is_next) || (first.starts_line && before_next > on_line);
    let (text, length) = if is_whole_line {
        (first.rest_of_line.trim_ascii_end().to_owned(), on_line)
    } else {
        let words: Vec<_> =
            tokens[..before_next].iter().map(|token| &token.rest_of_line[..token.length]).collect();
        (words.join(" "), before_next)
    };
    (text.split_once('=').unwrap_or_default().1.to_owned(), length)
}
