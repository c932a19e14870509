//! Our SudokuPad links, read as its loader reads them, with none of our own readers.

use nonet_core::format::{self, Entry, Format};
use nonet_core::game::{Board, Change, Layer};
use nonet_core::grid::{Cell, Digit, DigitSet, Puzzle, Size};
use nonet_testkit::data::count;
use nonet_testkit::grids;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use crate::properties::Dice;
use crate::{PUZZLE, assert_reads};

/// The cells of the entry's link, in row order.
fn loaded(entry: &Entry) -> Vec<Value> {
    let link = format::write(Format::Sudokupad, entry).unwrap();
    let payload = link.trim_end().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let payload = percent_decode_str(payload).decode_utf8().unwrap();
    let text = String::from_utf16(&lz_str::decompress_from_base64(&payload).unwrap()).unwrap();
    // The loader takes a payload that does not grow for one that was never packed.
    assert!(text.len() >= payload.len(), "{link}");
    let puzzle: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(puzzle["size"], entry.puzzle.size().get());
    let rows = puzzle["grid"].as_array().unwrap().iter();
    rows.flat_map(|row| row.as_array().unwrap().clone()).collect()
}

fn givens(cells: &[Value]) -> String {
    let symbol = |cell: &Value| match cell["value"].as_u64().filter(|_| cell["given"] == true) {
        Some(value) => char::from_digit(value as u32, 36).unwrap().to_ascii_uppercase(),
        None => '.',
    };
    cells.iter().map(symbol).collect()
}

#[test]
fn every_link_loads_as_its_puzzle() {
    let of_any_size = (0..count(70, 700)).map(|seed| Dice::new(seed).puzzle(Size::ALL[seed % 7]));
    let others = of_any_size.chain(Size::ALL.map(Puzzle::empty)).map(|puzzle| puzzle.to_string());
    for line in grids::nine().take(count(5_000, 100_000)).chain(others) {
        assert_eq!(givens(&loaded(&line.parse::<Puzzle>().unwrap().into())), line);
    }
}

#[test]
fn removed_candidates_and_digits_travel_as_centre_marks() {
    // The peers of r1c5 allow 2, 6 and 8.
    let (puzzle, cell, two) =
        (PUZZLE.parse::<Puzzle>().unwrap(), Cell::new(0, 4), Digit::new(2).unwrap());
    let sukaku = Entry::from(puzzle.clone().with_removed([cell.with(two)]));
    assert_eq!(loaded(&sukaku)[4]["centerPencilMarks"], json!([6, 8]));

    let mut board = Board::new(Size::NINE);
    board.apply(&Change::Notes { cell, layer: Layer::Struck, digits: DigitSet::of(two), on: true });
    board.apply(&Change::Digit { cell: Cell::new(8, 8), digit: Digit::new(4), was: None });
    let position = Entry::at_position(puzzle, board);
    let cells = loaded(&position);
    assert_eq!(
        [4, 80].map(|at| cells[at]["centerPencilMarks"].clone()),
        [json!([6, 8]), json!([4])]
    );
    assert_eq!(givens(&cells), PUZZLE);

    for entry in [sukaku, position] {
        let read = format::read_one(&format::write(Format::Sudokupad, &entry).unwrap()).unwrap();
        assert_eq!(
            (read.puzzle, read.placed, read.candidates),
            (entry.puzzle, entry.placed, entry.candidates)
        );
    }
}

#[test]
fn the_links_that_the_first_release_wrote_are_still_read() {
    assert_reads("https://sudokupad.app/scf154xe4VG7ZJVc6dHYj3HwpN6w0P", &[PUZZLE]);
    let sukaku = format::read_one("https://sudokupad.app/fpuzzlesN4Ig5gTglgJiBcBtRoxQG4FMB2CAuEArpgDQjoCGANsQgIwC%2BJwTLz4GOACjgMZRUAshQgBrAM4JEAJhIAWALoMFJFK3XNlqtjvUq1mwywUqQ4qAC9MCOQyA").unwrap();
    let gone = Cell::new(0, 3).with(Digit::new(3).unwrap());
    assert_eq!(sukaku.puzzle, "1...............".parse::<Puzzle>().unwrap().with_removed([gone]));
}
