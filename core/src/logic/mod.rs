//! Solving as people do: techniques, and the steps that they find.

mod chains;
mod forcing;
mod level;
mod link_words;
mod patterns;
mod position;
mod search;
mod step;
mod technique;
mod words;

pub use level::{Level, UnknownName};
pub use position::Position;
pub use search::{all_steps, smallest_step};
pub use step::{Branch, Claim, HouseRole, Link, Reason, Role, Shown, Step};
pub use technique::Technique;
