//! HoDoKu's library line: `:technique:digits:grid:removed:eliminations:placements:extra`.

use nonet_messages::t;

use super::entry::Content;
use super::error::{malformed, quoted};
use super::symbols::Layout;
use super::{Entry, ReadError};
use crate::grid::{Candidate, Cell, Digit, Size};

const SIZE: Size = Size::NINE;

/// `None` unless the line has this format. The step's answer in its last fields is not applied.
pub(super) fn read(line: &str) -> Option<Result<Entry, ReadError>> {
    let fields: Vec<&str> = line.trim().strip_prefix(':')?.splitn(5, ':').collect();
    let [technique, _, cells, removed, _] = fields[..] else { return None };
    technique.starts_with(|c: char| c.is_ascii_digit()).then(|| position(cells, removed))
}

/// The position must be 9×9.
pub(super) fn write(entry: &Entry) -> String {
    let cell = |content| match content {
        Content::Given(digit) => digit.to_string(),
        Content::Placed(digit) => format!("+{digit}"),
        Content::Open(_) => ".".to_owned(),
    };
    let triple =
        |gone: &Candidate| format!("{}{}{}", gone.digit, gone.cell.row() + 1, gone.cell.col() + 1);
    let cells: String = entry.cells().into_iter().map(cell).collect();
    let removed: Vec<String> = entry.grid().removed().iter().map(triple).collect();
    format!(":0000:x:{cells}:{}::\n", removed.join(" "))
}

fn position(cells: &str, removed: &str) -> Result<Entry, ReadError> {
    let mut is_placed = false;
    let mut contents = Vec::new();
    for symbol in cells.chars() {
        match (symbol, Digit::from_symbol(symbol).filter(|digit| digit.get() <= SIZE.get())) {
            ('+', _) => {}
            (_, Some(digit)) if is_placed => contents.push(Content::Placed(digit)),
            (_, Some(digit)) => contents.push(Content::Given(digit)),
            ('.' | '0', _) => contents.push(Content::BLANK),
            _ => {
                let index = contents.len().min(SIZE.cell_count() - 1);
                return Err(Layout::on_one_line(SIZE).not_a_digit(index, &symbol.to_string()));
            }
        }
        is_placed = symbol == '+';
    }
    if contents.len() != SIZE.cell_count() {
        return Err(malformed(t!(read_hodoku_cell_count, count = contents.len())));
    }
    let mut entry = Entry::of_cells(SIZE, contents);
    let mut grid = entry.grid();
    for text in removed.split_whitespace() {
        let gone = candidate(text)
            .ok_or_else(|| malformed(t!(read_hodoku_candidate, text = quoted(text))))?;
        grid.set_candidate(gone.cell, gone.digit, false);
    }
    entry.list_candidates_of(&grid);
    Ok(entry)
}

fn candidate(triple: &str) -> Option<Candidate> {
    let number = |byte: u8| char::from(byte).to_digit(10).map(|value| value as usize);
    let &[digit, row, col] = triple.as_bytes() else { return None };
    Some(Cell::numbered(number(row)?, number(col)?)?.with(SIZE.digit(number(digit)?)?))
}
