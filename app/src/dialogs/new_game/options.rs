//! The rarer wishes. It offers only what can be had at the chosen size.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::generate;
use nonet_core::grid::Size;

use super::{Wishes, change};
use crate::ui::{Choice, Switch, choices, symmetry_icon};

#[component]
pub fn MoreOptions(wishes: RwSignal<Wishes>) -> impl IntoView {
    let sizes = Size::ALL.map(|size| Choice::new(size, size.to_string()));
    let symmetries = Symmetry::ALL.map(|symmetry| Choice {
        value: symmetry,
        label: view! { {symmetry_icon(symmetry)} {symmetry.name()} }.into_any(),
    });
    let counts = Memo::new(move |_| {
        let counts = wishes.with(|wishes| generate::clue_counts(wishes.size, wishes.symmetry));
        counts.into_iter().map(|count| (count.to_string(), count.to_string())).collect()
    });
    let techniques = Memo::new(move |_| {
        let offered = generate::techniques(wishes.read().size).into_iter();
        offered.map(|technique| (technique.id().to_owned(), technique.name().to_owned())).collect()
    });
    let clues = move |label: &'static str, field: fn(&mut Wishes) -> &mut Option<usize>| {
        let chosen =
            Signal::derive(move || field(&mut wishes.get()).map(|count| count.to_string()));
        select(
            label,
            counts,
            chosen,
            Callback::new(move |text: String| change(wishes, |w| *field(w) = text.parse().ok())),
        )
    };
    let choose_technique = Callback::new(move |id: String| {
        change(wishes, |wishes| {
            wishes.technique = id.parse().ok();
            // A technique brings its own level, unless a higher one is chosen afterwards.
            wishes.level = wishes.technique.map(|technique| technique.level()).or(wishes.level);
        });
    });
    view! {
        <div class="stack">
            {choices("Size", sizes, move || wishes.read().size, move |size| change(wishes, |w| w.size = size))}
            <div class="symmetries">
                {choices("Symmetry", symmetries, move || wishes.read().symmetry, move |s| change(wishes, |w| w.symmetry = s))}
            </div>
            <div class="inline">
                {clues("Fewest clues", |wishes| &mut wishes.fewest_clues)}
                {clues("Most clues", |wishes| &mut wishes.most_clues)}
            </div>
            <Switch
                label="Minimal: no clue to spare"
                on=Signal::derive(move || wishes.read().minimal)
                set=move |on| change(wishes, |wishes| wishes.minimal = on)
            />
            <div class="inline">
                {select("Technique", techniques, Signal::derive(move || wishes.read().technique.map(|t| t.id().to_owned())), choose_technique)}
                <label class="field">
                    "Seed"
                    <input
                        type="text"
                        inputmode="numeric"
                        placeholder="Random"
                        on:input=move |event| wishes.write().seed = event_target_value(&event)
                    />
                </label>
            </div>
        </div>
    }
}

/// A list of values and their labels, which starts with "Any".
fn select(
    label: &'static str,
    options: Memo<Vec<(String, String)>>,
    chosen: Signal<Option<String>>,
    choose: Callback<String>,
) -> impl IntoView {
    let option = move |(value, text): (String, String)| {
        let wanted = Some(value.clone()).filter(|value| !value.is_empty());
        view! { <option value=value prop:selected=move || chosen.get() == wanted>{text}</option> }
    };
    let all = move || {
        [(String::new(), "Any".to_owned())]
            .into_iter()
            .chain(options.get())
            .map(option)
            .collect_view()
    };
    view! {
        <label class="field">
            {label} <select on:change=move |event| choose.run(event_target_value(&event))>{all}</select>
        </label>
    }
}
