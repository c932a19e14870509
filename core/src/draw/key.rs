//! A small picture of a sort of rule, to stand beside its statement.

use super::shapes::{CELL_SIDE, Figure, Layer, Mark, Point, shapes};
use super::svg_shapes::mark_svg;
use crate::grid::look::{Look, Tone};
use crate::grid::{Cell, Layout, Rule, Rules, Size};

/// The left, top and width of what shows. It is two thirds as high.
type Window = (i32, i32, i32);

/// SVG of a few cells with a mark like this rule's. For a rule with no mark it has two digits, of which
/// the second is struck out. There is none for cages, and for the rules that shape whole houses.
pub fn key_picture(rule: &Rule, size: Size) -> Option<String> {
    let ((left, top, width), marks) = match rule.kind().look() {
        Look::Borders | Look::Diagonal { .. } | Look::Windows | Look::Cage => return None,
        Look::Unmarked { digits, apart } => forbidden_pair(digits, apart),
        _ => sample(rule, size)?,
    };
    let painted = |is_top: bool| -> String {
        let chosen = marks.iter().filter(|mark| mark.0 == is_top);
        chosen.map(|(_, tone, mark)| mark_svg(*tone, mark, "")).collect()
    };
    let lines: String = (0..=4).map(|at| format!("M0 {0}H400M{0} 0V400", at * CELL_SIDE)).collect();
    Some(format!(
        r#"<svg viewBox="{left} {top} {width} {}">{}<path class="cell-lines" d="{lines}"/>{}</svg>"#,
        width * 2 / 3,
        painted(false),
        painted(true),
    ))
}

/// Each mark, after whether it lies over the grid's lines.
type Marks = Vec<(bool, Tone, Mark)>;

fn sample(rule: &Rule, size: Size) -> Option<(Window, Marks)> {
    let (kind, side) = (rule.kind(), size.get());
    let (window, places): (Window, Vec<(usize, usize)>) = match kind.layout() {
        Layout::Line | Layout::Ray => ((0, 0, 300), vec![(0, 0), (0, 1), (0, 2), (1, 2)]),
        Layout::Grid | Layout::Area => ((0, 0, 300), vec![(0, 0), (0, 1), (1, 1)]),
        Layout::Twins => ((0, 0, 300), vec![(0, 0), (1, 0), (0, 2), (1, 2)]),
        Layout::Cell => ((50, 83, 200), vec![(1, 1)]),
        Layout::Edge => ((0, 83, 200), vec![(1, 0), (1, 1)]),
        Layout::Corner => ((0, 33, 200), vec![(0, 0), (0, 1), (1, 0), (1, 1)]),
        Layout::Side => ((-80, 83, 200), (0..side).map(|col| (1, col)).collect()),
        Layout::Slant => ((-85, -75, 200), (0..side).map(|at| (at, at)).collect()),
    };
    let cells = places.iter().map(|&(row, col)| Cell::new(row, col));
    let number = kind
        .numbers(places.len(), size)
        .map(|it| rule.amount().clamp(*it.start(), *it.end()) as u16);
    let sample = Rule::new(kind, cells).with_number(number).with_digits(rule.digits());
    let marks =
        shapes(&Rules::new(size, [sample]).ok()?).into_iter().filter_map(|it| match it.figure {
            Figure::Mark(tone, mark) => Some((it.layer == Layer::Top, tone, mark)),
            _ => None,
        });
    Some((window, marks.collect()))
}

fn forbidden_pair(digits: [u8; 2], (rows, cols): (usize, usize)) -> (Window, Marks) {
    let (x, y) = (cols as i32 * CELL_SIDE + 50, rows as i32 * CELL_SIDE + 50);
    let digit = |(x, y): Point, value: u8| {
        (true, Tone::Ink, Mark::Text { foot: (x, y + 25), size: 70, text: value.to_string() })
    };
    let strike = (true, Tone::Ink, Mark::Line(6, vec![vec![(x - 36, y + 30), (x + 36, y - 30)]]));
    let width = (x + 50).max((y + 50) * 3 / 2);
    let window = ((x + 50 - width) / 2, (y + 50 - width * 2 / 3) / 2, width);
    (window, vec![digit((50, 50), digits[0]), digit((x, y), digits[1]), strike])
}
