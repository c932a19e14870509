//! A puzzle's rules in full, with a key to their marks.

use leptos::prelude::*;
use nonet_core::grid::{Credits, Rule, Rules, Variant};
use nonet_messages::t;
use nonet_routes::Route;

use super::frame::Dialog;
use super::open::use_dialogs;
use crate::navigation::{RULES, rule_path};
use crate::ui::rule_icon;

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
    let guide_link = guide_link(rules);
    view! {
        <Dialog title=t!(rules_title) class="rules-in-full">
            {byline.map(|byline| view! { <p class="byline" dir="auto">{byline}</p> })}
            <p>{basic}</p>
            {sections} {letters} {setters_words} {guide_link}
        </Dialog>
    }
    .into_any()
}

fn section(rule: &Rule, statement: String, rules: &Rules) -> AnyView {
    let (kind, variant) = (rule.kind(), rule.kind().variant());
    let has_other_marks =
        rules.list().iter().any(|it| it.kind() != kind && it.kind().variant() == variant);
    let name = match has_other_marks {
        true => t!(rules_one_mark, variant = variant.name(), noun = kind.noun()),
        false => variant.name().to_owned(),
    };
    let picture = rule_icon(rule, rules.size());
    let unmarked = (!kind.is_marked()).then(|| view! { " " <small>{t!(rules_unmarked)}</small> });
    let more = details(rule, rules).into_iter().chain(kind.look_in_words());
    view! {
        <section>
            {picture}
            <h3>{name} {unmarked}</h3>
            <p>{statement}</p>
            {more.map(|text| view! { <p class="quiet">{text}</p> }).collect_view()}
        </section>
    }
    .into_any()
}

/// It leads to the page of the puzzle's one variant, or to the list of them all.
fn guide_link(rules: &Rules) -> Option<AnyView> {
    let (address, label) = match rules.variants()[..] {
        [] => return None,
        [only] => (rule_path(only), t!(rules_learn_one)),
        _ => (Route::Learn.with(RULES), t!(rules_learn_several)),
    };
    let dialogs = use_dialogs();
    Some(view! { <p><a href=address on:click=move |_| dialogs.close()>{label}</a></p> }.into_any())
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

fn details(rule: &Rule, rules: &Rules) -> Vec<String> {
    match rule.kind().variant() {
        Variant::Killer if rule.number().is_some() => {
            let total = rules.size().digits().sum();
            vec![t!(rules_killer, total), t!(rules_killer_tools).to_owned()]
        }
        Variant::Jigsaw => vec![t!(rules_jigsaw).to_owned()],
        Variant::Diagonal => vec![t!(rules_diagonal).to_owned()],
        Variant::Windoku => vec![t!(rules_windoku).to_owned()],
        _ => Vec::new(),
    }
}
