//! Pasting a puzzle: anywhere on the page, or into a field, which is how a phone pastes.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use nonet_core::words::paragraph;
use nonet_jobs::ReadOne;
use nonet_messages::t;
use wasm_bindgen::JsCast;

use super::draft::Layer;
use super::state::{PasteState, WorkbenchState};
use super::wording;
use crate::dialogs::Dialog;
use crate::dialogs::{Dialogs, Open, use_dialogs};
use crate::ui::{Progress, notice};

/// A field with more text than this would make the page slow, and no one would correct it there.
const MOST_SHOWN_BYTES: usize = 64 << 10;

pub fn open_dialog(state: WorkbenchState, dialogs: Dialogs) {
    dialogs.open(Open::OfPage(Callback::new(move |()| view! { <Paste state /> }.into_any())));
}

#[component]
fn Paste(state: WorkbenchState) -> impl IntoView {
    let (PasteState { task, text, fault }, dialogs) = (state.pasting, use_dialogs());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        read(state, dialogs, text.get_untracked());
    };
    view! {
        <Dialog title=t!(workbench_paste_title)>
            <form class="stack" on:submit=submit>
                <label class="field">
                    {t!(workbench_paste_label)}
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
                <Progress task label=t!(pages_reading) />
                <button class="button primary" type="submit">{t!(workbench_paste_submit)}</button>
            </form>
        </Dialog>
    }
}

pub fn listen(state: WorkbenchState) {
    let dialogs = use_dialogs();
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(
        &document(),
        "paste",
        options,
        move |event| {
            let data = event.dyn_ref::<web_sys::ClipboardEvent>().and_then(|e| e.clipboard_data());
            let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
            // A picture is left to the page that reads pictures, and a field takes its own text.
            if text.is_empty() || crate::browser::came_from(event, "input[type=text], textarea") {
                return;
            }
            event.prevent_default();
            if !dialogs.is_open() {
                read(state, dialogs, text);
            }
        },
    ));
}

/// Text that cannot be read stays in the dialog with the cause, to be put right there.
fn read(state: WorkbenchState, dialogs: Dialogs, pasted: String) {
    let PasteState { task, text, fault } = state.pasting;
    text.set(if pasted.len() <= MOST_SHOWN_BYTES { pasted.clone() } else { String::new() });
    fault.set(None);
    task.start(ReadOne(pasted), move |answer| {
        match answer.and_then(|read| read.map_err(|error| error.to_string())) {
            Ok(entry) => {
                let (rules, clues) = (entry.puzzle.rules(), entry.puzzle.clue_count());
                let pasted = match rules.is_classic() {
                    true => t!(workbench_pasted, clues),
                    false => t!(workbench_pasted_variant, summary = wording::clues(&entry.puzzle)),
                };
                let own = state.is_guided.then(|| entry.board());
                let rest = match (entry.has_progress(), state.is_guided) {
                    (false, _) => "",
                    (true, false) => t!(workbench_pasted_without_moves),
                    (true, true) if entry.placed.is_empty() => t!(paper_pasted_without_notes),
                    (true, true) => t!(paper_pasted_with_digits),
                };
                state.announcer.show(paragraph([pasted.as_str(), rest]));
                state.edit(|draft| draft.set_layer(Layer::Clues));
                state.replace_with_digits(entry.puzzle, own.as_ref());
                text.set(String::new());
                dialogs.close();
            }
            Err(cause) => {
                fault.set(Some(cause));
                if !dialogs.is_open() {
                    open_dialog(state, dialogs);
                }
            }
        }
    });
}
