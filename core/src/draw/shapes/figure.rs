//! The things that a rule's picture is made of.

use std::fmt::Write;

use crate::grid::Cell;
use crate::grid::look::Tone;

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
    /// Opaque paint. A ring is a wide dot with a narrower one on top.
    Mark(Tone, Mark),
}

/// The form of some opaque paint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Lines of this width, with round ends and corners. A line from a point to itself is a dot.
    Line(i32, Vec<Path>),
    /// All within these loops.
    Patch(Vec<Path>),
    /// Digits or letters.
    Text {
        /// The middle of its baseline.
        foot: Point,
        /// The size of its font.
        size: i32,
        /// What it says, which is never a stranger's text.
        text: String,
    },
}

/// The order of painting, in which nothing hides a smaller thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The tints of whole cells.
    Ground,
    /// Their edges and hatching.
    Hatching,
    /// The circles at the ends of lines.
    Ring,
    /// Wide lines, the widest first.
    Band(std::cmp::Reverse<i32>),
    /// The circle or square behind a digit.
    Token,
    /// Thin lines.
    Thread,
    /// Cages and diagonals.
    Outline,
    /// What covers the grid's lines, or stands outside the grid. All else lies beneath those lines.
    Top,
}

/// The height of a digit or a capital, in hundredths of its font's size.
pub const CAPITAL_HEIGHT: i32 = 72;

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
                // Some programs paint nothing for a line of no length.
                Some(last) if last == (x, y) => write!(text, "h.1"),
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

pub(super) fn middle_of(cell: Cell) -> Point {
    moved(corner_of(cell), (1, 1), CELL_SIDE / 2)
}

/// The point after so many of these steps.
pub(super) fn moved((x, y): Point, (across, down): Point, times: i32) -> Point {
    (x + across * times, y + down * times)
}

/// The point at this distance from one point towards another.
pub(super) fn towards(from: Point, to: Point, distance: i32) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).isqrt().max(1);
    (from.0 + across * distance / length, from.1 + down * distance / length)
}

pub(super) fn line(tone: Tone, width: i32, paths: Vec<Path>) -> Figure {
    Figure::Mark(tone, Mark::Line(width, paths))
}

pub(super) fn dots(tone: Tone, width: i32, middles: impl IntoIterator<Item = Point>) -> Figure {
    line(tone, width, middles.into_iter().map(|middle| vec![middle; 2]).collect())
}

pub(super) fn patch(tone: Tone, loops: Vec<Path>) -> Figure {
    Figure::Mark(tone, Mark::Patch(loops))
}

pub(super) fn text(tone: Tone, (x, y): Point, size: i32, text: String) -> Figure {
    Figure::Mark(tone, Mark::Text { foot: (x, y + size * CAPITAL_HEIGHT / 200), size, text })
}

/// The loop that reaches so far across and down from its middle.
pub(super) fn rectangle((x, y): Point, (across, down): Point) -> Path {
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    corners.map(|(right, below)| (x + right * across, y + below * down)).into()
}

/// The two barbs of an arrow that comes from a point, each reaching so far back and aside.
pub(super) fn arrowhead(from: Point, tip: Point, reach: i32) -> Path {
    let neck = towards(tip, from, reach);
    let aside = (tip.1 - neck.1, neck.0 - tip.0);
    vec![moved(neck, aside, 1), tip, moved(neck, aside, -1)]
}

pub(super) type Figures = Vec<(Layer, Figure)>;

pub(super) fn on(layer: Layer, figures: impl IntoIterator<Item = Figure>) -> Figures {
    figures.into_iter().map(|figure| (layer, figure)).collect()
}
