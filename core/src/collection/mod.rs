//! Lists of puzzles: kept under a name, graded, sorted and filtered.
//!
//! ```
//! use nonet_core::collection::{Depth, Grade, Order, View};
//! use nonet_core::{grid::Puzzle, solve::Budget};
//!
//! let puzzles: [Puzzle; 2] = [".234341221434321".parse()?, ".321..3..4..21..".parse()?];
//! let budget = &mut Budget::new(Budget::SECOND);
//! let grades = puzzles.map(|puzzle| Some(Grade::of(&puzzle, Depth::Level, budget)));
//! assert_eq!(View::default().with_order(Order::Clues).places(&grades), [1, 0]);
//! # Ok::<(), nonet_core::grid::LineError>(())
//! ```

mod grade;
mod kept;
mod view;

pub use grade::{Depth, Grade, first_copies};
pub use kept::{
    Collection, CollectionError, MOST_BYTES, MOST_COLLECTIONS, MOST_NAME_CHARACTERS, MOST_PUZZLES,
    Member,
};
pub use view::{Order, View};
