//! Sudoku's nouns, for every size: cells, digits, houses, rules, grids and puzzles.
//!
//! A [`Puzzle`] is what is fixed before play, and a [`Grid`] is a position on the way to its
//! solution. Cells and digits carry no size: check those from outside with [`Size::contains`] and
//! [`Size::digit`] before giving them to a grid.
//!
//! ```
//! use nonet_core::grid::{Cell, Digit, Puzzle};
//!
//! let puzzle: Puzzle = ".321..3..4..21..".parse()?;
//! let (mut grid, corner) = (puzzle.grid(), Cell::new(0, 0));
//! let only = grid.candidates(corner).single().expect("its row lacks one digit");
//! assert_eq!(Some(only), Digit::new(4));
//!
//! grid.place(corner, only);
//! assert!(!grid.is_candidate(Cell::new(1, 0), only));
//! assert_eq!(grid.to_string(), "4321..3..4..21..");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod code;
mod digit;
mod geometry;
mod house;
mod line;
mod position;
mod puzzle;
mod rules;
mod set_operators;
mod size;
mod variant_keys;

pub use cell::{Candidate, Cell};
pub use cell_set::{CellSet, Cells};
pub use code::CodeError;
pub(crate) use code::{BitReader, BitWriter};
pub use digit::{Digit, DigitSet, Digits, Symbols};
pub use geometry::Geometry;
pub use house::{House, HouseKind};
pub use line::LineError;
pub use position::{Clash, Grid};
pub use puzzle::Puzzle;
pub(crate) use rules::is_unprintable;
pub use rules::{Bound, Breach, Credits, Layout, Rule, RuleError, RuleKind, Rules, Variant};
pub(crate) use rules::{Constraint, Deduction, Demand, Fillings, Ground, look};
pub use size::{Size, SizeError};
pub use variant_keys::VariantKeys;
