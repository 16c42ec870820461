//! The app, played without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod backups;
mod bad_input;
mod boards;
mod boxed_rules;
mod coach;
mod computer;
mod daily;
mod dialogs;
mod downloads;
mod explanations;
mod forced;
mod friends;
mod fun;
mod journey;
mod keeping;
mod kiosk;
mod languages;
mod layout;
mod links;
mod matches;
mod next_thing;
mod own_set;
mod play;
mod progress;
mod reading;
mod records;
mod remote;
mod reviews;
mod saves;
mod screens;
mod sharing;
mod support;
mod taught_rules;
mod teaching;
mod words;

use support::sources::sources;
use support::tab::{Stored, Tab, choose, next_game, pointer, square};
