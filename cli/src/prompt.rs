//! Asks for a grid row by row.

use std::io::{self, Write};

use nonet_core::format::{self, Entry};
use nonet_core::grid::{Cell, Puzzle, Size};
use nonet_messages::t;

use crate::report::{Failure, Stop, print_note};
use crate::stdin::typed_line;

pub fn ask() -> Result<Entry, Stop> {
    print_note(t!(prompt_introduction));
    let (mut size, mut rows) = (Size::NINE, Vec::new());
    while rows.len() < size.get() {
        write!(io::stderr(), "{} ", t!(prompt_row, number = rows.len() + 1))?;
        let ended = || Failure::bad_input("no-puzzle", t!(prompt_ended));
        let line = typed_line()?.ok_or_else(ended)?;
        let text = line.trim();
        if text.is_empty()
            || text.contains(['+', '─', '═']) && !text.contains(char::is_alphanumeric)
        {
            continue;
        }
        if text.eq_ignore_ascii_case("back") {
            rows.pop();
        } else if let (true, Ok(stated)) = (rows.is_empty() && text.len() < 6, text.parse()) {
            size = stated;
        } else if let Err(problem) = check(&line, &rows, size) {
            match format::read_one(text) {
                Ok(entry) if rows.is_empty() => return Ok(entry),
                _ => print_note(&problem),
            }
        } else {
            rows.push(line);
        }
    }
    let entry = format::read_one(&format!("{}\n{}", size.get(), rows.join("\n")));
    Ok(entry.map_err(|error| Failure::bad_input(error.code(), error))?)
}

/// Whether a row can follow these.
fn check(line: &str, rows: &[String], size: Size) -> Result<(), String> {
    let mut typed = Puzzle::empty(size);
    for (row, text) in rows.iter().map(String::as_str).chain([line]).enumerate() {
        // The row is repeated to fill a grid, because the reader takes only whole grids.
        let repeated = format!("{}\n{}", size.get(), format!("{text}\n").repeat(size.get()));
        let read = format::read_one(&repeated).ok().filter(|entry| entry.puzzle.size() == size);
        let read = read.ok_or_else(|| t!(prompt_bad_row, side = size.get()))?;
        for col in 0..size.get() {
            typed.set_given(Cell::new(row, col), read.puzzle.given(Cell::new(0, col)));
        }
    }
    // Above 9×9 a clash is not reported: one row does not show which alphabet is in use, so its
    // digits may have been misread.
    match typed.clash() {
        Some(clash) if size.get() <= 9 => Err(t!(prompt_clash, clash)),
        _ => Ok(()),
    }
}
