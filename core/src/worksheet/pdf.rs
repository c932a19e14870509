//! Pages as PDF. It holds no date and no random id, so the same pages give the same bytes.

use pdf_writer::types::{ActionType, AnnotationType, LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::layout::Pages;
use super::shapes::{Font, Ink, Length, POINT, Shape, Style, win_ansi};
use crate::draw::Path;

/// In the order of [`Font`].
const FONTS: [Name; 3] = [Name(b"Helvetica"), Name(b"Helvetica-Bold"), Name(b"Times-Bold")];

pub(super) fn write(pages: &Pages) -> Vec<u8> {
    let mut next = Ref::new(1);
    let (catalog, tree, info) = (next.bump(), next.bump(), next.bump());
    let fonts = FONTS.map(|name| (name, next.bump()));
    let (width, height) = pages.paper.width_and_height();
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
    pdf.document_info(info).title(TextStr(&pages.title)).creator(TextStr("Nonet"));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for shapes in &pages.shapes {
        let mut links = Vec::new();
        for shape in shapes {
            let Shape::Link(area, address) = shape else { continue };
            let (top, id) = (height - area.y, next.bump());
            let mut link = pdf.annotation(id);
            link.subtype(AnnotationType::Link).border(0.0, 0.0, 0.0, None);
            link.rect(rect([area.x, top - area.height, area.x + area.width, top]));
            link.action().action_type(ActionType::Uri).uri(Str(address.as_bytes()));
            links.push(id);
        }
        let (id, contents) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.parent(tree).media_box(rect([0, 0, width, height])).contents(contents);
        page.annotations(links).resources().fonts().pairs(fonts);
        page.finish();
        pdf.stream(contents, &draw(shapes, height));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

fn rect(edges: [Length; 4]) -> Rect {
    let [left, bottom, right, top] = edges.map(|edge| edge as f32 / POINT as f32);
    Rect::new(left, bottom, right, top)
}

/// PDF measures upwards from the foot of the page.
fn draw(shapes: &[Shape], height: Length) -> Vec<u8> {
    let mut content = Content::new();
    let scale = 1.0 / POINT as f32;
    content.transform([scale, 0.0, 0.0, scale, 0.0, 0.0]);
    for shape in shapes {
        match shape {
            Shape::Rectangles(ink, areas) => {
                set_fill_grey(&mut content, *ink);
                for area in areas {
                    let bottom = height - area.y - area.height;
                    content.rect(
                        area.x as f32,
                        bottom as f32,
                        area.width as f32,
                        area.height as f32,
                    );
                }
                content.fill_nonzero();
            }
            Shape::Loops(ink, loops) => {
                set_fill_grey(&mut content, *ink);
                trace(&mut content, loops, height).fill_nonzero();
            }
            Shape::Lines { ink, width, is_round, paths } => {
                content.save_state();
                if *is_round {
                    content.set_line_cap(LineCapStyle::RoundCap);
                    content.set_line_join(LineJoinStyle::RoundJoin);
                }
                content.set_stroke_gray(grey(*ink)).set_line_width(*width as f32);
                trace(&mut content, paths, height).stroke().restore_state();
            }
            Shape::Text { style, x, y, text } => {
                write_texts(
                    &mut content,
                    *style,
                    &mut [(*x, height - y, text.as_str())].into_iter(),
                );
            }
            Shape::Digits(style, digits) => {
                let mut centred = digits.iter().map(|(x, y, text)| {
                    let width: Length = text.bytes().map(|byte| advance(byte, style.font)).sum();
                    (x - width * style.size / 2000, height - y, text.as_str())
                });
                write_texts(&mut content, *style, &mut centred);
            }
            Shape::Link(..) => {}
        }
    }
    content.finish().into_vec()
}

fn set_fill_grey(content: &mut Content, ink: Ink) {
    content.set_fill_gray(grey(ink));
}

fn grey(ink: Ink) -> f32 {
    f32::from(ink.grey()) / 255.0
}

fn trace<'a>(content: &'a mut Content, paths: &[Path], height: Length) -> &'a mut Content {
    for (path, place) in paths.iter().flat_map(|path| (0..path.len()).map(move |at| (path, at))) {
        let (x, y) = (path[place].0 as f32, (height - path[place].1) as f32);
        let is_dot = matches!(path[..], [from, to] if from == to);
        if place == 0 {
            content.move_to(x, y)
        } else {
            // Some readers paint nothing for a line of no length, which is a dot.
            content.line_to(if is_dot { x + 0.5 } else { x }, y)
        };
    }
    content
}

fn write_texts(
    content: &mut Content,
    style: Style,
    texts: &mut dyn Iterator<Item = (Length, Length, &str)>,
) {
    set_fill_grey(content, style.ink);
    content.begin_text().set_font(FONTS[style.font as usize], style.size as f32);
    let mut last = (0, 0);
    for (x, y, text) in texts {
        let bytes: Vec<u8> = text.chars().filter_map(win_ansi).collect();
        content.next_line((x - last.0) as f32, (y - last.1) as f32).show(Str(&bytes));
        last = (x, y);
    }
    content.end_text();
}

/// The width of a grid's symbol in Helvetica, in thousandths of the font's size.
fn advance(symbol: u8, font: Font) -> Length {
    const PLAIN: [Length; 16] =
        [667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667];
    const BOLD: [Length; 16] =
        [722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667];
    match symbol {
        b'A'..=b'P' => (if font == Font::Bold { BOLD } else { PLAIN })[usize::from(symbol - b'A')],
        b'V' | b'X' => 667,
        _ => 556,
    }
}
