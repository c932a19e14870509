//! Sudoku's nouns, for every size: cells, digits, houses, grids and puzzles.

mod cell;
mod cell_set;
mod code;
mod digit;
mod geometry;
mod line;
mod position;
mod puzzle;
mod set_operators;
mod size;

pub use cell::{Candidate, Cell};
pub use cell_set::{CellSet, Cells};
pub use code::CodeError;
pub(crate) use code::{BitReader, BitWriter};
pub use digit::{Digit, DigitSet, Digits, Symbols};
pub use geometry::{Geometry, House, HouseKind};
pub use line::LineError;
pub use position::{Clash, Grid};
pub use puzzle::Puzzle;
pub use size::{Size, SizeError};
