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

mod find;
mod knowledge;
mod lesson;
mod mistake;
mod notes;
mod run;
mod staged;
mod walk;

pub use find::{Hint, hint};
pub use knowledge::{Knowledge, Marking};
pub use lesson::{Beat, Inference, Lesson, Look};
pub(crate) use mistake::solution_for;
pub use mistake::{Mistake, MistakeKind, before_mistakes};
pub(crate) use notes::ruled_out_by_unexplained_notes;
pub use staged::{Next, Pace, Stage, StagedHint};
pub use walk::Walk;
