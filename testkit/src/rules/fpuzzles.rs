//! Rules from the fields of f-puzzles JSON.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Cage, Rules, falling_diagonal, rising_diagonal, symbol};
use crate::plain;

impl Rules {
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
