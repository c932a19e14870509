//! An exhaustive search for digits in some cells that repeat nothing among peers and meet some totals.

use std::collections::HashSet;

use super::Board;
use super::step::{Candidate, Cell};

/// That `cells`, less `against`, add to `total`.
pub(super) struct Sum<'a> {
    pub cells: &'a [Cell],
    pub against: &'a [Cell],
    pub total: i64,
}

/// Whether the cells can be filled so that each sum is met, and one candidate of each need is true.
/// They are tried in the order given, and must include all cells of the sums and needs.
pub(super) fn exists(
    board: &Board,
    listed: &[Cell],
    sums: &[Sum],
    needs: &[Vec<Candidate>],
) -> bool {
    let mut cells: Vec<Cell> = Vec::new();
    for &cell in listed {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    // A cell with one digit costs nothing to try, and narrows the others.
    cells.sort_by_key(|&cell| board.possible_digits(cell).count_ones() > 1);
    let position = |cell: Cell| cells.iter().position(|&c| c == cell).expect("the cell is listed");
    let sees: Vec<Vec<bool>> = cells
        .iter()
        .map(|&cell| cells.iter().map(|&other| board.layout().sees(cell, other)).collect())
        .collect();
    let groups_of = |sum: &Sum| {
        let mut groups: Vec<Group> = peer_groups(&sees, sum.cells.iter().map(|&c| position(c)), 1);
        groups.extend(peer_groups(&sees, sum.against.iter().map(|&c| position(c)), -1));
        groups
    };
    let places_of = |need: &Vec<Candidate>| -> Vec<(usize, usize)> {
        need.iter().map(|place| (position(place.cell()), place.digit)).collect()
    };
    let start = Remainder {
        next: 0,
        digits: cells.iter().map(|&cell| board.possible_digits(cell)).collect(),
        totals: sums.iter().map(|sum| sum.total).collect(),
        is_met: vec![false; needs.len()],
    };
    let sums: Vec<Vec<Group>> = sums.iter().map(groups_of).collect();
    let needs: Vec<Vec<(usize, usize)>> = needs.iter().map(places_of).collect();
    FillingSearch { sees, sums, needs, tried: HashSet::new() }.can_finish(start)
}

/// A cell is known here by its position in the order of the search.
struct FillingSearch {
    sees: Vec<Vec<bool>>,
    sums: Vec<Vec<Group>>,
    /// The positions and digits that would meet each need.
    needs: Vec<Vec<(usize, usize)>>,
    /// The same digits in another order mostly leave the same remainder, which is searched only once.
    tried: HashSet<Remainder>,
}

/// Cells on one side of a sum that all see each other.
struct Group {
    positions: Vec<usize>,
    sign: i64,
}

/// All that is left to do once the cells before `next` are filled.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Remainder {
    next: usize,
    /// For each cell from `next` on, bit `d` says that it can take digit `d`. The others have 0.
    digits: Vec<u32>,
    /// What the unfilled cells of each sum must add to.
    totals: Vec<i64>,
    is_met: Vec<bool>,
}

impl FillingSearch {
    fn can_finish(&mut self, remainder: Remainder) -> bool {
        if !self.is_within_reach(&remainder) || !self.tried.insert(remainder.clone()) {
            return false;
        }
        // With no cell left, being within reach means that every total and need is met.
        let Some(&digits) = remainder.digits.get(remainder.next) else { return true };
        each_digit(digits).any(|digit| self.can_finish(self.fill_next(&remainder, digit)))
    }

    fn fill_next(&self, before: &Remainder, digit: usize) -> Remainder {
        let filled: usize = before.next;
        let mut after = Remainder { next: filled + 1, ..before.clone() };
        after.digits[filled] = 0;
        for (digits, _) in after.digits.iter_mut().zip(&self.sees[filled]).filter(|pair| *pair.1) {
            *digits &= !(1 << digit);
        }
        for (total, groups) in after.totals.iter_mut().zip(&self.sums) {
            for group in groups.iter().filter(|group| group.positions.contains(&filled)) {
                *total -= group.sign * digit as i64;
            }
        }
        for (is_met, places) in after.is_met.iter_mut().zip(&self.needs) {
            *is_met |= places.contains(&(filled, digit));
        }
        after
    }

    /// Whether each cell has a digit, each need has a place, and each total is within its bounds.
    fn is_within_reach(&self, remainder: &Remainder) -> bool {
        let is_open =
            |&(position, digit): &(usize, usize)| remainder.digits[position] >> digit & 1 == 1;
        let can_reach = |(groups, total): (&Vec<Group>, &i64)| {
            let add = |(low, high): (i64, i64), group: &Group| {
                group.bounds(remainder).map(|(least, most)| (low + least, high + most))
            };
            groups
                .iter()
                .try_fold((0, 0), add)
                .is_some_and(|(low, high)| (low..=high).contains(total))
        };
        let mut needs = self.needs.iter().zip(&remainder.is_met);
        !remainder.digits[remainder.next..].contains(&0)
            && needs.all(|(places, &is_met)| is_met || places.iter().any(is_open))
            && self.sums.iter().zip(&remainder.totals).all(can_reach)
    }
}

impl Group {
    /// The least and the most that its unfilled cells add to a sum, unless they have too few digits.
    /// Each of them must have a digit.
    fn bounds(&self, remainder: &Remainder) -> Option<(i64, i64)> {
        let (mut count, mut offered, mut least, mut most): (usize, u32, usize, usize) =
            (0, 0, 0, 0);
        for &position in self.positions.iter().filter(|&&position| position >= remainder.next) {
            let digits: u32 = remainder.digits[position];
            count += 1;
            offered |= digits;
            least += digits.trailing_zeros() as usize;
            most += digits.ilog2() as usize;
        }
        let spare: usize = (offered.count_ones() as usize).checked_sub(count)?;
        // The digits differ, so they add to no less than the lowest on offer, nor more than the highest.
        let least = least.max(each_digit(offered).take(count).sum()) as i64;
        let most = most.min(each_digit(offered).skip(spare).sum()) as i64;
        Some(if self.sign > 0 { (least, most) } else { (-most, -least) })
    }
}

/// Splits one side of a sum into groups of cells that all see each other.
fn peer_groups(sees: &[Vec<bool>], side: impl Iterator<Item = usize>, sign: i64) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for position in side {
        let sees_all = |group: &&mut Group| group.positions.iter().all(|&p| sees[position][p]);
        match groups.iter_mut().find(sees_all) {
            Some(group) => group.positions.push(position),
            None => groups.push(Group { positions: vec![position], sign }),
        }
    }
    groups
}

pub(super) fn each_digit(digits: u32) -> impl Iterator<Item = usize> {
    (1..(u32::BITS - digits.leading_zeros()) as usize).filter(move |digit| digits >> digit & 1 == 1)
}
