//! The rules of a variant as plain data, and the test of a full grid against them.
//!
//! Cells are indexes in row order, from 0. A new kind of rule needs a field, a test in
//! [`Rules::are_kept_by`] and its key in [`Rules::from_fpuzzles`]. The solver is then right for it,
//! and a constraint in `plain/constraints.rs` makes it quick.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::plain;

/// What a solution must keep to. Build one with `Rules { cages, ..Rules::classic(9) }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number of rows, of columns and of digits.
    pub side: usize,
    /// The cells of each region that replaces a box, or `None` for the usual boxes.
    pub regions: Option<Vec<Vec<usize>>>,
    /// The cells of each diagonal and window.
    pub extra_houses: Vec<Vec<usize>>,
    /// The cages. They may overlap or leave gaps.
    pub cages: Vec<Cage>,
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
        Self { side, regions: None, extra_houses: Vec::new(), cages: Vec::new() }
    }

    /// The rules and the line of givens in f-puzzles JSON. Other kinds of rule are ignored.
    /// Panics if the JSON is malformed.
    pub fn from_fpuzzles(json: &Value) -> (Self, String) {
        let side = number(&json["size"]).expect("a puzzle has a size");
        let grid: Vec<&Value> = list(&json["grid"]).iter().flat_map(list).collect();
        assert_eq!(grid.len(), side * side, "the grid does not match its size");

        let mut rules = Self { regions: regions(&grid, side), ..Self::classic(side) };
        if json["diagonal-"] == true {
            rules.extra_houses.push(falling_diagonal(side));
        }
        if json["diagonal+"] == true {
            rules.extra_houses.push(rising_diagonal(side));
        }
        for region in list(&json["extraregion"]) {
            rules.extra_houses.push(named_cells(region, side));
        }
        for cage in list(&json["killercage"]) {
            let total = number(&cage["value"]);
            rules.cages.push(Cage { cells: named_cells(cage, side), total });
        }
        (rules, grid.into_iter().map(given_symbol).collect())
    }

    /// Whether a line is full and breaks no rule.
    pub fn are_kept_by(&self, line: &str) -> bool {
        let digits: Vec<usize> = digits(line);
        let differ = |cells: &Vec<usize>| {
            cells.iter().map(|&cell| digits[cell]).collect::<BTreeSet<_>>().len() == cells.len()
        };
        let adds_up = |cage: &Cage| {
            let sum: usize = cage.cells.iter().map(|&cell| digits[cell]).sum();
            cage.total.is_none_or(|total| total == sum)
        };
        digits.len() == self.side * self.side
            && digits.iter().all(|digit| (1..=self.side).contains(digit))
            && self.houses().iter().all(differ)
            && self.cages.iter().all(|cage| differ(&cage.cells) && adds_up(cage))
    }

    /// The cells of every row, then every column, then every box or region, then every extra house.
    pub fn houses(&self) -> Vec<Vec<usize>> {
        let mut houses: Vec<Vec<usize>> = plain::houses(self.side);
        if let Some(regions) = &self.regions {
            houses.truncate(2 * self.side);
            houses.extend_from_slice(regions);
        }
        houses.extend_from_slice(&self.extra_houses);
        houses
    }

    /// For each two cells, whether they are different cells that may not hold the same digit.
    pub(crate) fn peer_table(&self) -> Vec<Vec<bool>> {
        let count = self.side * self.side;
        let mut sees: Vec<Vec<bool>> = vec![vec![false; count]; count];
        for cells in self.houses().iter().chain(self.cages.iter().map(|cage| &cage.cells)) {
            for &cell in cells {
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

/// Each cell's digit in a line, or 0 for an empty cell.
pub(crate) fn digits(line: &str) -> Vec<usize> {
    line.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as usize).collect()
}

/// The symbol that a line has for a digit from 1.
pub(crate) fn symbol(digit: usize) -> char {
    char::from_digit(digit as u32, 36).expect("a digit has a symbol").to_ascii_uppercase()
}

/// The regions of an f-puzzles grid, unless they are the usual boxes.
fn regions(grid: &[&Value], side: usize) -> Option<Vec<Vec<usize>>> {
    let boxes: Vec<Vec<usize>> = plain::houses(side).split_off(2 * side);
    let mut by_number: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (cell, json) in grid.iter().enumerate() {
        // An absent key means the cell's box, and null means no region.
        let region: Option<usize> = match json.get("region") {
            Some(region) => number(region),
            None => boxes.iter().position(|cells| cells.contains(&cell)),
        };
        if let Some(region) = region {
            by_number.entry(region).or_default().push(cell);
        }
    }
    let mut regions: Vec<Vec<usize>> = by_number.into_values().collect();
    regions.sort();
    (regions != boxes).then_some(regions)
}

fn given_symbol(cell: &Value) -> char {
    match number(&cell["value"]) {
        Some(digit) if cell["given"] == true => symbol(digit),
        _ => '.',
    }
}

/// The indexes of a clue's `cells`, which are named like `R1C1`, in row order.
fn named_cells(clue: &Value, side: usize) -> Vec<usize> {
    let index = |name: &Value| -> Option<usize> {
        let (row, col) = name.as_str()?.strip_prefix('R')?.split_once('C')?;
        let (row, col): (usize, usize) = (row.parse().ok()?, col.parse().ok()?);
        let is_on_grid = (1..=side).contains(&row) && (1..=side).contains(&col);
        is_on_grid.then(|| (row - 1) * side + col - 1)
    };
    let mut cells: Vec<usize> = list(&clue["cells"])
        .iter()
        .map(|name| index(name).unwrap_or_else(|| panic!("{name} is no cell of the grid")))
        .collect();
    cells.sort_unstable();
    cells
}

fn list(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

/// f-puzzles writes some numbers as strings.
fn number(json: &Value) -> Option<usize> {
    json.as_u64().map(|number| number as usize).or_else(|| json.as_str()?.trim().parse().ok())
}
