//! In the expected paths a cell is 100 wide, and an outline runs 9 inside it.

use super::*;
use crate::draw::key_picture;
use crate::grid::{Cell, Digit, Layout, Rule, Size};

/// A cage of the cells marked `#`, in rows parted by `/`.
fn cage(picture: &str, total: Option<u16>) -> Rule {
    let rows = picture.split('/').enumerate();
    let cells = rows
        .flat_map(|(row, marks)| marks.match_indices('#').map(move |(col, _)| Cell::new(row, col)));
    Rule::cage(cells, total)
}

fn check(rules: impl IntoIterator<Item = Rule>, expected: &[&str]) {
    let text = |shape: &Shape| match &shape.figure {
        Figure::Shade(paths) | Figure::Stroke(_, paths) => svg_path(paths),
        Figure::Mark(_, Mark::Line(_, paths) | Mark::Patch(paths)) => svg_path(paths),
        Figure::Mark(_, Mark::Text { foot: (x, y), text, .. })
        | Figure::Label(Label { start: (x, y), text, .. }) => format!("{text} at {x} {y}"),
    };
    let drawn = shapes(&Rules::new(Size::NINE, rules).unwrap());
    assert_eq!(drawn.iter().map(text).collect::<Vec<_>>(), expected);
}

#[test]
fn an_outline_turns_inside_a_concave_corner() {
    check([cage("##/#.", None)], &["M9 9H191V91H91V191H9Z"]);
}

#[test]
fn a_hole_has_a_loop_of_its_own() {
    check([cage("###/#.#/###", None)], &["M9 9H291V291H9ZM209 91H91V209H209Z"]);
}

#[test]
fn cells_that_touch_at_a_corner_have_two_loops_and_a_link() {
    check([cage("#./.#", None)], &["M9 9H91V91H9ZM109 109H191V191H109ZM91 91L109 109"]);
    check([cage(".#/#.", None)], &["M109 9H191V91H109ZM9 109H91V191H9ZM109 91L91 109"]);
}

#[test]
fn cells_that_lie_apart_have_two_loops() {
    check([cage("#.#", None)], &["M9 9H91V91H9ZM209 9H291V91H209Z"]);
}

#[test]
fn a_total_stands_in_a_gap_of_the_outline() {
    check([cage("##", Some(17))], &["M40 9H191V91H9V28", "17 at 5 24"]);
    check([cage("./.#", Some(7))], &["M125 109H191V191H109V128", "7 at 105 124"]);
}

#[test]
fn cages_that_overlap_differ_in_inset_and_their_totals_stand_side_by_side() {
    check(
        [cage("##", Some(17)), cage("#/#", Some(9))],
        &["M65 9H191V91H9V28", "17 at 5 24", "M65 15H85V185H15V28", "9 at 45 24"],
    );
}

#[test]
fn a_diagonal_stops_short_of_a_total() {
    check(
        [Rule::falling_diagonal(), Rule::rising_diagonal(), cage("./.#", Some(7))],
        &["M0 0L99 99M125 125L900 900", "M0 900L900 0", "M125 109H191V191H109V128", "7 at 105 124"],
    );
}

#[test]
fn windows_are_shaded_beneath_the_rest() {
    let windows = [
        "M104 104H396V396H104Z",
        "M504 104H796V396H504Z",
        "M104 504H396V796H104Z",
        "M504 504H796V796H504Z",
    ];
    check([Rule::rising_diagonal(), Rule::windoku()], &[&windows[..], &["M0 900L900 0"]].concat());
}

#[test]
fn a_dash_goes_round_each_corner() {
    assert_eq!(
        svg_path(&dashes(&[(0, 0), (28, 0), (28, 14)])),
        "M0 0H4M10 0H18M24 0H28V4M28 10V14"
    );
}

fn cells(places: &[(usize, usize)]) -> Vec<Cell> {
    places.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// A rule of this kind, on the same cells as any other of its layout.
fn sample(kind: RuleKind, size: Size) -> Rule {
    let all = 0..size.get();
    let places: Vec<(usize, usize)> = match kind.layout() {
        Layout::Cell => vec![(1, 1)],
        Layout::Edge => vec![(1, 1), (1, 2)],
        Layout::Corner | Layout::Area | Layout::Twins => vec![(0, 0), (0, 1), (1, 0), (1, 1)],
        Layout::Side => all.map(|col| (0, col)).collect(),
        Layout::Slant => all.map(|at| (at, at)).collect(),
        _ => vec![(0, 0), (0, 1), (1, 2)],
    };
    let number = kind.usual_number(size).unwrap_or(10);
    Rule::new(kind, cells(&places)).with_number(number).with_digits(Digit::new(2))
}

fn setters_kinds() -> impl Iterator<Item = RuleKind> {
    // An extra region of four cells is the short kind in the larger grids.
    let others = [RuleKind::Region, RuleKind::Windoku, RuleKind::Cage, RuleKind::ExtraRegion];
    let diagonals = [RuleKind::FallingDiagonal, RuleKind::RisingDiagonal];
    RuleKind::ALL.iter().copied().filter(move |it| !others.contains(it) && !diagonals.contains(it))
}

#[test]
fn no_two_kinds_differ_by_colour_alone() {
    let mut seen = Vec::new();
    for kind in setters_kinds().filter(|kind| kind.is_marked()) {
        let drawn = shapes(&Rules::new(Size::NINE, [sample(kind, Size::NINE)]).unwrap());
        // Neither widths nor tints count: only where the paint goes, and whether it is black.
        let form = |shape: Shape| match shape.figure {
            Figure::Mark(tone, Mark::Line(_, paths) | Mark::Patch(paths)) => {
                (tone.colour() == [0; 3], svg_path(&paths))
            }
            other => (true, format!("{other:?}")),
        };
        let forms: Vec<_> = drawn.into_iter().map(form).collect();
        assert!(!forms.is_empty() && !seen.contains(&forms), "{kind:?}");
        seen.push(forms);
    }
    assert_eq!(seen.len(), 20);
}

#[test]
fn each_kind_has_a_key_at_every_size() {
    for size in Size::ALL.into_iter().filter(|size| size.get() <= Rules::MAX_SIDE) {
        for kind in setters_kinds() {
            assert!(key_picture(&sample(kind, size), size).is_some(), "{kind:?} at {size}");
        }
    }
}

#[test]
fn a_thermometer_has_its_bulb_at_the_start_and_dots_where_it_jumps() {
    let thermo = |places| [Rule::new(RuleKind::Thermo, cells(places))];
    check(thermo(&[(1, 1), (0, 1), (0, 0)]), &["M150 150h.1", "M150 150V50H50"]);
    let dots: String = (1..10).map(|at| format!("M{} 50h.1", 50 + 20 * at)).collect();
    check(thermo(&[(0, 0), (0, 2)]), &["M50 50h.1", "M50 50H60M240 50H250", &dots]);
}

#[test]
fn a_shaft_leaves_its_pill_from_the_nearest_cell() {
    let arrow = Rule::new(RuleKind::Arrow, cells(&[(0, 0), (0, 1), (1, 0)])).with_number(2);
    check([arrow], &["M50 50H150", "M50 50H150", "M50 90V160M64 146L50 160L36 146"]);
}

fn texts(rules: &Rules) -> Vec<(Point, i32, String)> {
    let text = |shape: Shape| match shape.figure {
        Figure::Mark(_, Mark::Text { foot, size, text }) => Some((foot, size, text)),
        _ => None,
    };
    shapes(rules).into_iter().filter_map(text).collect()
}

fn words(rules: impl IntoIterator<Item = Rule>) -> Vec<String> {
    texts(&Rules::new(Size::NINE, rules).unwrap()).into_iter().map(|text| text.2).collect()
}

#[test]
fn only_an_unusual_number_is_written() {
    let pair = |kind, number| Rule::new(kind, cells(&[(0, 0), (0, 1)])).with_number(number);
    let usual =
        [pair(RuleKind::WhiteDot, 1), pair(RuleKind::BlackDot, 2), pair(RuleKind::Whisper, 5)];
    assert_eq!(words(usual), [""; 0]);
    let other =
        [pair(RuleKind::WhiteDot, 2), pair(RuleKind::BlackDot, 3), pair(RuleKind::Whisper, 4)];
    assert_eq!(words(other), ["2", "3", "4"]);
}

#[test]
fn letters_say_which_cloned_cells_match() {
    let clone = |places| Rule::new(RuleKind::Clone, cells(places));
    let (shifted, mirrored) =
        (&[(0, 0), (0, 1), (4, 4), (4, 5)], &[(2, 0), (2, 1), (6, 5), (6, 4)]);
    assert_eq!(words([clone(shifted), clone(mirrored)]), ["a", "a", "b", "b", "c", "c"]);
}

#[test]
fn clues_in_every_place_keep_apart_and_within_the_margin() {
    let (size, mut list) = (Size::NINE, Vec::new());
    for (first, way) in size.cells().flat_map(|cell| (0..9).map(move |way| (cell, way))) {
        let (rows, cols) = (way / 3 - 1, way % 3 - 1);
        if way != 4 && size.moved(first, (-rows, -cols)).is_none() {
            let line = std::iter::successors(Some(first), |&cell| size.moved(cell, (rows, cols)));
            let kinds: &[_] = match rows * cols {
                0 => &[RuleKind::Sandwich, RuleKind::XSum],
                _ => &[RuleKind::LittleKiller],
            };
            let total = if line.clone().count() > 1 { 18 } else { 9 };
            list.extend(kinds.iter().map(|&kind| Rule::new(kind, line.clone()).with_number(total)));
        }
    }
    let rules = Rules::new(size, list).unwrap();
    let margin = Margin::of(&rules);
    let (left, top, whole) = (margin.left as i32, margin.top as i32, 900 + margin.span as i32);
    let bounds = |((x, y), size, text): (Point, i32, String)| {
        let half = size * 6 * text.len() as i32 / 20;
        [x - half, y - size * CAPITAL_HEIGHT / 100, x + half, y]
    };
    let boxes: Vec<[i32; 4]> = texts(&rules).into_iter().map(bounds).collect();
    let overlap =
        |a: [i32; 4], b: [i32; 4]| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    assert_eq!(boxes.len(), 72 + 64);
    for (place, &it) in boxes.iter().enumerate() {
        assert!(it[0] >= -left && it[1] >= -top && it[2] <= whole - left && it[3] <= whole - top);
        assert!(!overlap(it, [0, 0, 900, 900]), "{it:?}");
        assert!(!boxes[..place].iter().any(|&other| overlap(it, other)), "{it:?}");
    }
}
