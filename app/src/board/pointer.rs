//! Turns mouse, pen and touch into gestures on cells.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::grid::{Cell, Digit, Size};
use web_sys::{MouseEvent, PointerEvent};

use super::Zoom;
use super::mark_area::MarkArea;
use crate::browser;

const LONG_PRESS_MS: u32 = 500;
/// A drag ignores this share of a cell at each edge, and more at its corners, so that a diagonal
/// skips the neighbours.
const DRAG_MARGIN: f64 = 0.12;
/// How far it may be from the cell's middle, across and down together.
const DRAG_REACH: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press {
        cell: Cell,
        /// With Ctrl, Cmd or Shift.
        adds: bool,
        /// With Alt.
        picks: bool,
        /// The small digit under the pointer.
        mark: Option<Digit>,
    },
    DragOver(Cell),
    /// A double click or a long press.
    Hold(Cell),
    /// The end of a press, with or without a drag.
    Release,
}

#[derive(Clone, Copy)]
pub struct Tracker {
    size: Size,
    on_gesture: Callback<(Gesture,)>,
    /// A finger on a zoomed board may be starting to pan, so only its tap counts.
    zoom: Zoom,
    contact: StoredValue<Option<Contact>, LocalStorage>,
}

struct Contact {
    cell: Cell,
    bounds: Option<web_sys::DomRect>,
    /// The press that waits for the finger to lift.
    tap: Option<Gesture>,
    long_press: Option<Timeout>,
}

impl Tracker {
    pub fn new(size: Size, on_gesture: Callback<(Gesture,)>, zoom: Zoom) -> Self {
        Self { size, on_gesture, zoom, contact: StoredValue::new_local(None) }
    }

    pub fn press(self, event: &PointerEvent) {
        if !event.is_primary() || event.button() != 0 {
            return self.cancel();
        }
        let Some(press @ Gesture::Press { cell, adds, .. }) = self.press_of(event) else { return };
        let may_pan = untrack(|| self.zoom.is_in()) && event.pointer_type() == "touch";
        let long_press = Timeout::new(LONG_PRESS_MS, move || {
            self.contact.update_value(|contact| contact.iter_mut().for_each(|c| c.tap = None));
            self.emit(Gesture::Hold(cell));
        });
        let bounds =
            browser::closest(event, "[role=grid]").map(|grid| grid.get_bounding_client_rect());
        // A finger is captured by the mark that it touched, which the press may redraw.
        if let Some(element) = browser::closest(event, "[data-cell]") {
            let _ = element.set_pointer_capture(event.pointer_id());
        }
        let (tap, long_press) = (may_pan.then_some(press), (!adds).then_some(long_press));
        self.contact.set_value(Some(Contact { cell, bounds, tap, long_press }));
        if !may_pan {
            self.emit(press);
        }
    }

    pub fn drag(self, event: &PointerEvent) {
        let entered = self.contact.write_value().as_mut().and_then(|contact| {
            let (Some(bounds), None) = (&contact.bounds, &contact.tap) else { return None };
            let side = self.size.get() as f64;
            let place = |offset: f64, length: f64| {
                let place = offset / length * side;
                let is_inside = (DRAG_MARGIN..1.0 - DRAG_MARGIN).contains(&place.fract());
                (is_inside && (0.0..side).contains(&place)).then_some(place)
            };
            let row = place(f64::from(event.client_y()) - bounds.top(), bounds.height())?;
            let col = place(f64::from(event.client_x()) - bounds.left(), bounds.width())?;
            let cell = Cell::new(row as usize, col as usize);
            let off_middle = (row.fract() - 0.5).abs() + (col.fract() - 0.5).abs();
            if cell == contact.cell || off_middle > DRAG_REACH {
                return None;
            }
            (contact.cell, contact.long_press) = (cell, None);
            Some(cell)
        });
        if let Some(cell) = entered {
            self.emit(Gesture::DragOver(cell));
        }
    }

    pub fn release(self) {
        let Some(contact) = self.contact.write_value().take() else { return };
        contact.tap.into_iter().chain([Gesture::Release]).for_each(|gesture| self.emit(gesture));
    }

    pub fn cancel(self) {
        self.contact.set_value(None);
    }

    /// A screen reader or a script clicks with no pointer.
    pub fn click(self, event: &MouseEvent) {
        if event.detail() == 0
            && let Some(press) = self.press_of(event)
        {
            self.emit(press);
            self.emit(Gesture::Release);
        }
    }

    pub fn double_click(self, event: &MouseEvent) {
        if let Some(Gesture::Press { cell, adds: false, .. }) = self.press_of(event) {
            self.emit(Gesture::Hold(cell));
        }
    }

    fn press_of(self, event: &MouseEvent) -> Option<Gesture> {
        let number = |attribute: &str| {
            let element = browser::closest(event, &format!("[{attribute}]"))?;
            element.get_attribute(attribute)?.parse::<usize>().ok()
        };
        Some(Gesture::Press {
            cell: self.size.cell(number("data-cell")?),
            adds: event.ctrl_key() || event.meta_key() || event.shift_key(),
            picks: event.alt_key(),
            mark: number("data-digit")
                .and_then(Digit::new)
                .or_else(|| self.fixed_mark_under(event)),
        })
    }

    fn fixed_mark_under(self, event: &MouseEvent) -> Option<Digit> {
        let cell = browser::closest(event, ".jotted")?.get_bounding_client_rect();
        let down = (f64::from(event.client_y()) - cell.top()) / cell.height();
        let across = (f64::from(event.client_x()) - cell.left()) / cell.width();
        MarkArea::new(self.size, browser::came_from(event, ".frame.caged")).digit_at(down, across)
    }

    fn emit(self, gesture: Gesture) {
        self.on_gesture.run((gesture,));
    }
}
