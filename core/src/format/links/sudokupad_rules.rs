//! The rules of SudokuPad's own object, which says mostly what to draw.

use nonet_messages::t;
use serde_json::Value;

use super::details::is_detail;
use super::setters::{Drawings, either, is_empty, items, total, whole};
use crate::format::ReadError;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::rules::{cage, cell_at, extra_houses};
use crate::grid::{Cell, CellSet, HouseKind, Rule, RuleKind, Size};

/// The keys of drawings, in full and minified.
pub(super) const DRAWING_KEYS: [&str; 8] =
    ["lines", "l", "arrows", "a", "overlays", "o", "underlays", "u"];

pub(super) fn drawings(puzzle: &Value) -> Drawings {
    let names =
        [t!(read_rule_lines), t!(read_rule_arrows), t!(read_rule_markings), t!(read_rule_markings)];
    let mut drawings = Drawings::default();
    for (keys, name) in DRAWING_KEYS.chunks(2).zip(names) {
        if keys.iter().any(|key| !is_empty(&puzzle[key])) {
            drawings.add(name);
        }
    }
    drawings
}

pub(super) fn read(
    puzzle: &Value,
    size: Size,
    drawings: &mut Drawings,
) -> Result<Vec<Rule>, ReadError> {
    let regions = items(either(puzzle, "regions", "re"));
    let mut rules: Vec<Rule> = regions
        .map(|region| cells(region, RuleKind::Region, size).map(Rule::region))
        .collect::<Result<_, _>>()?;
    // The minifier drops an empty list, so a missing one means the same.
    if rules.is_empty() {
        return Err(other_rules(t!(read_rule_no_boxes)));
    }
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| size.houses_of_kind(kind));
    let mut usual: Vec<CellSet> = rules.iter().map(Rule::cell_set).collect();
    usual.extend(lines.into_iter().flatten().map(|line| *size.geometry().house_set(line)));
    let mut houses = Vec::new();
    for written in items(either(puzzle, "cages", "ca")) {
        let cells = cells(either(written, "cells", "ce"), RuleKind::Cage, size)?;
        if cells.is_empty() || is_detail(either(written, "value", "v")) {
            continue;
        }
        let label = total(either(written, "value", "v"), drawings)?;
        let sum = total(&written["sum"], drawings)?;
        // Only `unique` makes it a rule, and only `sum` makes its label a total.
        if written["unique"] != true || (label.is_some() && label != sum) {
            drawings.add(t!(read_rule_cages));
        }
        let is_house = written["hidden"] == true || written["style"] == "extraregion";
        if written["unique"] == false {
            continue;
        } else if is_house && cells.len() == size.get() {
            houses.push(CellSet::from_iter(cells));
        } else {
            rules.extend(cage(cells, sum.or(label)));
        }
    }
    houses.retain(|house| !usual.contains(house));
    rules.extend(extra_houses(size, &houses));
    rules.extend(items(either(puzzle, "lines", "l")).filter_map(|line| diagonal(line, size)));
    Ok(rules)
}

/// The cells of a list of rows and columns, which count from 0.
fn cells(list: &Value, kind: RuleKind, size: Size) -> Result<Vec<Cell>, ReadError> {
    let cell = |pair: &Value| match point(pair) {
        Some(place) => cell_at(kind, place.map(|index| index.saturating_add(1)), size),
        None => Err(malformed(t!(read_not_a_cell, text = quoted(&pair.to_string())))),
    };
    items(list).map(cell).collect()
}

/// The rule of a line from one corner of the grid to the opposite one.
fn diagonal(line: &Value, size: Size) -> Option<Rule> {
    let [one, other] = either(line, "wayPoints", "wp").as_array()?.as_slice() else { return None };
    let (one, other, side) = (point(one)?, point(other)?, size.get() as i64);
    match [one.min(other), one.max(other)] {
        ends if ends == [[0, 0], [side, side]] => Some(Rule::falling_diagonal()),
        ends if ends == [[0, side], [side, 0]] => Some(Rule::rising_diagonal()),
        _ => None,
    }
}

fn point(pair: &Value) -> Option<[i64; 2]> {
    Some([whole(&pair[0])?, whole(&pair[1])?])
}
