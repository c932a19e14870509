//! A question that stands between a button and something that cannot be undone.

use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;

use super::notice;
use crate::browser;

/// The page may scroll the question under the finger, so a double tap must not be able to answer.
const DOUBLE_TAP_MS: u32 = 1_000;

/// It goes below the button that opens it, and ends with the choice that changes nothing.
#[component]
pub fn Confirmation(
    is_asking: RwSignal<bool>,
    #[prop(into)] warning: Signal<String>,
    /// The label of the button that changes nothing.
    keep: &'static str,
    confirm: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let opener = StoredValue::new_local(None::<web_sys::Element>);
    let close = move || {
        is_asking.set(false);
        opener.get_value().inspect(browser::focus_element);
    };
    let question = move || {
        opener.set_value(document().active_element());
        let safe_choice = NodeRef::<html::Button>::new();
        Effect::new(move |_| {
            if let Some(button) = safe_choice.get() {
                browser::focus_element(&button);
            }
        });
        let is_too_soon = RwSignal::new(true);
        StoredValue::new_local(Timeout::new(DOUBLE_TAP_MS, move || is_too_soon.set(false)));
        let go_ahead = move |_| {
            close();
            on_confirm.run(());
        };
        view! {
            <div class="confirmation">
                {move || notice(warning.get())}
                <button class="button danger" type="button" disabled=is_too_soon on:click=go_ahead>
                    {confirm}
                </button>
                <button class="button" type="button" node_ref=safe_choice on:click=move |_| close()>
                    {keep}
                </button>
            </div>
        }
    };
    let is_shown = Memo::new(move |_| is_asking.get());
    move || is_shown.get().then(question)
}
