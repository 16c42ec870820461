#![no_main]

#[allow(dead_code)]
#[path = "../app/support/mod.rs"]
mod support;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| support::friend_readers::turn(bytes));
