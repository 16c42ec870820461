//! The table's program in the page. It alone has storage, sound and the worker.

mod api;
mod controls;
mod elements;
mod fitting;
mod input;
mod kiosk;
mod places;
mod program;
mod promises;
mod values;
mod words;

use std::cell::Cell;

use super::bridge;
use super::platform::storage::Storage;
use super::platform::{crash, outside};
use crate::shell::link::opening_language;
use crate::store::Store;
use crate::text::{Language, Words};
use program::TableProgram;

/// Starts the game in the document that `index.html` describes, once the player's words are there.
pub fn start() {
    crash::report_panics();
    let storage: &'static Storage = Box::leak(Box::new(Storage::open()));
    if !storage.is_new_link() {
        outside::forget_link();
    }
    let store = storage.read_all();
    let language = opening_language(&store, &outside::link(), &outside::languages());
    if language == Language::ENGLISH {
        return begin(storage, store, Words::for_table());
    }
    let is_waiting = Cell::new(true);
    bridge::on_words(move |language, catalogue| {
        if is_waiting.take() {
            // Another tab may have played while the words were on their way.
            let words = Words::from_catalogue(language, catalogue).unwrap_or_else(Words::for_table);
            begin(storage, storage.read_all(), words);
        }
    });
    bridge::fetch_words(language);
}

fn begin(storage: &'static Storage, store: Store, words: Words) {
    let program = TableProgram::start(storage, store, words);
    input::listen(program);
    if outside::is_kiosk() {
        kiosk::listen(program);
    }
    api::install(program);
    bridge::playable();
}
