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

use super::bridge;
use super::platform::storage::Storage;
use super::platform::{crash, loader, outside};
use super::runtime::Program;
use crate::shell::downloads::{DownloadError, Part};
use crate::shell::link::opening_language;
use crate::shell::message::PageMessage;
use crate::store::Store;
use crate::text::{Language, Words};
use program::TableProgram;

/// Starts the game in the document that `index.html` describes, once the player's words are there.
pub fn start() {
    crash::report_panics();
    let storage: &'static Storage = Box::leak(Box::new(Storage::open()));
    if !storage.is_new_link() {
        outside::set_link(None);
    }
    let store = storage.read_all();
    let language = opening_language(&store, &outside::link(), &outside::languages());
    if language == Language::ENGLISH {
        begin(storage, store, Words::for_table());
        return;
    }
    loader::load_words(language, move |catalogue| {
        let words =
            catalogue.and_then(|text| Words::from_catalogue(language, text).ok_or(DownloadError::Damaged));
        let failure = words.as_ref().err().copied();
        // Another tab may have played while the words were on their way.
        let program = begin(storage, storage.read_all(), words.unwrap_or_else(|_| Words::for_table()));
        // A language that was chosen is being tried once more, and that attempt tells of its own failure.
        let is_chosen = program.page().context().settings.language.is_some();
        if let Some(error) = failure.filter(|_| !is_chosen) {
            program.send(PageMessage::NotLoaded(Part::Words(language), error));
        }
    });
}

fn begin(storage: &'static Storage, mut store: Store, words: Words) -> &'static TableProgram {
    storage.restore_unsaved(&mut store);
    let program = TableProgram::start(storage, store, words);
    input::listen(program);
    if outside::is_kiosk() {
        kiosk::listen(program);
    }
    api::install(program);
    bridge::playable();
    program
}
