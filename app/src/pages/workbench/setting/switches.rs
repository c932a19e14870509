//! The rules that cover the whole grid, the negative constraints among them.

use leptos::prelude::*;
use nonet_core::grid::{Layout, Rule, RuleKind, Rules};
use nonet_messages::t;

use super::words::switch_label;
use crate::pages::workbench::state::WorkbenchState;
use crate::ui::Switch;

pub fn view(state: WorkbenchState) -> AnyView {
    let size = state.size.get();
    let switch = move |rule: Rule| {
        let kind = rule.kind();
        let on = Signal::derive(move || !state.puzzle.read().rules().of_kind(kind).is_empty());
        let set = move |on: bool| {
            let rule = Rule::new(kind, []);
            state.change_rules(|rules| if on { rules.with(rule) } else { Ok(rules.without(kind)) });
        };
        view! { <div><Switch label=switch_label(kind) on set /> <p class="quiet">{rule.statement(size)}</p></div> }
    };
    let kinds = RuleKind::ALL.iter().filter(|kind| kind.layout() == Layout::Grid);
    let rules = kinds.map(|&kind| Rule::new(kind, []));
    let offered = rules.filter(|rule| Rules::new(size, [rule.clone()]).is_ok());
    view! {
        <div class="fact switches" role="group" aria-label=t!(setting_tool_switches)>
            {offered.map(switch).collect_view()}
        </div>
    }
    .into_any()
}
