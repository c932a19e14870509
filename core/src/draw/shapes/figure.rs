//! The things that a rule's picture is made of.

use std::fmt::Write;

use crate::grid::Cell;

/// The side of a cell, in the units of every figure.
pub const CELL_SIDE: i32 = 100;

/// Across and down from the grid's top left corner.
pub type Point = (i32, i32);

/// Something to paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A pale tint within these loops. A hole's loop runs anticlockwise.
    Shade(Vec<Path>),
    /// Lines.
    Stroke(Pen, Vec<Path>),
    /// Small print in a cell's top left corner.
    Label(Label),
}

/// Points that are joined by straight lines. A loop ends with the point that it starts with.
pub type Path = Vec<Point>;

/// A sort of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// Fine, dark and dashed: a cage's outline.
    Dashed,
    /// Pale enough for a digit to be read over it: a diagonal.
    Pale,
}

impl Pen {
    /// The length of a dash, and of the gap after it.
    pub const DASH: (i32, i32) = (8, 6);

    /// The width of its line.
    #[inline]
    pub const fn width(self) -> i32 {
        match self {
            Self::Dashed => 2,
            Self::Pale => 4,
        }
    }
}

/// A cage's total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The cell that it stands in.
    pub cell: Cell,
    /// The left end of its baseline.
    pub start: Point,
    /// What it says.
    pub text: String,
}

impl Label {
    /// The size of its font.
    pub const FONT_SIZE: i32 = 26;

    /// How far down its cell a label's room reaches. Digits and notes keep below this.
    pub const BOTTOM: i32 = 28;
}

/// The `d` of an SVG `path`.
#[inline]
pub fn svg_path(paths: &[Path]) -> String {
    let mut text = String::new();
    for path in paths {
        for (place, &(x, y)) in path.iter().enumerate() {
            let _ = match place.checked_sub(1).map(|before| path[before]) {
                None => write!(text, "M{x} {y}"),
                _ if place + 1 == path.len() && (x, y) == path[0] => write!(text, "Z"),
                Some((last_x, _)) if last_x == x => write!(text, "V{y}"),
                Some((_, last_y)) if last_y == y => write!(text, "H{x}"),
                _ => write!(text, "L{x} {y}"),
            };
        }
    }
    text
}

/// The cell's top left corner.
#[inline]
pub(super) fn corner_of(cell: Cell) -> Point {
    (cell.col() as i32 * CELL_SIDE, cell.row() as i32 * CELL_SIDE)
}
