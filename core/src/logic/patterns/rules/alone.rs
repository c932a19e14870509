//! What follows from one constraint.

use super::relations;
use crate::grid::{Bound, Candidate, Cell, Demand, Digit, DigitSet};
use crate::logic::bits::indexes;
use crate::logic::cluster::Cluster;
use crate::logic::fillings::Options;
use crate::logic::patterns::evidence::in_cells;
use crate::logic::{Position, Role, RuleUse, Step};

/// The constraint has one empty cell, and one digit keeps it, whatever the candidates are.
pub(super) fn last_cell(cluster: &Cluster, position: &Position, work: &mut u64) -> Vec<Step> {
    let ([cell], part) = (&cluster.cells[..], &cluster.parts[0]) else { return Vec::new() };
    let options = cluster.options(|_| position.size().digits());
    let digit = cluster.fitting(&options, work)[0].single();
    let Some(digit) = digit.filter(|&digit| position.is_candidate(*cell, digit)) else {
        return Vec::new();
    };
    let step = cluster.shown(position).placing([cell.with(digit)]);
    vec![step.using(|used| {
        used.leaves = Some(DigitSet::of(digit));
        used.bound = bound(cluster, 0, true, &options).filter(|_| part.weight(0).abs() == 1);
    })]
}

/// What the rule and the digits on it leave its cells. This looks at no candidate, so a player without
/// notes can see it.
pub(super) fn limits(cluster: &Cluster, position: &Position, work: &mut u64) -> Vec<Step> {
    let constraint = cluster.parts[0].constraint;
    let options = cluster.options(|cell| {
        let seen =
            constraint.cells.iter().copied().filter(|&it| position.geometry().sees(cell, it));
        position.size().digits() - position.placed_among(seen).map(|placed| placed.digit).collect()
    });
    match constraint.demand {
        Demand::Relation(_) => relations::steps(cluster, position, false),
        Demand::Sum { .. } => bounds(cluster, &options, position, work),
        Demand::Fillings(_) => {
            let fitting = cluster.fitting(&options, work);
            let gone = position.candidates_outside(cluster.cells.iter().copied(), &fitting);
            let left_in =
                |gone: &Candidate| cluster.cells.iter().zip(fitting).find(|it| *it.0 == gone.cell);
            let by_digits_left =
                grouped(gone.iter().map(|gone| (left_in(gone).map(|it| it.1), *gone)));
            let step =
                |(left, gone)| cluster.shown(position).removing(gone).using(|it| it.leaves = left);
            by_digits_left.map(step).collect()
        }
    }
}

/// The rest of a sum bounds a cell.
pub(super) fn min_max(cluster: &Cluster, position: &Position, work: &mut u64) -> Vec<Step> {
    bounds(cluster, &cluster.options(|cell| position.candidates(cell)), position, work)
}

/// Cells that have the same bound share a step.
fn bounds(cluster: &Cluster, options: &Options, position: &Position, work: &mut u64) -> Vec<Step> {
    let mut gone = Vec::new();
    for (place, &cell) in cluster.cells.iter().enumerate() {
        for bound in [true, false].into_iter().filter_map(|it| bound(cluster, place, it, options)) {
            *work += 2 * cluster.cells.len() as u64;
            let weight = cluster.parts[0].weight(place);
            let is_beyond = |digit: &Digit| {
                let total = weight.abs() * digit.get() as i32 + i32::from(bound.rest);
                if bound.is_upper { total > bound.side } else { total < bound.side }
            };
            let beyond = position.candidates(cell).iter().filter(is_beyond);
            gone.extend(beyond.map(|digit| ((weight, bound), cell.with(digit))));
        }
    }
    let step = |((weight, bound), gone): ((i32, _), _)| {
        let against = cluster.parts[0].constraint.side(-weight.signum());
        cluster
            .shown(position)
            .removing(gone)
            .using(|it| (it.bound, it.against) = (Some(bound), against))
    };
    grouped(gone).map(step).collect()
}

fn bound(cluster: &Cluster, place: usize, is_upper: bool, options: &Options) -> Option<Bound> {
    let part = &cluster.parts[0];
    let (total, sign) = (part.sum()?.1, part.weight(place).signum());
    let side = part.side_range(-sign, None, options)[usize::from(is_upper)] + sign * total;
    let rest = part.side_range(sign, Some(place), options)[usize::from(!is_upper)];
    Some(Bound { is_upper, side, rest: rest as u16 })
}

/// A candidate goes if no filling of the constraint has it.
pub(super) fn candidates(cluster: &Cluster, position: &Position, work: &mut u64) -> Vec<Step> {
    if let Demand::Relation(_) = cluster.parts[0].constraint.demand {
        return relations::steps(cluster, position, true);
    }
    let fitting = cluster.fitting(&cluster.options(|cell| position.candidates(cell)), work);
    let gone = position.candidates_outside(cluster.cells.iter().copied(), &fitting);
    if gone.is_empty() { Vec::new() } else { vec![cluster.shown(position).removing(gone)] }
}

/// A digit leaves a cell outside if the constraint cannot do without it in the cells that this one sees.
pub(super) fn must_hold(cluster: &Cluster, position: &Position, work: &mut u64) -> Vec<Step> {
    let (options, mut steps) = (cluster.options(|cell| position.candidates(cell)), Vec::new());
    if cluster.cells.len() < 2 || !cluster.can_fill(&options, work) {
        return steps;
    }
    let mask_of = |is_in: &dyn Fn(Cell) -> bool| {
        cluster.cells.iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(is_in(cell)))
    };
    for digit in position.size().digits() {
        let mut needs = |places: u32| {
            let mut without = options;
            indexes(places).for_each(|place| without[place].set(digit, false));
            places != 0 && !cluster.can_fill(&without, work)
        };
        let places = mask_of(&|cell| position.is_candidate(cell, digit));
        if !needs(places) {
            continue;
        }
        let outside =
            position.cells_with(digit).iter().filter(|cell| !cluster.cells.contains(cell));
        let seen_by = |cell| places & mask_of(&|own| position.geometry().sees(cell, own));
        for (seen, gone) in grouped(outside.map(|cell| (seen_by(cell), cell.with(digit)))) {
            if needs(seen) {
                let shown = in_cells(digit, indexes(seen).map(|place| cluster.cells[place]));
                steps.push(cluster.shown(position).removing(gone).showing(Role::Pattern, shown));
            }
        }
    }
    steps
}

/// The candidates under each key, in the order in which the keys first come.
pub(super) fn grouped<K: PartialEq>(
    items: impl IntoIterator<Item = (K, Candidate)>,
) -> impl Iterator<Item = (K, Vec<Candidate>)> {
    let mut groups: Vec<(K, Vec<Candidate>)> = Vec::new();
    for (key, candidate) in items {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(candidate),
            None => groups.push((key, vec![candidate])),
        }
    }
    groups.into_iter()
}

impl Step {
    /// Notes what the step takes from its first rule.
    pub(super) fn using(mut self, note: impl FnOnce(&mut RuleUse)) -> Self {
        if let Some(used) = self.areas.first_mut().and_then(|area| area.rule.as_deref_mut()) {
            note(used);
        }
        self
    }
}
