//! The table of techniques: their names, their levels, and which search finds them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Level, UnknownName};

/// The module that finds and explains a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Patterns,
    Chains,
    Forcing,
}

macro_rules! techniques {
    ($($variant:ident: $id:literal, $name:literal, $level:ident, $family:ident;)*) => {
        /// A named way to find a step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] #[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            /// Its name as players write it.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The lowest level that uses it.
            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }

            pub(super) const fn family(self) -> Family {
                match self { $(Self::$variant => Family::$family,)* }
            }
        }
    };
}

techniques! {
    FullHouse: "full-house", "Full house", Beginner, Patterns;
    HiddenSingle: "hidden-single", "Hidden single", Beginner, Patterns;
    NakedSingle: "naked-single", "Naked single", Medium, Patterns;
    Pointing: "pointing", "Pointing", Medium, Patterns;
    Claiming: "claiming", "Claiming", Medium, Patterns;
    NakedPair: "naked-pair", "Naked pair", Hard, Patterns;
    HiddenPair: "hidden-pair", "Hidden pair", Hard, Patterns;
    NakedTriple: "naked-triple", "Naked triple", Hard, Patterns;
    HiddenTriple: "hidden-triple", "Hidden triple", Hard, Patterns;
    XWing: "x-wing", "X-Wing", Expert, Patterns;
    Skyscraper: "skyscraper", "Skyscraper", Expert, Patterns;
    TwoStringKite: "two-string-kite", "Two-string kite", Expert, Patterns;
    TurbotFish: "turbot-fish", "Turbot fish", Expert, Patterns;
    EmptyRectangle: "empty-rectangle", "Empty rectangle", Expert, Patterns;
    XyWing: "xy-wing", "XY-Wing", Expert, Patterns;
    XyzWing: "xyz-wing", "XYZ-Wing", Expert, Patterns;
    WWing: "w-wing", "W-Wing", Expert, Patterns;
    Swordfish: "swordfish", "Swordfish", Expert, Patterns;
    NakedQuad: "naked-quad", "Naked quad", Expert, Patterns;
    HiddenQuad: "hidden-quad", "Hidden quad", Expert, Patterns;
    UniqueRectangle1: "unique-rectangle-1", "Unique rectangle, type 1", Expert, Patterns;
    UniqueRectangle2: "unique-rectangle-2", "Unique rectangle, type 2", Expert, Patterns;
    UniqueRectangle3: "unique-rectangle-3", "Unique rectangle, type 3", Expert, Patterns;
    UniqueRectangle4: "unique-rectangle-4", "Unique rectangle, type 4", Expert, Patterns;
    UniqueRectangle5: "unique-rectangle-5", "Unique rectangle, type 5", Expert, Patterns;
    UniqueRectangle6: "unique-rectangle-6", "Unique rectangle, type 6", Expert, Patterns;
    HiddenRectangle: "hidden-rectangle", "Hidden rectangle", Expert, Patterns;
    AvoidableRectangle: "avoidable-rectangle", "Avoidable rectangle", Expert, Patterns;
    UniqueLoop: "unique-loop", "Unique loop", Expert, Patterns;
    BugPlusOne: "bug-plus-one", "BUG+1", Expert, Patterns;
    FinnedXWing: "finned-x-wing", "Finned X-Wing", Expert, Patterns;
    SashimiXWing: "sashimi-x-wing", "Sashimi X-Wing", Expert, Patterns;
    SimpleColouring: "simple-colouring", "Simple colouring", Expert, Patterns;
    FinnedSwordfish: "finned-swordfish", "Finned Swordfish", Expert, Patterns;
    SashimiSwordfish: "sashimi-swordfish", "Sashimi Swordfish", Expert, Patterns;
    Jellyfish: "jellyfish", "Jellyfish", Expert, Patterns;
    FinnedJellyfish: "finned-jellyfish", "Finned Jellyfish", Expert, Patterns;
    SashimiJellyfish: "sashimi-jellyfish", "Sashimi Jellyfish", Expert, Patterns;
    WxyzWing: "wxyz-wing", "WXYZ-Wing", Expert, Patterns;
    RemotePair: "remote-pair", "Remote pair", Master, Chains;
    MultiColouring: "multi-colouring", "Multi-colouring", Master, Patterns;
    XChain: "x-chain", "X-chain", Master, Chains;
    XyChain: "xy-chain", "XY-chain", Master, Chains;
    SueDeCoq: "sue-de-coq", "Sue de Coq", Master, Chains;
    Medusa: "3d-medusa", "3D Medusa", Master, Patterns;
    ContinuousLoop: "continuous-loop", "Continuous loop", Master, Chains;
    Aic: "aic", "Alternating inference chain", Master, Chains;
    AlignedPairExclusion: "aligned-pair-exclusion", "Aligned pair exclusion", Master, Chains;
    AlsXz: "als-xz", "ALS-XZ", Master, Chains;
    GroupedLoop: "grouped-loop", "Grouped loop", Master, Chains;
    GroupedAic: "grouped-aic", "Grouped chain", Master, Chains;
    AlsXyWing: "als-xy-wing", "ALS-XY-Wing", Master, Chains;
    DeathBlossom: "death-blossom", "Death Blossom", Master, Chains;
    AlsChain: "als-chain", "ALS chain", Master, Chains;
    AlsLoop: "als-loop", "Loop with almost locked sets", Master, Chains;
    AlsAic: "als-aic", "Chain with almost locked sets", Master, Chains;
    FrankenXWing: "franken-x-wing", "Franken X-Wing", Master, Patterns;
    FrankenSwordfish: "franken-swordfish", "Franken Swordfish", Master, Patterns;
    FrankenJellyfish: "franken-jellyfish", "Franken Jellyfish", Master, Patterns;
    MutantXWing: "mutant-x-wing", "Mutant X-Wing", Master, Patterns;
    MutantSwordfish: "mutant-swordfish", "Mutant Swordfish", Master, Patterns;
    MutantJellyfish: "mutant-jellyfish", "Mutant Jellyfish", Master, Patterns;
    Template: "template", "Template", Extreme, Patterns;
    Nishio: "nishio", "Nishio", Extreme, Forcing;
    CellForcingChain: "cell-forcing-chain", "Cell forcing chain", Extreme, Forcing;
    HouseForcingChain: "house-forcing-chain", "House forcing chain", Extreme, Forcing;
    ForcingNet: "forcing-net", "Forcing net", Extreme, Forcing;
    NestedForcingNet: "nested-forcing-net", "Nested forcing net", Extreme, Forcing;
}

impl Technique {
    /// Whether it rests on the puzzle having exactly one solution.
    pub fn needs_uniqueness(self) -> bool {
        (Self::UniqueRectangle1..=Self::BugPlusOne).contains(&self)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("technique", text, Self::ALL, Self::id)
    }
}
