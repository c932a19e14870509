//! JSON, XML and programs' arrays, whose grids are found by their shape.

use nonet_core::format::{self, Fault};
use nonet_testkit::plain;
use serde_json::{Value, json};

use crate::{OTHER, PUZZLE, assert_reads, assert_refused, entries, outcomes, placed, rows};

const SMALL: &str = ".321..3..4..21..";

fn solution() -> String {
    plain::unique_solution(PUZZLE).unwrap()
}

/// The puzzle with the first two digits that it lacks.
fn played() -> String {
    format!("{}{}", &solution()[..6], &PUZZLE[6..])
}

fn flat(line: &str, blank: &Value) -> Vec<Value> {
    line.chars().map(|c| c.to_digit(36).map_or(blank.clone(), Value::from)).collect()
}

fn nested(line: &str) -> Value {
    json!(flat(line, &json!(0)).chunks(line.len().isqrt()).collect::<Vec<_>>())
}

#[track_caller]
fn assert_json_reads(value: Value, expected: &[&str]) {
    assert_reads(&value.to_string(), expected);
    assert_reads(&format!("{value:#}"), expected);
}

#[test]
fn json_takes_any_blank_nesting_and_indentation() {
    for line in [PUZZLE, SMALL] {
        for blank in [json!(0), json!(null), json!(""), json!("."), json!(-1), json!(0.0)] {
            let cells = flat(line, &blank);
            let in_rows = json!(cells.chunks(line.len().isqrt()).collect::<Vec<_>>());
            for grid in [in_rows, json!(cells), json!(line), json!(rows(line, "0", ""))] {
                assert_json_reads(
                    json!({"a": {"b": [{"sudoku": grid, "id": 7}]}, "ok": true}),
                    &[line],
                );
                assert_json_reads(json!({"whatever": grid}), &[line]);
                assert_json_reads(json!([grid, grid]), &[line, line]);
            }
        }
    }
    assert_json_reads(nested(PUZZLE), &[PUZZLE]);
    let by_key: serde_json::Map<_, _> = rows(PUZZLE, ".", " ")
        .iter()
        .zip(1..)
        .map(|(row, n)| (format!("row{n}"), json!(row)))
        .collect();
    assert_json_reads(json!({"grid": by_key}), &[PUZZLE]);
    assert_json_reads(json!({"board": nested(PUZZLE).to_string()}), &[PUZZLE]);
}

#[test]
fn several_small_grids_are_not_one_large_one() {
    for count in [4, 16] {
        assert_json_reads(json!(vec![nested(SMALL); count]), &vec![SMALL; count]);
        assert_json_reads(json!(vec![flat(SMALL, &json!(0)); count]), &vec![SMALL; count]);
    }
}

#[test]
fn solutions_masks_and_other_numbers_are_not_puzzles() {
    let mask = PUZZLE.replace(|c| c != '.', "1");
    let record = json!({
        "a": nested(&solution()), "b": nested(PUZZLE), "c": nested(&mask), "notes": nested(OTHER),
        "uuid": "12345678-1234-1234-1234-123456789012", "scores": (0..16).collect::<Vec<_>>(),
    });
    assert_json_reads(record, &[PUZZLE]);
    assert_json_reads(
        json!({"answers": [solution()], "questions": [OTHER, PUZZLE]}),
        &[OTHER, PUZZLE],
    );
    assert_json_reads(json!({"grid": nested(&solution())}), &[&solution()]);
    let line = json!({"q": PUZZLE, "a": solution()});
    assert_reads(&format!("{line}\n{line}\n"), &[PUZZLE, PUZZLE]);
}

#[test]
fn a_players_digits_are_kept_apart() {
    let expected = format!("....{}{}", &solution()[4..6], ".".repeat(75));
    let cell = |(index, symbol): (usize, char)| {
        let value = symbol.to_digit(10)?;
        Some(
            json!({"position": [index / 9, index % 9], "value": value, "fixed": !(4..6).contains(&index), "earmarks": []}),
        )
    };
    let gnome = json!({"time_elapsed": 4.5, "cells": played().chars().enumerate().filter_map(cell).collect::<Vec<_>>()});
    let libre = json!({
        "boards": [{"uid": 1, "initialBoard": PUZZLE, "solvedBoard": solution(), "type": "Default9x9", "killerCages": null}],
        "savedGames": [{"uid": 1, "currentBoard": played(), "notes": ""}],
    });
    let letters: String = (0..81)
        .map(|i| char::from(PUZZLE.as_bytes()[i % 9 * 9 + i / 9]))
        .map(|c| c.to_digit(10).map_or('_', |d| char::from(b'a' + d as u8)))
        .collect();
    let moves = [(36, &solution()[4..5]), (45, "1"), (45, &solution()[5..6])]
        .map(|(index, value)| format!("<simple-event index='{index}' value='{value}'/>"));
    let ksudoku = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' type='sudoku' specific-type='Plain'/>\n<values>{letters}</values></puzzle><history>{}</history></game></ksudoku>",
        moves.concat()
    );
    for text in [
        gnome.to_string(),
        libre.to_string(),
        json!({"board": played(), "original": PUZZLE}).to_string(),
        ksudoku.clone(),
    ] {
        let entry = format::read_one(&text).unwrap();
        assert_eq!(
            (entry.puzzle.to_string(), placed(&entry)),
            (PUZZLE.into(), expected.clone()),
            "{text}"
        );
    }
    assert_eq!(crate::variants_of(&ksudoku.replace("Plain", "XSudoku")), "diagonal");
    assert_refused(&ksudoku.replace("Plain", "Mathdoku"), Fault::Unsupported, "Mathdoku");
}

#[test]
fn a_key_that_names_a_rule_is_never_ignored() {
    let stripes: Vec<Vec<usize>> = (0..9).map(|row| vec![row; 9]).collect();
    for (rule, name) in [
        (json!({"anti_knight": true}), "anti_knight"),
        (json!({"options": {"isDiagonal": 1}}), "isDiagonal"),
        (json!({"cages": [{"sum": 3, "cells": [0, 1]}]}), "cages"),
        (json!({"thermos": [[0, 1, 2], [3, 4, 5], [6, 7, 8], [1, 5, 7]]}), "thermos"),
        (json!({"regions": ["north", "south", "east"]}), "regions"),
        (json!({"main_diagonal": true}), "main_diagonal"),
        (json!({"areas": stripes}), "areas"),
        (json!({"type": "x"}), "diagonals"),
        (json!({"type": "Killer9x9"}), "Killer9x9"),
        (json!({"constraints": [{"type": "kropki"}]}), "kropki"),
        (json!({"rules": ["row", "windoku"]}), "windoku"),
    ] {
        for key in ["puzzle", "grid"] {
            let mut record = rule.clone();
            record[key] = if key == "grid" { nested(PUZZLE) } else { json!(PUZZLE) };
            assert_refused(&record.to_string(), Fault::Unsupported, name);
            let found = outcomes(json!([record, {key: OTHER}]).to_string());
            assert!(found[0].contains(name) && found[1..] == [OTHER], "{found:?}");
        }
    }
    assert_refused(
        &json!({"board": OTHER, "variant": "zebra"}).to_string(),
        Fault::Unsupported,
        "zebra",
    );
    assert_refused(
        &format!("<sudoku diagonal='true'>{PUZZLE}</sudoku>"),
        Fault::Unsupported,
        "diagonal",
    );

    let boxes: Vec<usize> = (0..81).map(|index| index / 27 * 3 + index % 9 / 3).collect();
    let harmless = json!({
        "board": OTHER, "killer": false, "cages": [], "variant": "classic", "symmetry": "diagonal",
        "regions": boxes, "region": "eu-west", "hyperlink": "x",
    });
    assert_json_reads(harmless, &[OTHER]);
}

#[test]
fn a_damaged_puzzle_keeps_its_place_and_says_what_is_wrong() {
    let mut short = nested(PUZZLE);
    short[2].as_array_mut().unwrap().pop();
    let found = outcomes(json!([{"x": PUZZLE}, {"x": &PUZZLE[1..]}, {"x": short}]).to_string());
    assert!(
        found[0] == PUZZLE
            && found[1].contains("80 cells")
            && found[2].contains("row 3 has 8 cells"),
        "{found:?}"
    );

    let whole = format!("{:#}", json!({"board": nested(PUZZLE)}));
    assert_refused(
        &json!([nested(PUZZLE), nested(OTHER)]).to_string()[..250],
        Fault::Malformed,
        "the JSON is cut short",
    );
    assert_refused(&whole[..200], Fault::Malformed, "the JSON is cut short");
    assert_refused(
        "{\n\"a\": 1\n\"b\": 2}",
        Fault::Malformed,
        "Line 3: the JSON is damaged at character 1",
    );
    assert_refused(r#"{"puzzle": 7, "format": []}"#, Fault::NoPuzzle, "holds no puzzle");
    let line = json!({"puzzle": PUZZLE}).to_string();
    let read: Vec<bool> =
        entries(format!("{}\n{line}\n", &line[..40])).iter().map(Result::is_ok).collect();
    assert_eq!(read, [false, true]);
}

#[test]
fn arrays_are_read_in_many_languages() {
    let table = |blank, separator, between: &str| rows(PUZZLE, blank, separator).join(between);
    let solved = rows(&solution(), "", ", ").join("],\n[");
    for text in [
        format!("int g[9][9] = {{{{{}}}}};", table("0", ",", "},{")),
        format!(
            "int main() {{\n  // it's easy [1]\n  int g[N][N] = {{\n{{{}}}, /* last */\n}};\n  return f(g, 9);\n}}",
            table("0", ", ", "}, // row\n{")
        ),
        format!("char *g[] = {{\"{}\"}};", table(".", "", "\",\n\"")),
        format!(
            "var g = new int[][] {{\nnew int[] {{{}}}\n}};",
            table("0", ", ", "},\nnew int[] {")
        ),
        format!(
            "g = np.array([[{}]])\nsolution = [[{solved}]]\n",
            table("None", ", ", "],  # row\n[")
        ),
        format!("[[{}.]]", table("0", ". ", ".]\n [")),
        format!("(defparameter *b* #2A(({})))", table("0", " ", ")\n(")),
        format!("(({}))", table("0", ", ", "),\n(")),
        format!("{{'grid': [['{}']], 'done': False}}", table(".", "', '", "'], ['")),
        format!("const game = {{\n  board: [\n[{}],\n  ],\n}};", table("0", ", ", "],\n[")),
        format!("A = [{}];", table("0", " ", ";\n")),
        format!("A = [{}]", table("NaN", " ", "; ")),
        format!("given = [|{}|];", table("_", ", ", "|\n")),
        format!("x = array2d(1..9, 1..9, [\n% 0 1\n{}\n]);", table("_", ", ", ",\n")),
        format!("m <- matrix(c({}), nrow = 9, byrow = TRUE)", table("NA", ", ", ",\n")),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    assert_reads("[0 3 2 1; 0 0 3 0; 0 4 0 0; 2 1 0 0]", &[SMALL]);
    assert_reads(&format!("board = [\n{}\n]", table("", ",", "\n")), &[PUZZLE]);
    let odd = table("0", ", ", "],\n[").replacen('0', "Infinity", 1);
    assert_refused(&format!("[[{odd}]]"), Fault::Malformed, "row 1");
    let ragged = table("0", " ", ";\n").replacen(";\n0 ", " 0;\n", 1);
    assert_refused(&format!("A = [{ragged}];"), Fault::Malformed, "row 1 has 10 cells");
}

#[test]
fn brackets_in_a_title_cost_nothing() {
    for title in ["Sunday [", "Oops {", "(1, 2", "<week 3>", "<grid>"] {
        assert_reads(&format!("{title}\n{}", crate::grid(PUZZLE, ".", "")), &[PUZZLE]);
    }
}

#[test]
fn xml_holds_lines_rows_or_cells() {
    let each = |tag: &str, parts: Vec<String>| -> String {
        parts.iter().map(|part| format!("<{tag}>{part}</{tag}>\n")).collect()
    };
    let cells = rows(PUZZLE, "", "</td><td>").iter().map(|row| format!("<td>{row}</td>")).collect();
    let clue = |(index, digit): (usize, char)| {
        (digit != '.')
            .then(|| format!("<cell row='{}' col='{}'>{digit}</cell>", index / 9, index % 9))
    };
    for text in [
        format!(
            "<?xml version='1.0'?>\n<sudoku id='3'>\n{}</sudoku>",
            each("row", rows(PUZZLE, "0", " "))
        ),
        format!("<table>{}</table>", each("tr", cells)),
        format!(
            "<game>\n<puzzle>\n{}</puzzle><solution>{}</solution></game>",
            crate::grid(PUZZLE, ".", ""),
            solution()
        ),
        format!(
            "<board>{}</board>",
            PUZZLE.chars().enumerate().filter_map(clue).collect::<String>()
        ),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    assert_reads(
        &format!("<sudokus>\n<sudoku data='{PUZZLE}'/>\n<sudoku data='{OTHER}'/>\n</sudokus>"),
        &[PUZZLE, OTHER],
    );
    assert_refused("<?xml version='1.0'?>\n<a><b/></a>", Fault::NoPuzzle, "holds no puzzle");
    assert_refused("<?xml version='1.0'?>\n<a><b/>", Fault::Malformed, "cut short");
}

#[test]
fn a_mask_says_which_digits_are_givens() {
    let flags: Vec<bool> = PUZZLE.chars().map(|c| c != '.').collect();
    let ones = nested(&PUZZLE.replace(|c| c != '.', "1"));
    assert_json_reads(json!({"board": nested(PUZZLE), "given": ones}), &[PUZZLE]);
    assert_json_reads(json!({"solution": nested(&solution()), "mask": ones}), &[PUZZLE]);
    let entry = format::read_one(&json!({"board": played(), "fixed": flags}).to_string()).unwrap();
    assert_eq!((entry.puzzle.to_string(), entry.placed.len()), (PUZZLE.into(), 2));
}

#[test]
fn a_solution_never_stands_in_for_its_puzzle() {
    let prompt = format!("Solve this:\n{}", crate::grid(PUZZLE, "0", " "));
    for text in [PUZZLE.replace('.', " "), prompt] {
        assert_json_reads(json!({"question": text, "answer": solution()}), &[PUZZLE]);
    }
    assert_refused(
        &json!({"question": "lost", "answer": solution()}).to_string(),
        Fault::NoPuzzle,
        "\"lost\" is not a puzzle",
    );
}

#[test]
fn cells_may_go_by_their_names_or_their_boxes() {
    let clues = PUZZLE.char_indices().filter(|&(_, digit)| digit != '.');
    let named: serde_json::Map<_, _> = clues
        .map(|(i, digit)| {
            (format!("{}{}", char::from(b'A' + (i / 9) as u8), i % 9 + 1), json!(digit))
        })
        .collect();
    assert_json_reads(json!(named), &[PUZZLE]);
    assert_json_reads(
        json!({"boxes": [[0, 3, 0, 0], [2, 1, 3, 0], [0, 4, 2, 1], [0, 0, 0, 0]]}),
        &[SMALL],
    );
}

#[test]
fn tall_boxes_and_rules_in_plain_text_are_never_ignored() {
    let six = nested(&".".repeat(36));
    for shape in
        [json!({"grid": six, "boxWidth": 2}), json!({"grid": six, "box": {"rows": 3, "cols": 2}})]
    {
        assert_eq!(crate::variants_of(&shape.to_string()), "jigsaw");
    }
    assert_json_reads(json!({"grid": six, "boxWidth": 3}), &[&".".repeat(36)]);
    let array = nested(PUZZLE);
    assert_refused(&format!("diagonal = True\nboard = {array}"), Fault::Unsupported, "diagonal");
    assert_refused(
        &format!("variant: killer\n{}", crate::grid(PUZZLE, ".", "")),
        Fault::Unsupported,
        "killer",
    );
    assert_refused(
        &format!("board = {array};\ncage_sums = [3, 15];"),
        Fault::Unsupported,
        "cage_sums",
    );
    let found = outcomes(format!("puzzle,variant\n{PUZZLE},jigsaw\n{PUZZLE},classic\n"));
    assert!(found[0].contains("jigsaw") && found[1..] == [PUZZLE], "{found:?}");
    assert_reads(
        &format!("board = {array}\ndigits = [1,2,3,4,5,6,7,8,9]\nr, c = 3*(r//3), 3*(c//3)\n"),
        &[PUZZLE],
    );
}
