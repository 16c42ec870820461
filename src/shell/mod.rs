//! The two programs, without a browser. Each routes its messages to the parts that own them.
//!
//! [`page::Page`] is the table, which is downloaded first. [`screens::Screens`] is every dialog. They
//! talk through [`bridge`].

mod active_tab;
mod archiving;
pub mod bridge;
mod catalogue;
pub mod downloads;
mod kiosk_state;
pub mod link;
mod menu;
pub mod message;
mod navigation;
mod online_state;
mod open_screen;
pub mod page;
mod preferences;
pub mod screens;

pub use active_tab::Lock;
