//! The place that is kept free for a hint. It tells the style how much room it has, since Chrome
//! before 105 has no container queries.

use leptos::html;
use leptos::prelude::*;

use crate::browser::resize::SizeWatcher;

/// In pixels. Below this height there is room for one line, and a hint takes more where it can.
const ROOM_FOR_HINT: f64 = 72.0;
/// In pixels. From this height, a hint leaves the places in view, and its words have their usual size.
const ROOM_FOR_WORDS: f64 = 150.0;
/// In pixels. From this height, the modes stay in view beside a hint.
const ROOM_FOR_MODES: f64 = 230.0;

/// Keeps `data-room` up to date on the shell around the `.slot` that is given this reference.
pub fn slot_ref() -> NodeRef<html::Div> {
    let reference = NodeRef::<html::Div>::new();
    Effect::new(move |_| {
        let slot = reference.get()?;
        let (measured, shell) = (slot.clone(), slot.closest(".shell").ok()??);
        let measure = move || {
            let room = match measured.get_bounding_client_rect().height() {
                ..ROOM_FOR_HINT => "none",
                ..ROOM_FOR_WORDS => "least",
                ..ROOM_FOR_MODES => "enough",
                _ => "ample",
            };
            let _ = shell.set_attribute("data-room", room);
        };
        SizeWatcher::new(&slot, Box::new(measure))
    });
    reference
}
