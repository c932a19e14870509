//! Aligned pair and triple exclusion, as the scale defines them.
//!
//! Two or three base cells cannot take, between them, all the candidates of a cell that sees each
//! of them. A candidate goes if it is part of no way to fill the base cells.

use super::Progress;
use super::sight::{Cells, members, only, seen_from, set_of};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::Position;
use crate::solve::{Budget, Undecided};

pub(super) fn pairs(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let mut remove = Vec::new();
    for (pair, excluders) in pairs_with_excluders(position, small_cells(position, 2)) {
        budget.spend(30)?;
        exclude(position, &pair, excluders, &mut remove);
    }
    budget.spend(300)?;
    Ok(Progress::removing(remove))
}

/// The third cell must be a small one that sees one of the first two.
pub(super) fn triples(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let small = small_cells(position, 3);
    let mut remove = Vec::new();
    for ([one, other], shared) in pairs_with_excluders(position, small) {
        budget.spend(10)?;
        let near = (seen_from(one) | seen_from(other)) & small & !only(one) & !only(other);
        for third in members(near) {
            let (base, excluders) = ([one, other, third], shared & seen_from(third));
            if is_several(excluders) {
                budget.spend(4)?;
                if is_tight(position, base, excluders) {
                    budget.spend(20)?;
                    exclude(position, &base, excluders, &mut remove);
                }
            }
        }
    }
    Ok(Progress::removing(remove))
}

/// Whether the triple may do more than its pairs. A base cell with a digit that nothing else wants
/// puts no limit on the other two, so at most one may have such a digit.
fn is_tight(position: &Position, base: [Cell; 3], excluders: Cells) -> bool {
    let digits = base.map(|cell| position.candidates(cell));
    let all = digits[0] | digits[1] | digits[2];
    let at_risk = members(excluders).map(|cell| position.candidates(cell));
    let wanted = at_risk.filter(|own| own.is_subset(all)).fold(DigitSet::EMPTY, |a, b| a | b);
    let has_spare = |&index: &usize| {
        let rivals = (0..3).filter(|&rival| seen_from(base[index]) & only(base[rival]) != 0);
        !digits[index].is_subset(rivals.fold(wanted, |wanted, rival| wanted | digits[rival]))
    };
    !wanted.is_empty() && (0..3).filter(has_spare).count() < 2
}

fn small_cells(position: &Position, most: usize) -> Cells {
    set_of(position.empty_cells().filter(|&cell| position.candidates(cell).len() <= most))
}

/// Each pair of empty cells that both see several of the small cells, with those cells.
fn pairs_with_excluders(
    position: &Position,
    small: Cells,
) -> impl Iterator<Item = ([Cell; 2], Cells)> {
    let bases = set_of(position.empty_cells().filter(|&cell| is_several(seen_from(cell) & small)));
    members(bases).flat_map(move |one| {
        let (seen, earlier) = (seen_from(one) & small, bases & (only(one) - 1));
        let pairs = members(earlier).map(move |other| ([one, other], seen & seen_from(other)));
        pairs.filter(|&(_, excluders)| is_several(excluders))
    })
}

fn is_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Adds the candidates of the base cells that no allowed combination uses.
fn exclude(position: &Position, base: &[Cell], excluders: Cells, remove: &mut Vec<Candidate>) {
    for (index, &cell) in base.iter().enumerate() {
        let mut order = [cell; 3];
        order[..base.len()].copy_from_slice(base);
        order.swap(0, index);
        for digit in position.candidates(cell) {
            let mut chosen = [cell.with(digit); 3];
            if !can_fill(position, &order[..base.len()], &mut chosen, 1, excluders) {
                remove.push(cell.with(digit));
            }
        }
    }
}

/// Whether the base cells can be filled, keeping what is `chosen` for the first `done` of them.
fn can_fill(
    position: &Position,
    base: &[Cell],
    chosen: &mut [Candidate; 3],
    done: usize,
    excluders: Cells,
) -> bool {
    let used: DigitSet = chosen[..done].iter().map(|candidate| candidate.digit).collect();
    let (cell, mut choices) = (base[done], position.candidates(base[done]));
    for rival in chosen[..done].iter().filter(|rival| seen_from(cell) & only(rival.cell) != 0) {
        choices.set(rival.digit, false);
    }
    for left in members(excluders).map(|excluder| position.candidates(excluder) - used) {
        match left.len() {
            0 => return false,
            1 => choices -= left,
            _ => {}
        }
    }
    choices.iter().any(|digit| {
        chosen[done] = cell.with(digit);
        done + 1 == base.len() || can_fill(position, base, chosen, done + 1, excluders)
    })
}
