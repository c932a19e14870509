//! A weighted sum whose cells lie in groups that repeat no digit.
//!
//! Three cells of one box add to at least 6, where the bounds of each cell alone give 3.

use super::bits::{Candidates, Cells, Digits, highest, lowest};
use super::board_rules::BoardRules;
use super::removals::{DeadEnd, Removals};

pub(super) struct GroupedSum {
    /// One group after another.
    cells: Vec<u8>,
    /// Each group's number of cells, and their weight.
    groups: Vec<(usize, i32)>,
    total: i32,
}

/// The lowest and the highest digits that a group could hold, with their totals.
struct Extremes {
    low: u32,
    high: u32,
    least: i32,
    most: i32,
}

impl GroupedSum {
    /// Takes each cell with its weight.
    pub(super) fn new(rules: &BoardRules, terms: &[(u8, i32)], total: i32) -> Self {
        let mut sum = Self { cells: Vec::new(), groups: Vec::new(), total };
        let mut rest: Cells = terms.iter().map(|term| term.0).collect();
        for &(cell, weight) in terms {
            while rest.contains(cell) {
                let alike: Cells =
                    terms.iter().filter(|it| it.1 == weight).map(|it| it.0).collect();
                let group = large_group(rules, alike & rest);
                rest = rest - group;
                sum.cells.extend(group.iter());
                sum.groups.push((group.len(), weight));
            }
        }
        sum
    }

    /// Whether it knows of any two cells that differ.
    pub(super) fn has_groups(&self) -> bool {
        self.groups.len() < self.cells.len()
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        2 + self.cells.len() as u64 / 2
    }

    /// Bounds each group by the extremes of the others.
    #[inline(never)]
    pub(super) fn revise(
        &self,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        let (rise, fall) = self.room(candidates)?;
        self.narrow(rise, fall, candidates, removals)
    }

    /// How far the total is above the least that the cells can make, and below the most.
    #[inline]
    pub(super) fn room(&self, candidates: &Candidates) -> Result<(i32, i32), DeadEnd> {
        let (mut rise, mut fall) = (self.total, -self.total);
        for (cells, weight) in self.each_group() {
            let Extremes { least, most, .. } = Extremes::of(cells, candidates)?;
            rise -= weight * if weight > 0 { least } else { most };
            fall += weight * if weight > 0 { most } else { least };
        }
        Ok((rise, fall))
    }

    /// Removes the digits that need more than this [room](Self::room).
    #[inline]
    pub(super) fn narrow(
        &self,
        rise: i32,
        fall: i32,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        if rise < 0 || fall < 0 {
            return Err(DeadEnd);
        }
        for (cells, weight) in self.each_group() {
            let (up, down) = if weight > 0 { (rise, fall) } else { (fall, rise) };
            let (up, down) = (up / weight.abs(), down / weight.abs());
            if up.min(down) < Digits::BITS as i32 - 1 {
                // In rising order, each digit is within reach of the extreme one at its place.
                let Extremes { low, high, .. } = Extremes::of(cells, candidates)?;
                let above = (0..=up.min(15)).fold(0, |all, by| all | low << by);
                let below = (0..=down.min(15)).fold(0, |all, by| all | high >> by);
                for &cell in cells {
                    removals.push(cell, candidates[usize::from(cell)] & !(above & below) as Digits);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn each_group(&self) -> impl Iterator<Item = (&[u8], i32)> {
        self.groups.iter().scan(0, |start, &(len, weight)| {
            *start += len;
            Some((&self.cells[*start - len..*start], weight))
        })
    }
}

impl Extremes {
    /// Each cell takes the first free digit from its own extreme inwards. The order does not matter.
    #[inline(always)]
    fn of(cells: &[u8], candidates: &Candidates) -> Result<Self, DeadEnd> {
        let (mut low, mut high, mut least, mut most): (Digits, Digits, _, _) = (0, 0, 0, 0);
        for &cell in cells {
            let digits = candidates[usize::from(cell)];
            let from_lowest = !low & (digits | digits.wrapping_neg());
            let to_highest = !high & Digits::MAX >> digits.leading_zeros();
            if from_lowest == 0 || to_highest == 0 {
                return Err(DeadEnd);
            }
            let (small, large) = (lowest(from_lowest), highest(to_highest));
            (low, high) = (low | 1 << (small - 1), high | 1 << (large - 1));
            (least, most) = (least + small, most + large);
        }
        Ok(Self { low: low.into(), high: high.into(), least, most })
    }
}

/// Some of the cells that all see each other: the largest of those that grow from each cell.
fn large_group(rules: &BoardRules, cells: Cells) -> Cells {
    let grown = |start: Cells| {
        let mut group = start;
        for cell in (cells - start).iter() {
            group.set(cell, group.is_subset(rules.peer_sets[usize::from(cell)]));
        }
        group
    };
    let in_houses = rules.houses.iter().map(|&house| house & cells).filter(|it| !it.is_empty());
    in_houses.map(grown).max_by_key(|group| group.len()).unwrap_or(Cells::NONE)
}
