//! What is broken or unclear gets a message, and never costs the entries around it.

use nonet_core::format::{self, Fault};
use nonet_testkit::plain;

use crate::{OTHER, PUZZLE, assert_reads, assert_refused, entries, grid, rows};

fn with_row(blank: &str, separator: &str, index: usize, text: &str) -> String {
    let mut rows = rows(PUZZLE, blank, separator);
    rows[index] = text.to_owned();
    rows.join("\n")
}

#[test]
fn a_line_of_the_wrong_length_or_with_a_stray_symbol_is_refused() {
    assert_refused(&PUZZLE[..80], Fault::Malformed, "Line 1: it has 80 cells");
    assert_refused(&format!("{PUZZLE}7 comment"), Fault::Malformed, "82 cells");
    assert_refused("12345", Fault::Malformed, "5 cells");
    assert_refused(&PUZZLE.replacen('.', "Z", 1), Fault::Malformed, "row 1, column 5 holds \"Z\"");
    assert_refused(&PUZZLE.replacen('9', "x", 1), Fault::Malformed, "row 1, column 4");
    assert_refused("", Fault::NoPuzzle, "no puzzle");
    assert_refused("hello there", Fault::NoPuzzle, "\"hello there\" is not a puzzle");
    assert_refused(&format!("{PUZZLE}\n{OTHER}"), Fault::Ambiguous, "2 puzzles");
}

#[test]
fn a_word_of_letters_and_digits_in_a_list_of_lines_is_reported_unless_a_grid_follows() {
    for word in ["xx1", "A7", "12x45"] {
        let fault = format!("Line 2: \"{word}\" is not a puzzle.");
        assert_reads(&format!("{PUZZLE}\n{word}\n{OTHER}"), &[PUZZLE, &fault, OTHER]);
        assert_reads(&format!("{PUZZLE}\n{word}\n\n{OTHER}"), &[PUZZLE, &fault, OTHER]);
        assert_reads(&format!("{PUZZLE}\n{word}\n{}", grid(OTHER, ".", "")), &[PUZZLE, OTHER]);
    }
}

#[test]
fn a_bad_row_is_named() {
    assert_refused(
        &with_row("", ",", 2, ",#REF,,7,5,,,,9"),
        Fault::Malformed,
        "row 3, column 2 holds \"#REF\"",
    );
    let narrow: Vec<String> =
        rows(PUZZLE, ".", "").iter().map(|row| format!("{} ", &row[..8])).collect();
    assert_refused(&narrow.join("\n"), Fault::Malformed, "9 rows of 8 cells");
    assert_refused(
        &with_row(".", "", 2, ".6.75..9"),
        Fault::Malformed,
        "Line 3: row 3 has 8 cells, not 9",
    );
    assert_refused(&with_row(".", "", 0, "1549......"), Fault::Malformed, "row 1 has 10 cells");
    assert_refused(&with_row(".", "", 8, "....5.."), Fault::Malformed, "row 9 has 7 cells");
    assert_refused(&with_row("", ",", 1, ",,,,,,4,1,,"), Fault::Malformed, "row 2 has 10 cells");
    assert_refused(
        &with_row("0", " ", 1, "0 0 0 0 0 4 12 0 0"),
        Fault::Malformed,
        "row 2, column 7 holds \"12\"",
    );
    assert_refused(&with_row(".", "", 1, ".....4l.."), Fault::Malformed, "Line 2: row 2, column 7");
    assert_refused(&rows(PUZZLE, ".", "")[..8].join("\n"), Fault::Malformed, "8 rows");
    assert_refused(&(grid(PUZZLE, ".", "") + "1........"), Fault::Malformed, "10 rows");
    assert_refused(&format!("6\n{}", grid(PUZZLE, "0", " ")), Fault::Malformed, "says 6×6");
    assert_refused(&"1 0 0 0 2\n".repeat(5), Fault::Unsupported, "not 5");
}

#[test]
fn a_slip_is_not_mended_by_another_reading() {
    let mut extra = rows(PUZZLE, "_", "");
    extra.insert(4, "_".repeat(9));
    assert_refused(&extra.join("\n"), Fault::Malformed, "10 rows");
    let row = |blanks: usize| format!("12 {}\n", ". ".repeat(blanks));
    assert_refused(&(row(15).repeat(15) + &row(14)), Fault::Malformed, "row 16 has 15 cells");
}

#[test]
fn a_solution_is_never_taken_for_its_damaged_puzzle() {
    let solution = plain::unique_solution(PUZZLE).unwrap();
    assert_refused(&format!("{},{solution}", &PUZZLE[1..]), Fault::Malformed, "80 cells");
    assert_refused(&format!("1.549E+80,{solution}"), Fault::Malformed, "spreadsheet");
    assert_refused(&format!(",{solution}"), Fault::Malformed, "no puzzle");
    assert_refused(&format!("puzzle,solution\nn/a,{solution}"), Fault::Malformed, "Line 2");
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    let from_zero: String = PUZZLE
        .chars()
        .map(|c| c.to_digit(10).map_or(c, |d| char::from(b'0' + d as u8 - 1)))
        .collect();
    assert_refused(&from_zero, Fault::Ambiguous, "0 may be a digit");
    let margins: Vec<String> = rows(PUZZLE, "", ",")
        .iter()
        .map(|row| format!(",,{},,", row.split_once(',').unwrap().1))
        .collect();
    assert_refused(&margins.join("\n"), Fault::Ambiguous, "columns");
}

#[test]
fn one_bad_line_keeps_its_place() {
    for bad in ["12345", "not a puzzle", &PUZZLE[..70], "53..7....", "https://sudokupad.app/abc123"]
    {
        let found = entries(format!("{PUZZLE}\n{bad}\n{OTHER}\n"));
        let lines: Vec<_> =
            found.into_iter().map(|e| e.map(|e| e.line).map_err(|e| e.line)).collect();
        assert_eq!(lines, [Ok(1), Err(Some(2)), Ok(3)], "{bad}");
    }
}

#[test]
fn a_missing_row_does_not_shift_the_grids_after_it() {
    let whole = grid(OTHER, ".", "");
    let short = rows(PUZZLE, ".", "")[..8].join("\n");
    let message = "Line 1: the grid has 8 rows of 9 cells, and needs 9.";
    assert_reads(&format!("{short}\n\n{whole}\n{whole}"), &[message, OTHER, OTHER]);
    assert_reads(&format!("{short}\nGrid 02\n{whole}"), &[message, OTHER]);
    let banded = |line: &str, bands: usize| {
        let rows = rows(line, ".", " ");
        rows.chunks(3).take(bands).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n-----\n")
    };
    let message = "Line 1: the grid has 6 rows of 9 cells, and needs 9.";
    assert_reads(&format!("{}\n\n{}", banded(PUZZLE, 2), banded(OTHER, 3)), &[message, OTHER]);
}

#[test]
fn a_file_that_is_not_text_says_so() {
    assert!(format::read(b"PK\x03\x04rest").unwrap_err().cause.contains("workbook"));
    assert!(format::read(b"\x89PNG\r\n").unwrap_err().cause.contains("picture"));
}

#[test]
fn titles_and_messages_hold_no_control_characters() {
    let entry = format::read_one(&format!("{PUZZLE} a\u{1b}[2Jb")).unwrap();
    assert_eq!(entry.title.as_deref(), Some("a [2Jb"));
    assert!(!format::read_one("bell\u{7}ring").unwrap_err().to_string().contains('\u{7}'));
}
