//! A cell's classes and content.
//!
//! One move can change sixty cells, and laying out an element for each of their marks takes
//! several frames. So a cell that shows only a value, or only marks in their fixed places, is
//! one piece of text, and elements are made just for colours, evidence and mixed notes.

use std::fmt::Write;

use nonet_core::draw::mark_place;
use nonet_core::grid::{DigitSet, Size, Symbols};

use super::look::raised;
use super::{Look, Paint, Shade};

/// The most corner marks that fit round a cell's edge.
const EDGE_SLOTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    pub content: String,
    /// Whether the content is HTML, and not text.
    pub is_layered: bool,
}

impl Look {
    pub(super) fn classes(&self, size: Size) -> String {
        let is_layered = self.is_layered();
        let is_marks = !is_layered && self.value.is_none();
        let flags = [
            (is_layered, "layered"),
            (is_marks, "jotted"),
            (is_marks && !self.candidates.is_empty(), "candidates"),
            (mark_width(size, self.symbols) > 2, "wide"),
            (self.is_given, "given"),
            (self.clashes, "clash"),
            (self.is_wrong, "wrong"),
            (is_layered && !self.candidates.is_empty(), "has-candidates"),
            (!self.paints.is_empty(), "has-paint"),
            (self.shade == Some(Shade::Cover), "cover"),
            (self.shade == Some(Shade::Base), "base"),
            (self.shade == Some(Shade::Area), "area"),
            (self.shade == Some(Shade::Against), "against"),
            (self.shade == Some(Shade::Focus), "focus"),
            (self.shade == Some(Shade::Doubtful), "doubtful"),
        ];
        raised(flags).collect::<Vec<&str>>().join(" ")
    }

    pub(super) fn markup(&self, size: Size) -> Markup {
        let is_layered = self.is_layered();
        let content = match (is_layered, self.value) {
            (true, _) => self.html(size),
            (false, None) => self.marks_as_text(size),
            (false, Some(_)) => self.symbol(),
        };
        Markup { content, is_layered }
    }

    /// Whether only what lies under the cell differs, as in most cells when the cursor moves.
    pub(super) fn differs_only_in_light(&self, mut other: Self) -> bool {
        (other.is_peer, other.is_same) = (self.is_peer, self.is_same);
        other.has_two_candidates = self.has_two_candidates;
        if self.is_lit_from_below() {
            other.lit_mark = self.lit_mark;
        }
        *self == other
    }

    fn is_layered(&self) -> bool {
        let has_notes = self.value.is_none() && !(self.corner | self.centre).is_empty();
        let has_plain_notes =
            self.candidates.is_empty() && self.centre.is_empty() && self.has_fixed_corners();
        (has_notes && !has_plain_notes)
            || !(self.colours.is_empty() && self.tints.is_empty() && self.paints.is_empty())
            || self.picked_mark.is_some()
            || self.shade.is_some()
            || self.is_wrong
            || self.is_scanned
    }

    /// Whether its marks have fixed places and nothing behind them, so that a light shows through.
    pub(super) fn is_lit_from_below(&self) -> bool {
        let is_fixed =
            !self.candidates.is_empty() || (self.centre.is_empty() && self.has_fixed_corners());
        is_fixed && self.colours.is_empty() && self.shade.is_none()
    }

    fn has_fixed_corners(&self) -> bool {
        self.corner.len() > EDGE_SLOTS || (self.has_fixed_marks && self.centre.is_empty())
    }

    /// Each mark at its row and column, for a font of fixed width.
    fn marks_as_text(&self, size: Size) -> String {
        let (width, mut text) = (mark_width(size, self.symbols), String::new());
        let (mut row, mut written) = (0, 0);
        for digit in self.marks() {
            let place = mark_place(digit, size);
            if place.0 > row {
                text.extend(std::iter::repeat_n('\n', place.0 - row));
                written = 0;
            }
            let end = (place.1 + 1) * width - 1;
            let _ = write!(text, "{:>room$}", self.symbols.show(digit), room = end - written);
            (row, written) = (place.0, end);
        }
        text
    }

    /// It is built from digits and fixed class names, never from anyone's text.
    fn html(&self, size: Size) -> String {
        let mut html = String::new();
        if !self.colours.is_empty() {
            html.push_str("<span class=colours>");
            html.extend(self.colours.iter().map(|c| format!("<i class=colour-{}></i>", c.get())));
            html.push_str("</span>");
        }
        let answer = self.paints.iter().find(|(_, paint)| *paint == Paint::Place).map(|&(d, _)| d);
        if let Some(digit) = self.value.or(if self.candidates.is_empty() { answer } else { None }) {
            let class = self.paint_of(digit).map_or("", |paint| paint.class());
            let _ = write!(html, "<span class='value {class}'>{}</span>", self.symbols.show(digit));
        } else if !self.candidates.is_empty() {
            self.write_marks(&mut html, "fixed candidates", self.candidates, size);
        } else {
            let is_fixed = self.has_fixed_corners();
            self.write_marks(&mut html, if is_fixed { "fixed" } else { "edge" }, self.corner, size);
            let crowding = match self.centre.len() {
                0..=4 => "centre",
                5..=10 => "centre many",
                _ => "centre crowded",
            };
            self.write_marks(&mut html, crowding, self.centre, size);
        }
        html
    }

    fn write_marks(&self, html: &mut String, layout: &str, digits: DigitSet, size: Size) {
        if digits.is_empty() {
            return;
        }
        // A cell's visible text must be found whole in its name, which lists the two kinds of note
        // apart. So where it has both, the styles draw the corner notes, and their text is hidden.
        let is_drawn_by_style = matches!(layout, "edge" | "fixed") && !self.centre.is_empty();
        let _ = write!(html, "<span class='marks {layout}'>");
        for digit in digits {
            let _ = write!(html, "<i data-digit={} class='", digit.get());
            if layout.starts_with("fixed") {
                let (row, col) = mark_place(digit, size);
                let _ = write!(html, "r{row} c{col}");
            }
            html.extend(raised([
                (self.lit_mark == Some(digit) && !self.is_lit_from_below(), " lit"),
                (self.picked_mark == Some(digit), " picked"),
                (
                    !self.candidates.is_empty() && (self.corner | self.centre).contains(digit),
                    " noted",
                ),
            ]));
            for (_, colour) in self.tints.iter().filter(|(tinted, _)| *tinted == digit) {
                let _ = write!(html, " tinted colour-{}", colour.get());
            }
            html.extend(self.paint_of(digit).into_iter().flat_map(|paint| [" ", paint.class()]));
            let symbol = self.symbols.show(digit);
            let _ = match is_drawn_by_style {
                true => write!(html, "' data-symbol={symbol}><b hidden>{symbol}</b></i> "),
                false => write!(html, "'>{symbol}</i> "),
            };
        }
        html.push_str("</span>");
    }
}

/// The characters that a mark takes in text, with the space that keeps 1 and 2 from reading as 12.
fn mark_width(size: Size, symbols: Symbols) -> usize {
    if symbols == Symbols::Numbers && size.get() > 9 { 3 } else { 2 }
}

#[cfg(test)]
mod tests {
    use nonet_core::grid::Digit;

    use super::*;

    fn text(side: usize, symbols: Symbols, digits: &[usize]) -> String {
        let candidates = digits.iter().filter_map(|&value| Digit::new(value)).collect();
        Look { symbols, candidates, ..Look::default() }.markup(Size::new(side).unwrap()).content
    }

    #[test]
    fn marks_keep_their_places_in_text() {
        assert_eq!(text(9, Symbols::Letters, &[1, 3, 8]), "1   3\n\n  8");
        assert_eq!(text(16, Symbols::Numbers, &[2, 11, 12]), "    2\n\n      11 12");
    }
}
