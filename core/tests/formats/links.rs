//! Links and ids of other programs, built here from their descriptions.

use nonet_core::format::{self, Fault};
use nonet_core::grid::Puzzle;
use serde_json::{Value, json};

use crate::{OTHER, PUZZLE, assert_reads, assert_refused};

const SMALL: &str = ".321..3..4..21..";

pub fn fpuzzles(line: &str, change: impl Fn(&mut Value)) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |d| json!({"value": d, "given": true}));
    let cells: Vec<Value> = line.chars().map(cell).collect();
    let side = line.len().isqrt();
    let mut puzzle = json!({"size": side, "grid": cells.chunks(side).collect::<Vec<_>>()});
    change(&mut puzzle);
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

pub fn sudokupad(extra: &str) -> String {
    let boxes = [(0, 0), (0, 2), (2, 0), (2, 2)]
        .map(|(r, c)| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    without_boxes(&format!(",re:{}{extra}", json!(boxes)))
}

pub fn without_boxes(extra: &str) -> String {
    let text = format!(
        "{{ce:[[,{{v:3}},{{v:2}},{{v:'1'}}],[,,{{v:3}},],[,{{v:4}},,],[{{v:2}},{{v:1}},,]]{extra}}}"
    );
    format!("sudokupad.app/scl{}", lz_str::compress_to_base64(&text))
}

#[test]
fn nonet_links_hold_a_code_or_a_line() {
    let code = PUZZLE.parse::<Puzzle>().unwrap().code();
    assert_reads(&code, &[PUZZLE]);
    assert_reads(&format!("Try this (https://example.org/p/{code})."), &[PUZZLE]);
    assert_reads(&format!("http://localhost:3000/p/{PUZZLE}"), &[PUZZLE]);
    assert_refused(&format!("/p/{}", &code[..20]), Fault::Malformed, "cut short");
    assert_refused("https://example.org/news", Fault::NoPuzzle, "never fetched");
}

#[test]
fn fpuzzles_gives_only_its_givens_and_its_rules() {
    assert_reads(&fpuzzles(PUZZLE, |p| p["grid"][0][4] = json!({"value": 2})), &[PUZZLE]);
    assert_reads(&fpuzzles(SMALL, |p| p["title"] = "数独 ☃".into()), &[SMALL]);
    assert_reads(&fpuzzles(PUZZLE, |p| p["thermometer"] = json!([])), &[PUZZLE]);
    let thermo = fpuzzles(PUZZLE, |p| p["thermometer"] = json!([{"lines": [["R1C1", "R1C2"]]}]));
    assert_eq!(crate::variants_of(&thermo), "thermo");
    let prose = fpuzzles(OTHER, |p| p["ruleset"] = "No two knights match.".into());
    assert_refused(&prose, Fault::Unsupported, "knights");
    assert_refused(&fpuzzles(PUZZLE, |_| ())[..150], Fault::Malformed, "cut short");
}

#[test]
fn sudokupads_minified_object_is_read() {
    let entry = format::read_one(&sudokupad(r",ca:[{v:'title: It\'s, small'}]")).unwrap();
    assert_eq!((entry.puzzle.to_string(), entry.title), (SMALL.into(), Some("It's, small".into())));
    assert_refused(&sudokupad(",ca:[{v:5,ce:[[0,0],[0,1]]}]"), Fault::Unsupported, "cages");
    let drawn = ",l:[{wp:[[0.5,0.5]],c:#ccc}],metadata:{solution:'1111111111111111'}";
    assert_refused(&sudokupad(drawn), Fault::Unsupported, "lines");
    assert_refused(
        &without_boxes(",re:[[[0,0],[0,1],[0,2],[0,3]]]"),
        Fault::Malformed,
        "row 2, column 1 is in no region",
    );
}

#[test]
fn a_rule_is_found_wherever_a_setter_puts_it() {
    assert_refused(&without_boxes(""), Fault::Unsupported, "no boxes");
    let listed =
        fpuzzles(OTHER, |p| p["metadata"] = json!({"rules": ["Normal rules.", "No kings."]}));
    assert_refused(&listed, Fault::Unsupported, r"Normal rules.\nNo kings.");
    for (key, colour) in [("c", json!("#A8A8A8")), ("cArray", json!(["#FFA0A0"]))] {
        let shaded = |line| fpuzzles(line, |p| p["grid"][4][4][key] = colour.clone());
        assert_refused(&shaded(OTHER), Fault::Unsupported, "shaded cells");
        assert_reads(&shaded(PUZZLE), &[PUZZLE]);
    }
    assert_refused(
        &format!("sudokuwiki.org/a?bd=K9B{}", "00".repeat(81)),
        Fault::Unsupported,
        "KenKen",
    );
}

#[test]
fn titles_videos_and_labels_are_no_rules() {
    let title = |link: &str| format::read_one(link).unwrap().title.unwrap();
    assert_eq!(title(&sudokupad(",t:'One',vd:[{t:'Watch'}]")), "One");
    assert_eq!(title(&sudokupad(",metadata:{t:'Two'}")), "Two");
    assert_eq!(title(&fpuzzles(PUZZLE, |p| p["metadata"] = json!({"title": "Three"}))), "Three");
    assert_eq!(title(&fpuzzles(PUZZLE, |p| p["cage"] = json!([{"value": "title: Four"}]))), "Four");
    assert_eq!(
        title(
            &format!("https://sudokupad.app/scf{}*tFive **x** stars*aMe", PUZZLE.replace('.', "0"))
                .replace(' ', "%20")
        ),
        "Five *x* stars"
    );
    assert_reads(&fpuzzles(PUZZLE, |p| p["grid"][0][0]["c"] = "#FFFFFF".into()), &[PUZZLE]);
}

#[test]
fn variants_in_addresses_and_ids_are_never_ignored() {
    let zeros = PUZZLE.replace('.', "0");
    assert_reads(&format!("https://example.org/solver/{zeros}"), &[PUZZLE]);
    let killer = format!("https://www.sudokuwiki.org/killersudoku.htm?bd={zeros}");
    assert_refused(&killer, Fault::Unsupported, "killer");
    for (text, variants) in [
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"), "diagonal"),
        (format!("https://sudokupad.app/scf{zeros}*x"), "diagonal"),
        (format!("https://sudokupad.app/scf{zeros}xwtBoth"), "diagonal,windoku"),
        ("2x2x:a3_2_1b3b4b2_1b".to_owned(), "diagonal"),
        ("2x2dx:a3_2_1b3b4b2_1b".to_owned(), ""),
        ("3x2:zh1a".to_owned(), "jigsaw"),
    ] {
        assert_eq!(crate::variants_of(&text), variants, "{text}");
    }
}

#[test]
fn solo_ids_and_saves_are_read() {
    assert_reads("2x2db:a3_2_1b3b4b2_1b", &[SMALL]);
    assert_reads("3x4:12_1_2zzzzzk", &[&format!("C12{}", ".".repeat(141))]);
    assert_reads(
        "GAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :15:a3_2_1b3b4b2_1b\nNSTATES :1:1\n",
        &[SMALL],
    );
    assert_refused("2x2:a3_2_1b3b4b2_1a", Fault::Malformed, "does not fill");
}
