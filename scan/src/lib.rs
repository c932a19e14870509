//! Reads a 9×9 Sudoku from a photo or a screenshot.
//!
//! [`scan`] finds grids by their lines, straightens the likeliest, and shows each cell to a small
//! network. The looks of the digits then part clues from entries, and the rules choose between the
//! readings of doubtful cells.

mod cells;
mod choice;
mod clues;
#[cfg(feature = "files")]
mod file;
mod find;
mod grid;
mod mesh;
mod messages;
mod network;
mod picture;
mod quad;
mod reading;
mod refusal;

pub use grid::{Scan, scan, scan_within, straightened};
pub use mesh::{CELL_PIXELS, MARGIN_PIXELS, STRAIGHTENED_SIDE};
pub use picture::{MAX_SIDE, Picture};
pub use reading::{Corner, ReadCell, Reading};
pub use refusal::{MAX_MEGABYTES, MAX_MEGAPIXELS, Refusal};
