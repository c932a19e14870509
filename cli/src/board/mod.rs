//! Draws a grid for a terminal. Nothing depends on colour alone.

mod cell;
mod key;
mod strokes;

use std::iter::repeat_n;
use std::sync::atomic::{AtomicBool, Ordering};

use console::{Alignment, Style, measure_text_width, pad_str};
use nonet_core::draw::{self, Borders, Figure, Piece};
use nonet_core::grid::{Cell, CellSet, DigitSet, Grid};

use self::strokes::Stroke;

static IS_ASCII: AtomicBool = AtomicBool::new(false);

/// Has every board from now on drawn in ASCII, or not.
pub fn set_ascii(is_ascii: bool) {
    IS_ASCII.store(is_ascii, Ordering::Relaxed);
}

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

/// The board, and under it any rules besides the classic ones.
pub fn draw(grid: &Grid, extras: &Extras) -> String {
    let (rules, painter) = (grid.rules(), Painter::new(grid, extras));
    let label = |text: &str| match extras.has_labels {
        true => Style::new().dim().apply_to(format!("{text:>2} ")).to_string(),
        false => String::new(),
    };
    let boxes = Borders::of(rules);
    // Without cages, the boxes are all the walls that there are.
    let cages = painter.has_cages.then(|| Borders::of_cages(rules));
    let is_spaced = painter.has_cages || !grid.geometry().has_plain_boxes();
    let [lines, walls] = [&boxes, cages.as_ref().unwrap_or(&boxes)].map(if is_spaced {
        Borders::spaced_text_lines
    } else {
        Borders::text_lines
    });

    let mut drawn = String::new();
    if extras.has_labels {
        let numbers = lines[0].pieces.iter().map(|piece| painter.column_number(*piece));
        let heading = label("") + &numbers.collect::<String>();
        drawn += &format!("{}\n", Style::new().dim().apply_to(heading.trim_end()));
    }
    for (place, (line, wall_line)) in lines.iter().zip(walls).enumerate() {
        let row_below = lines.get(place + 1).and_then(|next| next.row);
        drawn += &label(&line.row.map(|row| (row + 1).to_string()).unwrap_or_default());
        let pieces = line.pieces.iter().zip(wall_line.pieces);
        drawn.extend(pieces.map(|(piece, wall)| painter.paint(*piece, wall, row_below)));
        drawn.push('\n');
    }
    if IS_ASCII.load(Ordering::Relaxed) {
        drawn = drawn.chars().map(strokes::to_ascii).collect();
    }
    drawn + &key::of(grid)
}

/// The grid and nothing else.
pub fn plain(grid: &Grid) -> String {
    draw(grid, &Extras::default())
}

struct Painter<'a> {
    grid: &'a Grid,
    has_cages: bool,
    /// Whether every cell has room on both sides for the mark of a diagonal or a window.
    has_marks: bool,
    cells: Vec<String>,
    /// The totals that stand on the line above each cell.
    totals: Vec<String>,
    /// Of each column, with the marks.
    widths: Vec<usize>,
}

impl<'a> Painter<'a> {
    fn new(grid: &'a Grid, extras: &Extras) -> Self {
        let (size, has_cages) = (grid.size(), !grid.rules().cages().is_empty());
        let has_marks = size.cells().any(|cell| cell::house_marks(grid, cell) != [' '; 2]);
        let clashing = grid.clashes().flat_map(|clash| clash.cells);
        let in_broken_rule = grid.breaches().into_iter().flat_map(|breach| breach.cells);
        let at_fault: CellSet =
            clashing.chain(in_broken_rule.filter(|&cell| grid.value(cell).is_some())).collect();
        let text = |cell| cell::text(grid, cell, extras, at_fault.contains(cell));
        let (cells, totals): (Vec<String>, _) = (size.cells().map(text).collect(), totals(grid));
        // Cages read best in cells that are nearly square, where 80 columns have room for those.
        let least = if has_cages && size.get() <= 12 { 5 } else { 0 };
        let width = |index: usize| {
            let marks = if has_marks { 2 } else { 0 };
            (measure_text_width(&cells[index]) + marks).max(measure_text_width(&totals[index]))
        };
        let column_width =
            |col| (col..size.cell_count()).step_by(size.get()).map(width).fold(least, usize::max);
        let widths = (0..size.get()).map(column_width).collect();
        Self { grid, has_cages, has_marks, cells, totals, widths }
    }

    /// `piece` is of the boxes' borders, and `wall` is the same place among the cages' walls.
    fn paint(&self, piece: Piece, wall: Piece, row_below: Option<usize>) -> String {
        match (piece, wall) {
            (Piece::Cell(cell), _) => self.cell(cell),
            (Piece::Bar { is_thick }, Piece::Bar { is_thick: is_wall }) => {
                self.stroke(is_thick, is_wall).down().to_string()
            }
            (Piece::Rule { col, is_thick }, Piece::Rule { is_thick: is_wall, .. }) => {
                let below = row_below.map(|row| self.grid.size().index(Cell::new(row, col)));
                let total = below.map_or("", |index| &self.totals[index]);
                let rest = self.widths[col] - measure_text_width(total);
                total
                    .chars()
                    .chain(repeat_n(self.stroke(is_thick, is_wall).across(), rest))
                    .collect()
            }
            (Piece::Corner(thick), Piece::Corner(walls)) => {
                strokes::corner([0, 1, 2, 3].map(|way| self.stroke(thick[way], walls[way])))
                    .to_string()
            }
            _ => unreachable!("borders and walls have their pieces in the same places"),
        }
    }

    fn stroke(&self, parts_boxes: bool, is_wall: bool) -> Stroke {
        match (parts_boxes && self.has_cages, is_wall) {
            (true, true) => Stroke::Heavy,
            (true, false) => Stroke::HeavyDashed,
            (false, true) => Stroke::Light,
            (false, false) => Stroke::Blank,
        }
    }

    fn cell(&self, cell: Cell) -> String {
        let (text, width) = (&self.cells[self.grid.size().index(cell)], self.widths[cell.col()]);
        if !self.has_marks {
            return centred(text, width);
        }
        let [left, right] =
            cell::house_marks(self.grid, cell).map(|mark| Style::new().green().apply_to(mark));
        format!("{left}{}{right}", centred(text, width - 2))
    }

    fn column_number(&self, piece: Piece) -> String {
        match piece {
            Piece::Rule { col, .. } => centred(&(col + 1).to_string(), self.widths[col]),
            _ => " ".to_owned(),
        }
    }
}

/// The totals of each cell, of which a broken one has a `!`.
fn totals(grid: &Grid) -> Vec<String> {
    let mut totals = vec![String::new(); grid.size().cell_count()];
    for shape in draw::shapes(grid.rules()) {
        let Figure::Label(label) = shape.figure else { continue };
        let total = match grid.rules().list()[shape.rule].is_broken(grid) {
            true => Style::new().red().apply_to(label.text + "!"),
            false => Style::new().magenta().apply_to(label.text),
        };
        let text = &mut totals[grid.size().index(label.cell)];
        *text += &format!("{}{total}", if text.is_empty() { "" } else { "," });
    }
    totals
}

fn centred(text: &str, width: usize) -> String {
    pad_str(text, width, Alignment::Center, None).into_owned()
}
