//! The table of techniques: their names, their levels, what they need, and their searches.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::search_kind::{PatternSearch, SearchKind};
use super::{Level, UnknownName};

/// What must be true of a puzzle for a technique to be sound.
enum Needs {
    Nothing,
    OneSolution,
}

macro_rules! techniques {
    ($($variant:ident: $id:literal, $name:literal, $level:ident, $needs:ident, $search:expr;)*) => {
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

            const fn needs(self) -> Needs {
                match self { $(Self::$variant => Needs::$needs,)* }
            }

            /// The search that finds it and writes its sentence.
            pub(crate) const fn search(self) -> SearchKind {
                use super::search_kind::{
                    ChainSearch::*, ForcingSearch::*, PatternSearch::*, SearchKind::*,
                    UniquenessSearch::*, *,
                };
                match self { $(Self::$variant => $search,)* }
            }
        }
    };
}

// Each row has a technique's id, name, level, needs and search. The order is the ladder's.
techniques! {
    FullHouse: "full-house", "Full house", Beginner, Nothing,
        Patterns(Single(SingleKind::FullHouse));
    HiddenSingle: "hidden-single", "Hidden single", Beginner, Nothing,
        Patterns(Single(SingleKind::Hidden));
    NakedSingle: "naked-single", "Naked single", Medium, Nothing,
        Patterns(Single(SingleKind::Naked));
    Pointing: "pointing", "Pointing", Medium, Nothing,
        Patterns(Pointing);
    Claiming: "claiming", "Claiming", Medium, Nothing,
        Patterns(Claiming);
    NakedPair: "naked-pair", "Naked pair", Hard, Nothing,
        Patterns(Subset(SubsetKind::Naked, 2));
    HiddenPair: "hidden-pair", "Hidden pair", Hard, Nothing,
        Patterns(Subset(SubsetKind::Hidden, 2));
    NakedTriple: "naked-triple", "Naked triple", Hard, Nothing,
        Patterns(Subset(SubsetKind::Naked, 3));
    HiddenTriple: "hidden-triple", "Hidden triple", Hard, Nothing,
        Patterns(Subset(SubsetKind::Hidden, 3));
    XWing: "x-wing", "X-Wing", Expert, Nothing,
        Patterns(Fish(FishShape::Plain, 2));
    Skyscraper: "skyscraper", "Skyscraper", Expert, Nothing,
        Patterns(Turbot(TurbotShape::Skyscraper));
    TwoStringKite: "two-string-kite", "Two-string kite", Expert, Nothing,
        Patterns(Turbot(TurbotShape::Kite));
    TurbotFish: "turbot-fish", "Turbot fish", Expert, Nothing,
        Patterns(Turbot(TurbotShape::Any));
    EmptyRectangle: "empty-rectangle", "Empty rectangle", Expert, Nothing,
        Patterns(EmptyRectangle);
    XyWing: "xy-wing", "XY-Wing", Expert, Nothing,
        Patterns(Wing(WingKind::Xy));
    XyzWing: "xyz-wing", "XYZ-Wing", Expert, Nothing,
        Patterns(Wing(WingKind::Xyz));
    WWing: "w-wing", "W-Wing", Expert, Nothing,
        Patterns(WWing);
    Swordfish: "swordfish", "Swordfish", Expert, Nothing,
        Patterns(Fish(FishShape::Plain, 3));
    NakedQuad: "naked-quad", "Naked quad", Expert, Nothing,
        Patterns(Subset(SubsetKind::Naked, 4));
    HiddenQuad: "hidden-quad", "Hidden quad", Expert, Nothing,
        Patterns(Subset(SubsetKind::Hidden, 4));
    UniqueRectangle1: "unique-rectangle-1", "Unique rectangle, type 1", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::One)));
    UniqueRectangle2: "unique-rectangle-2", "Unique rectangle, type 2", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Two)));
    UniqueRectangle3: "unique-rectangle-3", "Unique rectangle, type 3", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Three)));
    UniqueRectangle4: "unique-rectangle-4", "Unique rectangle, type 4", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Four)));
    UniqueRectangle5: "unique-rectangle-5", "Unique rectangle, type 5", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Five)));
    UniqueRectangle6: "unique-rectangle-6", "Unique rectangle, type 6", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Six)));
    HiddenRectangle: "hidden-rectangle", "Hidden rectangle", Expert, OneSolution,
        Patterns(Uniqueness(Rectangle(RectangleType::Hidden)));
    AvoidableRectangle: "avoidable-rectangle", "Avoidable rectangle", Expert, OneSolution,
        Patterns(Uniqueness(AvoidableRectangle));
    UniqueLoop: "unique-loop", "Unique loop", Expert, OneSolution,
        Patterns(Uniqueness(UniqueLoop));
    BugPlusOne: "bug-plus-one", "BUG+1", Expert, OneSolution,
        Patterns(Uniqueness(BugPlusOne));
    FinnedXWing: "finned-x-wing", "Finned X-Wing", Expert, Nothing,
        Patterns(Fish(FishShape::Finned, 2));
    SashimiXWing: "sashimi-x-wing", "Sashimi X-Wing", Expert, Nothing,
        Patterns(Fish(FishShape::Sashimi, 2));
    SimpleColouring: "simple-colouring", "Simple colouring", Expert, Nothing,
        Patterns(Colouring(ColouringKind::Simple));
    FinnedSwordfish: "finned-swordfish", "Finned Swordfish", Expert, Nothing,
        Patterns(Fish(FishShape::Finned, 3));
    SashimiSwordfish: "sashimi-swordfish", "Sashimi Swordfish", Expert, Nothing,
        Patterns(Fish(FishShape::Sashimi, 3));
    Jellyfish: "jellyfish", "Jellyfish", Expert, Nothing,
        Patterns(Fish(FishShape::Plain, 4));
    FinnedJellyfish: "finned-jellyfish", "Finned Jellyfish", Expert, Nothing,
        Patterns(Fish(FishShape::Finned, 4));
    SashimiJellyfish: "sashimi-jellyfish", "Sashimi Jellyfish", Expert, Nothing,
        Patterns(Fish(FishShape::Sashimi, 4));
    WxyzWing: "wxyz-wing", "WXYZ-Wing", Expert, Nothing,
        Patterns(Wing(WingKind::Wxyz));
    RemotePair: "remote-pair", "Remote pair", Master, Nothing,
        Chains(RemotePair);
    MultiColouring: "multi-colouring", "Multi-colouring", Master, Nothing,
        Patterns(Colouring(ColouringKind::Multi));
    XChain: "x-chain", "X-chain", Master, Nothing,
        Chains(Chain(Links::Houses));
    XyChain: "xy-chain", "XY-chain", Master, Nothing,
        Chains(Chain(Links::Cells));
    SueDeCoq: "sue-de-coq", "Sue de Coq", Master, Nothing,
        Chains(SueDeCoq);
    Medusa: "3d-medusa", "3D Medusa", Master, Nothing,
        Patterns(Colouring(ColouringKind::Medusa));
    ContinuousLoop: "continuous-loop", "Continuous loop", Master, Nothing,
        Chains(Loop(Links::Plain));
    Aic: "aic", "Alternating inference chain", Master, Nothing,
        Chains(Chain(Links::Plain));
    AlignedPairExclusion: "aligned-pair-exclusion", "Aligned pair exclusion", Master, Nothing,
        Chains(AlignedPair);
    AlsXz: "als-xz", "ALS-XZ", Master, Nothing,
        Chains(TwoSets);
    GroupedLoop: "grouped-loop", "Grouped loop", Master, Nothing,
        Chains(Loop(Links::Grouped));
    GroupedAic: "grouped-aic", "Grouped chain", Master, Nothing,
        Chains(Chain(Links::Grouped));
    AlsXyWing: "als-xy-wing", "ALS-XY-Wing", Master, Nothing,
        Chains(ThreeSets);
    DeathBlossom: "death-blossom", "Death Blossom", Master, Nothing,
        Chains(DeathBlossom);
    AlsChain: "als-chain", "ALS chain", Master, Nothing,
        Chains(Chain(Links::Sets));
    AlsLoop: "als-loop", "Loop with almost locked sets", Master, Nothing,
        Chains(Loop(Links::All));
    AlsAic: "als-aic", "Chain with almost locked sets", Master, Nothing,
        Chains(Chain(Links::All));
    FrankenXWing: "franken-x-wing", "Franken X-Wing", Master, Nothing,
        Patterns(Fish(FishShape::Franken, 2));
    FrankenSwordfish: "franken-swordfish", "Franken Swordfish", Master, Nothing,
        Patterns(Fish(FishShape::Franken, 3));
    FrankenJellyfish: "franken-jellyfish", "Franken Jellyfish", Master, Nothing,
        Patterns(Fish(FishShape::Franken, 4));
    MutantXWing: "mutant-x-wing", "Mutant X-Wing", Master, Nothing,
        Patterns(Fish(FishShape::Mutant, 2));
    MutantSwordfish: "mutant-swordfish", "Mutant Swordfish", Master, Nothing,
        Patterns(Fish(FishShape::Mutant, 3));
    MutantJellyfish: "mutant-jellyfish", "Mutant Jellyfish", Master, Nothing,
        Patterns(Fish(FishShape::Mutant, 4));
    Template: "template", "Template", Extreme, Nothing,
        Patterns(Template);
    Nishio: "nishio", "Nishio", Extreme, Nothing,
        Forcing(Nishio);
    CellForcingChain: "cell-forcing-chain", "Cell forcing chain", Extreme, Nothing,
        Forcing(CellChain);
    HouseForcingChain: "house-forcing-chain", "House forcing chain", Extreme, Nothing,
        Forcing(HouseChain);
    ForcingNet: "forcing-net", "Forcing net", Extreme, Nothing,
        Forcing(Net);
    NestedForcingNet: "nested-forcing-net", "Nested forcing net", Extreme, Nothing,
        Forcing(NestedNet);
}

impl Technique {
    /// Whether it rests on the puzzle having exactly one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(self.needs(), Needs::OneSolution)
    }

    /// Whether it is a full house, a hidden single or a naked single.
    pub(crate) fn is_single(self) -> bool {
        matches!(self.search(), SearchKind::Patterns(PatternSearch::Single(_)))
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
