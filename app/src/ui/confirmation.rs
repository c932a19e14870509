//! A question that stands between a button and something that cannot be undone.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{button, notice};
use crate::browser;

/// The page may scroll the question under the finger, so a double tap must not be able to answer.
const DOUBLE_TAP_MS: u32 = 600;

/// It goes below the button that opens it.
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
        request_animation_frame(|| browser::focus(".confirmation button"));
        let is_too_soon = RwSignal::new(true);
        StoredValue::new_local(Timeout::new(DOUBLE_TAP_MS, move || is_too_soon.set(false)));
        let go_ahead = move |_| {
            close();
            on_confirm.run(());
        };
        view! {
            <div class="confirmation">
                {move || notice(warning.get())}
                <p class="actions">
                    {button("button", keep, close)}
                    <button class="button danger" type="button" disabled=is_too_soon on:click=go_ahead>
                        {confirm}
                    </button>
                </p>
            </div>
        }
    };
    let is_shown = Memo::new(move |_| is_asking.get());
    move || is_shown.get().then(question)
}
