//! One page: its margins, its header and footer, and the equal parts of its body.

use nonet_messages::t;

use super::Options;
use super::lettering::Lettering;
use super::shapes::{Area, Ink, Length, POINT, Shape};
use crate::draw::Path;

/// Half of a grid's thickest frame, which reaches past the grid.
const FRAME: Length = 17;
const DASH: Length = 4 * POINT;

pub(super) struct Page<'a> {
    pub shapes: Vec<Shape>,
    /// What is still free between the margins.
    body: Area,
    gap: Length,
    lettering: &'a Lettering<'a>,
}

impl<'a> Page<'a> {
    /// The page with this number, from 1. An odd one is on the right of a book, so its gutter is on the left.
    pub(super) fn new(number: usize, options: &Options, lettering: &'a Lettering) -> Self {
        let ((width, height), gutter) = (options.page_lengths(), options.gutter.length());
        let usual = (width.min(height) / 13).clamp(27 * POINT, 40 * POINT);
        let margin = options.margin.map_or(usual, |margin| margin.length());
        let x = margin + if number % 2 == 1 { gutter } else { 0 };
        let body =
            Area { x, y: margin, width: width - 2 * margin - gutter, height: height - 2 * margin };
        Self { shapes: Vec::new(), body, gap: (width / 27).min(22 * POINT), lettering }
    }

    pub(super) fn width(&self) -> Length {
        self.body.width
    }

    pub(super) fn add_header(&mut self, title: &str, small_print: Vec<String>, has_name: bool) {
        let (Area { x, width, .. }, lettering) = (self.body, self.lettering);
        let name_width = if has_name { width / 3 } else { 0 };
        let room = width - if has_name { name_width + self.gap } else { 0 };
        let style = lettering.fonts.fitted(title, lettering.heading, room);
        let mut y = self.body.y + lettering.heading.size * 8 / 10;
        self.shapes.push(Shape::Text { style, x, y, text: title.to_owned() });
        let name = lettering.name_line(x + width - name_width, y, name_width);
        y += lettering.heading.size * 4 / 10;
        self.shapes.push(Shape::Rectangles(Ink::Black, vec![Area { x, y, width, height: 6 }]));
        self.shapes.extend(name);
        y += POINT;
        for text in small_print {
            y += lettering.line_height();
            let style = lettering.fonts.fitted(&text, lettering.small, width);
            self.shapes.push(Shape::Text { style, x, y, text });
        }
        let top = y + self.gap * 3 / 4;
        self.body = Area { y: top, height: self.body.height - (top - self.body.y), ..self.body };
    }

    /// The footer of a page that is otherwise blank. One's own has the page's number at the outer edge.
    pub(super) fn into_footer(
        mut self,
        number: usize,
        count: usize,
        options: &Options,
    ) -> Vec<Shape> {
        let (Area { x, width, .. }, Lettering { fonts, small, .. }) = (self.body, self.lettering);
        let y = self.body.y + self.body.height - small.size / 4;
        let is_left_page = options.gutter.length() > 0 && number.is_multiple_of(2);
        let mut add = |text: String, room: Length, is_at_right: bool| {
            let style = fonts.fitted(&text, *small, room);
            let x = if is_at_right { x + width - fonts.width(&text, style) } else { x };
            self.shapes.push(Shape::Text { style, x, y, text });
        };
        match options.footer.as_deref().map(str::trim) {
            None => {
                let is_right_page = options.gutter.length() > 0 && !is_left_page;
                add(t!(worksheet_footer, number, count), width, is_right_page)
            }
            Some("") => {}
            Some(own) => {
                add(own.to_owned(), width - 4 * small.size, is_left_page);
                add(number.to_string(), width, !is_left_page);
            }
        }
        self.shapes
    }

    /// The body in so many equal parts, in reading order, arranged so that a square in each is largest.
    pub(super) fn areas(&self, count: usize, options: &Options) -> Vec<Area> {
        let has_footer = options.footer.as_ref().is_none_or(|own| !own.trim().is_empty());
        let footer = if has_footer { 2 * self.lettering.line_height() } else { FRAME };
        let (width, height) =
            (self.body.width - 2 * FRAME + self.gap, self.body.height - footer + self.gap);
        let count = count as Length;
        let steps = |columns: Length| (width / columns, height / ((count + columns - 1) / columns));
        let side = |&columns: &Length| {
            steps(columns).0.min(steps(columns).1 - 2 * self.lettering.label.size)
        };
        let columns = (1..=count).rev().max_by_key(side).unwrap_or(1);
        let (across, down) = steps(columns);
        let area = |index: Length| Area {
            x: self.body.x + FRAME + index % columns * across,
            y: self.body.y + index / columns * down,
            width: across - self.gap,
            height: down - self.gap,
        };
        (0..count).map(area).collect()
    }

    /// Dashed lines along the middle of each gap between these areas.
    pub(super) fn add_cut_lines(&mut self, areas: &[Area]) {
        let (Some(first), Some(last)) = (areas.first(), areas.last()) else { return };
        let dashes = |from: Length, to: Length| (from..to - DASH).step_by(2 * DASH as usize);
        let mut paths: Vec<Path> = Vec::new();
        for area in &areas[1..] {
            let (x, y) = (area.x - self.gap / 2, area.y - self.gap / 2);
            if area.y == first.y {
                paths.extend(
                    dashes(first.y, last.y + last.height).map(|y| vec![(x, y), (x, y + DASH)]),
                );
            } else if area.x == first.x {
                let ends = dashes(self.body.x, self.body.x + self.body.width);
                paths.extend(ends.map(|x| vec![(x, y), (x + DASH, y)]));
            }
        }
        if !paths.is_empty() {
            self.shapes.push(Shape::Lines { ink: Ink::Grey, width: 5, is_round: false, paths });
        }
    }
}
