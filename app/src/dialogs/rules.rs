//! A puzzle's rules in full.

use leptos::prelude::*;
use nonet_core::grid::{Rules, Variant};
use nonet_messages::t;

use super::frame::Dialog;
use crate::ui::kind_icon;

pub fn rules(rules: &Rules) -> AnyView {
    let last = rules.size().get();
    let basic = match rules.has(Variant::Jigsaw) {
        true => t!(rules_basic_with_regions, last),
        false => t!(play_rules, last),
    };
    let section = |variant: Variant| {
        let more = details(variant, rules).into_iter().map(|text| view! { <p>{text}</p> });
        view! {
            <section>
                {kind_icon(Some(variant))}
                <h3>{variant.name()}</h3>
                <p>{variant.summary()}</p>
                {more.collect_view()}
            </section>
        }
    };
    let sections = rules.variants().into_iter().map(section).collect_view();
    view! { <Dialog title=t!(rules_title) class="rules-in-full"><p>{basic}</p> {sections}</Dialog> }
        .into_any()
}

fn details(variant: Variant, rules: &Rules) -> Vec<String> {
    match variant {
        Variant::Killer => {
            let total = rules.size().digits().sum();
            let letters = rules.letter_values().map(str::to_owned);
            [t!(rules_killer, total)]
                .into_iter()
                .chain(letters)
                .chain([t!(rules_killer_tools).to_owned()])
                .collect()
        }
        Variant::Jigsaw => vec![t!(rules_jigsaw).to_owned()],
        Variant::Diagonal => vec![t!(rules_diagonal).to_owned()],
        Variant::Windoku => vec![t!(rules_windoku).to_owned()],
        _ => Vec::new(),
    }
}
