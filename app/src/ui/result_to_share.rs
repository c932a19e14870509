//! The text of a result, with the buttons that copy and send it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use super::{copier, copy_and_send};
use crate::browser::sharing;

pub fn result_to_share(text: String) -> AnyView {
    let (lines, text) = (text.lines().count(), Signal::stored(text));
    let send = move || spawn_local(sharing::send_text(text.get_untracked()));
    view! {
        <label class="field result-text">
            {t!(ui_result_label)}
            <textarea id="result-text" readonly wrap="off" rows=lines prop:value=text></textarea>
        </label>
        {copy_and_send(copier(text, "#result-text"), t!(ui_result_copy), send)}
    }
    .into_any()
}
