//! A grid in ink: its lines, its rules and its digits.

use super::shapes::{Area, Font, Ink, Length, Shape, Style};
use super::{Options, rule_shapes};
use crate::draw::{Borders, Edges, Margin, Placement, has_tight_marks};
use crate::grid::{Grid, Rules, Size, Symbols};

/// The grid within a square. Givens are bold, and the other digits lighter.
pub(super) fn of(grid: &Grid, square: Area, options: &Options) -> Vec<Shape> {
    let (placement, is_large) = (placement(grid.rules(), square), options.large_print);
    let (cell, corner) =
        (placement.cell as Length, (placement.left as Length, placement.top as Length));
    // Thinner lines and smaller digits keep clear of the totals.
    let is_tight = has_tight_marks(grid.rules());
    let strong = (square.width / 150).clamp(9, 22) * if is_large { 3 } else { 2 } / 2;
    let strong = strong.min(cell / if is_tight { 16 } else { 8 });
    let [mut shapes, over] = rule_shapes::of(grid.rules(), corner, cell);
    let borders = Borders::of(grid.rules());
    let fine = lines(placement, &borders, Edges::All, (strong / 3).max(3));
    shapes.push(Shape::Rectangles(if is_large { Ink::DarkGrey } else { Ink::Grey }, fine));
    shapes.push(Shape::Rectangles(Ink::Black, lines(placement, &borders, Edges::Thick, strong)));
    shapes.extend(over);
    let is_wide = options.symbols == Symbols::Numbers && grid.size() > Size::NINE;
    let percent = match (is_wide || is_tight, is_large) {
        (true, _) => 55,
        (false, false) => 62,
        (false, true) => 78,
    };
    let height = cell * percent / 100;
    for (font, ink) in [(Font::Bold, Ink::Black), (Font::Plain, Ink::DarkGrey)] {
        let digits = grid.filled().filter(|at| grid.is_given(at.cell) == (font == Font::Bold));
        let placed = digits.map(|at| {
            let (x, y) = placement.centre(at.cell);
            // A digit is about 0.72 of its font's size high.
            (x as Length, y as Length + height * 36 / 100, options.symbols.show(at.digit))
        });
        shapes.push(Shape::Digits(Style { font, size: height, ink }, placed.collect()));
    }
    shapes
}

/// A grid shrinks to make room for the clues outside it.
pub(super) fn placement(rules: &Rules, square: Area) -> Placement {
    let corner = (square.x as usize, square.y as usize);
    Margin::of(rules).fit(rules.size(), corner, square.width as usize)
}

fn lines(grid: Placement, borders: &Borders, edges: Edges, thickness: Length) -> Vec<Area> {
    let area = |run| {
        let ((x, y), (width, height)) = grid.rectangle(run, thickness as usize);
        let [x, y, width, height] = [x, y, width, height].map(|length| length as Length);
        Area { x, y, width, height }
    };
    borders.runs(edges).into_iter().map(area).collect()
}
