//! How hard a puzzle is.

mod explainer;
mod level;

pub use explainer::{Rating, explainer_rating};
pub use level::level;
