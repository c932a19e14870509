//! What makes a player better: proofs against a digit, the ways on from a position, the solver to
//! watch, reviews of games, guides and drills.
//!
//! [`why_not`], [`review`] and [`drill`] have examples of their own.
//!
//! ```
//! use nonet_core::{coach::guide, logic::Technique};
//!
//! let technique: Technique = "x-wing".parse()?;
//! let page = guide(technique).expect("every technique has a guide");
//! println!("{}\n{}\n{}", technique.summary(), page.why, page.how);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod drill;
mod guide;
pub mod review;
mod rule_guide;
mod start_position;
mod watch;
mod ways;
mod why_not;

pub use guide::{Guide, guide};
pub use rule_guide::{RuleGuide, rule_guide};
pub(crate) use watch::short_path;
pub use watch::{Watched, watch};
pub use ways::{Opens, Way, Ways, ways};
pub use why_not::{Objection, Proof, why_not};
