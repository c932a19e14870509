//! What is drawn over the cells: the grid's lines, and the arrows of a chain.

use leptos::prelude::*;
use nonet_core::draw::{Borders, Direction, Edges, Placement, mark_grid};
use nonet_core::grid::{Candidate, Rules, Size};

use super::mark_area::MarkArea;

/// A cell's width, in the drawing's units.
const CELL: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Drawn solid; a weak link is dashed.
    pub is_strong: bool,
    /// Drawn faintly, as a link that has already been walked.
    pub is_past: bool,
}

pub(super) fn view_box(size: Size) -> String {
    format!("0 0 {0} {0}", size.get() * CELL)
}

pub fn grid_lines(rules: &Rules) -> impl IntoView + use<> {
    let (size, borders) = (rules.size(), Borders::of(rules));
    let grid = Placement { left: 0, top: 0, cell: CELL };
    let path = |edges| {
        let mut path = String::new();
        for run in borders.runs(edges) {
            let ((x, y), length) = (grid.start(run), run.length * CELL);
            let (command, end) = match run.direction {
                Direction::Across => ("H", x + length),
                Direction::Down => ("V", y + length),
            };
            path += &format!("M{x} {y}{command}{end}");
        }
        path
    };
    view! {
        <svg class="lines" viewBox=view_box(size) aria-hidden="true">
            <path class="fine" d=path(Edges::All) />
            <path class="strong" d=path(Edges::Thick) />
        </svg>
    }
}

pub fn arrows(size: Size, area: MarkArea, arrows: &[Arrow]) -> Option<impl IntoView + use<>> {
    let draw = |arrow: &Arrow| {
        let (shaft, head) = outline(arrow, size, area)?;
        Some(view! {
            <g class=if arrow.is_strong { "strong" } else { "weak" } class:past=arrow.is_past>
                <path class="shaft" d=shaft />
                <path class="head" d=head />
            </g>
        })
    };
    let drawn: Vec<_> = arrows.iter().filter_map(draw).collect();
    (!drawn.is_empty()).then(
        || view! { <svg class="arrows" viewBox=view_box(size) aria-hidden="true">{drawn}</svg> },
    )
}

type Point = (f32, f32);

fn centre(Candidate { cell, digit }: Candidate, area: MarkArea) -> Point {
    let [left, top, width, height] = area.place(digit, CELL);
    ((cell.col() * CELL + left + width / 2) as f32, (cell.row() * CELL + top + height / 2) as f32)
}

/// A gentle curve between the nearest members of the two groups, and its head. The curve keeps
/// links along one line from hiding each other and the candidates between.
fn outline(arrow: &Arrow, size: Size, area: MarkArea) -> Option<(String, String)> {
    let ends = arrow
        .from
        .iter()
        .flat_map(|&from| arrow.to.iter().map(move |&to| (centre(from, area), centre(to, area))));
    let (start, end) = ends.min_by_key(|&(start, end)| distance(start, end) as u32)?;
    let (length, mark_radius) = (distance(start, end), 45.0 / mark_grid(size).1 as f32);
    if length < 1.0 {
        return None;
    }
    let is_short = length < 3.2 * mark_radius;
    let bend = if is_short { 3.0 * mark_radius } else { (0.12 * length).min(45.0) } / length;
    let middle = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
    let control = (middle.0 + (end.1 - start.1) * bend, middle.1 - (end.0 - start.0) * bend);
    let (tail, tip) = (toward(start, control, mark_radius), toward(end, control, mark_radius));
    let neck = toward(tip, control, 0.9 * mark_radius);
    let barb = ((tip.1 - neck.1) * 0.45, (neck.0 - tip.0) * 0.45);
    let (left, right) = ((neck.0 + barb.0, neck.1 + barb.1), (neck.0 - barb.0, neck.1 - barb.1));
    Some((
        path([('M', tail), ('Q', control), (' ', neck)]),
        path([('M', tip), ('L', left), ('L', right)]),
    ))
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn toward(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to).max(1.0);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

fn path(points: [(char, Point); 3]) -> String {
    points
        .map(|(command, (x, y))| format!("{command}{} {}", x.round() as i32, y.round() as i32))
        .concat()
}
