//! Keeps the second half of a double tap from landing on whatever the first half put there.
//!
//! For a moment after a press on a button or a link, the styles cover that spot with a transparent
//! square. The rest of the page works as usual.

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent};

use crate::browser;

const DOUBLE_TAP_MS: u32 = 450;

/// Controls that stay in place, and that players press quickly on purpose.
const REPEATED: &str = ".keypad, .tools, .zoom, .modes, .walker, .turns, .setting, .pattern-grid";

thread_local! {
    /// Where the last press was, and when.
    static LAST: Cell<Option<(i32, i32, f64)>> = const { Cell::new(None) };
    static UNCOVER: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Guards every button and link from now on.
pub fn guard() {
    let first =
        EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    let on_click = |event: &Event| {
        let click = event.unchecked_ref::<MouseEvent>();
        // A key or a screen reader clicks with no pointer.
        if click.detail() > 0 {
            LAST.set(Some((click.client_x(), click.client_y(), browser::steady_time())));
            if browser::came_from(event, "button, a") && !browser::came_from(event, REPEATED) {
                cover_last_press();
            }
        }
    };
    EventListener::new_with_options(&window(), "click", first, on_click).forget();
    // A press on the square, which belongs to one of these, must not take the focus away.
    let keep_focus = |event: &Event| {
        let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
        if target.is_some_and(|it| it.matches(".tapped body, .tapped .dialog-body") == Ok(true)) {
            event.prevent_default();
        }
    };
    EventListener::new_with_options(&window(), "mousedown", first, keep_focus).forget();
}

/// For what takes the place of a control that is not guarded, as the result does of the keypad.
pub fn cover_last_press() {
    let is_recent =
        |&(.., time): &(i32, i32, f64)| browser::steady_time() - time < f64::from(DOUBLE_TAP_MS);
    let (Some((x, y, _)), Some(root)) =
        (LAST.get().filter(is_recent), document().document_element())
    else {
        return;
    };
    let style = root.unchecked_ref::<HtmlElement>().style();
    let _ = style.set_property("--tap-x", &format!("{x}px"));
    let _ = style.set_property("--tap-y", &format!("{y}px"));
    root.set_class_name("tapped");
    UNCOVER.set(Some(Timeout::new(DOUBLE_TAP_MS, move || root.set_class_name(""))));
}
