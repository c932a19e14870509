//! The shapes of a puzzle's rules as SVG. Their ink is `currentColor`.

use super::shapes::{Figure, Label, Layer, Mark, Pen, Shape, svg_path};
use crate::grid::look::Tone;

/// A mark as an element, with these classes after that of its tone. Without styles it has its colour on paper.
pub fn mark_svg(tone: Tone, mark: &Mark, classes: &str) -> String {
    let (name, [red, green, blue]) = (tone.name(), tone.colour());
    let mut paint = format!(r#"class="tone-{name}{classes}""#);
    if tone != Tone::Ink {
        paint += &format!(r##" color="#{red:02x}{green:02x}{blue:02x}""##);
    }
    match mark {
        Mark::Line(width, paths) => format!(
            concat!(
                r#"<path {} fill="none" stroke="currentColor" stroke-width="{}" "#,
                r#"stroke-linecap="round" stroke-linejoin="round" d="{}"/>"#,
            ),
            paint,
            width,
            svg_path(paths),
        ),
        Mark::Patch(loops) => {
            format!(r#"<path {paint} fill="currentColor" d="{}"/>"#, svg_path(loops))
        }
        Mark::Text { foot: (x, y), size, text } => format!(
            concat!(
                r#"<text {} fill="currentColor" x="{}" y="{}" font-size="{}" font-weight="600" "#,
                r#"font-family="system-ui,sans-serif" text-anchor="middle">{}</text>"#,
            ),
            paint, x, y, size, text,
        ),
    }
}

/// What lies beneath the grid's lines and what lies over them, scaled to cells of this side, which is
/// below 100. Each is empty text if it has no shapes.
pub(super) fn rule_shapes(shapes: &[Shape], cell: usize) -> [String; 2] {
    let marks = |is_top: bool| -> String {
        let chosen = shapes.iter().filter(|shape| (shape.layer == Layer::Top) == is_top);
        chosen
            .filter_map(|shape| match &shape.figure {
                Figure::Mark(tone, mark) => Some(mark_svg(*tone, mark, "")),
                _ => None,
            })
            .collect()
    };
    [marks(false) + &outlines(shapes), marks(true)].map(|content| match content.is_empty() {
        true => content,
        false => format!(
            r#"<g class="rules"><g transform="scale(.{cell:02})" fill="currentColor">{content}</g></g>"#
        ),
    })
}

/// The windows, diagonals and cages.
fn outlines(shapes: &[Shape]) -> String {
    let [mut shades, mut pale, mut dashed, mut labels] = [const { String::new() }; 4];
    for shape in shapes {
        match &shape.figure {
            Figure::Mark(..) => {}
            Figure::Shade(paths) => shades += &svg_path(paths),
            Figure::Stroke(Pen::Pale, paths) => pale += &svg_path(paths),
            Figure::Stroke(Pen::Dashed, paths) => dashed += &svg_path(paths),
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
            r#"<path fill-opacity=".13" d="{shades}"/><g fill="none" stroke="currentColor">"#,
            r#"<path stroke-width="{pale_width}" stroke-opacity=".3" d="{pale}"/>"#,
            r#"<path stroke-width="{dashed_width}" stroke-dasharray="{dash} {gap}" d="{dashed}"/></g>"#,
            r#"<g font-family="system-ui,sans-serif" font-size="{font_size}">{labels}</g>"#,
        ),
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
