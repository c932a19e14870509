//! The table of the keys in which f-puzzles holds the rules that Nonet plays. Regions are not among
//! them, since each cell names its own.

use nonet_messages::t;
use serde_json::{Value, json};

use crate::format::ReadError;
use crate::format::error::{malformed, quoted};
use crate::format::links::setters::{Drawings, items, total};
use crate::format::rules::{cage, cell_at, extra_houses};
use crate::grid::{Cell, CellSet, Rule, RuleKind, Size};

/// A key, and the rules of one kind that it holds.
pub(super) struct Field {
    pub key: &'static str,
    pub kind: RuleKind,
    /// It is given a value that is not empty.
    pub read: fn(&Value, Size, &mut Drawings) -> Result<Vec<Rule>, ReadError>,
    /// It is given at least one rule.
    pub write: fn(&[Rule], Size) -> Value,
}

pub(super) const FIELDS: [Field; 4] = [
    Field {
        key: "diagonal-",
        kind: RuleKind::FallingDiagonal,
        read: |_, _, _| Ok(vec![Rule::falling_diagonal()]),
        write: |_, _| true.into(),
    },
    Field {
        key: "diagonal+",
        kind: RuleKind::RisingDiagonal,
        read: |_, _, _| Ok(vec![Rule::rising_diagonal()]),
        write: |_, _| true.into(),
    },
    Field { key: "extraregion", kind: RuleKind::Windoku, read: read_houses, write: write_groups },
    Field { key: "killercage", kind: RuleKind::Cage, read: read_cages, write: write_groups },
];

fn read_houses(list: &Value, size: Size, _: &mut Drawings) -> Result<Vec<Rule>, ReadError> {
    let house = |house| cells(house, RuleKind::Region, size).map(CellSet::from_iter);
    let mut houses = listed(list)?.iter().map(house).collect::<Result<Vec<_>, _>>()?;
    houses.retain(|house| !house.is_empty());
    extra_houses(size, &houses)
}

fn read_cages(list: &Value, size: Size, drawings: &mut Drawings) -> Result<Vec<Rule>, ReadError> {
    let mut cages = Vec::new();
    for written in listed(list)? {
        let cells = cells(written, RuleKind::Cage, size)?;
        // A cage with no cells carries a title or the like.
        if !cells.is_empty() {
            cages.extend(cage(cells, total(&written["value"], drawings)?));
        }
    }
    Ok(cages)
}

/// An object for each group of cells, with its rule's number as its value.
fn write_groups(rules: &[Rule], size: Size) -> Value {
    let name = |cell: Cell| cell.to_string().to_ascii_uppercase();
    let mut list = Vec::new();
    for rule in rules {
        for group in rule.groups(size) {
            let mut written = json!({"cells": group.iter().map(name).collect::<Vec<_>>()});
            if let Some(number) = rule.number() {
                written["value"] = number.to_string().into();
            }
            list.push(written);
        }
    }
    list.into()
}

/// The objects of a list. Anything else in its place would lose a rule if it were skipped.
fn listed(list: &Value) -> Result<&Vec<Value>, ReadError> {
    let has_list = |item: &Value| item["cells"].is_array() || item["cells"].is_null();
    let list = list.as_array().filter(|list| list.iter().all(|it| it.is_object() && has_list(it)));
    list.ok_or_else(|| malformed(t!(read_link_damaged)))
}

/// The cells of a rule, which have names such as `R1C2`.
fn cells(rule: &Value, kind: RuleKind, size: Size) -> Result<Vec<Cell>, ReadError> {
    let place = |name: &str| {
        let (row, col) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some([row.parse().ok()?, col.parse().ok()?])
    };
    let cell = |name: &Value| match name.as_str().and_then(place) {
        Some(place) => cell_at(kind, place, size),
        None => {
            let text = quoted(name.as_str().unwrap_or(&name.to_string()));
            Err(malformed(t!(read_not_a_cell, text)))
        }
    };
    items(&rule["cells"]).map(cell).collect()
}
