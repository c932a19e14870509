//! Cages as walls between cells, for a picture in text, which has no room for outlines.

use super::borders::Borders;
use super::shapes::outer_loop_count;
use crate::grid::{Rule, Rules};

impl Borders {
    /// Borders that are thick wherever a cage ends.
    pub fn of_cages(rules: &Rules) -> Self {
        let size = rules.size();
        // Each cage gives the areas that it covers new numbers, which splits those that it cuts.
        let mut areas = vec![0; size.cell_count()];
        for (place, cage) in rules.cages().iter().enumerate() {
            let before: Vec<usize> = cage.cells().iter().map(|&it| areas[size.index(it)]).collect();
            for (&cell, area) in cage.cells().iter().zip(&before) {
                let first_alike = before.iter().take_while(|other| *other != area).count();
                areas[size.index(cell)] = 1 + place * size.get() + first_alike;
            }
        }
        Self::of_areas(size, areas)
    }
}

/// The cages that walls alone cannot show: those that overlap another, or are in several parts.
pub fn unclear_cages(rules: &Rules) -> impl Iterator<Item = &Rule> {
    let cage_count = |cell| rules.geometry().groups_of(cell).filter(|it| !it.is_whole()).count();
    rules.cages().iter().filter(move |cage| {
        cage.cells().iter().any(|&cell| cage_count(cell) > 1)
            || outer_loop_count(&cage.cell_set()) > 1
    })
}
