//! Imports go one way, and only `web` and the programs meet the outside world.
#![cfg(not(target_arch = "wasm32"))]

mod imports;
#[path = "../app/support/sources.rs"]
mod sources;

use imports::Crate;
use sources::sources;

/// A folder may use only those before it. `docs/dev/architecture.md` describes them.
const FOLDERS: [&str; 19] = [
    "checksum",
    "rules",
    "ai",
    "insight",
    "session",
    "text",
    "settings",
    "formats",
    "store",
    "board",
    "ui",
    "play",
    "learn",
    "review",
    "library",
    "classroom",
    "online",
    "shell",
    "web",
];

fn parse(folder: &str) -> Crate {
    let files = sources(folder);
    let named = files.iter().map(|(path, text)| (&path[folder.len() + 1..], text.as_str()));
    Crate::parse(named.filter(|(name, _)| !name.starts_with("bin/")))
}

fn uses_against_the_order(library: &Crate) -> Vec<String> {
    let place = |folder: &str| {
        FOLDERS.iter().position(|&it| it == folder).unwrap_or_else(|| panic!("{folder} is not listed"))
    };
    let mut faults = Vec::new();
    for (from, used) in library.uses().into_iter().filter(|(from, _)| !from.is_empty()) {
        for to in used.iter().filter(|to| to.first() != from.first()) {
            if to.first().is_none_or(|to| place(to) > place(&from[0])) {
                faults.push(format!("{} uses {}", from.join("::"), to.join("::")));
            }
        }
    }
    faults
}

#[test]
fn folders_import_one_way() {
    assert_eq!(uses_against_the_order(&parse("src")), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src", "tools/lab/src", "tools/lab/src/bin/lab", "tools/site/src"] {
        assert_eq!(parse(folder).circles(), [""; 0], "in {folder}");
    }
}

#[test]
fn only_the_web_reaches_outside() {
    let doors =
        ["web_sys", "js_sys", "wasm_bindgen", "getrandom", "std::fs", "std::time", "std::env", "std::io"];
    for (from, path) in parse("src").outside_paths() {
        // The browser's `Intl` only turns values into text.
        let is_intl = *from == ["text", "locale", "browser"] && path.starts_with("js_sys");
        let is_allowed = is_intl || from.first().is_some_and(|folder| folder == "web");
        assert!(is_allowed || !doors.iter().any(|door| path.starts_with(door)), "{from:?} uses {path}");
    }
}

#[test]
fn only_the_lessons_know_whether_a_lesson_is_on() {
    let lessons = ["learn", "lessons"].map(str::to_owned).to_vec();
    let library = parse("src");
    let users: Vec<_> = library
        .uses()
        .into_iter()
        .filter(|(_, used)| used.contains(&lessons))
        .map(|(from, _)| from.join("::"))
        .collect();
    // The page begins them.
    assert_eq!(users, ["shell::page::games"]);
}

#[test]
fn the_page_never_writes_markup() {
    for (path, text) in sources("src/web") {
        assert!(!text.contains("_html(") && !text.contains("HTML\""), "{path} writes markup");
    }
}

#[test]
fn the_parser_finds_a_use_however_it_is_written() {
    for user in [
        "use crate::{ai::{self, Other}, play};",
        "use crate::{\n    play::Table as Stage,\n};",
        "use super::super::play::*;",
        "fn f() { crate::play::table::Table::new(); }",
        "fn f() { vec![(crate::play::Table::new(), 1)]; }",
    ] {
        let library = Crate::parse([
            ("lib.rs", ""),
            ("rules/mod.rs", "pub use game::Game;"),
            ("rules/game.rs", user),
            ("ai/mod.rs", ""),
            ("play/mod.rs", "pub use table::Table;"),
            ("play/table.rs", "use crate::rules::Game;"),
        ]);
        assert!(
            uses_against_the_order(&library).iter().any(|it| it.starts_with("rules::game uses play")),
            "{user}"
        );
        assert!(library.circles().contains(&"play::table".to_owned()), "{user}");
    }
}
