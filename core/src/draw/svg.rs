//! A grid as SVG. It has presentation attributes only, which a strict content security policy allows.

use crate::grid::{Cell, Grid, Size};

/// The side of a cell, in the picture's own units.
const CELL: usize = 40;

/// The width of a box's line. The margin is the same, so the frame is never clipped.
const STRONG_LINE: usize = 2;

/// The grid's lines and digits in `currentColor`, on no background and at no fixed size.
/// Givens are bold. The root has the class `grid-picture`.
pub fn svg(grid: &Grid) -> String {
    picture(grid, "", "")
}

/// The same picture in black on white and at a fixed size, for a file of its own.
pub(crate) fn svg_on_paper(grid: &Grid) -> String {
    let side = outer_side(grid.size());
    let attributes = format!(r##" width="{side}" height="{side}" color="#000""##);
    let paper = format!(
        r##"<rect x="-{STRONG_LINE}" y="-{STRONG_LINE}" width="{side}" height="{side}" fill="#fff"/>"##
    );
    picture(grid, &attributes, &paper)
}

fn picture(grid: &Grid, attributes: &str, background: &str) -> String {
    let size = grid.size();
    let side = outer_side(size);
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="grid-picture" role="img" "#,
            r#"aria-label="{size} Sudoku" viewBox="-{strong} -{strong} {side} {side}"{attributes}>"#,
            r#"{background}<g fill="none" stroke="currentColor" stroke-linecap="square">"#,
            r#"<path stroke-opacity=".3" d="{cell_lines}"/>"#,
            r#"<path stroke-width="{strong}" d="{box_lines}"/></g>"#,
            r#"<g fill="currentColor" font-family="system-ui,sans-serif" font-size="24" "#,
            r#"text-anchor="middle"><g font-weight="600">{givens}</g>{placed}</g></svg>"#,
        ),
        size = size,
        side = side,
        strong = STRONG_LINE,
        attributes = attributes,
        background = background,
        cell_lines = lines(size, false),
        box_lines = lines(size, true),
        givens = digits(grid, true),
        placed = digits(grid, false),
    )
}

fn outer_side(size: Size) -> usize {
    size.get() * CELL + 2 * STRONG_LINE
}

/// The path of the lines around boxes, or of all the others.
fn lines(size: Size, around_boxes: bool) -> String {
    let length = size.get() * CELL;
    let offsets = |box_side: usize| {
        let chosen = move |index: &usize| index.is_multiple_of(box_side) == around_boxes;
        (0..=size.get()).filter(chosen).map(|index| index * CELL)
    };
    let across = offsets(size.box_rows()).map(|y| format!("M0 {y}h{length}"));
    let down = offsets(size.box_cols()).map(|x| format!("M{x} 0v{length}"));
    across.chain(down).collect()
}

/// The givens or the other digits, as one `text` a row with a place for each character.
fn digits(grid: &Grid, given: bool) -> String {
    const BASELINE: usize = 29;
    let side = grid.size().get();
    let row_text = |row: usize| {
        let (places, symbols): (Vec<String>, String) = (0..side)
            .map(|col| Cell::new(row, col))
            .filter(|&cell| grid.is_given(cell) == given)
            .filter_map(|cell| {
                Some(((cell.col() * CELL + CELL / 2).to_string(), grid.value(cell)?.symbol()))
            })
            .unzip();
        let (x, y) = (places.join(" "), row * CELL + BASELINE);
        (!symbols.is_empty()).then(|| format!(r#"<text x="{x}" y="{y}">{symbols}</text>"#))
    };
    (0..side).filter_map(row_text).collect()
}
