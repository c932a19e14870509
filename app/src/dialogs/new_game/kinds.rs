//! The choice of a puzzle's kind: classic, or any of the variants together.

use leptos::prelude::*;
use nonet_core::grid::Variant;
use nonet_messages::t;

use super::{Form, change};
use crate::ui::{KINDS, kind_icon};

pub fn kinds(form: RwSignal<Form>) -> AnyView {
    let chip = move |kind: Option<Variant>| {
        let is_chosen = move || {
            let rules = &form.read().wish.rules;
            kind.map_or(rules.is_empty(), |variant| rules.contains(&variant))
        };
        let toggle = move |event: web_sys::Event| {
            change(form, |form| form.wish.rules = toggled(&form.wish.rules, kind));
            // Classic stays chosen when it is pressed again.
            event_target::<web_sys::HtmlInputElement>(&event).set_checked(untrack(is_chosen));
        };
        view! {
            <label class="chip">
                <input type="checkbox" prop:checked=is_chosen on:change=toggle />
                <span>{kind_icon(kind)} {Variant::label(kind.as_slice())}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choices kinds">
            <legend>{t!(new_game_kind)}</legend>
            <div>{KINDS.map(chip)}</div>
        </fieldset>
    }
    .into_any()
}

fn toggled(rules: &[Variant], kind: Option<Variant>) -> Vec<Variant> {
    let Some(pressed) = kind else { return Vec::new() };
    let is_chosen = |variant: &Variant| rules.contains(variant) != (*variant == pressed);
    Variant::GENERATED.iter().copied().filter(is_chosen).collect()
}
