//! One puzzle, written in the many ways that people and programs write it.

use nonet_core::format;
use nonet_testkit::plain;

use crate::{OTHER, PUZZLE, assert_reads, entries, grid, placed, rows};

/// A valid pattern of every size, with two cells in three left empty.
fn pattern(side: usize) -> String {
    let box_rows = (1..=side.isqrt()).rfind(|rows| side.is_multiple_of(*rows)).unwrap();
    let symbol = |index: usize| {
        let (row, col) = (index / side, index % side);
        let value = (row % box_rows * (side / box_rows) + row / box_rows + col) % side;
        let is_given = (index * 7 + row * row).is_multiple_of(3) || row == 0 && col > side / 2;
        if is_given { char::from(b"123456789ABCDEFGHIJKLMNOP"[value]) } else { '.' }
    };
    (0..side * side).map(symbol).collect()
}

fn numbers(line: &str, blank: &str, separator: &str) -> String {
    let number = |c: char| c.to_digit(36).map_or(blank.to_owned(), |value| value.to_string());
    let cells: Vec<String> = line.chars().map(number).collect();
    cells.chunks(line.len().isqrt()).map(|row| row.join(separator) + "\n").collect()
}

fn each_row(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|row| change(row) + "\n").collect()
}

#[test]
fn rows_take_any_blank_and_any_separator() {
    for blank in [".", "0", "X", "x", "_", "-", "*", "?", "#", "o", "□", "·"] {
        for separator in ["", " ", "  ", ",", ", ", ";", "\t", "|", " | ", "\u{a0}"] {
            assert_reads(&grid(PUZZLE, blank, separator), &[PUZZLE]);
        }
        assert_reads(&PUZZLE.replace('.', blank), &[PUZZLE]);
    }
}

#[test]
fn a_space_or_nothing_is_a_blank() {
    for separator in ["", " ", ",", "|"] {
        assert_reads(&grid(PUZZLE, " ", separator), &[PUZZLE]);
    }
    for separator in [",", ";", "\t"] {
        assert_reads(&grid(PUZZLE, "", separator), &[PUZZLE]);
    }
    assert_reads(&PUZZLE.replace('.', " "), &[PUZZLE]);
    assert_reads(&each_row(&grid(PUZZLE, " ", ""), |row| row.trim_end().to_owned()), &[PUZZLE]);
    assert_reads(&each_row(&grid(PUZZLE, " ", ""), |row| format!("    {row}")), &[PUZZLE]);
    assert_reads(&grid(PUZZLE, ".", "").replacen('.', "X", 7).replacen('.', " ", 9), &[PUZZLE]);
}

#[test]
fn every_size_is_read_as_numbers_and_as_symbols() {
    for side in [4, 6, 8, 9, 12, 16, 25] {
        let line = pattern(side);
        for (blank, separator) in
            [("0", " "), ("0", ","), ("", ","), ("", "\t"), (".", " "), ("-1", "\t")]
        {
            let text = numbers(&line, blank, separator);
            assert_reads(&text, &[&line]);
            assert_reads(&format!("{side}\n{text}"), &[&line]);
            assert_reads(&format!("{text}\n{text}"), &[&line, &line]);
        }
        assert_reads(&grid(&line, ".", ""), &[&line]);
        assert_reads(&grid(&line, "0", " ").to_lowercase(), &[&line]);
        assert_reads(&numbers(&line, "0", " ").replace('\n', " "), &[&line]);
        assert_reads(&line.replace('.', "0"), &[&line]);
    }
}

#[test]
fn large_grids_take_every_alphabet() {
    for (side, alphabet) in [
        (12, "0123456789AB"),
        (12, "ABCDEFGHIJKL"),
        (16, "0123456789abcdef"),
        (16, "ABCDEFGHIJKLMNOP"),
        (25, "ABCDEFGHIJKLMNOPQRSTUVWXY"),
        (25, "0123456789ABCDEFGHIJKLMNO"),
    ] {
        let line = pattern(side);
        let respell =
            |c: char| c.to_digit(36).map_or('.', |d| alphabet.as_bytes()[d as usize - 1].into());
        let text: String = line.chars().map(respell).collect();
        assert_reads(&text, &[&line]);
        assert_reads(&grid(&text, "-", ""), &[&line]);
    }
    let two_each: String =
        pattern(16).chars().map(|c| format!("{:02}", c.to_digit(36).unwrap_or(0))).collect();
    assert_reads(&two_each, &[&pattern(16)]);
}

#[test]
fn sixteen_small_lines_are_not_one_large_grid() {
    assert_reads(&".321..3..4..21..\n".repeat(16), &[".321..3..4..21.."; 16]);
}

#[test]
fn frames_labels_and_brackets_are_not_cells() {
    let boxed = |row: &str| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    for blank in [".", " ", "-"] {
        let lines = rows(PUZZLE, blank, " ");
        let bands = lines.chunks(3).map(|band| each_row(&band.join("\n"), boxed));
        let drawn = bands.collect::<Vec<_>>().join("+-------+-------+-------+\n");
        assert_reads(&drawn, &[PUZZLE]);
        assert_reads(
            &drawn.replace('|', "│").replace("-------", "───────").replace('+', "┼"),
            &[PUZZLE],
        );
    }
    let labelled = rows(PUZZLE, ".", " ")
        .into_iter()
        .zip(1..)
        .map(|(row, n)| format!("{n} {}\n", boxed(&row)));
    assert_reads(
        &format!("    1 2 3   4 5 6   7 8 9\n{}", labelled.collect::<String>()),
        &[PUZZLE],
    );
    let table = each_row(&grid(PUZZLE, " ", " | "), |row| format!("| {row} |"));
    assert_reads(&format!("{}|\n{}|\n{table}", "|   ".repeat(9), "|---".repeat(9)), &[PUZZLE]);
    let arrays = format!("board = [[{}]]", rows(PUZZLE, "0", ", ").join("],\n  ["));
    assert_reads(&arrays, &[PUZZLE]);
    assert_reads(&arrays.replace('\n', ""), &[PUZZLE]);
    assert_reads(&rows(PUZZLE, ".", "").join("/"), &[PUZZLE]);
    assert_reads(&rows(PUZZLE, "0", "").join(" "), &[PUZZLE]);
}

#[test]
fn a_spreadsheet_may_add_margins_quotes_and_points() {
    let table = grid(PUZZLE, "", ",");
    let indexed: String =
        table.lines().enumerate().map(|(i, row)| format!("{i},{row}\n")).collect();
    assert_reads(&format!(",0,1,2,3,4,5,6,7,8\n{indexed}"), &[PUZZLE]);
    assert_reads(&format!("0,1,2,3,4,5,6,7,8\n{table}"), &[PUZZLE]);
    assert_reads(&table.replace('6', "6E+00"), &[PUZZLE]);
    assert_reads(&each_row(&table, |row| format!("{row},")), &[PUZZLE]);
    assert_reads(&each_row(&table, |row| format!(",,{row},")), &[PUZZLE]);
    assert_reads(
        &format!("sep=,\nSunday,,,,,,,,\n,,,,,,,,\n{table},,,,,,,,\n,,,,,,,,\n"),
        &[PUZZLE],
    );
    assert_reads(&format!("9,,,,,,,,\n{table}"), &[PUZZLE]);
    assert_reads(&format!("A,B,C,D,E,F,G,H,I\n{table}"), &[PUZZLE]);
    assert_reads(&format!("{table},,,,,,,,\n{}", grid(OTHER, "", ",")), &[PUZZLE, OTHER]);
    assert_reads(&each_row(&grid(PUZZLE, "", "\",\""), |row| format!("\"{row}\"")), &[PUZZLE]);
    assert_reads(&each_row(&grid(PUZZLE, "0", ".0,"), |row| format!("{row}.0")), &[PUZZLE]);
}

#[test]
fn an_empty_row_or_column_keeps_its_place() {
    for empty in [0, 4, 8] {
        let erased = |is_erased: &dyn Fn(usize) -> bool| -> String {
            PUZZLE.chars().enumerate().map(|(i, c)| if is_erased(i) { '.' } else { c }).collect()
        };
        for line in [erased(&|i| i / 9 == empty), erased(&|i| i % 9 == empty)] {
            for (blank, separator) in [("", "\t"), ("", ","), ("-", ""), (" ", ""), ("*", " ")] {
                assert_reads(&grid(&line, blank, separator), &[&line]);
            }
        }
    }
}

#[test]
fn titles_and_full_width_digits_change_nothing() {
    let text = grid(PUZZLE, "0", "");
    for title in [
        "Grid 01",
        "Sudoku",
        "Puzzle #12",
        "2024-01-15",
        "No. 1234",
        "17",
        "数独",
        "SUDOKU 123",
        "Source: https://example.org/a",
    ] {
        assert_reads(&format!("{title}\n{text}{title}\n{text}"), &[PUZZLE, PUZZLE]);
        assert_reads(&format!("{title}\n\n{PUZZLE}\n"), &[PUZZLE]);
    }
    let wide = |c: char| if c == '\n' { c } else { char::from_u32(c as u32 + 0xfee0).unwrap() };
    assert_reads(&text.chars().map(wide).collect::<String>(), &[PUZZLE]);
    assert_reads(&PUZZLE.replace("...", "…"), &[PUZZLE]);
    assert_reads(&text.replace('\n', "\n\n"), &[PUZZLE]);
}

#[test]
fn entries_have_their_titles_and_lines() {
    let text = format!(
        "Monday\n{}\n{OTHER} # five ways\nid,name,puzzle\n7,\"Late, again\",{PUZZLE}\n",
        grid(PUZZLE, ".", "")
    );
    let found: Vec<_> =
        entries(text).into_iter().flatten().map(|e| (e.line, e.title.unwrap())).collect();
    assert_eq!(found, [(2, "Monday".into()), (12, "five ways".into()), (14, "Late, again".into())]);
}

#[test]
fn comments_may_stand_anywhere_in_a_list() {
    assert_reads(
        &format!("{PUZZLE}\n# 1. next\n// a\n% and more\n{OTHER}#last\n"),
        &[PUZZLE, OTHER],
    );
}

#[test]
fn solutions_are_not_further_puzzles() {
    let solution = plain::unique_solution(PUZZLE).unwrap();
    assert_reads(&format!("{solution},{PUZZLE}"), &[PUZZLE]);
    assert_reads(&format!("{PUZZLE}\n{solution}\n{OTHER}\n"), &[PUZZLE, OTHER]);
    assert_reads(
        &format!("{}Solution\n{}", grid(PUZZLE, ".", ""), grid(&solution, ".", "")),
        &[PUZZLE],
    );
    assert_reads(&format!("{OTHER}\n{PUZZLE}\n{solution}\n"), &[OTHER, PUZZLE, &solution]);
}

#[test]
fn a_wrapped_sukaku_is_one_puzzle() {
    let line = format::write(format::Format::Sukaku, &format::read_one(OTHER).unwrap()).unwrap();
    let wrapped: Vec<&str> = (0..9).map(|row| &line[81 * row..][..81]).collect();
    assert_eq!(format::read_one(&wrapped.join("\n")), format::read_one(&line));
}

#[test]
fn simple_sudokus_moves_are_applied() {
    let entry = format::read_one(&format!("{}\nI042\nI056\nI050\nE06003\n", grid(PUZZLE, ".", "")))
        .unwrap();
    assert_eq!(placed(&entry), format!("....2{}", ".".repeat(76)));
    assert_eq!(format!("{:?}", entry.grid().removed()), "[(3)r1c7]");
}
