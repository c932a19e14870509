//! Turns each rule's [`Look`] into figures.

use super::areas::Areas;
use super::figure::{CELL_SIDE, Figure, Figures, Layer, Pen, on};
use super::labels::LabelRoom;
use super::lines::Line;
use super::outline::{corner_links, loops};
use super::{outside, small_marks};
use crate::grid::look::Look;
use crate::grid::{CellSet, Rule, Rules};

/// How far inside its cells a cage's outline runs. A cage takes the first that none of its cells has.
const INSETS: [i32; 3] = [9, 15, 21];

/// What the rules drawn so far have taken.
pub(super) struct Drawing<'a> {
    rules: &'a Rules,
    pub labels: LabelRoom,
    /// The cells with an outline at each inset.
    outlined: [CellSet; INSETS.len()],
    areas: Areas,
}

impl<'a> Drawing<'a> {
    #[inline]
    pub(super) fn new(rules: &'a Rules) -> Self {
        let mut labels = LabelRoom::new(rules.size());
        for rule in rules.list().iter().filter(|rule| rule.kind().look() == Look::Digits) {
            labels.reserve(rule.cells()[3], small_marks::CORNER_RADIUS - 2);
        }
        Self { rules, labels, outlined: [CellSet::EMPTY; INSETS.len()], areas: Areas::new(rules) }
    }

    #[inline]
    pub(super) fn figures(&mut self, rule: &Rule) -> Figures {
        let (rules, size) = (self.rules, self.rules.size());
        let far = size.get() as i32 * CELL_SIDE;
        match rule.kind().look() {
            Look::Borders | Look::Unmarked { .. } => Vec::new(),
            Look::Diagonal { rises: false } => on(Layer::Outline, diagonal(0, far, far)),
            Look::Diagonal { rises: true } => on(Layer::Outline, diagonal(far, 0, far)),
            Look::Windows => on(Layer::Ground, self.windows(rule)),
            Look::Cage => on(Layer::Outline, self.cage(rule)),
            Look::Area { tint, edge, hatching } => self.areas.figures(rule, [tint, edge], hatching),
            Look::Line { tone, width, pattern, ends } => {
                Line { tone, width, pattern, ends }.figures(rule, rules)
            }
            Look::Dot { fill, text } => small_marks::dot(rule, rules, fill, text),
            Look::Numeral => small_marks::numeral(rule, rules),
            Look::Circle => small_marks::circle(rule),
            Look::Square => small_marks::square(rule),
            Look::Chevrons { point_out } => small_marks::chevrons(rule, rules, point_out),
            Look::Digits => small_marks::digits(rule),
            Look::Clue(frame) => on(Layer::Top, outside::clue(rule, rules, frame)),
        }
    }

    /// Each window is a figure of its own, so that those of a 6×6 grid, which touch, stay two.
    #[inline]
    fn windows(&self, rule: &Rule) -> Vec<Figure> {
        const INSET: i32 = 4;
        rule.groups(self.rules.size())
            .iter()
            .map(|window| Figure::Shade(loops(window, INSET)))
            .collect()
    }

    #[inline]
    fn cage(&mut self, rule: &Rule) -> Vec<Figure> {
        let cells = rule.cell_set();
        let is_free = |outlined: &CellSet| (*outlined & cells).is_empty();
        let layer = self.outlined.iter().position(is_free).unwrap_or(INSETS.len() - 1);
        self.outlined[layer] |= cells;
        let mut paths = loops(&cells, INSETS[layer]);
        paths.append(&mut corner_links(&cells, INSETS[layer]));
        let mut figures = vec![Figure::Stroke(Pen::Dashed, paths)];
        if let Some(total) = rule.number() {
            figures.push(Figure::Label(self.labels.place(rule.cells(), total.to_string())));
        }
        figures
    }
}

/// From one height on the grid's left edge to another on its right.
#[inline]
fn diagonal(left_y: i32, right_y: i32, width: i32) -> Vec<Figure> {
    vec![Figure::Stroke(Pen::Pale, vec![vec![(0, left_y), (width, right_y)]])]
}
