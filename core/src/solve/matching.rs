//! Naked and hidden subsets of every size at once, by matching a house's cells with its digits.
//!
//! Clause learning cannot count: it takes exponential time to see that twelve digits do not fit in
//! eleven cells. So this runs first.

use super::backtrack::Board;
use super::{Budget, Undecided};
use crate::grid::{Digit, DigitSet, Size};

/// Removes each candidate with which some house cannot be filled. Returns `false` at a dead end.
pub(super) fn tighten(board: &mut Board, budget: &mut Budget) -> Result<bool, Undecided> {
    let size = board.size;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for house in size.houses() {
            if !board.propagate(budget)? {
                return Ok(false);
            }
            let cells = size.geometry().house_cells(house);
            let options: Vec<u32> = cells.iter().map(|&cell| board.options(cell).bits()).collect();
            let Some(usable) = usable_options(&options) else { return Ok(false) };
            changed |= usable != options;
            for (&cell, usable) in cells.iter().zip(usable) {
                board.remove(cell, size.digits() - DigitSet::from_bits(usable));
            }
        }
    }
    Ok(true)
}

/// For each cell, the digits that it has in some way of giving every cell a digit of its own.
pub(crate) fn usable_options(options: &[u32]) -> Option<Vec<u32>> {
    let mut owners = [None; Size::MAX_SIDE];
    if !(0..options.len()).all(|cell| assign(cell, options, &mut owners, &mut 0)) {
        return None;
    }
    // A digit leads to the digits that its owner could take instead. The owner can really take
    // one only if that leads back, so that every cell along the way gets a new digit.
    let owners: Vec<usize> = owners.into_iter().flatten().collect();
    let mut leads_to: Vec<u32> = owners.iter().map(|&owner| options[owner]).collect();
    for via in 0..options.len() {
        let onward = leads_to[via];
        leads_to.iter_mut().filter(|to| **to >> via & 1 == 1).for_each(|to| *to |= onward);
    }
    let mut usable = vec![0; options.len()];
    for (digit, &owner) in owners.iter().enumerate() {
        let leads_back = bits(options[owner]).filter(|&other| leads_to[other] >> digit & 1 == 1);
        usable[owner] = leads_back.map(|other| 1 << other).sum();
    }
    Some(usable)
}

/// Gives the cell a digit, moving other cells to new digits if it must.
fn assign(cell: usize, options: &[u32], owners: &mut [Option<usize>], tried: &mut u32) -> bool {
    let untried = options[cell] & !*tried;
    *tried |= untried;
    for digit in bits(untried) {
        if owners[digit].is_none_or(|owner| assign(owner, options, owners, tried)) {
            owners[digit] = Some(cell);
            return true;
        }
    }
    false
}

/// The places of the set bits, lowest first.
fn bits(set: u32) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(set).iter().map(Digit::index)
}
