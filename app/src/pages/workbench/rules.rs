//! The dialog that gives the grid its rules: cages and regions of the selected cells, diagonals and
//! windows.

use leptos::prelude::*;
use nonet_core::grid::{CellSet, Rule, RuleError, RuleKind, Rules};
use nonet_messages::t;

use super::state::WorkbenchState;
use crate::dialogs::{Dialog, Dialogs, Open, use_dialogs};
use crate::ui::{Switch, button, notice};

pub fn open_dialog(state: WorkbenchState, dialogs: Dialogs) {
    dialogs.open(Open::OfPage(Callback::new(move |()| view! { <RulesEditor state /> }.into_any())));
}

#[derive(Clone, Copy)]
struct Editor {
    state: WorkbenchState,
    dialogs: Dialogs,
    cells: CellSet,
    fault: RwSignal<Option<String>>,
}

impl Editor {
    fn rules(self) -> Rules {
        self.state.puzzle.read().rules().clone()
    }

    /// Returns whether the rules could be changed so.
    fn change(self, changed: impl FnOnce(&Rules) -> Result<Rules, RuleError>) -> bool {
        let puzzle = self.state.puzzle.get_untracked();
        let outcome = changed(puzzle.rules()).map(|rules| {
            self.state.edit(|draft| draft.change_clues(puzzle.clone().with_rules(rules)));
        });
        self.fault.set(outcome.err().map(|cause| t!(workbench_rule_refused, cause)));
        outcome.is_ok()
    }

    /// A change to the selected cells ends the dialog, so that the next ones can be selected.
    fn change_cells(self, done: &str, changed: impl FnOnce(&Rules) -> Result<Rules, RuleError>) {
        if self.change(changed) {
            self.state.announcer.say(done.to_owned());
            self.dialogs.close();
        }
    }
}

#[component]
fn RulesEditor(state: WorkbenchState) -> impl IntoView {
    let selected = state.draft.read_untracked().selection().list();
    // One cell of a cage stands for the whole of it, so that its total can be put right.
    let cells = match (&selected[..], state.puzzle.get_untracked()) {
        (&[cell], puzzle) => {
            puzzle.rules().cages_at(cell).next().map_or(CellSet::of(cell), Rule::cell_set)
        }
        _ => selected.into_iter().collect(),
    };
    let editor = Editor { state, dialogs: use_dialogs(), cells, fault: RwSignal::new(None) };
    let switch = move |label: &'static str, rule: Rule| {
        let kind = rule.kind();
        let on = Signal::derive(move || !editor.rules().of_kind(kind).is_empty());
        let is_offered = untrack(|| editor.rules()).with(rule.clone()).is_ok();
        let set = move |on: bool| {
            editor.change(
                |rules| if on { rules.with(rule.clone()) } else { Ok(rules.without(kind)) },
            );
        };
        is_offered.then(|| view! { <Switch label on set /> })
    };
    view! {
        <Dialog title=t!(workbench_rules)>
            <div class="stack">
                {cage_form(editor)}
                {move || editor.fault.get().map(notice)}
                {region_buttons(editor)}
                <div>
                    {switch(t!(workbench_falling_diagonal), Rule::falling_diagonal())}
                    {switch(t!(workbench_rising_diagonal), Rule::rising_diagonal())}
                    {switch(t!(workbench_windows), Rule::windoku())}
                </div>
            </div>
        </Dialog>
    }
}

fn cage_form(editor: Editor) -> AnyView {
    let (cells, rules) = (editor.cells, untrack(|| editor.rules()));
    let own = rules.cages().iter().find(|cage| cage.cell_set() == cells).and_then(Rule::number);
    let typed = RwSignal::new(own.map(|total| total.to_string()).unwrap_or_default());
    let count = rules.cages().len() - rules.without_cages_at(cells).cages().len();
    let is_own = rules.cages().iter().any(|cage| cage.cell_set() == cells);
    let replaced = count - usize::from(is_own);
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = typed.get_untracked();
        match Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose() {
            Ok(total) => editor.change_cells(t!(workbench_cage_made), |rules| {
                rules.with(Rule::cage(cells, total))
            }),
            Err(_) => editor.fault.set(Some(t!(workbench_total_unreadable).to_owned())),
        }
    };
    let remove = move || {
        editor.change_cells(t!(workbench_cage_removed), |rules| Ok(rules.without_cages_at(cells)));
    };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <form class="stack" on:submit=submit>
            <label class="field">
                {if is_own { t!(workbench_own_cage_total, count = cells.len()) } else { t!(workbench_cage_total, count = cells.len()) }}
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    autofocus
                    prop:value=typed
                    on:focus=select_all
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            {(replaced > 0).then(|| view! { <p>{t!(workbench_replaces_cages, count = replaced)}</p> })}
            <p class="actions">
                <button class="button primary" type="submit">
                    {if is_own { t!(workbench_change_total) } else { t!(workbench_make_cage) }}
                </button>
                {(count > 0).then(|| button("button", t!(workbench_remove_cage, count), remove))}
            </p>
            <p class="quiet">{t!(workbench_how_to_cage)}</p>
        </form>
    }
    .into_any()
}

fn region_buttons(editor: Editor) -> AnyView {
    let (cells, rules) = (editor.cells, untrack(|| editor.rules()));
    let make =
        move || editor.change_cells(t!(workbench_region_made), |rules| rules.with_region(cells));
    let restore = move || {
        editor.change_cells(t!(workbench_boxes_restored), |rules| {
            Ok(rules.without(RuleKind::Region))
        });
    };
    let (side, is_jigsaw) = (rules.size().get(), !rules.geometry().has_plain_boxes());
    view! {
        <p class="quiet">{t!(workbench_how_to_region, count = side)}</p>
        <p class="actions">
            {(cells.len() == side).then(|| button("button", t!(workbench_make_region), make))}
            {is_jigsaw.then(|| button("button", t!(workbench_restore_boxes), restore))}
        </p>
    }
    .into_any()
}
