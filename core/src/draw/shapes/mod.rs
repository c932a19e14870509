//! What a puzzle's rules add to its picture, in hundredths of a cell from the grid's top left.

mod areas;
mod dashes;
mod figure;
mod labels;
mod lines;
mod outline;
mod outside;
mod rule_figures;
mod small_marks;

pub use dashes::dashes;
pub use figure::{
    CAPITAL_HEIGHT, CELL_SIDE, Figure, Label, Layer, Mark, Path, Pen, Point, svg_path,
};
pub(super) use outline::outer_loop_count;
pub use outside::Margin;

use self::rule_figures::Drawing;
use crate::grid::{RuleKind, Rules};

/// A part of one rule's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The rule's place in [`Rules::list`].
    pub rule: usize,
    /// The rule's kind.
    pub kind: RuleKind,
    /// When to paint it.
    pub layer: Layer,
    /// What to paint.
    pub figure: Figure,
}

/// The shapes of all the rules, in the order of their layers. Some lie in the [`Margin`].
/// No stroke crosses a label. Regions have no shape, since [`Borders`](super::Borders) follows them.
#[inline]
pub fn shapes(rules: &Rules) -> Vec<Shape> {
    let (mut drawing, mut shapes) = (Drawing::new(rules), Vec::new());
    for (place, rule) in rules.list().iter().enumerate() {
        for (layer, figure) in drawing.figures(rule) {
            shapes.push(Shape { rule: place, kind: rule.kind(), layer, figure });
        }
    }
    shapes.sort_by_key(|shape| shape.layer);
    for shape in &mut shapes {
        if let Figure::Stroke(_, paths) = &mut shape.figure {
            *paths = paths.iter().flat_map(|path| drawing.labels.keep_clear(path)).collect();
        }
    }
    shapes
}

#[cfg(test)]
mod tests;
