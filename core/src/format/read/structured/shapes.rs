//! Whether a value has the shape of a grid: a line, a list of cells, a list of rows, or a list of
//! cells that each say where they are.

use nonet_messages::t;

use super::cells::{SMALLEST, Square, row, square};
use super::value::Value;
use crate::format::entry::Content;
use crate::format::error::{malformed, playable};
use crate::format::read::line;
use crate::format::symbols::{Layout, number};
use crate::format::{Entry, MAX_LINE_BYTES, ReadError};
use crate::grid::{Cell, LineError, Puzzle, Size};

/// Grids, each made when it is asked for.
pub(super) type Grids<'v> = Box<dyn Iterator<Item = Result<Entry, ReadError>> + 'v>;

/// The grids that this value is. `None` if it is none, though it may hold some further down.
pub(super) fn grids<'v>(value: &'v Value) -> Option<Grids<'v>> {
    match value {
        Value::Text(text) => in_text(text),
        Value::List(items) => of_placed(items.iter().map(placed_square))
            .map(one)
            .or_else(|| of_cells(items))
            .or_else(|| of_rows(items)),
        Value::Record(_) => by_keys(value).map(one),
        _ => None,
    }
}

/// A record with a key for each row, or for each cell, or for each clue: `"A1": 5`.
fn by_keys(record: &Value) -> Option<Result<Entry, ReadError>> {
    let count = record.members().len();
    let of_rows = || {
        let full_row = |item| row(item).filter(|row| row.len() == count);
        Size::new(count)
            .and_then(|_| record.items().map(full_row).collect::<Option<Vec<_>>>())
            .map(|rows| rows.concat())
    };
    if let Some(cells) =
        of_rows().or_else(|| Size::with_cell_count(count).and_then(|_| row(record)))
    {
        return Some(grid(Size::with_cell_count(cells.len())?, &cells));
    }
    let clue = |(key, value)| {
        let &[row @ b'A'..=b'I', col @ b'1'..=b'9'] = str::as_bytes(key) else { return None };
        Some(([row - b'@', col - b'0'].map(usize::from), square(value)?))
    };
    of_placed(record.members().iter().map(|(key, value)| clue((key, value))))
}

/// Whether it is as long as a row of some grid, and made of cells.
pub(super) fn is_row(value: &Value) -> bool {
    let only = if let [(_, only)] = value.members() { only } else { value };
    row(only).is_some_and(|cells| Size::new(cells.len()).is_some())
}

/// A line, or rows among other words.
fn in_text<'v>(whole: &str) -> Option<Grids<'v>> {
    let text = whole.trim();
    if text.len() > MAX_LINE_BYTES
        || (text.len() < SMALLEST.cell_count() && !Puzzle::has_code_mark(text))
    {
        return None;
    }
    // The parser of arrays leaves escapes as they are.
    let text = text.replace("\\n", "\n");
    let mut grids = match line::small_line(&text).or_else(|| line::with_spaces(whole)) {
        Some(puzzle) => vec![Ok(puzzle.into())],
        None => line::read(&text.replace(['\n', '\r'], " "), None),
    };
    if grids.is_empty() {
        let is_row = |line: &Value| {
            line.text().is_some_and(|text| text.contains(char::is_numeric) || !text.contains('-'))
                && row(line).is_some()
        };
        let rows: Vec<Value> =
            text.lines().map(|line| Value::Text(line.into())).filter(is_row).collect();
        grids.extend(of_rows(&rows)?);
    }
    Some(Box::new(grids.into_iter()))
}

/// The cells of one grid, or of several 9×9 ones in a row.
fn of_cells<'v>(items: &'v [Value]) -> Option<Grids<'v>> {
    let (count, nine) = (items.len(), Size::NINE.cell_count());
    let has_digit_key = |item: &Value| square(item).is_some_and(|square| !square.text.is_empty());
    let is_of_records = items.iter().any(|item| matches!(item, Value::Record(_)));
    if count == 0
        || !items.iter().all(|item| square(item).is_some())
        || (is_of_records && !items.iter().any(has_digit_key))
    {
        return None;
    }
    let size = match Size::with_cell_count(count) {
        Some(size) => size,
        None if count.is_multiple_of(nine) => Size::NINE,
        None if count.abs_diff(nine) <= 9 => {
            return Some(one(Err(malformed(LineError::Length(count).to_string()))));
        }
        None => return None,
    };
    let read =
        move |cells: &'v [Value]| grid(size, &cells.iter().filter_map(square).collect::<Vec<_>>());
    Some(Box::new(items.chunks(size.cell_count()).map(read)))
}

/// The rows of one grid, or of several below each other.
fn of_rows<'v>(items: &'v [Value]) -> Option<Grids<'v>> {
    let rows: Vec<Option<Vec<Square>>> = items.iter().take(Size::MAX_SIDE).map(row).collect();
    let is_usual = |&width: &usize| {
        2 * rows.iter().flatten().filter(|row| row.len() == width).count() > rows.len()
    };
    let side = rows.iter().flatten().map(Vec::len).find(is_usual)?;
    let count = items.len();
    // Sixteen cells with no digit above 4 are a whole grid, and so is any longer list of a grid's length.
    let digits = rows.iter().flatten().flatten().map(|square| number(&square.text).unwrap_or(side));
    let are_small_grids = side == SMALLEST.cell_count() && matches!(digits.max(), Some(1..=4));
    if are_small_grids || !(SMALLEST.get()..=Size::MAX_SIDE).contains(&side) || 2 * count <= side {
        return None;
    }
    let size = match playable(side) {
        Ok(size) if count.is_multiple_of(side) => size,
        _ if rows.iter().any(Option::is_none) => return None,
        Ok(_) => return Some(one(Err(malformed(t!(read_row_count, count, side))))),
        Err(error) if count == side => return Some(one(Err(error))),
        Err(_) => {
            return Some(one(Err(malformed(t!(read_no_such_size, rows = count, width = side)))));
        }
    };
    let read = move |rows: &'v [Value]| {
        let mut cells = Vec::new();
        for (item, number) in rows.iter().zip(1..) {
            match row(item) {
                Some(row) if row.len() == side => cells.extend(row),
                Some(row) => {
                    return Err(malformed(t!(read_row_width, number, width = row.len(), side)));
                }
                None => return Err(malformed(t!(read_row_unlike_others, number, side))),
            }
        }
        grid(size, &cells)
    };
    Some(Box::new(items.chunks(side).map(read)))
}

/// Cells that each give their row and column, counted from 0 or from 1. The grid is the smallest
/// that holds them.
fn of_placed<'v>(
    cells: impl ExactSizeIterator<Item = Option<([usize; 2], Square<'v>)>>,
) -> Option<Result<Entry, ReadError>> {
    if !(SMALLEST.get()..=Size::MAX_SIDE.pow(2)).contains(&cells.len()) {
        return None;
    }
    let cells: Vec<([usize; 2], Square)> = cells.collect::<Option<_>>()?;
    let places = || cells.iter().flat_map(|(place, _)| *place);
    let first = places().min()?.min(1);
    let top_digit =
        cells.iter().filter_map(|(_, square)| number(&square.text)).max().filter(|&top| top > 0)?;
    let reach = places().max()? + 1 - first;
    // Places that reach the edge of a grid settle its size, so a digit too large for it is a slip.
    let fills_nine = reach == Size::NINE.get();
    let size = Size::ALL
        .into_iter()
        .find(|size| size.get() >= reach && (fills_nine || size.get() >= top_digit))?;
    let mut squares: Vec<Option<Square>> = vec![None; size.cell_count()];
    for ([row, col], square) in cells {
        let (cell, text) = (Cell::new(row - first, col - first), square.text.clone());
        if squares[size.index(cell)].replace(square).is_some_and(|earlier| earlier.text != text) {
            return Some(Err(malformed(t!(read_cell_twice, place = cell.in_words()))));
        }
    }
    Some(grid(size, &squares.into_iter().map(Option::unwrap_or_default).collect::<Vec<_>>()))
}

fn placed_square<'v>(value: &'v Value) -> Option<([usize; 2], Square<'v>)> {
    let place = |of: &Value| match of {
        Value::List(items) => Some([items.first()?.index()?, items.get(1)?.index()?]),
        _ => Some([
            of.get(&["row", "r", "y"])?.index()?,
            of.get(&["col", "column", "c", "x"])?.index()?,
        ]),
    };
    match value {
        Value::List(items) if items.len() == 3 => Some((place(value)?, square(&items[2])?)),
        Value::Record(_) => {
            Some((place(value.get(&["position", "pos"]).unwrap_or(value))?, square(value)?))
        }
        _ => None,
    }
}

fn grid(size: Size, cells: &[Square]) -> Result<Entry, ReadError> {
    // A `0` or an `X` may be a digit of the grid's alphabet. Any other blank is certain.
    let is_blank = |text: &str| !["0", "x", "X"].contains(&text) && number(text) == Some(0);
    let texts: Vec<&str> = cells
        .iter()
        .map(|square| if is_blank(&square.text) { "." } else { &square.text })
        .collect();
    let digits = Layout::on_one_line(size).read_cells(&texts)?;
    let content = |(digit, square): (&Option<_>, &Square)| match *digit {
        Some(digit) if square.is_players => Content::Placed(digit),
        Some(digit) => Content::Given(digit),
        None => {
            let notes = square.notes.into_iter().flat_map(Value::items);
            Content::Open(notes.filter_map(|note| size.digit(note.index()?)).collect())
        }
    };
    Ok(Entry::of_cells(size, digits.values().iter().zip(cells).map(content)))
}

fn one<'v>(grid: Result<Entry, ReadError>) -> Grids<'v> {
    Box::new([grid].into_iter())
}
