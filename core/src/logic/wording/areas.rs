//! Cages and other areas in words, as several techniques speak of them.

use nonet_messages::t;

use super::evidence::Evidence;
use super::lists::all_houses;
use super::lit;
use crate::grid::{DigitSet, House, Symbols};
use crate::logic::{Area, AreaRole, HouseRole, Role, Step};
use crate::words::{all_of, one_of};

impl Area {
    /// A cage by its total and its first cell: `the 17 cage at r1c2`.
    pub(crate) fn cage_name(&self) -> String {
        match (self.total, self.cells.first()) {
            (Some(total), Some(cell)) => t!(area_cage, total, cell),
            _ => t!(rule_house_cage).to_owned(),
        }
    }

    /// What is known of it, as a clause: `r1c2 and r1c5 add to 7`.
    pub(crate) fn clause(&self) -> String {
        let (cells, against) = (all_of(&self.cells), all_of(&self.against));
        let (count, total) = (self.cells.len(), self.total.unwrap_or_default());
        match self.role {
            AreaRole::Cage | AreaRole::Counted => {
                t!(area_cage_adds, cell = all_of(self.cells.first()), total)
            }
            AreaRole::Innies | AreaRole::Outies => t!(area_adds, cells, count, total),
            AreaRole::Difference => {
                let (cells, against) = (sum_of(&self.cells), sum_of(&self.against));
                match total {
                    0 => t!(area_equals, cells, against),
                    1.. => t!(area_exceeds, cells, against, amount = total),
                    _ => t!(area_exceeds, cells = against, against = cells, amount = -total),
                }
            }
            AreaRole::Leftovers => t!(area_same_digits, cells, count, against),
            AreaRole::Rule => {
                let noun = self.rule.as_ref().map_or("", |used| used.rule.kind().noun());
                t!(area_keeps_rule, cells, noun)
            }
            AreaRole::HiddenWindow => t!(area_hidden_window, cell = all_of(self.cells.first())),
        }
    }
}

impl Step {
    /// The total that a link of a net rests on, and where it comes from unless it is a cage's.
    pub(super) fn total_clause(&self) -> Option<String> {
        let clause = self.areas.first()?.clause();
        let bases = self.houses.iter().filter(|shown| shown.role == HouseRole::Base);
        Some(match &bases.map(|shown| shown.item).collect::<Vec<House>>()[..] {
            [] => clause,
            houses => t!(area_by_houses, houses = all_houses(houses), clause),
        })
    }
}

/// `1+2+4`, or `r1c2+r1c3`.
fn sum_of<T: ToString>(terms: impl IntoIterator<Item = T>) -> String {
    terms.into_iter().map(|term| term.to_string()).collect::<Vec<String>>().join("+")
}

/// `1+9, 2+8 or 3+7`.
pub(super) fn any_combination(sets: &[DigitSet], symbols: Symbols) -> String {
    one_of(sets.iter().map(|set| sum_of(set.iter().map(|digit| symbols.show(digit)))))
}

impl Evidence<'_> {
    pub(super) fn cage_name(self, cage: &Area) -> String {
        match (self.lit_in, cage.total) {
            (Some(_), Some(total)) => t!(lit_cage, total),
            _ => cage.cage_name(),
        }
    }

    /// How many empty cells the cage has, and what they must add to.
    pub(super) fn left_in(self, cage: &Area) -> (usize, i32) {
        let mut placed = self.candidates(Role::Placed);
        placed.retain(|placed| cage.cells.contains(&placed.cell));
        let so_far: usize = placed.iter().map(|placed| placed.digit.get()).sum();
        (
            cage.cells.len().saturating_sub(placed.len()),
            cage.total.unwrap_or_default() - so_far as i32,
        )
    }

    /// The base houses, by name or as those that are lit.
    pub(super) fn base_houses(self) -> String {
        match (self.lit_in, &self.houses(HouseRole::Base)[..]) {
            (Some(size), &[house]) => lit::house(house, size),
            (Some(_), houses) => t!(lit_houses, count = houses.len()),
            (None, houses) => all_houses(houses),
        }
    }

    /// The cells of the pattern: `r1c2 or r1c3`, or those that are ringed.
    pub(super) fn pattern_places(self) -> String {
        match self.lit_in {
            Some(_) => t!(lit_ringed_places).to_owned(),
            None => one_of(self.cells(Role::Pattern)),
        }
    }
}
