//! Which links a chain or loop may use, and how many.

use std::ops::RangeInclusive;

use crate::logic::search_kind::Links;

/// The most strong links in a chain or loop, which makes 23 links in an open chain.
pub(super) const MAX_STRONG_LINKS: usize = 12;
/// The most sets in a chain made of nothing else.
const MAX_CHAINED_SETS: usize = 8;

/// The chains that go by one technique's name.
pub(super) struct Shape {
    pub(super) links: Links,
    pub(super) strong_links: RangeInclusive<usize>,
    pub(super) is_loop: bool,
}

impl Shape {
    pub(super) fn chain(links: Links) -> Self {
        let strong_links = match links {
            Links::Houses | Links::Plain | Links::Grouped | Links::All => 2..=MAX_STRONG_LINKS,
            // Shorter chains of cells are naked pairs, and those of sets have names of their own.
            Links::Cells => 3..=MAX_STRONG_LINKS,
            Links::Sets => 4..=MAX_CHAINED_SETS,
        };
        Self { links, strong_links, is_loop: false }
    }

    pub(super) fn closed_loop(links: Links) -> Self {
        Self { is_loop: true, ..Self::chain(links) }
    }

    /// An open chain of exactly `count` almost locked sets.
    pub(super) fn sets(count: usize) -> Self {
        Self { links: Links::Sets, strong_links: count..=count, is_loop: false }
    }

    /// A chain of sets also works for its end sets' other digits, and a loop for all its sets'.
    pub(super) fn effect_depends_on_sets(&self) -> bool {
        self.links == Links::Sets || self.links == Links::All && self.is_loop
    }
}
