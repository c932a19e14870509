//! A step's JSON, as the checker reads it. Everything counts from 1.

use std::fmt;

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub(super) struct Step {
    pub technique: String,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    #[serde(default)]
    pub houses: Vec<Shown<House, HouseRole>>,
    #[serde(default)]
    pub candidates: Vec<Shown<Candidate, Role>>,
    #[serde(default)]
    pub branches: Vec<Branch>,
    #[serde(default)]
    pub areas: Vec<Area>,
}

impl Step {
    /// Singles are for players without notes, so they may not rest on the board's candidates.
    pub(super) fn is_single(&self) -> bool {
        ["full-house", "last-in-cage"].contains(&&*self.technique)
            || self.technique.ends_with("-single")
    }

    pub(super) fn rests_on_uniqueness(&self) -> bool {
        // A unique combination is a cage's only set of digits, however many solutions there are.
        (self.technique.starts_with("unique-") && self.technique != "unique-combination")
            || ["hidden-rectangle", "avoidable-rectangle", "bug-plus-one"]
                .contains(&&*self.technique)
    }

    /// Whether it has an area from which an effect can follow. A counted cage only gives a total.
    pub(super) fn rests_on_areas(&self) -> bool {
        self.areas.iter().any(|area| area.role != AreaRole::Counted)
    }

    pub(super) fn has_effect(&self) -> bool {
        !self.place.is_empty() || !self.remove.is_empty()
    }

    pub(super) fn houses_as(&self, role: HouseRole) -> impl Iterator<Item = House> {
        self.houses.iter().filter(move |shown| shown.role == role).map(|shown| shown.item)
    }

    pub(super) fn shown_as(&self, role: Role) -> impl Iterator<Item = Candidate> {
        self.candidates.iter().filter(move |shown| shown.role == role).map(|shown| shown.item)
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Shown<T, R> {
    pub item: T,
    pub role: R,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum HouseRole {
    Base,
    Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Role {
    Placed,
    RuledOut,
    Pattern,
    Pivot,
    Extra,
    Set(u8),
}

/// Cells that a step speaks of as one.
#[derive(Debug, Deserialize)]
pub(super) struct Area {
    pub role: AreaRole,
    pub cells: Vec<Cell>,
    #[serde(default)]
    pub against: Vec<Cell>,
    pub total: Option<i32>,
    #[serde(default)]
    pub combinations: Vec<Vec<usize>>,
    pub rule: Option<NamedRule>,
}

/// The rule that an area must keep. Only its kind is read, since the checker has the puzzle's own rules.
#[derive(Debug, Deserialize)]
pub(super) struct NamedRule {
    kind: String,
}

impl NamedRule {
    /// The name of the conditions that it stands for.
    pub(super) fn name(&self) -> &str {
        match &*self.kind {
            "cage" => "killer",
            "white-dot" | "black-dot" | "negative-ratio" => "kropki",
            "negative-xv" => "xv",
            "odd" | "even" => "odd-even",
            "minimum" | "maximum" => "min-max",
            kind => kind,
        }
    }
}

impl Area {
    /// What `cells` add to, less what `against` add to.
    pub(super) fn total(&self) -> Option<i64> {
        self.total.map(i64::from)
    }

    /// Whether its total is worked out from houses and cages.
    pub(super) fn has_derived_total(&self) -> bool {
        matches!(self.role, AreaRole::Innies | AreaRole::Outies | AreaRole::Difference)
    }

    pub(super) fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().chain(&self.against).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum AreaRole {
    Cage,
    Counted,
    Innies,
    Outies,
    Difference,
    Leftovers,
    HiddenWindow,
    Rule,
}

#[derive(Debug, Deserialize)]
pub(super) struct Branch {
    pub suppose: Claim,
    pub links: Vec<Link>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Link {
    pub from: Vec<Claim>,
    pub to: Claim,
    pub reason: Reason,
}

/// That one of the candidates is true, or that none is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Claim {
    pub candidates: Vec<Candidate>,
    pub holds: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Reason {
    Cell(Cell),
    House { house: House, digit: usize },
    Set(Vec<Cell>),
    Step(Box<Step>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub(super) fn with(self, digit: usize) -> Candidate {
        Candidate { row: self.row, col: self.col, digit }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct Candidate {
    pub row: usize,
    pub col: usize,
    pub digit: usize,
}

impl Candidate {
    pub(super) fn cell(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in r{}c{}", self.digit, self.row, self.col)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(super) struct House {
    pub kind: HouseKind,
    pub number: usize,
    /// The variant's rule that it comes from. A row, a column and a plain box have none.
    pub rule: Option<HouseRule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum HouseRule {
    Region,
    FallingDiagonal,
    RisingDiagonal,
    Windoku,
    ExtraRegion,
    Disjoint,
    // These only forbid a repeat.
    Cage,
    ShortRegion,
    AntiKnight,
    AntiKing,
    Thermo,
    Renban,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum HouseKind {
    Row,
    Column,
    Box,
}
