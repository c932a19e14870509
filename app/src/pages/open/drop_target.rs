//! Catches what is pasted or dropped on any page, and takes it to the page that reads it.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;
use nonet_routes::Route;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, MouseEvent};

use super::inbox::{Inbox, MAX_SHOWN_BYTES};
use crate::browser::{came_from, files, late};
use crate::navigation::Navigator;
use crate::navigation::shown_route;

const TEXT_FIELDS: &str = "textarea, input:not([type=radio], [type=checkbox], [type=file])";
const MIDDLE_BUTTON: i16 = 1;

#[component]
pub fn DropTarget() -> impl IntoView {
    let (inbox, navigator) = (expect_context::<Inbox>(), Navigator::new());
    let (is_hovering, is_own_drag) = (RwSignal::new(false), StoredValue::new(false));
    let catch = move |event: &Event, data: Option<DataTransfer>| {
        if let Some(route) = data.and_then(|data| send_to_inbox(event, &data, inbox)) {
            event.prevent_default();
            if route == Route::Scan || shown_route() != Some(route) {
                navigator.go(route.path());
            }
        }
    };
    listen("paste", move |event| {
        // The workbench has taken its own pastes by now.
        if !event.default_prevented() {
            catch(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
        }
    });
    // On Linux the middle button pastes, which must not take a player away from the board.
    listen("mouseup", |event| {
        if event.unchecked_ref::<MouseEvent>().button() == MIDDLE_BUTTON
            && came_from(event, ".play")
        {
            event.prevent_default();
        }
    });
    listen("dragstart", move |_| is_own_drag.set_value(true));
    listen("dragend", move |_| is_own_drag.set_value(false));
    listen("dragover", move |event| {
        if !is_own_drag.get_value() {
            event.prevent_default();
            is_hovering.set(true);
        }
    });
    listen("dragleave", move |_| is_hovering.set(false));
    listen("drop", move |event| {
        is_hovering.set(false);
        if !is_own_drag.get_value() && !event.default_prevented() {
            catch(event, event.unchecked_ref::<DragEvent>().data_transfer());
        }
    });
    // The words are looked up each time, since the language may have changed.
    let words = move || is_hovering.get().then(|| t!(open_drop_here));
    view! { <div class="drop-veil" hidden=move || !is_hovering.get()><p>{words}</p></div> }
}

/// Returns the page that shows it, if the inbox took it. Text in a text field belongs to the field.
fn send_to_inbox(event: &Event, data: &DataTransfer, inbox: Inbox) -> Option<Route> {
    let (files, text) = (files::listed(data.files()), data.get_data("text").unwrap_or_default());
    let has_text = !text.trim().is_empty();
    // A spreadsheet copies a picture of the cells along with their text.
    let is_file = files.iter().any(|file| !has_text || !file.type_().starts_with("image/"));
    let is_for_field = match came_from(event, "#open-text") {
        true => !is_file && text.len() <= MAX_SHOWN_BYTES,
        false => {
            came_from(event, TEXT_FIELDS)
                && (!is_file || event.type_() == "paste" && !files.iter().all(files::is_picture))
        }
    };
    if is_for_field || !(is_file || has_text) {
        return None;
    }
    let files = if is_file { files } else { Vec::new() };
    let route = Inbox::page_for(&files);
    // A paste can come before the late part has. Without that, the page that shows it says so.
    let take = late::function!(fn(Inbox, Vec<File>, String), |inbox, files, text| {
        match files.is_empty() {
            true => inbox.take_text(&text),
            false => _ = inbox.take_files(files),
        }
    });
    spawn_local(async move {
        if let Ok(take) = take.await {
            take(inbox, files, text);
        }
    });
    Some(route)
}

fn listen(kind: &'static str, handle: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), kind, options, handle).forget();
}
