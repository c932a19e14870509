//! Solving as people do: techniques, and the steps that they find.
//!
//! A [`Ladder`] takes the easiest [`Step`] in a [`Position`], again and again. [`all_steps`] lists
//! every instance of one [`Technique`]. Neither ever looks at the solution.
//!
//! ```
//! use nonet_core::grid::Symbols;
//! use nonet_core::logic::{Ladder, Position};
//! use nonet_core::solve::{Budget, Outcome};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let has_one_solution = true;
//! let start = Position::new(line.parse()?, has_one_solution);
//!
//! let path = Ladder::teaching().path(start, &mut Budget::new(Budget::SECOND));
//! assert_eq!(path.outcome, Ok(Outcome::Solved));
//! for step in &path.steps {
//!     println!("{}: {}", step.technique.name(), step.text(Symbols::Letters));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowed;
mod area;
pub(crate) mod bits;
mod chains;
mod cluster;
mod contradiction;
mod explained;
mod fillings;
pub(crate) mod forcing;
mod ladder;
mod level;
mod memo;
mod move_summary;
mod names;
mod path;
pub(crate) mod patterns;
mod position;
pub(crate) mod run;
mod search;
pub(crate) mod search_kind;
mod step;
mod technique;
mod trial;
mod want;
pub(crate) mod wording;

pub use area::{Area, AreaRole, RuleUse};
pub(crate) use chains::suffice as chains_suffice;
pub use contradiction::Contradiction;
pub use explained::Explained;
pub use ladder::Ladder;
pub use level::Level;
pub use names::UnknownName;
pub use path::{LogicSolver, Path};
pub use position::Position;
pub(crate) use search::available_steps;
pub use search::{all_steps, smallest_step};
pub use step::{Branch, Claim, HouseRole, Link, Reason, Role, Shown, Step};
pub use technique::Technique;
pub use trial::{Move, Trial, trial_and_error};
pub use wording::NamedSet;
