//! A page as SVG, for a browser to show and to print. It has presentation attributes only, which a
//! strict content security policy allows.

use std::fmt::{self, Write};

use super::fonts::Fonts;
use super::shapes::{Area, Font, Ink, Length, Shape, Style};
use crate::draw::svg_path;

pub(super) fn write(shapes: &[Shape], (width, height): (Length, Length), fonts: &Fonts) -> String {
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#);
    shapes
        .iter()
        .try_for_each(|shape| draw(&mut svg, shape, fonts))
        .expect("a string takes any text");
    svg + "</svg>"
}

fn draw(svg: &mut String, shape: &Shape, fonts: &Fonts) -> fmt::Result {
    match shape {
        Shape::Rectangles(ink, areas) => {
            write!(svg, r#"<path {} d=""#, fill(*ink))?;
            for Area { x, y, width, height } in areas {
                write!(svg, "M{x} {y}h{width}v{height}h-{width}z")?;
            }
            svg.write_str(r#""/>"#)
        }
        Shape::Loops(ink, loops) => {
            write!(svg, r#"<path {} d="{}"/>"#, fill(*ink), svg_path(loops))
        }
        Shape::Lines { ink, width, is_round, paths } => {
            let ends =
                if *is_round { r#" stroke-linecap="round" stroke-linejoin="round""# } else { "" };
            let (colour, path) = (colour(*ink), svg_path(paths));
            write!(
                svg,
                r#"<path fill="none" stroke="{colour}" stroke-width="{width}"{ends} d="{path}"/>"#
            )
        }
        Shape::Text { style, x, y, text } => {
            // The viewer may have another typeface, which must take the same room.
            let width = fonts.width(text, *style);
            let fit = format!(r#"textLength="{width}" lengthAdjust="spacingAndGlyphs""#);
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            write!(svg, r#"<text {} {fit} x="{x}" y="{y}">{text}</text>"#, font_attributes(*style))
        }
        Shape::Digits(style, digits) => {
            write!(svg, r#"<g {} text-anchor="middle">"#, font_attributes(*style))?;
            for (x, y, text) in digits {
                write!(svg, r#"<text x="{x}" y="{y}">{text}</text>"#)?;
            }
            svg.write_str("</g>")
        }
        Shape::Link(..) => Ok(()),
    }
}

fn fill(ink: Ink) -> String {
    format!(r#"fill="{}""#, colour(ink))
}

fn colour(ink: Ink) -> String {
    format!("rgb({0},{0},{0})", ink.grey())
}

fn font_attributes(Style { font, size, ink }: Style) -> String {
    let (family, weight) =
        ("Inter,Helvetica,Arial,sans-serif", if font == Font::Bold { 600 } else { 400 });
    format!(r#"font-family="{family}" font-weight="{weight}" font-size="{size}" {}"#, fill(ink))
}
