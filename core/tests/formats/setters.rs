//! The rules in f-puzzles' and SudokuPad's objects, and when they are believed.

use nonet_core::format::Fault;
use nonet_core::grid::RuleKind;
use serde_json::{Value, json};

use crate::links::{fpuzzles, sudokupad, without_boxes};
use crate::{PUZZLE, assert_refused, map_of, puzzle_of, variants_of};

/// Its third row is 4321 or 4123.
const TWO_WAYS: &str = "123434124.......";

pub fn with(line: &str, fields: Value) -> String {
    fpuzzles(line, |puzzle| {
        puzzle.as_object_mut().unwrap().extend(fields.as_object().cloned().unwrap())
    })
}

fn cage(cells: &[&str], value: &str) -> Value {
    json!([{"cells": cells, "value": value}])
}

#[test]
fn each_field_gives_its_rule() {
    for (key, kind) in
        [("diagonal+", RuleKind::RisingDiagonal), ("diagonal-", RuleKind::FallingDiagonal)]
    {
        let puzzle = puzzle_of(&with(PUZZLE, json!({key: true})));
        assert_eq!(
            puzzle.rules().list().iter().map(|rule| rule.kind()).collect::<Vec<_>>(),
            [kind]
        );
    }
    let window = |(top, left): (usize, usize)| json!({"cells": (0..9).map(|at| format!("R{}C{}", top + at / 3, left + at % 3)).collect::<Vec<_>>()});
    let windows = [(6, 6), (2, 2), (2, 6), (6, 2)].map(window);
    assert_eq!(variants_of(&with(PUZZLE, json!({"extraregion": windows}))), "windoku");
    assert_eq!(variants_of(&with(PUZZLE, json!({"extraregion": windows[1..]}))), "extra-region");
    let more = json!({"extraregion": Vec::from_iter(windows.into_iter().chain([window((4, 5))]))});
    assert_eq!(variants_of(&with(PUZZLE, more)), "extra-region,windoku");

    let swapped = fpuzzles(TWO_WAYS, |puzzle| {
        puzzle["grid"][1][1]["region"] = 2.into();
        puzzle["grid"][2][0]["region"] = 0.into();
    });
    assert_eq!(map_of(&puzzle_of(&swapped), RuleKind::Region), "aabbacbbacddccdd");
}

#[test]
fn faults_in_cages_and_regions_are_named() {
    for (cells, value, words) in [
        (
            ["R0C1", "R1C1"],
            "",
            "one cage has a cell at row 0, column 1, which is outside the 9×9 grid",
        ),
        (["R9C1", "R10C1"], "", "one cage has a cell at row 10, column 1, which is outside"),
        (["R9C1", "R99C1"], "", "one cage has a cell at row 99, column 1, which is outside"),
        (["R1C1", "R1C1"], "", "row 1, column 1 twice"),
        (["R1C1", "A2"], "", "\"A2\", which is not a cell"),
        (["R1C1", "R1C2"], "18", "the cage at row 1, column 1 has the impossible total 18"),
    ] {
        let error =
            nonet_core::format::read_one(&with(PUZZLE, json!({"killercage": cage(&cells, value)})));
        let error = error.unwrap_err();
        assert!(error.fault == Fault::Malformed && error.cause.contains(words), "{error}");
    }
    let moved = fpuzzles(PUZZLE, |puzzle| puzzle["grid"][0][3]["region"] = 0.into());
    assert_refused(&moved, Fault::Malformed, "row 1, column 1 has 10 cells");
    let regions = "[[0,0],[0,1],[1,0],[1,1]],[[0,1],[0,2],[0,3],[1,3]]";
    assert_refused(
        &without_boxes(&format!(",re:[{regions}]")),
        Fault::Malformed,
        "overlap at row 1, column 2",
    );
    assert_refused(&sudokupad(",ca:[{ce:[[-1,0],[0,0]]}]"), Fault::Malformed, "row 0, column 1");
}

#[test]
fn with_text_or_drawings_the_fields_must_give_one_solution_and_the_stated_one() {
    let (settles, leaves_open) = (cage(&["R3C2"], "3"), cage(&["R3C1", "R3C3"], "6"));
    let digits = |line: &str| line.bytes().map(|digit| digit - b'0').collect::<Vec<_>>();
    let (right, other) = (digits("1234341243212143"), digits("1234341221434321"));
    let open_top = "12343412........";
    for (key, more) in
        [("ruleset", json!("Cages multiply.")), ("line", json!([{"lines": [["R1C1"]]}]))]
    {
        let link = |line, cages: &Value, solution: &[u8]| {
            with(line, json!({"killercage": cages, key: more, "solution": solution}))
        };
        assert_eq!(variants_of(&link(TWO_WAYS, &settles, &right)), "killer");
        assert_eq!(variants_of(&link(TWO_WAYS, &settles, &[])), "killer");
        assert_refused(
            &link(TWO_WAYS, &settles, &other),
            Fault::Unsupported,
            "not the one that it states",
        );
        assert_refused(
            &link(open_top, &leaves_open, &right),
            Fault::Unsupported,
            "several solutions",
        );
        assert_refused(
            &link(TWO_WAYS, &cage(&["R3C3"], "4"), &[]),
            Fault::Unsupported,
            "no solution",
        );
    }
    assert_eq!(variants_of(&with(open_top, json!({"killercage": leaves_open}))), "killer");
    let borrowed = with(open_top, json!({"killercage": settles, "solution": other}));
    assert_refused(&borrowed, Fault::Unsupported, "mean something else");
    let labelled = with(open_top, json!({"killercage": cage(&["R3C3", "R3C4"], "<5")}));
    assert_refused(&labelled, Fault::Unsupported, "labels on cages");
    assert_refused(
        &with(PUZZLE, json!({"killercage": cage(&["R1C1"], "FOW")})),
        Fault::Unsupported,
        "fog",
    );
}

#[test]
fn sudokupads_own_cages_and_diagonals_are_read() {
    let killer = puzzle_of(&sudokupad(",ca:[{v:7,ce:[[0,0],[0,1]]}]"));
    assert_eq!(map_of(&killer, RuleKind::Cage), "aa..............");
    let row = ",ca:[{ce:[[0,0],[0,1],[0,2],[0,3]],unique:t,hidden:t}]";
    assert_eq!(variants_of(&sudokupad(row)), "");
    let diagonal = ",ca:[{ce:[[0,0],[1,1],[2,2],[3,3]],unique:t,hidden:t}]";
    assert_eq!(variants_of(&sudokupad(diagonal)), "diagonal");
    assert_eq!(variants_of(&sudokupad(",l:[{wp:[[4,0],[0,4]]}]")), "diagonal");
}
