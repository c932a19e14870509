//! The status beside a button whose work takes a while.

use leptos::prelude::*;

/// Shows `words` while `is_busy` is true.
pub fn while_busy(is_busy: RwSignal<bool>, words: &'static str) -> impl IntoView {
    view! { <span class="quiet" role="status">{move || is_busy.get().then_some(words)}</span> }
}
