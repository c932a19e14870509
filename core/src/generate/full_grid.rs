//! A random full grid under the rules that a request asks for.

use super::Request;
use super::marks::with_marks;
use super::recipe::Source;
use super::regions::random_regions;
use crate::analyse::attempt;
use crate::grid::{Digit, Rule, RuleError, Rules, Variant};
use crate::solve::{Budget, Random, Undecided, random_solution};

/// Some regions have no full grid, or only a rare one. After this much work for each cell, others
/// are tried.
const WORK_PER_CELL: u64 = Budget::SECOND / 4_000;

/// The rules but for the cages, which are made to fit the grid, and its digits in row order.
pub(super) fn full_grid(
    request: &Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Rules, Vec<Digit>), Undecided> {
    loop {
        let (base, solution) = unmarked_grid(request, random, budget)?;
        if let Some(marked) = with_marks(request, base, solution, random, budget)? {
            return Ok(marked);
        }
    }
}

fn unmarked_grid(
    request: &Request,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Rules, Vec<Digit>), Undecided> {
    let (size, fixed) = (request.size, request.fixed_rules().map_err(|_| Undecided)?);
    if !request.rules.contains(&Variant::Jigsaw) {
        let solution = random_solution(&fixed, random, budget)?;
        return Ok((fixed, solution));
    }
    loop {
        budget.spend(1_000 * size.cell_count() as u64)?;
        let all = random_regions(size, random).into_iter().chain(fixed.list().iter().cloned());
        let rules = Rules::new(size, all).map_err(|_| Undecided)?;
        if let Some(solution) = quick_solution(&rules, random, budget)? {
            return Ok((rules, solution));
        }
    }
}

/// A random full grid under these rules, if one is soon found.
pub(super) fn quick_solution(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<Digit>>, Undecided> {
    let work = WORK_PER_CELL * rules.size().cell_count() as u64;
    attempt(work, budget, |budget| random_solution(rules, random, budget))
}

impl Request {
    /// The rules that are the same in every puzzle that meets it.
    pub(super) fn fixed_rules(&self) -> Result<Rules, RuleError> {
        let kinds = self.recipes().flat_map(|recipe| match recipe.source {
            Source::Fixed(kinds) => kinds,
            Source::Regions | Source::Cages | Source::Marks(_) => &[],
        });
        Rules::new(self.size, kinds.map(|&kind| Rule::new(kind, [])))
    }
}
