//! Draws a grid for a terminal. Nothing depends on colour alone.

use console::{Alignment, Style, measure_text_width, pad_str};
use nonet_core::draw::{Borders, Piece};
use nonet_core::grid::{Cell, CellSet, Digit, DigitSet, Grid};

/// What to draw besides the digits.
#[derive(Default)]
pub struct Extras<'a> {
    /// Whether rows and columns are numbered.
    pub has_labels: bool,
    /// Cells to point at, with brackets.
    pub lit: CellSet,
    /// The small digits of an empty cell.
    pub notes: Option<&'a dyn Fn(Cell) -> DigitSet>,
}

/// Givens are bold, other digits coloured, and a digit that clashes has a `!`.
pub fn draw(grid: &Grid, extras: &Extras) -> String {
    let size = grid.size();
    let clashing: CellSet = grid.clashes().flat_map(|clash| clash.cells).collect();
    let cells: Vec<String> =
        size.cells().map(|cell| cell_text(grid, cell, extras, clashing.contains(cell))).collect();
    let column_width = |col: usize| {
        let column = cells.iter().skip(col).step_by(size.get());
        column.map(|text| measure_text_width(text)).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..size.get()).map(column_width).collect();
    let label = |text: &str| match extras.has_labels {
        true => Style::new().dim().apply_to(format!("{text:>2} ")).to_string(),
        false => String::new(),
    };
    let padded =
        |text: &str, col: usize| pad_str(text, widths[col], Alignment::Center, None).into_owned();
    let paint = |piece: &Piece| match *piece {
        Piece::Cell(cell) => padded(&cells[size.index(cell)], cell.col()),
        Piece::Bar { is_thick } => if is_thick { "│" } else { " " }.to_owned(),
        Piece::Rule { col, is_thick } => if is_thick { "─" } else { " " }.repeat(widths[col]),
        Piece::Corner(edges) => corner(edges).to_string(),
    };
    let column_number = |piece: &Piece| match *piece {
        Piece::Rule { col, .. } => padded(&(col + 1).to_string(), col),
        _ => " ".to_owned(),
    };

    let (lines, mut drawn) = (Borders::of(grid.rules()).text_lines(), String::new());
    if extras.has_labels {
        let heading = label("") + &lines[0].pieces.iter().map(column_number).collect::<String>();
        drawn += &format!("{}\n", Style::new().dim().apply_to(heading.trim_end()));
    }
    for line in lines {
        drawn += &label(&line.row.map(|row| (row + 1).to_string()).unwrap_or_default());
        drawn.extend(line.pieces.iter().map(paint));
        drawn.push('\n');
    }
    drawn
}

/// The grid and nothing else.
pub fn plain(grid: &Grid) -> String {
    draw(grid, &Extras::default())
}

fn corner([up, down, left, right]: [bool; 4]) -> char {
    let [neither, to_right, to_left, to_both] = match (up, down) {
        (false, false) => [' ', '╶', '╴', '─'],
        (false, true) => ['╷', '┌', '┐', '┬'],
        (true, false) => ['╵', '└', '┘', '┴'],
        (true, true) => ['│', '├', '┤', '┼'],
    };
    match (left, right) {
        (false, false) => neither,
        (false, true) => to_right,
        (true, false) => to_left,
        (true, true) => to_both,
    }
}

fn cell_text(grid: &Grid, cell: Cell, extras: &Extras, clashes: bool) -> String {
    let notes = extras.notes.map(|notes| notes(cell)).unwrap_or_default();
    let (text, style) = match grid.value(cell) {
        Some(digit) if grid.is_given(cell) => (digit.to_string(), Style::new().bold()),
        Some(digit) => (digit.to_string(), Style::new().cyan()),
        None if notes.is_empty() => ("·".to_owned(), Style::new().dim()),
        None => (
            format!("({})", String::from_iter(notes.iter().map(Digit::symbol))),
            Style::new().dim(),
        ),
    };
    let (before, after, style) = match (extras.lit.contains(cell), clashes) {
        (true, true) => ('[', '!', style.red()),
        (false, true) => (' ', '!', style.red()),
        (true, false) => ('[', ']', style.yellow()),
        (false, false) => (' ', ' ', style),
    };
    style.apply_to(format!("{before}{text}{after}")).to_string()
}
