//! A page as SVG, for a browser to show and to print. It has presentation attributes only, which a
//! strict content security policy allows.

use std::fmt::{self, Write};

use super::Paper;
use super::shapes::{Area, Font, Ink, Shape, Style};
use crate::draw::svg_path;

pub(super) fn write(shapes: &[Shape], paper: Paper) -> String {
    let (width, height) = paper.width_and_height();
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#);
    shapes.iter().try_for_each(|shape| draw(&mut svg, shape)).expect("a string takes any text");
    svg + "</svg>"
}

fn draw(svg: &mut String, shape: &Shape) -> fmt::Result {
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
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            write!(svg, r#"<text {} x="{x}" y="{y}">{text}</text>"#, font_attributes(*style))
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
    let (family, weight) = match font {
        Font::Plain => ("Helvetica,Arial,sans-serif", 400),
        Font::Bold => ("Helvetica,Arial,sans-serif", 700),
        Font::Heading => ("Times,Times New Roman,serif", 700),
    };
    format!(r#"font-family="{family}" font-weight="{weight}" font-size="{size}" {}"#, fill(ink))
}
