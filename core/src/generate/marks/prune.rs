//! Takes out the marks that a puzzle can do without.

use super::shape::{images, is_same};
use crate::generate::Request;
use crate::generate::dig::{Draft, RemovalRule};
use crate::generate::recipe::Recipe;
use crate::grid::{Rule, Rules};
use crate::solve::{Budget, Random, Undecided};

impl Draft {
    /// Takes out each mark that can go, with its images, while enough of its variant stay.
    pub(in crate::generate) fn prune_marks(
        &mut self,
        request: &Request,
        rule: RemovalRule,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        for group in random.shuffled(mark_groups(self.puzzle.rules(), request).into_iter()) {
            let variant = group[0].kind().variant();
            let rest = self.puzzle.rules().list().iter().filter(|mark| !group.contains(mark));
            let alike = rest.clone().filter(|mark| mark.kind().variant() == variant);
            let fewest =
                Recipe::of(variant).and_then(Recipe::marks).map(|it| it.fewest_cells(request));
            if Some(alike.map(|mark| mark.cells().len()).sum()) < fewest {
                continue;
            }
            budget.spend(200 * request.size.cell_count() as u64)?;
            let rules = Rules::new(request.size, rest.cloned()).expect("they were checked before");
            let pruned = self.puzzle.clone().with_rules(rules);
            let (can_go, level) = rule.judge(&pruned, budget)?;
            if can_go {
                self.puzzle = pruned;
            }
            if rule.is_reached(level, self.puzzle.clue_count()) {
                break;
            }
        }
        Ok(())
    }
}

/// The marks, in the groups that the symmetry takes to each other.
fn mark_groups(rules: &Rules, request: &Request) -> Vec<Vec<Rule>> {
    let mut groups: Vec<Vec<Rule>> = Vec::new();
    for mark in rules.list() {
        let variant = mark.kind().variant();
        if Recipe::of(variant).and_then(Recipe::marks).is_none() {
            continue;
        }
        let images = images(mark.cells(), request.symmetry, request.size);
        let is_image = |other: &Rule| {
            other.kind().variant() == variant && images.iter().any(|it| is_same(it, other.cells()))
        };
        match groups.iter_mut().find(|group| is_image(&group[0])) {
            Some(group) => group.push(mark.clone()),
            None => groups.push(vec![mark.clone()]),
        }
    }
    groups
}
