//! How hard a puzzle is.

mod level;

pub use level::level;
