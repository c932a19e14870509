//! Whether a puzzle needs the rules that were asked for.

use super::Request;
use crate::grid::{Puzzle, Rules, Variant};
use crate::solve::{Budget, Problem, Undecided};

/// The variants without which the puzzle would still have one solution, if the request forbids any.
/// A jigsaw's regions are never spare, since boxes would take their place.
pub(super) fn spare_variants(
    request: &Request,
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<Vec<Variant>, Undecided> {
    let mut spare = Vec::new();
    if !request.is_strict() {
        return Ok(spare);
    }
    for variant in puzzle.rules().variants().into_iter().filter(|&it| it != Variant::Jigsaw) {
        budget.spend(200 * request.size.cell_count() as u64)?;
        let rest = puzzle.rules().list().iter().filter(|rule| rule.kind().variant() != variant);
        let rest = Rules::new(request.size, rest.cloned()).expect("they were checked before");
        if Problem::new(&rest, puzzle.values(), &[]).count(2, budget)? < 2 {
            spare.push(variant);
        }
    }
    Ok(spare)
}
