//! Aligned pair and triple exclusion, as the scale defines them.
//!
//! Two or three base cells cannot take, between them, all the candidates of a cell that sees each
//! of them. A candidate goes if it is part of no way to fill the base cells.

use super::cell_bits::{Cells, members, only, seen_from, set_of};
use super::progress::Progress;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::Position;
use crate::solve::{Budget, Undecided};

/// Two cells of one box and one line have thirteen peers in common, and no others have more.
const MOST_EXCLUDERS: usize = 13;

pub(super) fn pairs(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let mut remove = Vec::new();
    for (pair, excluders) in pairs_with_excluders(position, small_cells(position, 2)) {
        exclude(position, &pair, excluders, &mut remove, budget)?;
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
            let excluders = shared & seen_from(third);
            if is_several(excluders) {
                exclude(position, &[one, other, third], excluders, &mut remove, budget)?;
            }
        }
    }
    Ok(Progress::removing(remove))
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
fn exclude(
    position: &Position,
    base: &[Cell],
    excluders: Cells,
    remove: &mut Vec<Candidate>,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let offered = base.iter().fold(DigitSet::EMPTY, |all, &cell| all | position.candidates(cell));
    let (mut at_risk, mut count) = ([DigitSet::EMPTY; MOST_EXCLUDERS], 0);
    for digits in members(excluders).map(|cell| position.candidates(cell)) {
        at_risk[count] = digits;
        count += usize::from(digits.is_subset(offered));
    }
    budget.spend(5)?;
    // One such cell would leave only what a subset or a wing has already done.
    if count < 2 {
        return Ok(());
    }
    // A cell with a digit that harms nothing restricts no other. With two such cells, each candidate
    // is up against one cell fewer, where an earlier stage has found nothing.
    let harmful = at_risk[..count].iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let has_harmless = |&&cell: &&Cell| {
        let peers = base.iter().filter(|&&other| seen_from(cell) & only(other) != 0);
        let harmful = peers.fold(harmful, |all, &peer| all | position.candidates(peer));
        !position.candidates(cell).is_subset(harmful)
    };
    if base.iter().filter(has_harmless).count() >= 2 {
        return Ok(());
    }
    let mut search = Combinations {
        position,
        base,
        at_risk: &at_risk[..count],
        chosen: [DigitSet::EMPTY; 3],
        usable: [DigitSet::EMPTY; 3],
    };
    search.fill(0);
    for (&cell, usable) in base.iter().zip(search.usable) {
        remove.extend((position.candidates(cell) - usable).iter().map(|digit| cell.with(digit)));
    }
    budget.spend(10 * base.len() as u64)
}

struct Combinations<'a> {
    position: &'a Position,
    base: &'a [Cell],
    /// The candidates of each cell that the base could empty.
    at_risk: &'a [DigitSet],
    /// The digit being tried in each base cell.
    chosen: [DigitSet; 3],
    /// For each base cell, the digits that some allowed combination gives it.
    usable: [DigitSet; 3],
}

impl Combinations<'_> {
    /// Tries every way to fill the base cells from the one at `next` on.
    fn fill(&mut self, next: usize) {
        let cell = self.base[next];
        let (mut choices, mut used) = (self.position.candidates(cell), DigitSet::EMPTY);
        for (&earlier, digit) in self.base[..next].iter().zip(self.chosen) {
            used |= digit;
            if seen_from(cell) & only(earlier) != 0 {
                choices -= digit;
            }
        }
        for left in self.at_risk.iter().map(|&digits| digits - used) {
            if !is_several(left.bits().into()) {
                choices -= left;
            }
        }
        if next + 1 < self.base.len() {
            for digit in choices {
                self.chosen[next] = DigitSet::of(digit);
                self.fill(next + 1);
            }
        } else if !choices.is_empty() {
            self.chosen[next] = choices;
            self.usable = std::array::from_fn(|index| self.usable[index] | self.chosen[index]);
        }
    }
}
