//! Makes the enum `Word` from the keys of the English catalogues, so that the compiler checks each use of one, and
//! notes what each translation must hold, so that the page can tell a damaged one.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "www/lang";
const TABLE: &str = "www/lang/en.txt";
const SCREENS: &str = "www/lang/en.screens.txt";
const PAGE: &str = "index.html";

fn main() -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    let mut variants = String::new();
    let mut known = Vec::<String>::new();
    // A word's number is the place of its first entry, counted through both.
    let mut place = 0;
    for (constant, path) in [("TABLE_ENGLISH", TABLE), ("SCREENS_ENGLISH", SCREENS)] {
        let mut entries = String::new();
        for line in lines(path)? {
            let (key, text) = line.split_once(" = ").ok_or(format!("`{line}` is not `key = text`"))?;
            // What follows a second dot is a plural form or a voice of the same word.
            let word = key.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
            if !known.contains(&word) {
                writeln!(variants, "/// `{word}`\n{} = {place},", camel_case(&word))?;
                known.push(word);
            }
            writeln!(entries, "{key}={text}")?;
            place += 1;
        }
        if path == TABLE {
            check_page(&known)?;
        }
        writeln!(code, "pub const {constant}: &str = {entries:?};")?;
    }
    writeln!(code, "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Word {{\n{variants}}}")?;
    writeln!(code, "pub const KEY_SUMS: &[(&str, u32)] = &{:?};", key_sums()?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("word.rs"), code)?)
}

/// Each translation's tag, and the sum of the bytes of its keys. The keys themselves would double the table's words.
fn key_sums() -> Result<Vec<(String, u32)>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut sums = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let path = format!("{FOLDER}/{name}");
        if let Some(tag) = name.strip_suffix(".txt")
            && path != TABLE
            && path != SCREENS
        {
            let lines = lines(&path)?;
            let keys = lines.iter().filter_map(|line| line.split_once('=')).map(|(key, _)| key.trim_ascii());
            sums.push((tag.to_owned(), keys.flat_map(str::bytes).map(u32::from).sum()));
        }
    }
    sums.sort();
    Ok(sums)
}

fn check_page(known: &[String]) -> Result<(), Box<dyn Error>> {
    let page = read(PAGE)?;
    let rests = ["data-word=\"", "data-label=\""].into_iter().flat_map(|start| page.split(start).skip(1));
    match rests.filter_map(|rest| rest.split('"').next()).find(|key| !known.iter().any(|word| word == key)) {
        Some(key) => Err(format!("{PAGE} asks for the word `{key}`, which {TABLE} lacks").into()),
        None => Ok(()),
    }
}

fn lines(path: &str) -> std::io::Result<Vec<String>> {
    let catalogue = read(path)?;
    Ok(catalogue
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect())
}

fn read(path: &str) -> std::io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

/// `menu.new-game` becomes `MenuNewGame`.
fn camel_case(key: &str) -> String {
    key.split(['.', '-']).map(|part| part[..1].to_ascii_uppercase() + &part[1..]).collect()
}
