//! Aligned pair and triple exclusion, as the scale defines them.
//!
//! Two or three base cells cannot take, between them, all the candidates of a cell that sees each
//! of them. A candidate goes if it is part of no way to fill the base cells.

use super::cell_bits::{Cells, holders, members, only, seen_from, set_of};
use super::progress::Progress;
use crate::grid::{Candidate, Cell, DigitSet, Size};
use crate::logic::Position;
use crate::solve::{Budget, Undecided};

/// Two cells of one box and one line have thirteen peers in common, and no others have more.
const MOST_EXCLUDERS: usize = 13;

pub(super) fn pairs(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let mut remove = Vec::new();
    let (small, sharing) = (small_cells(position, 2), SharingCells::of(position));
    // A cell that the pair could empty has a digit of each.
    for (pair, excluders) in pairs_with_excluders(position, |cell| small & sharing.seen_from(cell))
    {
        exclude(position, &pair, excluders, &mut remove, budget)?;
    }
    budget.spend(300)?;
    Ok(Progress::removing(remove))
}

/// The third cell must be a small one that sees one of the first two.
pub(super) fn triples(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let (small, two_way) = (small_cells(position, 3), small_cells(position, 2));
    let sharing = SharingCells::of(position);
    let mut remove = Vec::new();
    for ([one, other], shared) in pairs_with_excluders(position, |cell| small & seen_from(cell)) {
        budget.spend(10)?;
        // A cell is emptied only by as many base cells as it has digits, each of which has one.
        let [first, second] = [one, other].map(|cell| shared & sharing.seen_from(cell));
        let by_pair = first & second & two_way;
        let with_third = first & second | (first | second) & two_way;
        if !is_several(with_third) {
            continue;
        }
        let near = (seen_from(one) | seen_from(other)) & small & !only(one) & !only(other);
        for third in members(near) {
            let excluders = by_pair & seen_from(third) | with_third & sharing.seen_from(third);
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

/// For each cell, the peers that have one of its candidates.
struct SharingCells([Cells; Size::NINE.cell_count()]);

impl SharingCells {
    fn of(position: &Position) -> Self {
        let holders = holders(position.candidates_among(Size::NINE.cells(), Size::NINE.digits()));
        Self(std::array::from_fn(|index| {
            let cell = Size::NINE.cell(index);
            let digits = position.candidates(cell).iter();
            seen_from(cell) & digits.fold(0, |all, digit| all | holders[digit.index()])
        }))
    }

    fn seen_from(&self, cell: Cell) -> Cells {
        self.0[Size::NINE.index(cell)]
    }
}

/// Each pair of empty cells that have several excluders in common, with those.
fn pairs_with_excluders(
    position: &Position,
    excluders_of: impl Fn(Cell) -> Cells + Copy,
) -> impl Iterator<Item = ([Cell; 2], Cells)> {
    let bases = set_of(position.empty_cells().filter(|&cell| is_several(excluders_of(cell))));
    members(bases).flat_map(move |one| {
        let (own, earlier) = (excluders_of(one), bases & (only(one) - 1));
        let pairs = members(earlier).map(move |other| ([one, other], own & excluders_of(other)));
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
