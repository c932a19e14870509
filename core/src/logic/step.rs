//! A step as data. Sentences, highlights and terminal output all come from this one value.

use serde::{Deserialize, Serialize};

use super::{Area, Level, Technique};
use crate::grid::{Candidate, Cell, Digit, Grid, House};

/// One deduction, with all the evidence that it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it rules out.
    pub remove: Vec<Candidate>,
    /// The houses that the reason speaks of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<Shown<House, HouseRole>>,
    /// The candidates and placed digits that the reason speaks of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Shown<Candidate, Role>>,
    /// Lines of reasoning to follow link by link. A chain has one; a forcing chain has one a case.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub branches: Vec<Branch>,
    /// The cages and other sets of cells that the reason speaks of. A classic puzzle has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub areas: Vec<Area>,
    /// Whether the puzzle has rules, through which cells may see each other too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub under_rules: bool,
}

impl Step {
    /// A step with no effect and no evidence yet.
    pub(crate) fn new(technique: Technique) -> Self {
        Self {
            technique,
            place: Vec::new(),
            remove: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            branches: Vec::new(),
            areas: Vec::new(),
            under_rules: false,
        }
    }

    /// The level of this instance: a hidden single is harder to see in a line than in a box.
    pub fn level(&self) -> Level {
        let in_line = self.houses.first().is_some_and(|shown| !shown.item.is_block());
        if self.technique == Technique::HiddenSingle && in_line {
            Level::Easy
        } else {
            self.technique.level()
        }
    }

    /// Makes the step's placements and eliminations.
    pub fn apply(&self, grid: &mut Grid) {
        self.remove.iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
        self.place.iter().for_each(|placed| grid.place(placed.cell, placed.digit));
    }

    /// How much there is to take in. Of two instances of a technique, the smaller is offered.
    #[doc(hidden)]
    pub fn weight(&self) -> usize {
        let link_weight = |link: &Link| match &link.reason {
            Reason::Step(inner) => 1 + inner.weight(),
            _ => 1,
        };
        let links = self.branches.iter().flat_map(|branch| &branch.links);
        let areas = self.areas.iter().map(Area::weight);
        self.candidates.len() + links.map(link_weight).chain(areas).sum::<usize>()
    }
}

/// A piece of evidence and the part that it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown<T, R> {
    /// The house or candidate.
    pub item: T,
    /// Its part in the reason.
    pub role: R,
}

/// The part that a house plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HouseRole {
    /// The pattern lies here: this house needs the digits somewhere.
    Base,
    /// The pattern acts here: this house can hold each digit only once.
    Cover,
}

/// The part that a candidate or a placed digit plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// A digit already on the board, such as one that forces a single.
    Placed,
    /// No longer a candidate, through an earlier step and not through a digit on the board.
    RuledOut,
    /// The body of the pattern.
    Pattern,
    /// What the rest hinges on: a wing's pivot, a blossom's stem.
    Pivot,
    /// What spoils a simpler pattern: a fin, or the extra digits of a rectangle.
    Extra,
    /// A member of a numbered set, from 0: an almost locked set, or a colour.
    /// Colours `2k` and `2k + 1` are opposites.
    Set(u8),
}

/// A supposition, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    /// What is supposed.
    pub suppose: Claim,
    /// The consequences. Each uses only the supposition and the links before it.
    pub links: Vec<Link>,
}

/// One inference. It is *strong* when its conclusion holds, and *weak* when it is a denial.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// What it starts from: one claim in a chain, and perhaps several in a net.
    pub from: Vec<Claim>,
    /// What it concludes.
    pub to: Claim,
    /// Why.
    pub reason: Reason,
}

/// That one of some candidates is true, or that all of them are false.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claim {
    /// One candidate, or a group of one digit.
    pub candidates: Vec<Candidate>,
    /// Whether one of them is true.
    pub holds: bool,
}

impl Claim {
    /// That one candidate is true, or that it is false.
    pub(super) fn of(candidate: Candidate, holds: bool) -> Self {
        Self { candidates: vec![candidate], holds }
    }
}

/// The rule behind a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// This cell holds exactly one digit.
    Cell(Cell),
    /// This house holds this digit exactly once.
    House {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// These cells of one house have one digit to spare, so they cannot lose two.
    Set(Vec<Cell>),
    /// A whole step, which works once the claims in `from` are applied to the position.
    Step(Box<Step>),
}
