//! A puzzle's rules in full, with a key to their marks.

use leptos::prelude::*;
use nonet_core::draw::key_picture;
use nonet_core::grid::{Credits, Rule, Rules, Variant};
use nonet_messages::t;

use super::frame::Dialog;
use crate::ui::kind_icon;

pub fn rules(rules: &Rules) -> AnyView {
    let last = rules.size().get();
    let basic = match rules.has(Variant::Jigsaw) {
        true => t!(rules_basic_with_regions, last),
        false => t!(play_rules, last),
    };
    let byline = rules.credits().and_then(Credits::byline);
    let sections = rules.key().into_iter().map(|(rule, statement)| section(rule, statement, rules));
    let sections = sections.collect_view();
    let letters = rules.letter_values().map(|text| view! { <p>{text}</p> });
    let setters_words = rules.credits().and_then(setters_words);
    view! {
        <Dialog title=t!(rules_title) class="rules-in-full">
            {byline.map(|byline| view! { <p class="byline" dir="auto">{byline}</p> })}
            <p>{basic}</p>
            {sections} {letters} {setters_words}
        </Dialog>
    }
    .into_any()
}

fn section(rule: &Rule, statement: String, rules: &Rules) -> AnyView {
    let (kind, variant) = (rule.kind(), rule.kind().variant());
    let picture = match key_picture(rule, rules.size()) {
        Some(svg) => {
            view! { <div class="mark-key" aria-hidden="true" inner_html=svg></div> }.into_any()
        }
        None => kind_icon(Some(variant)),
    };
    let unmarked = (!kind.is_marked()).then(|| view! { " " <small>{t!(rules_unmarked)}</small> });
    let more = details(variant, rules).into_iter().chain(kind.look_in_words());
    view! {
        <section>
            {picture}
            <h3>{variant.name()} {unmarked}</h3>
            <p>{statement}</p>
            {more.map(|text| view! { <p class="quiet">{text}</p> }).collect_view()}
        </section>
    }
    .into_any()
}

fn setters_words(credits: &Credits) -> Option<AnyView> {
    let paragraphs = credits.paragraphs();
    (!paragraphs.is_empty()).then(|| {
        let paragraphs = paragraphs.into_iter().map(|text| view! { <p dir="auto">{text}</p> });
        view! {
            <div class="setters-words"><h3>{t!(rules_setters_words)}</h3> {paragraphs.collect_view()}</div>
        }
        .into_any()
    })
}

fn details(variant: Variant, rules: &Rules) -> Vec<String> {
    match variant {
        Variant::Killer => {
            let total = rules.size().digits().sum();
            vec![t!(rules_killer, total), t!(rules_killer_tools).to_owned()]
        }
        Variant::Jigsaw => vec![t!(rules_jigsaw).to_owned()],
        Variant::Diagonal => vec![t!(rules_diagonal).to_owned()],
        Variant::Windoku => vec![t!(rules_windoku).to_owned()],
        _ => Vec::new(),
    }
}
