//! A link or an emphasis inside a sentence, at the place that the message gives it.

use leptos::prelude::*;

/// The argument that stands for the view: `embed(t!(id, link = EMBEDDED), view)`.
pub const EMBEDDED: char = '\u{fffc}';

pub fn embed(text: String, embedded: AnyView) -> AnyView {
    let (before, after) = text.split_once(EMBEDDED).unwrap_or((&text, ""));
    view! { {before.to_owned()} {embedded} {after.to_owned()} }.into_any()
}
