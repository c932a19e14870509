//! What makes a player better: proofs against a digit, reviews of games, guides and drills.

pub mod drill;
mod footing;
mod guide;
pub mod review;
mod why_not;

pub use guide::{Guide, guide};
pub use why_not::{Objection, Proof, why_not};
