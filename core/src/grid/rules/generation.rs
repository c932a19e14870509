//! Which versions of Nonet can read a puzzle's rules.

use super::{RuleKind, Rules};

impl Rules {
    /// The newest [generation](Self::generation) that this version reads.
    pub const NEWEST_GENERATION: u32 = 2;

    /// The generation of its newest kind of rule, or 0 for a classic puzzle. The kinds that a release
    /// adds are one generation, and a server sends a client no game of a later one than it asks for.
    pub fn generation(&self) -> u32 {
        let of_credits = if self.credits().is_some() { 2 } else { 0 };
        self.list().iter().map(|rule| generation_of(rule.kind())).fold(of_credits, u32::max)
    }
}

/// Kinds get their marks in the order in which they are added.
fn generation_of(kind: RuleKind) -> u32 {
    if kind.mark() <= RuleKind::Cage.mark() { 1 } else { 2 }
}
