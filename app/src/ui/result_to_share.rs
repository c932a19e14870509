//! The text of a result, with the buttons that copy and send it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::{button, copier};
use crate::browser::sharing;

pub fn result_to_share(text: String) -> AnyView {
    let (lines, text) = (text.lines().count(), Signal::stored(text));
    let (copy, copied) = copier(text, "#result-text");
    let send = move || spawn_local(sharing::send_text(text.get_untracked()));
    view! {
        <label class="field result-text">
            {t!(ui_result_label)}
            <textarea id="result-text" readonly wrap="off" rows=lines prop:value=text></textarea>
        </label>
        <div class="actions">
            {button("button primary", t!(ui_result_copy), copy)}
            {sharing::has_share_sheet().then(|| button("button", t!(ui_result_send), send))}
            {copied}
        </div>
    }
    .into_any()
}
