//! How hard a puzzle is.
//!
//! There are two scales, which need not agree: the [`level`] on the teaching ladder, and the
//! [number](explainer_rating) that Sudoku Explainer would give.
//!
//! ```
//! use nonet_core::{logic::Level, rate, solve::Budget};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let (puzzle, budget) = (line.parse()?, &mut Budget::new(Budget::SECOND));
//!
//! assert_eq!(rate::level(&puzzle, Level::Extreme, budget)?, Some(Level::Beginner));
//! let rating = rate::explainer_rating(&puzzle, budget).expect("it is proper and 9×9");
//! assert_eq!(rating.to_string(), "1.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explainer;
mod known_level;
mod level;

pub use explainer::{Rating, explainer_rating};
pub use known_level::{known_level, level_if_proper};
pub use level::level;
