//! A grid as SVG. It has presentation attributes only, which a strict content security policy allows.

use nonet_messages::t;

use super::borders::{Borders, Direction, Edges};
use super::placement::Placement;
use super::shapes::{Margin, shapes};
use super::svg_shapes::rule_shapes;
use crate::grid::{Cell, Grid, Rules};

/// The side of a cell, in the picture's own units.
const CELL: usize = 40;

const GRID: Placement = Placement { left: 0, top: 0, cell: CELL };

/// The width of a box's line. The margin is the same, so the frame is never clipped.
const STRONG_LINE: usize = 2;

/// The grid's lines, rules and digits in `currentColor`, on no background and at no fixed size.
/// Givens are bold. The root has the class `grid-picture`.
pub fn svg(grid: &Grid) -> String {
    picture(grid, "", "")
}

/// The same picture in black on white and at a fixed size, for a file of its own.
pub(crate) fn svg_on_paper(grid: &Grid) -> String {
    let (left, top, side) = bounds(grid.rules());
    let attributes = format!(r##" width="{side}" height="{side}" color="#000""##);
    let paper =
        format!(r##"<rect x="-{left}" y="-{top}" width="{side}" height="{side}" fill="#fff"/>"##);
    picture(grid, &attributes, &paper)
}

fn picture(grid: &Grid, attributes: &str, background: &str) -> String {
    let size = grid.size();
    let ((left, top, side), borders) = (bounds(grid.rules()), Borders::of(grid.rules()));
    let [beneath, over] = rule_shapes(&shapes(grid.rules()), CELL);
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="grid-picture" role="img" "#,
            r#"aria-label="{label}" viewBox="-{left} -{top} {side} {side}"{attributes}>"#,
            r#"{background}{beneath}<g fill="none" stroke="currentColor" stroke-linecap="square">"#,
            r#"<path stroke-opacity=".3" d="{cell_lines}"/>"#,
            r#"<path stroke-width="{strong}" d="{box_lines}"/></g>{over}"#,
            r#"<g fill="currentColor" font-family="system-ui,sans-serif" font-size="24" "#,
            r#"text-anchor="middle"><g font-weight="600">{givens}</g>{placed}</g></svg>"#,
        ),
        label = t!(picture_label, size),
        side = side,
        strong = STRONG_LINE,
        attributes = attributes,
        background = background,
        left = left,
        top = top,
        beneath = beneath,
        over = over,
        cell_lines = path(&borders, Edges::Thin),
        box_lines = path(&borders, Edges::Thick),
        givens = digits(grid, true),
        placed = digits(grid, false),
    )
}

/// How far the picture reaches left of the grid and above it, and its side.
fn bounds(rules: &Rules) -> (usize, usize, usize) {
    let margin = Margin::of(rules);
    let [left, top, span] = [margin.left, margin.top, margin.span].map(|it| it * CELL / 100);
    (left + STRONG_LINE, top + STRONG_LINE, rules.size().get() * CELL + span + 2 * STRONG_LINE)
}

fn path(borders: &Borders, edges: Edges) -> String {
    let mut path = String::new();
    for run in borders.runs(edges) {
        let ((x, y), length) = (GRID.start(run), run.length * CELL);
        let command = if run.direction == Direction::Across { 'h' } else { 'v' };
        path += &format!("M{x} {y}{command}{length}");
    }
    path
}

/// The givens or the other digits, as one `text` a row with a place for each character.
fn digits(grid: &Grid, given: bool) -> String {
    /// How far below the centre of a cell its digit's baseline lies.
    const BASELINE_DROP: usize = 9;
    let side = grid.size().get();
    let row_text = |row: usize| {
        let (places, symbols): (Vec<String>, String) = (0..side)
            .map(|col| Cell::new(row, col))
            .filter(|&cell| grid.is_given(cell) == given)
            .filter_map(|cell| Some((GRID.centre(cell).0.to_string(), grid.value(cell)?.symbol())))
            .unzip();
        let (x, y) = (places.join(" "), GRID.centre(Cell::new(row, 0)).1 + BASELINE_DROP);
        (!symbols.is_empty()).then(|| format!(r#"<text x="{x}" y="{y}">{symbols}</text>"#))
    };
    (0..side).filter_map(row_text).collect()
}
