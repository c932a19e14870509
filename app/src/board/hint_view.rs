//! Zooms and scrolls a large board to the evidence of a hint, and back when the hint closes.

use leptos::html;
use leptos::prelude::*;
use nonet_core::draw::mark_grid;
use nonet_core::grid::{Cell, Symbols};
use web_sys::HtmlElement;

use super::room::{self, Point};
use super::{Look, Paint, Scene, Shade, Zoom};

/// In pixels: the narrowest cell in which a digit can be read.
const DIGIT_WIDTH: f64 = 18.0;
/// In pixels: the narrowest place in which a mark can be read, of one character and of two.
const MARK_WIDTH: f64 = 11.0;
const WIDE_MARK_WIDTH: f64 = 14.5;

/// What must be in view.
#[derive(Clone, Copy, PartialEq)]
struct Target {
    side: usize,
    /// The first and last column, and the first and last row.
    spans: [(usize, usize); 2],
    /// The cell that matters most, if not all can be in view.
    key: Cell,
    /// In pixels.
    least_cell: f64,
}

pub fn follow(frame: NodeRef<html::Div>, zoom: Zoom, scene: Signal<Scene>) {
    let target = Memo::new(move |_| Target::of(&scene.read()));
    // It holds the scale from before the hint, and the one that it last chose.
    Effect::new(move |scales: Option<Option<(f64, f64)>>| {
        let (frame, now): (HtmlElement, _) = (frame.get()?.into(), untrack(|| zoom.scale()));
        // A scale that the player has chosen meanwhile stays.
        let before = scales.flatten().filter(|&(_, chosen)| chosen == now).map_or(now, |it| it.0);
        let Some(target) = target.get() else {
            zoom.set_scale(before);
            return None;
        };
        target.show(frame, zoom, before);
        Some((before, untrack(|| zoom.scale())))
    });
}

impl Target {
    fn of(scene: &Scene) -> Option<Self> {
        if !scene.shows_hint {
            return None;
        }
        let cells = |is_wanted: fn(&Look) -> bool| -> Vec<Cell> {
            scene.size.cells().filter(|&cell| is_wanted(scene.look(cell))).collect()
        };
        let walked = cells(|look| look.shade == Some(Shade::Focus));
        let changed = cells(|look| {
            look.paints.iter().any(|(_, paint)| matches!(paint, Paint::Place | Paint::Remove))
        });
        let mut all = cells(|look| !look.paints.is_empty() || look.shade >= Some(Shade::Area));
        all.extend(scene.lit_cages.iter().flatten());
        if all.is_empty() {
            all = cells(|look| look.shade.is_some());
        }
        let key = *walked.first().or(changed.first()).or(all.get(all.len() / 2))?;
        let span = |place: fn(Cell) -> usize| {
            let places = all.iter().map(|&cell| place(cell));
            Some((places.clone().min()?, places.max()?))
        };
        let has_marks = all.iter().any(|&cell| !scene.look(cell).candidates.is_empty());
        let mark = match scene.look(key).symbols {
            Symbols::Letters => MARK_WIDTH,
            Symbols::Numbers => WIDE_MARK_WIDTH,
        };
        let least_cell =
            if has_marks { mark * mark_grid(scene.size).1 as f64 } else { DIGIT_WIDTH };
        let spans = [span(Cell::col)?, span(Cell::row)?];
        Some(Self { side: scene.size.get(), spans, key, least_cell })
    }

    /// Keeps as near to the player's own scale as lets all of it be seen, but never below one that
    /// can be read.
    fn show(self, frame: HtmlElement, zoom: Zoom, own_scale: f64) {
        let side = self.side as f64;
        let widest = self.spans.map(|(first, last)| (last - first + 1) as f64);
        let all_in_view = side / (widest[0].max(widest[1]) + 1.0);
        zoom.set_scale(own_scale.min(all_in_view).max(self.least_cell * side / room::room(&frame)));
        // The new scale is laid out by the next frame.
        request_animation_frame(move || {
            room::scroll_point_to(&frame, self.centre(&frame), room::middle(&frame));
        });
    }

    /// The middle of the evidence, moved as far as keeps the key cell in view.
    fn centre(self, frame: &HtmlElement) -> Point {
        let (side, key) = (self.side as f64, [self.key.col(), self.key.row()]);
        let half_view =
            room::middle(frame).map(|half| half / f64::from(frame.scroll_width()) * side);
        [0, 1].map(|axis| {
            let ((first, last), key) = (self.spans[axis], key[axis] as f64 + 0.5);
            let reach = (half_view[axis] - 1.0).max(0.0);
            ((first + last + 1) as f64 / 2.0).clamp(key - reach, key + reach) / side
        })
    }
}
