//! Lines through cells: thermometers, arrows, and the rest.

use std::cmp::Reverse;

use super::figure::{
    CELL_SIDE, Figure, Figures, Layer, Path, Point, arrowhead, dots, line, middle_of, moved, on,
    patch, text, towards,
};
use crate::grid::look::{Ends, Pattern, Tone};
use crate::grid::{Cell, Rule, Rules};

/// To the outside of the circle at a line's end.
const RING_RADIUS: i32 = 42;
const BULB_WIDTH: i32 = 74;
const DIAMOND_RADIUS: i32 = 30;
const HOLLOW_EDGE: i32 = 5;
const HOLE_WIDTH: i32 = 10;
/// A line up to this width is painted over the circles and squares behind digits.
const THREAD_WIDTH: i32 = 8;

pub(super) struct Line {
    pub tone: Tone,
    pub width: i32,
    pub pattern: Pattern,
    pub ends: Ends,
}

impl Line {
    pub(super) fn figures(&self, rule: &Rule, rules: &Rules) -> Figures {
        let middles: Path = rule.cells().iter().copied().map(middle_of).collect();
        let (first, last) = (middles[0], middles[middles.len() - 1]);
        let is_thread = self.width <= THREAD_WIDTH;
        let layer = if is_thread { Layer::Thread } else { Layer::Band(Reverse(self.width)) };
        let (mut figures, mut course) = (Figures::new(), middles.clone());
        // How far short of the middle of its first and last cell the line stops.
        let mut short = [0, 0];
        match self.ends {
            Ends::Joined => {}
            Ends::Apart => {
                let ends = [rule.cells()[0], rule.cells()[middles.len() - 1]];
                short =
                    ends.map(|end| if is_shared(end, rule, rules) { self.width + 2 } else { 0 });
            }
            Ends::Bulb => figures.push((layer, dots(self.tone, BULB_WIDTH, [first]))),
            Ends::Diamonds => {
                figures.push((layer, patch(self.tone, [first, last].map(diamond).into())))
            }
            Ends::Circles(fill) => {
                figures.extend(self.ring(vec![vec![first; 2], vec![last; 2]], fill));
                short = [RING_RADIUS - self.width / 2; 2];
            }
            Ends::Arrow => {
                let (pill, shaft) = middles.split_at(rule.amount());
                figures.extend(self.ring(vec![vec![first, pill[pill.len() - 1]]], Tone::Paper));
                let distance = |at: &&Point| (at.0 - shaft[0].0).abs() + (at.1 - shaft[0].1).abs();
                course =
                    pill.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
                let is_met = is_shared(rule.cells()[middles.len() - 1], rule, rules);
                short = [RING_RADIUS - self.width / 2, if is_met { 18 } else { -10 }];
            }
        }
        let (mut runs, jumps) = runs_and_jumps(&course, short);
        if self.ends == Ends::Arrow {
            let before = course[course.len() - 2];
            runs.push(arrowhead(before, towards(last, before, short[1]), 14));
        }
        figures.extend(on(layer, self.patterned(runs)));
        if !jumps.is_empty() {
            figures.push((layer, dots(self.tone, THREAD_WIDTH, jumps)));
        }
        if let Some(number) = rule.unusual_number(rules.size()) {
            let at = ((first.0 + middles[1].0) / 2, (first.1 + middles[1].1) / 2);
            let tag = [dots(self.tone, 30, [at]), text(Tone::Ink, at, 24, number.to_string())];
            figures.extend(on(Layer::Top, tag));
        }
        figures
    }

    /// Circles or pills round these paths, with an edge as wide as the line.
    fn ring(&self, paths: Vec<Path>, fill: Tone) -> Figures {
        let outside = line(self.tone, 2 * RING_RADIUS, paths.clone());
        on(Layer::Ring, [outside, line(fill, 2 * (RING_RADIUS - self.width.min(6)), paths)])
    }

    fn patterned(&self, runs: Vec<Path>) -> Vec<Figure> {
        let inside = match self.pattern {
            Pattern::Solid => None,
            Pattern::Hollow(tone) => Some(line(tone, self.width - 2 * HOLLOW_EDGE, runs.clone())),
            Pattern::Perforated => {
                // The holes keep clear of the middles of cells, where digits stand.
                let steps = runs.iter().flat_map(|run| run.windows(2));
                let holes = steps.flat_map(|step| [3, 5, 7].map(|at| tenths(step[0], step[1], at)));
                Some(dots(Tone::Paper, HOLE_WIDTH, holes))
            }
        };
        [line(self.tone, self.width, runs)].into_iter().chain(inside).collect()
    }
}

/// Whether another rule of the same kind has the cell.
fn is_shared(cell: Cell, rule: &Rule, rules: &Rules) -> bool {
    rules.of_kind(rule.kind()).iter().filter(|other| other.cells().contains(&cell)).nth(1).is_some()
}

/// The stretches between neighbours, and a row of dots for each step that jumps. A solid line there
/// would seem to take in the cells that it passes over.
fn runs_and_jumps(course: &[Point], short: [i32; 2]) -> (Vec<Path>, Path) {
    let (mut points, last) = (course.to_vec(), course.len() - 1);
    points[0] = towards(course[0], course[1], short[0]);
    points[last] = towards(course[last], course[last - 1], short[1]);
    let (mut runs, mut run, mut jumps) = (Vec::new(), vec![points[0]], Path::new());
    for (step, drawn) in course.windows(2).zip(points.windows(2)) {
        if (step[0].0 - step[1].0).abs().max((step[0].1 - step[1].1).abs()) > CELL_SIDE {
            jumps.extend((1..10).map(|at| tenths(drawn[0], drawn[1], at)));
            run.push(towards(drawn[0], drawn[1], 10));
            runs.push(std::mem::replace(&mut run, vec![towards(drawn[1], drawn[0], 10)]));
        }
        run.push(drawn[1]);
    }
    runs.push(run);
    (runs, jumps)
}

fn tenths(from: Point, to: Point, count: i32) -> Point {
    (from.0 + (to.0 - from.0) * count / 10, from.1 + (to.1 - from.1) * count / 10)
}

fn diamond(middle: Point) -> Path {
    [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)].map(|way| moved(middle, way, DIAMOND_RADIUS)).into()
}
