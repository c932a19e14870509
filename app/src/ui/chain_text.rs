//! A chain in the notation of forums, folded away under its reason, to copy.

use leptos::prelude::*;
use nonet_messages::t;

use super::{button, copier};

/// A longer text scrolls.
const MOST_ROWS: usize = 6;

pub fn chain_text(eureka: String) -> AnyView {
    let (rows, text) = ((eureka.lines().count() + 2).min(MOST_ROWS), Signal::stored(eureka));
    let (copy, copied) = copier(text, "#chain-text");
    view! {
        <details class="chain-text">
            <summary>{t!(ui_chain_as_text)}</summary>
            <label class="field">
                <span class="unseen">{t!(ui_chain_label)}</span>
                <textarea id="chain-text" class="verbatim" readonly rows=rows prop:value=text></textarea>
            </label>
            {button("button", t!(ui_chain_copy), copy)} " " {copied}
        </details>
    }
    .into_any()
}
