//! The shapes of a puzzle's rules, in ink on a page.

use super::shapes::{Font, Ink, Length, Shape, Style};
use crate::draw::{self, CELL_SIDE, Figure, Label, Path, Pen, Point};
use crate::grid::Rules;

/// An office printer may lose a line finer than this.
const FINEST_LINE: Length = 4;

/// For a grid with this top left corner, and cells of this side.
pub(super) fn of(rules: &Rules, (left, top): (Length, Length), cell: Length) -> Vec<Shape> {
    let scaled = |length: i32| (length * cell + CELL_SIDE / 2) / CELL_SIDE;
    let at = |(x, y): Point| (left + scaled(x), top + scaled(y));
    let placed = |paths: Vec<Path>| -> Vec<Path> {
        paths.into_iter().map(|path| path.into_iter().map(at).collect()).collect()
    };
    let inked = |shape: draw::Shape| match shape.figure {
        Figure::Shade(loops) => Shape::Loops(Ink::Tint, placed(loops)),
        Figure::Stroke(pen, paths) => {
            let (ink, paths) = match pen {
                Pen::Dashed => (Ink::Black, paths.iter().flat_map(|it| draw::dashes(it)).collect()),
                Pen::Pale => (Ink::LightGrey, paths),
            };
            Shape::Lines { ink, width: scaled(pen.width()).max(FINEST_LINE), paths: placed(paths) }
        }
        Figure::Label(Label { start, text, .. }) => {
            let style = Style { font: Font::Bold, size: scaled(Label::FONT_SIZE), ink: Ink::Black };
            let (x, y) = at(start);
            Shape::Text { style, x, y, text }
        }
    };
    draw::shapes(rules).into_iter().map(inked).collect()
}
