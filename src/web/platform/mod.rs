//! The browser's services, one to a file.

pub mod audio;
pub mod crash;
pub mod database;
mod embed;
pub mod engine;
pub mod files;
pub mod history;
pub mod loader;
pub mod locks;
pub mod notifications;
pub mod outside;
pub mod persistence;
pub mod socket;
pub mod speech;
pub mod storage;
