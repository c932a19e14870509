//! The coach's pages. The play screen only links to them, so that they load late.

mod answer;
mod drill;
mod helped_game;
mod learn;
mod links;
mod objection;
mod reasoning;
mod review;
mod ways;
mod why_not;

pub(super) use answer::left_out;
pub use drill::Drills;
pub use learn::Learn;
pub(super) use links::learn_path;
pub use review::GameReview;
pub use ways::OtherWays;
pub use why_not::WhyNot;
