//! The rules of a variant as plain data, and the test of a full grid against them.
//!
//! Cells are indexes in row order, from 0. A new kind of rule needs a [`Clue`] that gives its
//! [conditions](Condition). The solver and the step checker then know it.

mod clue;
mod condition;
mod fpuzzles;

use std::collections::BTreeSet;

pub use clue::Clue;
pub use condition::Condition;
pub(crate) use condition::{Pair, Test};

use crate::plain;

/// Digits as bits: bit `d` stands for digit `d`.
pub(crate) type Digits = u32;

/// What a solution must keep to. Build one with `Rules { cages, ..Rules::classic(9) }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number of rows, of columns and of digits.
    pub side: usize,
    /// The cells of each region that replaces a box, or `None` for the usual boxes.
    pub regions: Option<Vec<Vec<usize>>>,
    /// The cells of each diagonal and window.
    pub extra_houses: Vec<Vec<usize>>,
    /// The cells of each extra region. One with a cell for each digit is a house.
    pub extra_regions: Vec<Vec<usize>>,
    /// Whether the cells at each place in the boxes are a house.
    pub has_disjoint_groups: bool,
    /// The cages. They may overlap or leave gaps.
    pub cages: Vec<Cage>,
    /// Every other rule.
    pub clues: Vec<Clue>,
}

/// Cells that repeat no digit. Cages sort by their cells, then by total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cage {
    /// The cells, in any order.
    pub cells: Vec<usize>,
    /// What they add to, if that is stated.
    pub total: Option<usize>,
}

impl Rules {
    /// Rows, columns and boxes, and nothing else.
    pub fn classic(side: usize) -> Self {
        Self {
            side,
            regions: None,
            extra_houses: Vec::new(),
            extra_regions: Vec::new(),
            has_disjoint_groups: false,
            cages: Vec::new(),
            clues: Vec::new(),
        }
    }

    /// Whether a line is full and breaks no rule.
    pub fn are_kept_by(&self, line: &str) -> bool {
        let digits: Vec<usize> = digits(line);
        let differ = |cells: &Vec<usize>| {
            cells.iter().map(|&cell| digits[cell]).collect::<BTreeSet<_>>().len() == cells.len()
        };
        let is_met = |condition: &Condition| {
            let held = condition.cells.iter().map(|&cell| Some(digits[cell]));
            condition.allows(&held.collect::<Vec<_>>())
        };
        digits.len() == self.side * self.side
            && digits.iter().all(|digit| (1..=self.side).contains(digit))
            && self.houses().iter().all(differ)
            && self.conditions().iter().all(is_met)
    }

    /// All that is asked besides the [houses](Self::houses): by cages, short extra regions and clues.
    pub fn conditions(&self) -> Vec<Condition> {
        let cage = |name, cells: &Vec<usize>, total| {
            Condition::new(name, cells.clone(), Test::Cage(total), self.side)
        };
        let short = self.extra_regions.iter().filter(|cells| cells.len() < self.side);
        (self.cages.iter().map(|it| cage("killer", &it.cells, it.total)))
            .chain(short.map(|cells| cage("extra-region", cells, None)))
            .chain(self.clues.iter().flat_map(|clue| clue.conditions(self)))
            .collect()
    }

    /// The cells of every row, then every column, then every box or region, then every extra house.
    pub fn houses(&self) -> Vec<Vec<usize>> {
        let mut houses: Vec<Vec<usize>> = plain::houses(self.side);
        if let Some(regions) = &self.regions {
            houses.truncate(2 * self.side);
            houses.extend_from_slice(regions);
        }
        houses.extend_from_slice(&self.extra_houses);
        houses.extend(self.extra_regions.iter().filter(|cells| cells.len() >= self.side).cloned());
        houses.extend(self.disjoint_groups());
        houses
    }

    /// The cells at each place in the boxes, if those are houses.
    pub fn disjoint_groups(&self) -> Vec<Vec<usize>> {
        let boxes: Vec<Vec<usize>> = plain::houses(self.side).split_off(2 * self.side);
        let places = 0..if self.has_disjoint_groups { self.side } else { 0 };
        places.map(|place| boxes.iter().map(|cells| cells[place]).collect()).collect()
    }

    /// For each two cells, whether they are different cells that may not hold the same digit.
    pub(crate) fn peer_table(&self) -> Vec<Vec<bool>> {
        let count = self.side * self.side;
        let mut sees: Vec<Vec<bool>> = vec![vec![false; count]; count];
        let groups = self.conditions().into_iter().filter(Condition::makes_peers);
        for cells in self.houses().into_iter().chain(groups.map(|group| group.cells)) {
            for &cell in &cells {
                cells.iter().for_each(|&other| sees[cell][other] = cell != other);
            }
        }
        sees
    }
}

/// The cells from the top left corner to the bottom right.
pub fn falling_diagonal(side: usize) -> Vec<usize> {
    (0..side).map(|row| row * side + row).collect()
}

/// The cells from the top right corner to the bottom left.
pub fn rising_diagonal(side: usize) -> Vec<usize> {
    (0..side).map(|row| row * side + side - 1 - row).collect()
}

/// The digits from 1 to `highest`.
pub(crate) fn all_digits(highest: usize) -> Digits {
    (2 << highest) - 2
}

/// The digits of a set, lowest first.
pub(crate) fn each_digit(mut digits: Digits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (digits != 0).then_some(digits.trailing_zeros() as usize)?;
        digits &= digits - 1;
        Some(lowest)
    })
}

/// Each cell's digit in a line, or 0 for an empty cell.
pub(crate) fn digits(line: &str) -> Vec<usize> {
    line.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as usize).collect()
}

/// The symbol that a line has for a digit from 1.
pub(crate) fn symbol(digit: usize) -> char {
    char::from_digit(digit as u32, 36).expect("a digit has a symbol").to_ascii_uppercase()
}
