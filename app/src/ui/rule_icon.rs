//! A small picture of a rule's mark.

use leptos::prelude::*;
use nonet_core::draw::key_picture;
use nonet_core::grid::{Rule, Size};

use super::kind_icon;

/// A few cells with a mark like this rule's, or else the picture of its kind of puzzle.
pub fn rule_icon(rule: &Rule, size: Size) -> AnyView {
    match key_picture(rule, size) {
        Some(svg) => {
            view! { <div class="mark-key" aria-hidden="true" inner_html=svg></div> }.into_any()
        }
        None => kind_icon(Some(rule.kind().variant())),
    }
}
