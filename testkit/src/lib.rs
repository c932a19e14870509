//! Helpers for tests. They work on lines and JSON, and share no code with the product.

pub mod checker;
pub mod cores;
pub mod coverage;
pub mod data;
pub mod facts;
pub mod grids;
pub mod memory;
pub mod plain;
pub mod rules;
pub mod stored;
pub mod transcript;
