//! Writes a puzzle's rules into f-puzzles' fields.

use serde_json::{Value, json};

use crate::format::links::fields::{
    DIRECTIONS, Field, IS_WINDOW, LETTERS, NEGATIVE, name_before, names,
};
use crate::grid::{Cell, Digit, Layout, Rule, RuleKind, Rules, Size};

/// Adds every rule but the regions to the object.
pub(super) fn write(rules: &Rules, puzzle: &mut Value) {
    let size = rules.size();
    for rule in rules.list() {
        let key = rule.kind().fpuzzles_key();
        match Field::of(rule.kind()) {
            Field::InCells => {}
            Field::Switch => puzzle[key] = true.into(),
            Field::Negative => push(&mut puzzle[NEGATIVE], key.into()),
            Field::Groups => {
                for group in rule.groups(size) {
                    push(&mut puzzle[key], json!({"cells": names(&Vec::from_iter(group))}));
                }
            }
            Field::Objects if rule.kind().layout() == Layout::Ray => {
                add_ray(rule, &mut puzzle[key]);
            }
            Field::Objects => push(&mut puzzle[key], object(rule, size)),
        }
    }
}

/// Adds to a list that may not exist yet.
pub(super) fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn object(rule: &Rule, size: Size) -> Value {
    let (kind, cells) = (rule.kind(), rule.cells());
    let step = rule.inward_step(size).unwrap_or_default();
    let (cell, (shape, copy)) = (name_before(cells[0], step), cells.split_at(cells.len() / 2));
    let mut object = match kind.layout() {
        Layout::Grid | Layout::Area | Layout::Edge => json!({"cells": names(cells)}),
        Layout::Cell | Layout::Side => json!({"cell": cell}),
        Layout::Corner => {
            json!({"cells": names(cells), "values": Vec::from_iter(rule.digits().map(Digit::get))})
        }
        Layout::Line | Layout::Ray => json!({"lines": [names(cells)]}),
        Layout::Slant => {
            let direction = DIRECTIONS.iter().find(|it| it.1 == step).map(|it| it.0);
            json!({"cell": cell, "cells": names(cells), "direction": direction})
        }
        Layout::Twins => json!({"cells": names(shape), "cloneCells": names(copy)}),
    };
    if let Some(number) = rule.number().filter(|&it| Some(it) != kind.usual_number(size)) {
        let letter = LETTERS.iter().find(|it| kind == RuleKind::Xv && it.1 == number);
        object["value"] = letter.map_or(number.to_string(), |it| it.0.to_owned()).into();
    }
    let wholes = Field::Groups.kinds().filter(|it| it.fpuzzles_key() == kind.fpuzzles_key());
    if wholes.flat_map(|it| Rule::new(it, []).groups(size)).any(|it| it == rule.cell_set()) {
        object[IS_WINDOW] = false.into();
    }
    object
}

/// The branches of one bulb, and the shafts of one circle or pill, share an object.
fn add_ray(rule: &Rule, list: &mut Value) {
    let (head, rest) = rule.cells().split_at(rule.amount().max(1));
    let distance =
        |cell: &&Cell| cell.row().abs_diff(rest[0].row()) + cell.col().abs_diff(rest[0].col());
    let line = names(head.iter().min_by_key(distance).into_iter().chain(rest));
    let cells = rule.number().map(|_| names(head));
    let has_head = |other: &&mut Value| match &cells {
        Some(cells) => other["cells"] == *cells,
        None => other["lines"][0][0] == line[0],
    };
    match (list.as_array_mut().into_iter().flatten().find(has_head), &cells) {
        (Some(other), _) => push(&mut other["lines"], line),
        (None, Some(cells)) => push(list, json!({"cells": cells, "lines": [line]})),
        (None, None) => push(list, json!({"lines": [line]})),
    }
}
