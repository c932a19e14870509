//! Each of f-puzzles' fields, as its editor, its add-ons and setters' own hands write it.

use nonet_core::format::{self, Fault};
use nonet_core::grid::{Cell, Credits, Puzzle, Rule};
use serde_json::{Value, json};

use crate::links::{fpuzzles, sudokupad};
use crate::setters::with;
use crate::{OTHER, PUZZLE, assert_refused, entries, puzzle_of, variants_of};

fn blank(fields: Value) -> String {
    with(&".".repeat(81), fields)
}

/// Names from rows and columns: `11 12` is R1C1 and R1C2.
fn at(cells: &str) -> Value {
    cells.split(' ').map(|cell| format!("R{}C{}", &cell[..1], &cell[1..])).collect()
}

fn lines(lines: &[&str]) -> Value {
    json!([{"lines": Vec::from_iter(lines.iter().map(|line| at(line)))}])
}

/// Each rule as its kind, its cells, and its number or digits.
fn listed(puzzle: &Puzzle) -> String {
    let cell = |cell: &Cell| format!(" {}{}", cell.row() + 1, cell.col() + 1);
    let rule = |rule: &Rule| {
        let numbers = rule.number().map(usize::from).into_iter();
        let numbers = numbers.chain(rule.digits().map(|digit| digit.get()));
        let words = rule.cells().iter().map(cell).chain(numbers.map(|it| format!(" ={it}")));
        format!("{:?}{}", rule.kind(), words.collect::<String>())
    };
    puzzle.rules().list().iter().map(rule).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_field_is_read_in_each_form() {
    let arrow = |pill, shafts: &[&str]| json!({"arrow": [{"cells": at(pill), "lines": lines(shafts)[0]["lines"]}]});
    for (fields, expected) in [
        (json!({"antiking": true, "antiknight": false, "disjointgroups": "false"}), "AntiKing"),
        (
            json!({"nonconsecutive": true, "negative": ["xv", "ratio"], "xv": []}),
            "NegativeRatio, NonConsecutive, NegativeXv",
        ),
        (
            json!({"thermometer": lines(&["22 23 24", "22 23 33", "22"])}),
            "Thermo 22 23 24, Thermo 22 23 33",
        ),
        (json!({"thermometer": lines(&["24 23 23 22"])}), "Thermo 24 23 22"),
        (arrow("55", &["55 44 33", "55 56"]), "Arrow 55 44 33 =1, Arrow 55 56 =1"),
        (arrow("55", &["55 44 33", "44 43"]), "Arrow 55 44 33 =1, Arrow 55 44 43 =1"),
        (arrow("21 11", &["21 31 32"]), "Arrow 11 21 31 32 =2"),
        (arrow("11 12", &["11 12 13", "11 21"]), "Arrow 11 12 13 =2, Arrow 11 12 21 =2"),
        (json!({"arrow": lines(&["11 12"])}), "Arrow 11 12 =1"),
        (json!({"renban": lines(&["11 12 22 21 11"])}), "Renban 11 12 22 21 11"),
        (json!({"whispers": lines(&["12 11"])}), "Whisper 11 12 =5"),
        (json!({"whispers": [{"lines": [at("11 12")], "value": "4"}]}), "Whisper 11 12 =4"),
        (
            json!({"difference": [{"cells": at("12 11"), "value": ""}, {"cells": at("21 31"), "value": 3}]}),
            "WhiteDot 11 12 =1, WhiteDot 21 31 =3",
        ),
        (json!({"ratio": [{"cells": at("11 12"), "value": null}]}), "BlackDot 11 12 =2"),
        (
            json!({"xv": [{"cells": at("11 12"), "value": "x"}, {"cells": at("21 31"), "value": "V"}]}),
            "Xv 11 12 =10, Xv 21 31 =5",
        ),
        (json!({"odd": [{"cell": "R1C2"}], "maximum": [{"cell": "r9c9"}]}), "Odd 12, Maximum 99"),
        (
            json!({"sandwichsum": [{"cell": "R2C0", "value": "0"}]}),
            "Sandwich 21 22 23 24 25 26 27 28 29 =0",
        ),
        (json!({"xsum": [{"cell": "R10C3", "value": 8}]}), "XSum 93 83 73 63 53 43 33 23 13 =8"),
        (
            json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": "17"}]}),
            "LittleKiller 13 22 31 =17",
        ),
        (
            json!({"littlekillersum": [{"cell": "R3C0", "direction": "UR", "cells": at("12 21"), "value": "3"}]}),
            "LittleKiller 21 12 =3",
        ),
        (
            json!({"quadruple": [{"cells": at("22 11 12 21"), "values": [7, "2", 7]}]}),
            "Quadruple 11 12 21 22 =2 =7 =7",
        ),
        (
            json!({"clone": [{"cells": at("12 11"), "cloneCells": at("55 54")}]}),
            "Clone 12 11 55 54",
        ),
        (
            json!({"clone": [{"cells": at("33 44"), "cloneCells": at("44 55")}]}),
            "Clone 33 44, Clone 44 55",
        ),
        (json!({"extraregion": [{"cells": at("55 11")}, {"cells": []}]}), "ShortRegion 11 55"),
        (
            json!({"killercage": [{"cells": at("11 12"), "value": "0"}, {"cells": at("99"), "value": "msgcorrect: Yes"}]}),
            "Cage 11 12",
        ),
    ] {
        assert_eq!(listed(&puzzle_of(&blank(fields.clone()))), expected, "{fields}");
    }
}

#[test]
fn a_mark_that_asks_nothing_is_dropped_only_if_the_rest_settle_the_puzzle() {
    for fields in [
        json!({"arrow": [{"cells": at("11"), "lines": []}]}),
        json!({"arrow": [{"cells": at("11 12"), "lines": [at("11 12")]}]}),
        json!({"thermometer": lines(&["11"])}),
        json!({"sandwichsum": [{"cell": "R0C1"}]}),
        json!({"xsum": [{"cell": "R0C1", "value": "?"}]}),
        json!({"littlekillersum": [{"cell": "R0C4", "direction": "DL", "value": ""}]}),
        json!({"xv": [{"cells": at("11 12")}]}),
        json!({"difference": [{"cells": at("11 12"), "value": "-2"}]}),
        json!({"quadruple": [{"cells": at("11 12 21 22"), "values": []}]}),
        json!({"clone": [{"cells": at("11"), "cloneCells": []}]}),
    ] {
        assert_eq!(puzzle_of(&with(PUZZLE, fields.clone())), PUZZLE.parse().unwrap());
        assert_refused(&with(OTHER, fields), Fault::Unsupported, "empty or unfinished");
    }
}

#[test]
fn an_add_ons_copy_of_a_rule_is_no_drawing() {
    let renban = |drawn| blank(json!({"renban": lines(&["11 12 13"]), "line": lines(drawn)}));
    assert_eq!(variants_of(&renban(&["13 12 11"])), "renban");
    for drawn in [&["11 12"][..], &["11 12 13", "11 12 13"]] {
        assert_refused(&renban(drawn), Fault::Unsupported, "drawings (lines)");
    }
    let x_sum = |text: &str| {
        let texts = ["◯", text].map(|value| json!({"cells": ["R0C1"], "value": value}));
        blank(json!({"xsum": [{"cell": "R0C1", "value": "16"}], "text": texts}))
    };
    assert_eq!(variants_of(&x_sum("16")), "x-sum");
    assert_refused(&x_sum("<16"), Fault::Unsupported, "markings");
}

#[test]
fn a_rule_that_nonet_lacks_is_named_even_if_the_rest_settle_the_puzzle() {
    for (fields, name) in [
        (json!({"lockout": lines(&["11 12 13"])}), "lockout lines"),
        (json!({"nabner": lines(&["11 12 13"])}), "nabner"),
        (json!({"fogofwar": ["R1C1"]}), "fog"),
        (json!({"negative": ["foglight"]}), "fog"),
        (json!({"cage": [{"value": "foglight: r1c1"}]}), "fog"),
        (json!({"negative": ["sandwichsum"]}), "a negative constraint on \"sandwichsum\""),
        (
            json!({"arrow": [{"cells": at("11 12 13 14"), "lines": [at("14 15")]}]}),
            "a pill of 4 cells",
        ),
    ] {
        assert_refused(&with(PUZZLE, fields), Fault::Unsupported, name);
    }
    assert_eq!(variants_of(&with(PUZZLE, json!({"lockout": [], "disabledlogic": ["wings"]}))), "");
}

#[test]
fn a_field_that_cannot_be_its_rule_is_a_fault_or_else_is_borrowed() {
    for (mut fields, words) in [
        (json!({"killercage": [{"cells": at("11 12"), "value": "72"}]}), "impossible total 72"),
        (json!({"sandwichsum": [{"cell": "R0C1", "value": "40"}]}), "from 0 to 35"),
        (json!({"ratio": [{"cells": at("11 22")}]}), "black dot at row 1, column 1"),
        (json!({"thermometer": lines(&["11 12 13 14 15 16 17 18 19 29"])}), "has 10 cells"),
    ] {
        assert_refused(&blank(fields.clone()), Fault::Malformed, words);
        fields["ruleset"] = "The marks lie.".into();
        assert_refused(&blank(fields.clone()), Fault::Unsupported, words);
        assert_refused(&blank(fields), Fault::Unsupported, "The marks lie.");
    }
    for (fields, words) in [
        (json!({"xsum": [{"cell": "R0C0", "value": "1"}]}), "beside no row or column"),
        (json!({"xsum": [{"cell": "R4C4", "value": "1"}]}), "beside no row or column"),
        (json!({"clone": [{"cells": at("11 12 13"), "cloneCells": at("55")}]}), "the clone at"),
        (json!({"renban": lines(&["11 10"])}), "outside the 9×9 grid"),
        (json!({"renban": true}), "damaged"),
        (json!({"renban": [{"lines": ["R1C1", "R1C2"]}]}), "damaged"),
    ] {
        assert_refused(&blank(fields), Fault::Malformed, words);
    }
    let long = ["11 12"; 51].join(" ");
    assert_refused(&blank(json!({"whispers": lines(&[&long])})), Fault::TooLarge, "more than 100");
}

#[test]
fn switches_are_read_wherever_sudokupad_keeps_them() {
    for (more, variants) in [
        (",metadata:{antiknight:t,antiking:f}", "anti-knight"),
        (",ca:[{v:'antiking: true'},{v:'antiknight: false'}]", "anti-king"),
        (",antiknight:t", "anti-knight"),
    ] {
        assert_eq!(variants_of(&sudokupad(more)), variants, "{more}");
    }
}

#[test]
fn given_candidates_are_part_of_the_puzzle() {
    let link = fpuzzles(&".".repeat(16), |puzzle| {
        puzzle["odd"] = json!([{"cell": "R1C1"}]);
        puzzle["grid"][1][1]["givenPencilMarks"] = json!([1, 2, 4]);
        puzzle["grid"][2][2]["givenPencilMarks"] = Value::Null;
    });
    let puzzle = puzzle_of(&link);
    let removed = puzzle.removed().iter().map(|it| (it.cell, it.digit.get()));
    assert_eq!(Vec::from_iter(removed), [(Cell::new(1, 1), 3)]);
}

#[test]
fn credits_are_kept_as_plain_text_and_cut_to_their_limits() {
    let read = |title: &str, text: &str| {
        let odd = json!([{"cell": "R1C1"}]);
        let fields = json!({"odd": odd, "title": title, "author": " Zoë\n<b> ", "ruleset": text});
        let entry = format::read_one(&with(PUZZLE, fields)).unwrap();
        assert_eq!(listed(&entry.puzzle), "Odd 11");
        (entry.puzzle.rules().credits().cloned().unwrap(), entry)
    };
    let (credits, entry) = read("\u{1b}[2JOne\u{202e}", "Circles\r\nare\u{9b} odd.\u{2066}");
    let [title, setter, text] = ["[2JOne", "Zoë <b>", "Circles\nare odd."].map(str::to_owned);
    assert_eq!(credits, Credits { title, setter, text });
    assert_eq!(entry.title.unwrap(), "[2JOne");
    assert_eq!(format::read_one(&entry.puzzle.code()).unwrap().title.unwrap(), "[2JOne");

    let (credits, _) = read(&"é".repeat(201), &"数".repeat(9_000));
    assert_eq!((credits.title, credits.text), ("é".repeat(199) + "…", "数".repeat(1_999) + "…"));
}

#[test]
fn a_table_may_name_the_rules_that_its_links_hold() {
    let link = with(PUZZLE, json!({"odd": [{"cell": "R1C1"}], "thermometer": lines(&["11 12"])}));
    let row = |rules| format!("{rules}\tSudokuPad/tools\t{link}\n");
    let rows = ["odd-even,thermo", "thermo,arrow", "thermo,samurai"].map(row).concat();
    let read = entries(format!("rules\tsource\tpuzzle\n{rows}"));
    assert_eq!(read[0].as_ref().unwrap().puzzle, puzzle_of(&link));
    assert!(read[1].as_ref().unwrap_err().cause.contains("not here in a form that Nonet reads"));
    assert!(read[2].as_ref().unwrap_err().cause.contains("does not play"));
}

#[test]
fn a_rule_that_needs_no_marks_can_be_named_beside_a_grid() {
    let line = "1243342143122134".replace(['1', '2'], ".").replacen('.', "1", 1);
    for text in [
        json!({"puzzle": line, "antiKnight": true}).to_string(),
        format!("variant: anti-knight\n{line}\n"),
    ] {
        assert_eq!(variants_of(&text), "anti-knight");
    }
}

#[test]
fn a_grid_without_the_marks_that_its_file_names_is_refused() {
    for name in ["thermo", "min-max"] {
        let text = format!("variant: {name}\n1..4.4..2..3.3..\n");
        assert!(nonet_core::format::read_one(&text).is_err(), "{name}");
    }
}
