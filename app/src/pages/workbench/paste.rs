//! Pasting a puzzle: anywhere on the page, or into a field, which is how a phone pastes.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use nonet_jobs::ReadOne;
use wasm_bindgen::JsCast;

use super::Bench;
use crate::browser::worker::Task;
use crate::dialogs::Dialog;
use crate::dialogs::{Dialogs, Open, use_dialogs};
use crate::ui::{Progress, notice, words};

/// A field with more text than this would make the page slow, and no one would correct it there.
const MOST_SHOWN_BYTES: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Pasting {
    task: Task,
    text: RwSignal<String>,
    /// Why the text could not be read.
    fault: RwSignal<Option<String>>,
}

impl Pasting {
    pub fn new() -> Self {
        Self { task: Task::new(), text: RwSignal::default(), fault: RwSignal::default() }
    }
}

pub fn open_dialog(bench: Bench, dialogs: Dialogs) {
    dialogs.open(Open::OfPage(Callback::new(move |()| view! { <Paste bench /> }.into_any())));
}

#[component]
fn Paste(bench: Bench) -> impl IntoView {
    let (Pasting { task, text, fault }, dialogs) = (bench.pasting, use_dialogs());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        read(bench, dialogs, text.get_untracked());
    };
    view! {
        <Dialog title="Paste a puzzle">
            <form class="stack" on:submit=submit>
                <label class="field">
                    "A line, a grid or a link"
                    <textarea
                        class="verbatim"
                        rows="6"
                        autofocus
                        autocapitalize="off"
                        spellcheck="false"
                        prop:value=text
                        on:input=move |event| text.set(event_target_value(&event))
                    ></textarea>
                </label>
                {move || fault.get().map(notice)}
                <Progress task label="Reading" />
                <button class="button primary" type="submit">"Put it on the board"</button>
            </form>
        </Dialog>
    }
}

pub fn listen(bench: Bench) {
    let dialogs = use_dialogs();
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(
        &document(),
        "paste",
        options,
        move |event| {
            let data = event.dyn_ref::<web_sys::ClipboardEvent>().and_then(|e| e.clipboard_data());
            if let Some(data) = data.filter(|_| !dialogs.is_open()) {
                event.prevent_default();
                read(bench, dialogs, data.get_data("text/plain").unwrap_or_default());
            }
        },
    ));
}

/// Text that cannot be read stays in the dialog with the cause, to be put right there.
fn read(bench: Bench, dialogs: Dialogs, pasted: String) {
    let Pasting { task, text, fault } = bench.pasting;
    text.set(if pasted.len() <= MOST_SHOWN_BYTES { pasted.clone() } else { String::new() });
    fault.set(None);
    task.start(ReadOne(pasted), move |answer| {
        match answer.and_then(|read| read.map_err(|error| error.to_string())) {
            Ok(entry) => {
                let clues = words::count(entry.puzzle.clue_count(), "clue");
                let rest =
                    if entry.has_progress() { " Its moves and notes are left out." } else { "" };
                bench.announcer.show(format!("Pasted a grid with {clues}.{rest}"));
                bench.replace(entry.puzzle);
                text.set(String::new());
                dialogs.close();
            }
            Err(cause) => {
                fault.set(Some(cause));
                if !dialogs.is_open() {
                    open_dialog(bench, dialogs);
                }
            }
        }
    });
}
