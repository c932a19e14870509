//! A question that stands between a button and something that cannot be undone.

use leptos::prelude::*;

use super::{button, notice};
use crate::browser;

/// It goes below its button, which stays where it is, so that a double tap confirms nothing.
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
        let go_ahead = move || {
            close();
            on_confirm.run(());
        };
        view! {
            <div class="confirmation">
                {move || notice(warning.get())}
                <p class="actions">
                    {button("button", keep, close)} {button("button danger", confirm, go_ahead)}
                </p>
            </div>
        }
    };
    let is_shown = Memo::new(move |_| is_asking.get());
    move || is_shown.get().then(question)
}
