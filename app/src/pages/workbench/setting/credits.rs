//! The fields for the title, the setter's name and the rules in the setter's words.

use leptos::prelude::*;
use nonet_core::grid::Credits;
use nonet_messages::t;

use crate::pages::workbench::state::WorkbenchState;
use crate::ui::notice;

type Part = fn(&mut Credits) -> &mut String;

pub fn view(state: WorkbenchState) -> AnyView {
    let is_classic = Memo::new(move |_| state.puzzle.read().rules().is_classic());
    let content = move || match is_classic.get() {
        true => view! { <p>{t!(setting_classic_has_no_credits)}</p> }.into_any(),
        false => vec![
            field(state, t!(setting_title), |credits| &mut credits.title, false),
            field(state, t!(setting_setter), |credits| &mut credits.setter, false),
            field(state, t!(setting_text), |credits| &mut credits.text, true),
        ]
        .into_any(),
    };
    view! { <div class="fact" role="group" aria-label=t!(setting_tool_credits)>{content}</div> }
        .into_any()
}

/// Text that is too long stays in its field, to be shortened there.
fn field(state: WorkbenchState, label: &'static str, part: Part, has_lines: bool) -> AnyView {
    let credits = move || state.puzzle.read().rules().credits().cloned().unwrap_or_default();
    let stored = Memo::new(move |_| std::mem::take(part(&mut credits())));
    let fault = RwSignal::new(None);
    Effect::new(move || {
        stored.track();
        fault.set(None);
    });
    let write = move |event: web_sys::Event| {
        let mut changed = untrack(credits);
        *part(&mut changed) = event_target_value(&event);
        let outcome = state.draft.write().set_credits(changed);
        fault.set(outcome.err().map(|cause| t!(setting_text_refused, cause)));
    };
    let input = match has_lines {
        true => {
            view! { <textarea rows="4" prop:value=stored on:input=write></textarea> }.into_any()
        }
        false => {
            view! { <input type="text" autocomplete="off" prop:value=stored on:input=write /> }
                .into_any()
        }
    };
    view! { <label class="field">{label} {input}</label> {move || fault.get().map(notice)} }
        .into_any()
}
