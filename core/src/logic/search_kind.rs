//! The names by which the table of techniques refers to searches, with their parameters.
//!
//! This is only data, so code that reads the table links no search. The searches and the wording
//! match these enums with no catch-all arm, so a new case does not compile until it has both.

/// The search that finds a technique, under the module that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchKind {
    Patterns(PatternSearch),
    Chains(ChainSearch),
    Forcing(ForcingSearch),
}

/// The searches in `patterns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternSearch {
    Single(SingleKind),
    Pointing,
    Claiming,
    /// With its number of cells, from 2 to 4.
    Subset(SubsetKind, u8),
    /// With its number of base houses, from 2 to 4.
    Fish(FishShape, u8),
    Turbot(TurbotShape),
    EmptyRectangle,
    Wing(WingKind),
    WWing,
    Colouring(ColouringKind),
    Template,
    Uniqueness(UniquenessSearch),
    Cage(CageSearch),
    Total(TotalSearch),
    CommonPeer,
    Leftovers,
    HiddenWindow,
    Rule(RuleSearch),
}

/// The searches through the constraints of any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleSearch {
    LastCell,
    Limits,
    MinMax,
    Candidates,
    MustHold,
    Neighbours,
    EachPlace,
    TwoRules,
}

/// The searches through the sets of digits that a cage can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CageSearch {
    UniqueCombination,
    MinMax,
    Combinations,
    MustHold,
    Overlap,
    Conflict,
    KillerPair,
}

/// The searches that compare the total of some houses with those of their cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TotalSearch {
    SingleInnie,
    SingleOutie,
    Splitting,
    Innies,
    Outies,
    Difference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SingleKind {
    FullHouse,
    LastInCage,
    Hidden,
    Naked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubsetKind {
    /// The cells hold no other digit, so they use the digits up.
    Naked,
    /// The digits have no other place, so they fill the cells.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FishShape {
    /// Rows against columns, with no fin.
    Plain,
    /// With fins in one box.
    Finned,
    /// Finned, and some base has only one place that is not a fin.
    Sashimi,
    /// Rows and boxes against columns and boxes, with or without fins.
    Franken,
    /// Any other mix of houses, with or without fins.
    Mutant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurbotShape {
    Skyscraper,
    Kite,
    /// Every turbot fish, those two included.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WingKind {
    Xy,
    Xyz,
    Wxyz,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColouringKind {
    /// One cluster, on one digit.
    Simple,
    /// Two clusters, on one digit.
    Multi,
    /// One cluster, on several digits.
    Medusa,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UniquenessSearch {
    Rectangle(RectangleType),
    AvoidableRectangle,
    UniqueLoop,
    BugPlusOne,
}

/// The types of unique rectangle, as players number them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RectangleType {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Hidden,
}

/// The searches in `chains`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChainSearch {
    /// An open chain. With [`Links::Sets`] it has four sets or more.
    Chain(Links),
    Loop(Links),
    /// Two almost locked sets, joined by one digit or by two.
    TwoSets,
    /// An open chain of three almost locked sets.
    ThreeSets,
    RemotePair,
    SueDeCoq,
    AlignedPair,
    DeathBlossom,
}

/// Which strong links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Links {
    /// A digit's two places in a house.
    Houses,
    /// A cell's two candidates.
    Cells,
    /// Almost locked sets, of which a cell with two candidates is the smallest.
    Sets,
    /// Houses and cells. From here on, a chain may also pass between any two digits of a cell.
    Plain,
    /// Also a digit's places in a house, when they fall into two groups.
    Grouped,
    /// Also almost locked sets.
    All,
}

/// The searches in `forcing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ForcingSearch {
    RuleChain,
    Nishio,
    CellChain,
    HouseChain,
    Net,
    NestedNet,
}
