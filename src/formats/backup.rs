//! `senet-backup 1` to `3`: the saves of all kept games and sets, the results and the solved puzzles, in one file.
//!
//! They differ only in the saves that they may hold. Version 3 is written only for a save that the first releases
//! lack, so that those can import any other.

use super::friend::{self, FriendSave};
use super::game::{read_game, write_game};
use super::game_v2::fits_version_2;
use super::own_set_v1::{self, OwnSet};
use super::progress_v1::{self, Progress};
use super::puzzles_v1::{self, SolvedPuzzles};
use super::record_v1::RecordError;
use super::result_v1::{self, Outcome};
use super::tally_v1::{self, Tally};
use crate::session::Session;
use crate::text::{Word, Words};

/// The most bytes in the file: room for about 25,000 games.
pub const LARGEST_BACKUP: usize = 32 << 20;
const HEADER: &str = "senet-backup ";
const END: &str = "senet-backup end";
/// No mail wraps at fewer columns, so a line that would have fitted in so many was not wrapped.
const NARROWEST_WRAP: usize = 36;

/// A line's number, counting from 1, and its text.
type Line<'a> = (usize, &'a str);
/// A line's number, and what is wrong there.
type Fault = (usize, Word);

#[derive(Default)]
pub struct Backup {
    pub games: Vec<Session>,
    /// The player's seats in those of the games that are against a friend.
    pub friends: Vec<FriendSave>,
    pub results: Vec<Outcome>,
    pub tallies: Vec<Tally>,
    pub puzzles: SolvedPuzzles,
    pub progress: Vec<Progress>,
    pub sets: Vec<OwnSet>,
}

impl Backup {
    /// Takes in a save of any kind, if it can be read.
    fn add(&mut self, save: &str) -> Option<()> {
        read_game(save)
            .map(|session| self.games.push(session))
            .or_else(|| friend::read(save).map(|seat| self.friends.push(seat)))
            .or_else(|| progress_v1::read(save).map(|progress| self.progress.push(progress)))
            .or_else(|| result_v1::read(save).map(|outcome| self.results.push(outcome)))
            .or_else(|| own_set_v1::read(save).map(|set| self.sets.push(set)))
            .or_else(|| tally_v1::read(save).map(|tally| self.tallies.push(tally)))
            .or_else(|| puzzles_v1::read(save).map(|solved| self.puzzles.0.extend(solved.0)))
    }
}

pub fn write(Backup { games, friends, results, tallies, puzzles, progress, sets }: Backup) -> String {
    let is_original =
        sets.is_empty() && games.iter().all(fits_version_2) && progress.iter().all(Progress::fits_version_1);
    let version = if is_original { 2 } else { 3 };
    let saves = games
        .iter()
        .map(write_game)
        .chain(friends.iter().map(friend::write))
        .chain(results.iter().map(result_v1::write));
    let saves: String = saves
        .chain(tallies.into_iter().map(tally_v1::write))
        .chain(progress.iter().map(progress_v1::write))
        .chain(sets.iter().map(own_set_v1::write))
        .collect();
    // A name may hold this character, for which `read` would refuse the whole file.
    let saves = saves.replace(char::REPLACEMENT_CHARACTER, "?");
    format!("{HEADER}{version}\n{saves}{}{END}\n", puzzles_v1::write(&puzzles))
}

/// All the backups in a text as one, or `None` if the text does not even claim to hold one. Text around them, such as
/// a greeting, is passed over.
pub fn read(text: &str, words: &Words) -> Option<Result<Backup, RecordError>> {
    if text.len() > LARGEST_BACKUP {
        return Some(Err(RecordError { line: None, cause: words.text(Word::BackupTooLarge) }));
    }
    let lines = unquoted_lines(text);
    let first = lines.iter().position(|line| after_header(line.1).is_some())?;
    let describe = |(line, cause)| RecordError { line: Some(line), cause: words.text(cause) };
    Some(RecordError::check_encoding(text, words).and_then(|()| read_all(&lines[first..]).map_err(describe)))
}

/// The lines that are not blank, without any indent or the `>` of a reply.
fn unquoted_lines(text: &str) -> Vec<Line<'_>> {
    let is_margin = |c: char| c.is_whitespace() || c == '>';
    let lines = text.lines().map(|line| line.trim_start_matches(is_margin).trim_ascii_end());
    (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect()
}

/// The rest of a line that begins or ends a backup: from its version on, or from `end` on.
fn after_header(line: &str) -> Option<String> {
    let line = line.to_ascii_lowercase();
    let (_, rest) = line.split_once(HEADER)?;
    (rest.starts_with(|c: char| c.is_ascii_digit()) || rest.starts_with("end")).then(|| rest.to_owned())
}

fn read_all(mut lines: &[Line]) -> Result<Backup, Fault> {
    let mut backup = Backup::default();
    while let [(number, line), rest @ ..] = lines {
        lines = rest;
        let Some(version) = after_header(line) else { continue };
        match version.parse::<u32>() {
            Ok(1..=3) if line.contains(HEADER) => {}
            Ok(4..) => return Err((*number, Word::BackupVersion)),
            _ if version.starts_with("end") => return Err((*number, Word::BackupNoStart)),
            _ => return Err((*number, Word::BackupReshaped)),
        }
        let last_line = rest.last().map_or(*number, |last| last.0);
        let end =
            rest.iter().position(|line| line.1.starts_with(END)).ok_or((last_line, Word::BackupCutOff))?;
        for save in rest[..end].split_inclusive(|line| line.1 == "end") {
            backup.add(&unwrapped(save)?).ok_or((save[0].0, Word::BackupDamaged))?;
        }
        // A second backup that begins on the line on which this one ends.
        if after_header(&rest[end].1[END.len()..]).is_some() {
            return Err((rest[end].0, Word::BackupReshaped));
        }
        lines = &rest[end + 1..];
    }
    Ok(backup)
}

/// The text of one save, with the lists that a mail has wrapped on one line again.
fn unwrapped(lines: &[Line]) -> Result<String, Fault> {
    let mut save = String::new();
    let mut key = "";
    let mut last_width = 0;
    for &(number, line) in lines {
        if save.is_empty() {
            if !line.starts_with("senet-") {
                return Err((number, Word::BackupStray));
            }
        } else if line == "end" || line.contains('=') {
            key = line.split('=').next().unwrap_or_default();
            save.push('\n');
        } else if key.ends_with("-name") || !is_rest_of_list(line, last_width) {
            return Err((number, Word::BackupStray));
        } else if is_between_items(key, &save, line) {
            save.push(' ');
        }
        save += line;
        last_width = line.len();
    }
    Ok(save + "\n")
}

fn is_rest_of_list(line: &str, width_above: usize) -> bool {
    let first_item = line.split(' ').next().unwrap_or_default();
    width_above + first_item.len() >= NARROWEST_WRAP
        && line.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | ',' | '/' | ' '))
}

/// Whether a list with spaces between its items was wrapped at a space, and not within an item.
fn is_between_items(key: &str, before: &str, after: &str) -> bool {
    match key {
        "played" | "undone" => after.starts_with(['t', 'm']),
        "solved" => before.rsplit([' ', '=']).next().is_some_and(puzzles_v1::is_name),
        _ => false,
    }
}
