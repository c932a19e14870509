//! The choice of a puzzle's kind: classic, or any of the variants together.

use leptos::prelude::*;
use nonet_core::grid::Variant;
use nonet_core::words::{all_of, paragraph};
use nonet_messages::t;

use super::{Form, change};
use crate::settings::Wish;
use crate::ui::{KINDS, MORE_KINDS, kind_icon, more_kinds_icon};

/// The best known kinds, and a button that shows the others while `is_browsing`.
pub fn kinds(form: RwSignal<Form>, is_browsing: RwSignal<bool>) -> AnyView {
    let chosen_behind =
        Memo::new(move |_| MORE_KINDS.into_iter().find(|it| form.read().wish.rules.contains(it)));
    view! {
        <fieldset class="choices kinds">
            <legend>{t!(new_game_kind)}</legend>
            <div>
                {KINDS.map(|kind| chip(form, kind))}
                <button
                    type="button"
                    id="more-kinds-button"
                    class="chip"
                    class:chosen=move || chosen_behind.get().is_some()
                    aria-label=t!(new_game_more_kinds)
                    aria-controls="more-kinds"
                    aria-expanded=move || is_browsing.get().to_string()
                    on:click=move |_| is_browsing.update(|it| *it = !*it)
                >
                    <span>
                        {move || chosen_behind.get().map_or_else(more_kinds_icon, |it| kind_icon(Some(it)))}
                        {t!(new_game_more_kinds_short)}
                    </span>
                </button>
            </div>
        </fieldset>
        <fieldset id="more-kinds" class="choices" hidden=move || !is_browsing.get() aria-label=t!(new_game_more_kinds)>
            <div>{MORE_KINDS.map(|variant| chip(form, Some(variant)))}</div>
            <p class="quiet" aria-live="polite">{move || about_while_browsing(&form.read().wish)}</p>
        </fieldset>
    }
    .into_any()
}

fn chip(form: RwSignal<Form>, kind: Option<Variant>) -> AnyView {
    let is_chosen = move || {
        let rules = &form.read().wish.rules;
        kind.map_or(rules.is_empty(), |variant| rules.contains(&variant))
    };
    let toggle = move |event: web_sys::Event| {
        change(form, |form| form.wish.rules = toggled(&form.wish.rules, kind));
        // Classic stays chosen when it is pressed again.
        event_target::<web_sys::HtmlInputElement>(&event).set_checked(untrack(is_chosen));
    };
    let is_out_of_reach = move || kind.is_some_and(|variant| !form.read().wish.can_have(variant));
    view! {
        <label class="chip">
            <input type="checkbox" prop:checked=is_chosen disabled=is_out_of_reach on:change=toggle />
            <span>{kind_icon(kind)} {Variant::label(kind.as_slice())}</span>
        </label>
    }
    .into_any()
}

fn toggled(rules: &[Variant], kind: Option<Variant>) -> Vec<Variant> {
    let Some(pressed) = kind else { return Vec::new() };
    let is_chosen = |variant: &Variant| rules.contains(variant) != (*variant == pressed);
    Variant::GENERATED.iter().copied().filter(is_chosen).collect()
}

/// The rule of the one variant that is chosen, or the names of several. `None` for classic.
pub fn about_kind(wish: &Wish) -> Option<String> {
    Some(match wish.rules.as_slice() {
        [] => return None,
        // Its name shows nowhere else while the other kinds are put away.
        [variant] if MORE_KINDS.contains(variant) => {
            t!(new_game_kind_and_rule, kind = variant.name(), rule = variant.summary())
        }
        [variant] => paragraph([variant.summary(), t!(new_game_kinds_combine)]),
        variants => {
            let kinds = all_of(variants.iter().map(|it| it.name()));
            match Variant::GENERATED.iter().all(|&variant| wish.can_have(variant)) {
                true => t!(new_game_kinds_together, kinds),
                false => t!(new_game_kinds_together_with_limits, kinds),
            }
        }
    })
}

fn about_while_browsing(wish: &Wish) -> String {
    about_kind(wish).unwrap_or_else(|| t!(new_game_choose_kinds).to_owned())
}
