//! Reads a key press from the browser's event.

use web_sys::KeyboardEvent;

use super::Key;
use crate::browser::came_from;

impl Key {
    /// The key, unless the control that has the focus needs it for itself.
    pub fn meant_for_board(event: &KeyboardEvent) -> Option<Self> {
        let key = event.key();
        let is_taken = came_from(event, "input, textarea, select")
            || (matches!(key.as_str(), " " | "Enter") && came_from(event, "button, a, summary"));
        (!is_taken && !event.is_composing()).then(|| Self {
            code: event.code(),
            key,
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            num_lock: event.get_modifier_state("NumLock"),
        })
    }
}
