//! What the chain search and its prefilter are asked to look for.

use std::ops::Range;

/// Which links a search may use, as ranges of `ExactCover::classic_rules_of`, and where its ratings start.
pub(super) struct ChainKind {
    pub weak: Range<usize>,
    pub strong: Range<usize>,
    pub cycle_floor: u8,
    pub chain_floor: Option<u8>,
}

pub(super) const KINDS: [ChainKind; 3] = [
    ChainKind { weak: 1..4, strong: 1..4, cycle_floor: 65, chain_floor: Some(66) },
    ChainKind { weak: 1..4, strong: 0..1, cycle_floor: 65, chain_floor: None },
    ChainKind { weak: 0..4, strong: 0..4, cycle_floor: 70, chain_floor: Some(70) },
];

/// Which chains and cycles a search must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Every one, with the rules that it rests on.
    All,
    /// What the lowest rated ones rule out, or else what some do that rate no more than this.
    Cheapest(u8),
}

impl Wanted {
    /// The highest rating that is still of use, once something with this one has been found.
    pub(super) fn ceiling_after(self, tenths: u8) -> u8 {
        match self {
            Self::All => u8::MAX,
            Self::Cheapest(so_far) => tenths.max(so_far),
        }
    }
}
