//! The step checker under variant rules: small steps that are sound, and the same steps tampered with.
//!
//! A cell is written `12` for r1c2, and a candidate `123` for 3 in r1c2. Letters count on from 10.

mod houses;
mod nets;
mod random_cages;
mod sums;

use nonet_testkit::checker::{self, Board};
use nonet_testkit::rules::{Cage, Rules};
use serde_json::{Value, json};

#[track_caller]
fn accepts(board: &Board, step: &Value) {
    assert_eq!(checker::check(board, step), Ok(()));
}

/// The fault is named, so that a step cannot fail for a reason that the test does not mean.
#[track_caller]
fn rejects(board: &Board, step: &Value, fault: &str) {
    let found: String = checker::check(board, step).expect_err("the step is unsound");
    assert!(found.contains(fault), "{found}");
}

/// A copy of some JSON with one value replaced.
fn with(json: &Value, pointer: &str, value: Value) -> Value {
    let mut copy: Value = json.clone();
    *copy.pointer_mut(pointer).expect("the value is there") = value;
    copy
}

fn numbers(text: &str) -> impl Iterator<Item = Vec<usize>> {
    let number = |symbol: char| symbol.to_digit(36).unwrap() as usize;
    text.split_whitespace().map(move |word| word.chars().map(number).collect())
}

fn indexes(side: usize, cells: &str) -> Vec<usize> {
    numbers(cells).map(|n| (n[0] - 1) * side + n[1] - 1).collect()
}

fn killer(side: usize, cages: &[(&str, usize)]) -> Rules {
    let cage = |&(cells, total)| Cage { cells: indexes(side, cells), total: Some(total) };
    Rules { cages: cages.iter().map(cage).collect(), ..Rules::classic(side) }
}

fn board(rules: &Rules, placed: &str, removed: &str) -> Board {
    let mut board = Board::under(rules, &".".repeat(rules.side * rules.side));
    numbers(placed).for_each(|n| board.place(n[0], n[1], n[2]));
    numbers(removed).for_each(|n| board.remove(n[0], n[1], n[2]));
    board
}

fn step(technique: &str, place: &str, remove: &str, evidence: Value) -> Value {
    let mut step: Value = evidence;
    step["technique"] = json!(technique);
    step["place"] = json!(candidates(place));
    step["remove"] = json!(candidates(remove));
    step
}

fn cells(text: &str) -> Value {
    numbers(text).map(|n| json!({"row": n[0], "col": n[1]})).collect()
}

fn candidates(text: &str) -> Vec<Value> {
    numbers(text).map(|n| json!({"row": n[0], "col": n[1], "digit": n[2]})).collect()
}

fn shown(role: &str, text: &str) -> Value {
    candidates(text).into_iter().map(|item| json!({"item": item, "role": role})).collect()
}

fn area(role: &str, text: &str, total: i32) -> Value {
    json!({"role": role, "cells": cells(text), "total": total})
}

/// A row, a column or a box, or the house of a variant's rule.
fn house(name: &str, number: usize) -> Value {
    match name {
        "row" | "column" | "box" => json!({"kind": name, "number": number}),
        rule => json!({"kind": "box", "number": number, "rule": rule}),
    }
}

fn base(name: &str, number: usize) -> Value {
    json!({"item": house(name, number), "role": "base"})
}

fn cover(name: &str, number: usize) -> Value {
    json!({"item": house(name, number), "role": "cover"})
}
