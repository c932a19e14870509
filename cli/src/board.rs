//! Draws a grid for a terminal. Nothing depends on colour alone.

use console::{Alignment, Style, measure_text_width, pad_str};
use nonet_core::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size};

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
    let rule = |[left, middle, right]: [&str; 3]| {
        let stacks = widths.chunks(size.box_cols()).map(|stack| "─".repeat(stack.iter().sum()));
        format!("{}{left}{}{right}\n", label(""), stacks.collect::<Vec<_>>().join(middle))
    };

    let mut drawn = String::new();
    if extras.has_labels {
        let numbers: Vec<String> = (1..=size.get()).map(|col| col.to_string()).collect();
        let heading = label("") + &row(&numbers, &widths, size, " ");
        drawn += &format!("{}\n", Style::new().dim().apply_to(heading.trim_end()));
    }
    for (index, cells) in cells.chunks(size.get()).enumerate() {
        if index.is_multiple_of(size.box_rows()) {
            drawn += &rule(if index == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] });
        }
        drawn +=
            &format!("{}{}\n", label(&(index + 1).to_string()), row(cells, &widths, size, "│"));
    }
    drawn + &rule(["└", "┴", "┘"])
}

/// The grid and nothing else.
pub fn plain(grid: &Grid) -> String {
    draw(grid, &Extras::default())
}

fn row(cells: &[String], widths: &[usize], size: Size, bar: &str) -> String {
    let padded =
        cells.iter().zip(widths).map(|(text, &w)| pad_str(text, w, Alignment::Center, None));
    let padded: Vec<_> = padded.collect();
    let stacks: Vec<String> = padded.chunks(size.box_cols()).map(|stack| stack.concat()).collect();
    format!("{bar}{}{bar}", stacks.join(bar))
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
