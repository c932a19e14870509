//! What makes a player better: proofs against a digit, reviews of games, guides and drills.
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
mod start_position;
mod why_not;

pub use guide::{Guide, guide};
pub use why_not::{Objection, Proof, why_not};
