//! Help from the position that a player is in: mistakes first, and then reasons.
//!
//! ```
//! use nonet_core::game::{Board, Change};
//! use nonet_core::grid::{Cell, Digit, Puzzle, Symbols};
//! use nonet_core::hint::{Hint, Knowledge, Marking, hint};
//! use nonet_core::solve::Budget;
//!
//! let puzzle: Puzzle = ".321..3..4..21..".parse()?;
//! let (mut board, cell) = (Board::new(puzzle.size()), Cell::new(0, 0));
//! board.apply(&Change::Digit { cell, digit: Digit::new(1), was: None });
//!
//! let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
//! let found = hint(&puzzle, &known, Symbols::Letters, &mut Budget::new(Budget::SECOND))?;
//! assert!(matches!(found, Hint::Mistakes(all) if all[0].candidate.cell == cell));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beats;
mod find;
mod knowledge;
mod lesson;
mod mistake;
mod notes;
mod overview;
mod staged;
mod walk;

pub use beats::{Beat, Inference};
pub(crate) use find::level_to_teach;
pub use find::{Hint, hint};
pub use knowledge::{Knowledge, Marking};
pub use lesson::{Lesson, Look, OnBoard};
pub use mistake::{Mistake, MistakeKind, before_mistakes};
pub(crate) use mistake::{nearest_solution, solution_for};
pub(crate) use notes::ruled_out_by_unexplained_notes;
pub use overview::Overview;
pub use staged::{Next, Pace, Stage, StagedHint};
pub use walk::Walk;
