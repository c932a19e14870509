//! The techniques that work through the constraints of any rule. They know no rule by name.

mod alone;
mod relations;
mod together;

use crate::grid::{Cell, Constraint, Rule, RuleKind};
use crate::logic::cluster::Cluster;
use crate::logic::search_kind::RuleSearch;
use crate::logic::{Area, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(
    technique: Technique,
    search: RuleSearch,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut work = 0;
    let mut each = |find| each_alone(search, find, position, &mut work);
    let mut steps = match search {
        RuleSearch::LastCell => each(alone::last_cell),
        RuleSearch::Limits => relations::merged(each(alone::limits)),
        RuleSearch::MinMax => each(alone::min_max),
        RuleSearch::Candidates => relations::merged(each(alone::candidates)),
        RuleSearch::MustHold => each(alone::must_hold),
        RuleSearch::Neighbours => together::neighbours(position, &mut work),
        RuleSearch::EachPlace => together::each_place(position, &mut work),
        RuleSearch::TwoRules => together::two_rules(position, budget)?,
    };
    budget.spend(work)?;
    steps.iter_mut().for_each(|step| step.technique = technique);
    Ok(steps)
}

/// Searches each constraint that has changed since the search last found nothing in it.
fn each_alone(
    search: RuleSearch,
    find: fn(&Cluster, &Position, &mut u64) -> Vec<Step>,
    position: &Position,
    work: &mut u64,
) -> Vec<Step> {
    let reads_candidates = !matches!(search, RuleSearch::LastCell | RuleSearch::Limits);
    let size_of = |&cell: &Cell| match position.value(cell) {
        None if reads_candidates => 1 + position.candidates(cell).len(),
        value => usize::from(value.is_none()),
    };
    let mut steps = Vec::new();
    for (place, part) in position.rules().constraints().enumerate() {
        let stamp = &position.constraint_stamps(place)[search as usize];
        let count = part.1.cells.iter().map(size_of).sum();
        *work += 1;
        if count == 0 || stamp.is(count) || part.0.kind() == RuleKind::Cage {
            continue;
        }
        *work += 12;
        let found = Cluster::new(position, [part]).map(|it| find(&it, position, work));
        match found.filter(|found| !found.is_empty()) {
            Some(mut found) => steps.append(&mut found),
            None => stamp.set(count),
        }
    }
    steps
}

/// A step with no effect yet, which shows these constraints and the digits in them. [`find`] gives it
/// its technique.
pub(in crate::logic) fn showing<'a>(
    constraints: impl IntoIterator<Item = (&'a Rule, &'a Constraint)>,
    position: &Position,
) -> Step {
    let mut step = Step::new(Technique::RuleCandidates);
    for (rule, constraint) in constraints {
        step.add_rule(Area::of_rule(rule, constraint.cells.clone(), position.size()));
    }
    let mut placed: Vec<_> =
        position.placed_among(step.areas.iter().flat_map(|it| it.cells.clone())).collect();
    placed.sort_unstable();
    placed.dedup();
    step.showing(Role::Placed, placed)
}

impl Cluster<'_> {
    fn shown(&self, position: &Position) -> Step {
        showing(self.parts.iter().map(|part| (part.rule, part.constraint)), position)
    }
}

impl Step {
    /// The parts of one rule make one area.
    fn add_rule(&mut self, mut area: Area) {
        match self.areas.iter_mut().find(|known| known.rule == area.rule) {
            Some(known) => {
                area.cells.retain(|cell| !known.cells.contains(cell));
                known.cells.append(&mut area.cells);
            }
            None => self.areas.push(area),
        }
    }
}
