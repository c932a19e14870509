//! Copying the text of a field.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::button;
use crate::browser::sharing;

/// The action that copies `text`, which the field that matches `field` shows, and a view of what
/// came of it, until the text changes.
pub fn copier(text: Signal<String>, field: &'static str) -> (impl Fn() + Copy, AnyView) {
    let outcome = RwSignal::new("");
    Effect::new(move || {
        text.track();
        outcome.set("");
    });
    let copy = move || {
        let text = text.get_untracked();
        spawn_local(async move {
            let is_copied = sharing::copy(&text, field).await;
            outcome.try_set(if is_copied { t!(ui_copied) } else { t!(ui_copy_by_hand) });
        });
    };
    (copy, view! { <span class="quiet" role="status">{outcome}</span> }.into_any())
}

/// The buttons under a field of text that is for sharing. Send shows only where there is a share sheet.
pub fn copy_and_send(
    (copy, copied): (impl Fn() + Copy + 'static, AnyView),
    copy_label: &'static str,
    send: impl Fn() + 'static,
) -> AnyView {
    let send = sharing::has_share_sheet().then(|| button("button", t!(ui_send), send));
    view! { <div class="actions">{button("button primary", copy_label, copy)} {send} {copied}</div> }
        .into_any()
}
