//! Any fault ends the program with its message.

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
