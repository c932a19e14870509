//! The shapes of a puzzle's rules, in ink on a page.

use super::shapes::{Font, Ink, Length, Shape, Style};
use crate::draw::{self, CELL_SIDE, Figure, Label, Layer, Mark, Path, Pen, Point};
use crate::grid::Rules;

/// An office printer may lose a line finer than this.
const FINEST_LINE: Length = 4;

/// What lies beneath the lines and what lies over them, for a grid with this top left corner, and
/// cells of this side.
pub(super) fn of(rules: &Rules, (left, top): (Length, Length), cell: Length) -> [Vec<Shape>; 2] {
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
            let width = scaled(pen.width()).max(FINEST_LINE);
            Shape::Lines { ink, width, is_round: false, paths: placed(paths) }
        }
        Figure::Label(Label { start, text, .. }) => {
            let style = Style { font: Font::Bold, size: scaled(Label::FONT_SIZE), ink: Ink::Black };
            let (x, y) = at(start);
            Shape::Text { style, x, y, text }
        }
        Figure::Mark(tone, mark) => match (Ink::Of(tone), mark) {
            (ink, Mark::Line(width, paths)) => {
                let width = scaled(width).max(FINEST_LINE);
                Shape::Lines { ink, width, is_round: true, paths: placed(paths) }
            }
            (ink, Mark::Patch(loops)) => Shape::Loops(ink, placed(loops)),
            (ink, Mark::Text { foot, size, text }) => {
                let (style, (x, y)) =
                    (Style { font: Font::Bold, size: scaled(size), ink }, at(foot));
                Shape::Digits(style, vec![(x, y, text)])
            }
        },
    };
    let mut layers = [Vec::new(), Vec::new()];
    for shape in draw::shapes(rules) {
        layers[usize::from(shape.layer == Layer::Top)].push(inked(shape));
    }
    layers
}
