//! Plurals, numbers and lists by each language's own rules. The browser knows them, so the page downloads none.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg(target_arch = "wasm32")]
pub use browser::{list, percent, plural_form};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{list, percent, plural_form};
