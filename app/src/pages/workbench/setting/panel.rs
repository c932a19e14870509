//! The choice of tool, with its prompt and its keys.

use leptos::prelude::*;
use nonet_core::grid::{Layout, Size};
use nonet_messages::t;

use super::{credits, switches, words};
use crate::board;
use crate::pages::workbench::sketch::{number_choices, takes_number};
use crate::pages::workbench::state::WorkbenchState;
use crate::pages::workbench::tool::Tool;
use crate::ui::button;

#[component]
pub fn Panel(state: WorkbenchState) -> impl IntoView {
    let chosen = state.setting.chosen;
    let tool = Memo::new(move |_| chosen.get());
    let prompt = Memo::new(move |_| state.prompt());
    let draws = Memo::new(move |_| matches!(tool.get(), Tool::Draw(_)));
    let ends = move || {
        draws.get().then(|| {
            let take_back = button("button", t!(setting_take_back), move || state.take_back());
            view! { <div class="ends">{take_back} {button("button", t!(setting_done), move || state.finish())}</div> }
        })
    };
    view! {
        <div class="setting" role="group" aria-label=t!(setting_tools)>
            <div class="chooser">{tool_list(state)} {ends}</div>
            <p class="prompt" class:fault=move || prompt.read().1>{move || prompt.get().0}</p>
            {move || keys(state, tool.get(), state.size.get())}
        </div>
    }
}

/// The fields of a tool that does not work on the board. They stand at the top of the report.
pub fn form(state: WorkbenchState) -> AnyView {
    let tool = Memo::new(move |_| state.tool());
    Effect::new(move || {
        if let (Some(Tool::Switches | Tool::Credits), Ok(Some(report))) =
            (tool.get(), document().query_selector(".report"))
        {
            report.set_scroll_top(0);
        }
    });
    let content = move || match tool.get()? {
        Tool::Switches => Some(switches::view(state)),
        Tool::Credits => Some(credits::view(state)),
        _ => None,
    };
    content.into_any()
}

fn tool_list(state: WorkbenchState) -> AnyView {
    let (all, chosen) = (Tool::all(), state.setting.chosen);
    let mut headings = Vec::new();
    for heading in all.iter().map(|tool| tool.group()) {
        headings.extend((!headings.contains(&heading)).then_some(heading));
    }
    let option = move |&tool: &Tool| {
        view! { <option value=tool.id() prop:selected=move || chosen.get() == tool>{tool.name()}</option> }
    };
    let group = |heading: &'static str| {
        let tools = all.iter().filter(|tool| tool.group() == heading);
        view! { <optgroup label=heading>{tools.map(option).collect_view()}</optgroup> }
    };
    let choose = move |event: web_sys::Event| {
        Tool::with_id(&event_target_value(&event)).into_iter().for_each(|tool| state.choose(tool));
    };
    let leave = move |event: web_sys::KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") {
            event.prevent_default();
            board::take_focus();
        }
    };
    view! {
        <div class="field">
            <select aria-label=t!(setting_tool) on:change=choose on:keydown=leave>
                {headings.into_iter().map(group).collect_view()}
            </select>
        </div>
    }
    .into_any()
}

/// The page's own keys, since a phone's keyboard would cover the board.
fn keys(state: WorkbenchState, tool: Tool, size: Size) -> Option<AnyView> {
    let keys: Vec<AnyView> = match tool {
        Tool::Switches | Tool::Credits => return None,
        Tool::Draw(kind) if kind.layout() != Layout::Corner => {
            let whole = |number: u16| {
                button(
                    "",
                    words::letter_of(kind, number).map_or(number.to_string(), str::to_owned),
                    move || state.give_number(number),
                )
            };
            let numeral = |numeral: usize| {
                button("", numeral.to_string(), move || state.type_into(kind, numeral))
            };
            match number_choices(kind, size) {
                _ if !takes_number(kind, size) => return None,
                Some(choices) => choices.into_iter().map(whole).collect(),
                None => (1..=9).chain([0]).map(numeral).collect(),
            }
        }
        _ => {
            let symbols = state.symbols.get();
            let key = |digit| button("", symbols.show(digit), move || state.tap(Some(digit)));
            size.digits().iter().map(key).collect()
        }
    };
    let class = format!("keypad entry-{}", keys.len());
    Some(view! { <div class=class role="group" aria-label=t!(play_keypad)>{keys}</div> }.into_any())
}
