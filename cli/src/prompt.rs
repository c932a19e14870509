//! Asks for a grid row by row.

use std::io::{self, Write};

use nonet_core::format::{self, Entry};
use nonet_core::grid::{Cell, Puzzle, Size};

use crate::input::typed_line;
use crate::report::{Failure, Stop, remark};

const INTRODUCTION: &str = "\
Type the puzzle a row at a time, with . or 0 for an empty cell, or paste a whole line or a link.
For a size other than 9, type it first. \"back\" takes a row back.";

pub fn ask() -> Result<Entry, Stop> {
    remark(INTRODUCTION);
    let (mut size, mut rows) = (Size::NINE, Vec::new());
    while rows.len() < size.get() {
        write!(io::stderr(), "Row {}: ", rows.len() + 1)?;
        let ended = || Failure::bad_input("no-puzzle", "The input ended before the last row.");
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
        } else if let Err(complaint) = check(&line, &rows, size) {
            match format::read_one(text) {
                Ok(entry) if rows.is_empty() => return Ok(entry),
                _ => remark(&complaint),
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
        // The reader knows every way to write a row, but only as part of a grid.
        let repeated = format!("{}\n{}", size.get(), format!("{text}\n").repeat(size.get()));
        let read = format::read_one(&repeated).ok().filter(|entry| entry.puzzle.size() == size);
        let read = read.ok_or_else(|| {
            format!(
                "A row has {0} cells, each a digit from 1 to {0} or a dot. Try again.",
                size.get()
            )
        })?;
        for col in 0..size.get() {
            typed.set_given(Cell::new(row, col), read.puzzle.given(Cell::new(0, col)));
        }
    }
    // On a larger grid, one row is too little to tell the alphabet by.
    match typed.clash().filter(|_| size.get() <= 9) {
        Some(clash) => Err(format!("With that row, {clash}. Try again, or type \"back\".")),
        None => Ok(()),
    }
}
