//! Tells the style how much room the board has.
//!
//! A container query could, but inside one each move makes Chromium restyle and lay out every
//! cell, which takes 15 ms on the largest board.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, ResizeObserver};

/// Keeps `--room` at the shorter side of the element, until it is dropped.
pub struct Room {
    observer: ResizeObserver,
    _measure: Closure<dyn Fn()>,
}

impl Room {
    pub fn watch(frame: &HtmlElement) -> Option<Self> {
        let measured = frame.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            let side = measured.offset_width().min(measured.offset_height());
            let _ = measured.style().set_property("--room", &format!("{side}px"));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        // Not the frame itself, whose scroll bars come and go with what is measured here.
        observer.observe(&frame.parent_element()?);
        Some(Self { observer, _measure: measure })
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
