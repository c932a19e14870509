//! The steps and the next hint of a puzzle or position that was read, as programs get them.
//!
//! ```
//! use nonet_core::explain::{self, Status, Wanted};
//! use nonet_core::{format, solve::Budget};
//!
//! let entry = format::read_one(".321..3..4..21..")?;
//! let found = explain::steps(&entry, Wanted::ShortPath, None, &mut Budget::new(Budget::SECOND));
//! assert_eq!((found.status, found.steps.len()), (Status::Solved, 9));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod next_hint;
mod step_list;

pub use next_hint::{HintKind, NextHint, next_hint};
pub use step_list::{Status, StepList, Wanted, steps};
