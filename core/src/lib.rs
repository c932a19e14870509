//! All of Nonet's Sudoku. It has no clock, I/O, threads or system randomness: callers pass those in.
//!
//! Each module uses only those before it:
//! [`grid`], [`solve`], [`logic`], [`rate`], [`analyse`], [`generate`], [`game`], [`hint`],
//! [`coach`], [`draw`], [`format`](mod@format), [`record`], [`worksheet`].

#![deny(unreachable_pub)]
#![warn(missing_docs)]

pub mod analyse;
pub mod coach;
pub mod draw;
pub mod format;
#[allow(unreachable_pub)]
pub mod game;
pub mod generate;
pub mod grid;
pub mod hint;
pub mod logic;
pub mod rate;
pub mod record;
pub mod solve;
pub mod worksheet;
