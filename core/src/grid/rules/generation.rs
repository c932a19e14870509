//! Which versions of Nonet can read a puzzle's rules.

use super::{RuleKind, Rules};

impl Rules {
    /// The newest [generation](Self::generation) that this version reads.
    pub const NEWEST_GENERATION: u32 = 1;

    /// The generation of its newest kind of rule, or 0 for a classic puzzle. The kinds that a release
    /// adds are one generation, and a server sends a client no game of a later one than it asks for.
    pub fn generation(&self) -> u32 {
        self.list().iter().map(|rule| generation_of(rule.kind())).max().unwrap_or(0)
    }
}

fn generation_of(kind: RuleKind) -> u32 {
    use RuleKind::*;
    match kind {
        Region | FallingDiagonal | RisingDiagonal | Windoku | Cage => 1,
    }
}
