//! Evidence about several cells together: a cage, or cells whose total or digits follow from the rules.

use serde::{Deserialize, Serialize};

use crate::grid::{Bound, Cell, DigitSet, Rule, Size};

/// Cells that a step speaks of as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// What is known of them, and why.
    pub role: AreaRole,
    /// The cells, in row order unless they are a rule's.
    pub cells: Vec<Cell>,
    /// The cells that they are set against, in a difference or in leftovers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<Cell>,
    /// What `cells` add to, less what `against` add to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<i32>,
    /// For innies, outies and their difference: what the base houses add to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total_of_houses: Option<i32>,
    /// The sets of digits for its empty cells that the reason lists.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub combinations: Vec<DigitSet>,
    /// The rule that they must keep.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Box<RuleUse>>,
}

/// What a step takes from a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleUse {
    /// The whole rule, of which the area may be a part.
    #[serde(flatten)]
    pub rule: Rule,
    /// The puzzle's size.
    pub size: Size,
    /// The digits that it leaves the cleared cells, if that is the same for all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leaves: Option<DigitSet>,
    /// How a sum limits the cleared cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    /// The cells on the other side of that sum, which set the limit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<Cell>,
}

/// What an [`Area`] is.
///
/// Innies, outies and their difference are empty cells. Their total follows from the step's base
/// houses, its counted cages, and the placed digits that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AreaRole {
    /// A whole cage, whose fillings the reason goes through.
    Cage,
    /// A whole cage, whose total is only added up.
    Counted,
    /// What the counted cages leave of the base houses.
    Innies,
    /// What the counted cages have outside the base houses.
    Outies,
    /// Innies, against outies.
    Difference,
    /// What the base houses have outside the cover houses, against the reverse. The two sides hold
    /// the same digits.
    Leftovers,
    /// Cells that hold each digit once, as a consequence of windoku's windows.
    HiddenWindow,
    /// Cells that some other rule ties together.
    Rule,
}

impl Area {
    pub(super) fn new(role: AreaRole, cells: Vec<Cell>, total: Option<i32>) -> Self {
        Self {
            role,
            cells,
            against: Vec::new(),
            total,
            total_of_houses: None,
            combinations: Vec::new(),
            rule: None,
        }
    }

    pub(super) fn of_cage(role: AreaRole, cage: &Rule) -> Self {
        Self::new(role, cage.cells().to_vec(), cage.number().map(i32::from))
    }

    pub(super) fn of_rule(rule: &Rule, cells: Vec<Cell>, size: Size) -> Self {
        let rule =
            RuleUse { rule: rule.clone(), size, leaves: None, bound: None, against: Vec::new() };
        Self { rule: Some(Box::new(rule)), ..Self::new(AreaRole::Rule, cells, None) }
    }

    /// The cells whose candidates matter. Those of a counted cage do not.
    pub(crate) fn reasoned_cells(&self) -> impl Iterator<Item = Cell> {
        let is_reasoned = self.role != AreaRole::Counted;
        self.cells.iter().chain(&self.against).copied().filter(move |_| is_reasoned)
    }

    /// How much there is to take in.
    pub(super) fn weight(&self) -> usize {
        1 + 2 * self.reasoned_cells().count() + self.combinations.len()
    }
}
