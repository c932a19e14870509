//! In the expected paths a cell is 100 wide, and an outline runs 9 inside it.

use super::*;
use crate::grid::{Cell, Rule, Size};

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
