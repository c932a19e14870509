//! What one cell of a relation leaves the other.

use crate::grid::{Demand, DigitSet, Layout};
use crate::logic::cluster::Cluster;
use crate::logic::{Position, Role, Step};

/// A step for each cell that has a candidate with no partner. Unless it `reads_candidates`, an empty
/// cell may hold any digit.
pub(super) fn steps(cluster: &Cluster, position: &Position, reads_candidates: bool) -> Vec<Step> {
    let constraint = cluster.parts[0].constraint;
    let Demand::Relation(relation) = &constraint.demand else { return Vec::new() };
    let every = position.size().digits();
    let step = |place: usize| {
        let (source, target) = (constraint.cells[place], constraint.cells[1 - place]);
        let shown = if reads_candidates { position.candidates(source) } else { DigitSet::EMPTY };
        let open = if reads_candidates { shown } else { every };
        let left = relation.partners(place, position.value(source).map_or(open, DigitSet::of));
        let gone = Some(position.candidates(target) - left).filter(|gone| !gone.is_empty())?;
        let step = cluster.shown(position).removing(gone.iter().map(|digit| target.with(digit)));
        let step = step.showing(Role::Pattern, shown.iter().map(|digit| source.with(digit)));
        Some(step.using(|used| used.leaves = Some(left)))
    };
    (0..2).filter_map(step).collect()
}

/// Joins the steps in which one rule leaves the same digits for the same reason, such as those for the
/// cells round a digit. On a line with a direction, each cell's reason is its own place.
pub(super) fn merged(steps: Vec<Step>) -> Vec<Step> {
    let mut all: Vec<Step> = Vec::new();
    for mut step in steps {
        let is_alike = |known: &&mut Step| {
            let used = step.areas[0].rule.as_ref().filter(|used| used.leaves.is_some());
            known.candidates == step.candidates
                && known.areas[0].rule == step.areas[0].rule
                && used.is_some_and(|it| it.rule.kind().layout() != Layout::Ray)
        };
        let Some(known) = all.iter_mut().find(is_alike) else {
            all.push(step);
            continue;
        };
        known.remove.append(&mut step.remove);
        known.remove.sort_unstable();
        known.remove.dedup();
        known.add_rule(step.areas.remove(0));
    }
    all
}
