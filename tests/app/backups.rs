//! A backup as people pass it on loads whole, or not at all.

use senet::formats::backup;
use senet::text::Words;
use senet::ui::Route;

use crate::{Stored, Tab};

const BACKUP_1: &str = include_str!("../fixtures/backup-1.txt");
const BACKUP_2: &str = include_str!("../fixtures/backup-2.txt");

/// What the text holds, written out again.
fn read(text: &str) -> Result<String, String> {
    let words = Words::for_table().with_screens();
    backup::read(text, &words).ok_or("no backup")?.map(backup::write).map_err(|error| error.describe(&words))
}

/// An export with long lines of every kind, and one of the games that the first release stored.
fn long_backups() -> [String; 2] {
    let mut tab = Tab::open_with(
        Stored::new(),
        &format!("throws=2{}&light-name=The+end&dark-name=>+Zoë", ",3,1".repeat(40)),
        1,
    );
    tab.play_on(40).paste("opponent=scribe&rules=kendall&pieces=4").play_on(5000);
    tab.go(Route::Games).act(
        "Import",
        &BACKUP_1.replace(
            "dark/6",
            &format!("dark/6{}", (1..9).map(|at| format!(" {at},20/15,30/dark/2")).collect::<String>()),
        ),
    );
    let export = tab.act("Import", include_str!("../fixtures/friend-1.txt")).exported();
    let seats = tab.stored.iter().filter(|(key, _)| key.starts_with("friend/"));
    let seats: String = seats.map(|(_, seat)| seat.as_str()).collect();
    let export = export.replace("senet-puzzles", &format!("{seats}senet-puzzles"));
    let progress = include_str!("../fixtures/progress-1.txt");
    let export = export.replace("senet-puzzles", &format!("{progress}senet-puzzles"));
    let released: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/storage-1.json")).unwrap();
    let saves = released["storage"].as_object().unwrap().values().filter_map(serde_json::Value::as_str);
    let games: String = saves.filter(|save| save.starts_with("senet-game 1")).collect();
    [export, format!("senet-backup 1\n{games}senet-backup end\n")]
}

/// Breaks lines at the last space that fits, or where a line has none, in the middle.
fn wrapped(text: &str, columns: usize, at_spaces: bool) -> String {
    let mut lines = Vec::new();
    for mut line in text.lines() {
        while line.len() > columns {
            let end = line[..columns].rfind(' ').filter(|_| at_spaces).map_or(columns, |space| space + 1);
            lines.push(&line[..end]);
            line = &line[end..];
        }
        lines.push(line);
    }
    lines.join("\n")
}

#[test]
fn a_backup_loads_the_same_however_it_was_passed_on() {
    for clean in long_backups() {
        let expected = read(&clean);
        assert!(expected.as_ref().is_ok_and(|text| text.contains("Zoë\n")));
        let mut forms = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "  \n\n\t"),
            format!("\u{feff}{clean}"),
            format!("Here you are: {} Enjoy!", clean.trim_end()),
            format!(
                "Here is my senet-backup file:\n\n> {}\nLove, Z",
                wrapped(&clean, 70, true).replace('\n', "\n> ")
            ),
        ];
        forms.extend(
            (40..=80).flat_map(|columns| [true, false].map(|at_spaces| wrapped(&clean, columns, at_spaces))),
        );
        for form in forms {
            assert_eq!(read(&form), expected, "{form}");
        }
    }
}

#[test]
fn a_line_that_belongs_nowhere_is_named_and_a_cut_is_refused() {
    for clean in [BACKUP_1, BACKUP_2] {
        let lines: Vec<_> = clean.lines().collect();
        for at in 1..lines.len() {
            let with = |stray| read(&[&lines[..at], &[stray], &lines[at..]].concat().join("\n"));
            let named = format!("Line {}: This does not belong in an export. Nothing was imported.", at + 1);
            assert_eq!(with("Page 2"), Err(named));
            assert!(with("colour=red").is_err(), "after line {at}");
            // After a long list of numbers, a number cannot be told from the rest of a wrapped line.
            assert!(with("2").is_err() || lines[at - 1].starts_with("counts="), "after line {at}");
        }
        for at in (1..clean.trim_end().len()).filter(|&at| clean.is_char_boundary(at)) {
            assert!(read(&clean[..at]).is_err() && read(&clean[at..]).is_err(), "cut at {at}");
        }
    }
}

#[test]
fn a_backup_whose_lines_were_joined_or_rewritten_is_refused_with_that_cause() {
    for form in
        [BACKUP_2.replace('\n', " "), BACKUP_2.to_uppercase(), [BACKUP_1.trim_end(), BACKUP_2].concat()]
    {
        assert!(read(&form).unwrap_err().contains("joined or rewritten"), "{form}");
    }
}

#[test]
fn two_backups_in_one_file_are_both_read() {
    assert_eq!(read(&[BACKUP_1, BACKUP_2].concat()).unwrap().matches("senet-game").count(), 2);
}

#[test]
fn a_name_that_looks_like_a_key_is_still_a_name() {
    for name in
        ["x sticks=real", "a dark-name=b", "end", "senet-backup end", "A\u{a0}B", "> Zoë", "Zo\u{fffd}"]
    {
        let file = Tab::open("").start_between(name, name).take_turn().go(Route::Games).exported();
        assert_eq!(read(&file), Ok(file));
    }
}
