//! What one cell's digits leave to the cells that it is related to.

use super::bits::{Candidates, Digits, MAX_SIDE};
use super::combinations::Lanes;
use super::removals::Removals;

/// For each digit of one cell, the digits of another that go with it.
pub(super) type Table = [Digits; MAX_SIDE];

/// The same relation, seen from the other cell.
pub(super) fn transposed(table: &Table) -> Table {
    let mut other = [0; MAX_SIDE];
    for (digit, &partners) in table.iter().enumerate() {
        super::bits::ones(partners).for_each(|partner| other[partner] |= 1 << digit);
    }
    other
}

/// One direction of all the relations of a cell. It reads only that cell, so it is revised only
/// when there may be something to remove.
pub(super) struct Partners {
    cell: u8,
    others: Vec<(u8, [Lanes; 2])>,
}

impl Partners {
    /// No other cell may come twice.
    pub(super) fn new(cell: u8, others: &[(u8, Table)]) -> Self {
        let halves = |table: &Table| [Lanes::of(&table[..8]), Lanes::of(&table[8..])];
        Self { cell, others: others.iter().map(|(other, table)| (*other, halves(table))).collect() }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        std::slice::from_ref(&self.cell)
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        1 + self.others.len() as u64 / 2
    }

    #[inline]
    pub(super) fn revise(&self, candidates: &Candidates, removals: &mut Removals) {
        let digits = Lanes::splat(candidates[usize::from(self.cell)]);
        let lost = Lanes::EACH_DIGIT.map(|each| each.without(digits));
        for &(other, [low, high]) in &self.others {
            let partners = (low.unless(lost[0]) | high.unless(lost[1])).union();
            removals.push(other, candidates[usize::from(other)] & !partners);
        }
    }

    /// The digits of its cell that go with this digit, from 0, of a related cell.
    pub(super) fn supports(&self, other: u8, digit: usize) -> Digits {
        let tables = self.others.iter().filter(|related| related.0 == other);
        let halves = tables.flat_map(|related| related.1.into_iter().zip(Lanes::EACH_DIGIT));
        halves.fold(0, |all, (partners, each)| {
            all | each.unless(Lanes::splat(1 << digit).without(partners)).union()
        })
    }
}
