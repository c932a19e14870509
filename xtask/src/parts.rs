//! The parts of `cargo xtask test --full`, and which of core's tests each one runs.

use std::collections::BTreeSet;
use std::fmt;

use clap::ValueEnum;

/// The name of the program that holds the tests inside `core/src`.
pub const CORE_LIBRARY: &str = "nonet_core";

/// A test belongs to the first part that names it, and otherwise to `Rest`, so none is left out.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// The exact solvers, on random grids and outside collections
    Solver,
    /// The 9×9 solver in its NEON form, under qemu-user
    Arm,
    /// Soundness: every instance of every technique, in sampled positions
    Instances,
    /// Soundness: whole paths of generated puzzles and ordinary collections, at every size
    Paths,
    /// Soundness: the chain family
    Chains,
    /// Soundness: paths and hints of puzzles with rules
    Variants,
    /// Soundness: the same under setters' rules
    Setters,
    /// Whole paths of the 4,876 puzzles of forum_hardest_11plus
    Hardest,
    /// The other forcing chains and nets, and ratings
    Forcing,
    /// The readers and writers, and their bound on memory
    Formats,
    /// Levels, patterns, the generator, hints and the coach
    Teaching,
    /// The journeys in browsers
    Journeys,
    /// An upgrade from the server of 0.1.0, under a tab of its page
    Upgrade,
    /// Every Rust test that no other part runs, such as the server's
    Rest,
}

impl Part {
    /// The part of one of core's tests, which is named as `PROGRAM::MODULE::TEST`.
    pub fn of(test: &str) -> Self {
        let names_it = |part: &Self| part.prefixes().iter().any(|prefix| test.starts_with(prefix));
        Self::value_variants().iter().copied().find(names_it).unwrap_or(Self::Rest)
    }

    /// How the names of the part's tests start.
    pub fn prefixes(self) -> &'static [&'static str] {
        match self {
            Self::Solver => &["nonet_core::solve::", "exact::"],
            Self::Instances => {
                &["soundness::paths::every_instance", "soundness::paths::outside::every_instance"]
            }
            Self::Paths => &["soundness::paths::"],
            Self::Chains => &["soundness::chains::"],
            Self::Variants => &["soundness::variants::"],
            Self::Setters => &["soundness::setters::"],
            Self::Hardest => &["forcing::nets::outside::hardest_11plus"],
            Self::Forcing => &["forcing::"],
            Self::Formats => &["formats::", "memory::"],
            Self::Teaching => &["techniques::", "generate::", "hint::", "coach::"],
            Self::Arm | Self::Journeys | Self::Upgrade | Self::Rest => &[],
        }
    }

    /// The programs of core's tests that the part names.
    pub fn programs(self) -> BTreeSet<&'static str> {
        let program = |prefix: &&'static str| prefix.split_once("::").expect("a program's name").0;
        self.prefixes().iter().map(program).collect()
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no part is hidden").get_name())
    }
}
