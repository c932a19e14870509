//! Shapes as a PNG file.

use harfrust::GlyphId;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::fonts::{EM, Fonts};
use super::shapes::{Area, Ink, Length, Shape, Style};
use crate::draw::Path;

/// A square of this side, on white, with so many pixels along it.
pub(super) fn write(shapes: &[Shape], side: Length, pixels: u32, fonts: &Fonts) -> Vec<u8> {
    let mut picture = Pixmap::new(pixels, pixels).expect("it has pixels");
    picture.fill(Color::WHITE);
    let scale = pixels as f32 / side as f32;
    let transform = Transform::from_scale(scale, scale);
    for shape in shapes {
        let (mut path, mut stroke) = (PathBuilder::new(), None);
        let ink = match shape {
            Shape::Rectangles(ink, areas) => {
                areas.iter().filter_map(rect).for_each(|rect| path.push_rect(rect));
                *ink
            }
            Shape::Loops(ink, loops) => {
                trace(&mut path, loops);
                *ink
            }
            Shape::Lines { ink, width, is_round, paths } => {
                trace(&mut path, paths);
                let (line_cap, line_join) = match is_round {
                    true => (LineCap::Round, LineJoin::Round),
                    false => (LineCap::Butt, LineJoin::Miter),
                };
                stroke =
                    Some(Stroke { width: *width as f32, line_cap, line_join, ..Stroke::default() });
                *ink
            }
            Shape::Text { style, x, y, text } => {
                outline(&mut path, fonts, text, *style, (*x, *y));
                style.ink
            }
            Shape::Digits(style, digits) => {
                for (x, y, text) in digits {
                    outline(
                        &mut path,
                        fonts,
                        text,
                        *style,
                        (x - fonts.width(text, *style) / 2, *y),
                    );
                }
                style.ink
            }
            Shape::Link(..) => continue,
        };
        match (path.finish(), stroke) {
            (Some(path), Some(stroke)) => {
                picture.stroke_path(&path, &paint(ink), &stroke, transform, None)
            }
            (Some(path), None) => {
                picture.fill_path(&path, &paint(ink), FillRule::Winding, transform, None)
            }
            (None, _) => {}
        }
    }
    picture.encode_png().expect("writing to memory never fails")
}

fn paint(ink: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(ink.grey(), ink.grey(), ink.grey(), u8::MAX);
    paint
}

fn rect(&Area { x, y, width, height }: &Area) -> Option<Rect> {
    Rect::from_xywh(x as f32, y as f32, width as f32, height as f32)
}

fn trace(builder: &mut PathBuilder, paths: &[Path]) {
    for (place, &(x, y)) in paths.iter().flat_map(|path| path.iter().enumerate()) {
        match place {
            0 => builder.move_to(x as f32, y as f32),
            _ => builder.line_to(x as f32, y as f32),
        }
    }
}

/// Adds the outlines of a line of text, from the left end of its baseline.
fn outline(
    path: &mut PathBuilder,
    fonts: &Fonts,
    text: &str,
    style: Style,
    start: (Length, Length),
) {
    let scale = style.size as f32 / EM as f32;
    for glyph in &fonts.line(text, style.font).glyphs {
        let across = |x: f32| start.0 as f32 + (glyph.x as f32 + x) * scale;
        let down = |y: f32| start.1 as f32 - (glyph.y as f32 + y) * scale;
        let mut elements = Vec::new();
        let shape = fonts.faces[glyph.face].font.outline_glyphs().get(GlyphId::from(glyph.id));
        let options = DrawOptions::new().with_ppem(Some(EM as f32));
        shape
            .and_then(|shape| shape.draw(&options, DrawMemory::Scratch, &mut elements).ok())
            .expect("built-in glyphs draw");
        for element in elements {
            match element {
                PathElement::MoveTo { x, y } => path.move_to(across(x), down(y)),
                PathElement::LineTo { x, y } => path.line_to(across(x), down(y)),
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    path.quad_to(across(cx0), down(cy0), across(x), down(y))
                }
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(
                    across(cx0),
                    down(cy0),
                    across(cx1),
                    down(cy1),
                    across(x),
                    down(y),
                ),
                PathElement::Close => path.close(),
            }
        }
    }
}
