//! How each kind of rule is drawn.

use super::figure::{CELL_SIDE, Figure, Pen};
use super::labels::LabelRoom;
use super::outline::{corner_links, loops};
use crate::grid::{CellSet, Rule, RuleKind, Size};

/// How far inside its cells a cage's outline runs. A cage takes the first that none of its cells has.
const INSETS: [i32; 3] = [9, 15, 21];

/// What the rules drawn so far have taken.
pub(super) struct Drawing {
    size: Size,
    pub labels: LabelRoom,
    /// The cells with an outline at each inset.
    outlined: [CellSet; INSETS.len()],
}

impl Drawing {
    #[inline]
    pub(super) fn new(size: Size) -> Self {
        Self { size, labels: LabelRoom::new(size), outlined: [CellSet::EMPTY; INSETS.len()] }
    }

    #[inline]
    pub(super) fn figures(&mut self, rule: &Rule) -> Vec<Figure> {
        let far = self.size.get() as i32 * CELL_SIDE;
        match rule.kind() {
            RuleKind::FallingDiagonal => diagonal(0, far, far),
            RuleKind::RisingDiagonal => diagonal(far, 0, far),
            RuleKind::Windoku => self.windows(rule),
            RuleKind::Cage => self.cage(rule),
            _ => Vec::new(),
        }
    }

    /// Each window is a figure of its own, so that those of a 6×6 grid, which touch, stay two.
    #[inline]
    fn windows(&self, rule: &Rule) -> Vec<Figure> {
        const INSET: i32 = 4;
        rule.groups(self.size).iter().map(|window| Figure::Shade(loops(window, INSET))).collect()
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
