//! The shapes of a puzzle's rules as SVG, in `currentColor`.

use super::shapes::{Figure, Label, Pen, shapes, svg_path};
use crate::grid::Rules;

/// A group of the class `rules`, scaled to cells of this side, which is below 100. It is empty text
/// for a puzzle without shapes.
pub(super) fn rule_shapes(rules: &Rules, cell: usize) -> String {
    let [mut shades, mut pale, mut dashed, mut labels] = [const { String::new() }; 4];
    for shape in shapes(rules) {
        match shape.figure {
            Figure::Shade(paths) => shades += &svg_path(&paths),
            Figure::Stroke(Pen::Pale, paths) => pale += &svg_path(&paths),
            Figure::Stroke(Pen::Dashed, paths) => dashed += &svg_path(&paths),
            Figure::Label(Label { start: (x, y), text, .. }) => {
                labels += &format!(r#"<text x="{x}" y="{y}">{text}</text>"#);
            }
        }
    }
    if [&shades, &pale, &dashed].iter().all(|path| path.is_empty()) {
        return String::new();
    }
    format!(
        concat!(
            r#"<g class="rules"><g transform="scale(.{cell:02})" fill="currentColor">"#,
            r#"<path fill-opacity=".13" d="{shades}"/><g fill="none" stroke="currentColor">"#,
            r#"<path stroke-width="{pale_width}" stroke-opacity=".3" d="{pale}"/>"#,
            r#"<path stroke-width="{dashed_width}" stroke-dasharray="{dash} {gap}" d="{dashed}"/></g>"#,
            r#"<g font-family="system-ui,sans-serif" font-size="{font_size}">{labels}</g></g></g>"#,
        ),
        cell = cell,
        shades = shades,
        pale_width = Pen::Pale.width(),
        pale = pale,
        dashed_width = Pen::Dashed.width(),
        dash = Pen::DASH.0,
        gap = Pen::DASH.1,
        dashed = dashed,
        font_size = Label::FONT_SIZE,
        labels = labels,
    )
}
