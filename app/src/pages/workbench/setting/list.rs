//! The list of the puzzle's rules, from which any can be changed or removed.

use leptos::prelude::*;
use nonet_core::grid::{Layout, Rule, RuleKind};
use nonet_messages::t;

use super::words;
use crate::board;
use crate::pages::workbench::state::WorkbenchState;

/// Its rows are drawn only while it is open, since there may be hundreds.
pub fn rule_list(state: WorkbenchState) -> AnyView {
    let listed = Memo::new(move |_| {
        let mut rules = state.puzzle.read().rules().list().to_vec();
        // A jigsaw's regions come and go together.
        rules.dedup_by(|a, b| a.kind() == RuleKind::Region && b.kind() == RuleKind::Region);
        rules
    });
    let is_open = RwSignal::new(false);
    let toggle = move |event: web_sys::Event| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    view! {
        <details class="drawn" hidden=move || listed.read().is_empty() on:toggle=toggle>
            <summary>{move || t!(setting_list, count = listed.read().len())}</summary>
            {move || is_open.get().then(|| rule_rows(state, t!(setting_list_name), listed.get()))}
        </details>
    }
    .into_any()
}

pub fn rule_rows(state: WorkbenchState, label: &'static str, rules: Vec<Rule>) -> AnyView {
    let (size, symbols, may_change) = (state.size.get(), state.symbols.get(), state.takes_rules());
    let row = |rule: Rule| {
        let name = words::name(&rule, size, symbols);
        let has_more_than_a_place = !matches!(rule.kind().layout(), Layout::Grid | Layout::Cell)
            && rule.kind() != RuleKind::Region;
        let change = (may_change && has_more_than_a_place).then(|| {
            let rule = rule.clone();
            action(
                t!(setting_change),
                t!(setting_change_named, rule = &name),
                Box::new(move || state.change(&rule)),
            )
        });
        let remove = move || {
            state.remove(&rule);
            // The button goes with its row.
            board::take_focus();
        };
        let remove =
            action(t!(setting_remove), t!(setting_remove_named, rule = &name), Box::new(remove));
        view! { <li><span>{name}</span> {change} {remove}</li> }
    };
    view! { <ul class="rule-rows" aria-label=label>{rules.into_iter().map(row).collect_view()}</ul> }
        .into_any()
}

fn action(label: &'static str, full_name: String, press: Box<dyn Fn()>) -> AnyView {
    view! { <button class="link" type="button" aria-label=full_name on:click=move |_| press()>{label}</button> }
        .into_any()
}
