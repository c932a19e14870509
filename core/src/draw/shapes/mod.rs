//! What a puzzle's rules add to its picture, in hundredths of a cell from the grid's top left.

mod dashes;
mod figure;
mod labels;
mod outline;
mod rule_figures;

pub use dashes::dashes;
pub use figure::{CELL_SIDE, Figure, Label, Path, Pen, Point, svg_path};
pub(super) use outline::outer_loop_count;

use self::rule_figures::Drawing;
use crate::grid::{RuleKind, Rules};

/// A part of one rule's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The rule's place in [`Rules::list`].
    pub rule: usize,
    /// The rule's kind.
    pub kind: RuleKind,
    /// What to paint.
    pub figure: Figure,
}

/// The shapes of all the rules, to paint beneath the grid's lines and digits. Shades come first.
/// No stroke crosses a label. Regions have no shape, since [`Borders`](super::Borders) follows them.
#[inline]
pub fn shapes(rules: &Rules) -> Vec<Shape> {
    let (mut drawing, mut shapes) = (Drawing::new(rules.size()), Vec::new());
    for (place, rule) in rules.list().iter().enumerate() {
        for figure in drawing.figures(rule) {
            let at = if matches!(figure, Figure::Shade(_)) { 0 } else { shapes.len() };
            shapes.insert(at, Shape { rule: place, kind: rule.kind(), figure });
        }
    }
    for shape in &mut shapes {
        if let Figure::Stroke(_, paths) = &mut shape.figure {
            *paths = paths.iter().flat_map(|path| drawing.labels.keep_clear(path)).collect();
        }
    }
    shapes
}

#[cfg(test)]
mod tests;
