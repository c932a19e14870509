//! Solving as people do: techniques, and the steps that they find.

mod chains;
mod contradiction;
mod explained;
pub(crate) mod forcing;
mod ladder;
mod level;
mod link_words;
mod memo;
mod path;
pub(crate) mod patterns;
mod position;
mod search;
mod step;
mod summary;
mod technique;
mod trial;
pub(crate) mod words;

pub(crate) use chains::suffice as chains_suffice;
pub use contradiction::Contradiction;
pub use explained::Explained;
pub use ladder::Ladder;
pub use level::{Level, UnknownName};
pub use path::{LogicSolver, Path};
pub use position::Position;
pub use search::{all_steps, smallest_step};
pub use step::{Branch, Claim, HouseRole, Link, Reason, Role, Shown, Step};
pub use technique::Technique;
pub use trial::{Move, Trial, trial_and_error};
