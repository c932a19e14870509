//! "Make it unique": the search for few givens that leave one solution, and its offer.

use leptos::prelude::*;
use nonet_core::analyse::AddedGivens;
use nonet_core::words::with_commas;
use nonet_jobs::MakeUnique;
use nonet_messages::t;

use super::marks::legend;
use super::state::WorkbenchState;
use super::unique_search::UniqueSearch;
use crate::board;
use crate::ui::{button, notice};

impl UniqueSearch {
    fn start(self, state: WorkbenchState) {
        let puzzle = self.puzzle.get_untracked();
        self.latest.set(None);
        self.task.start(MakeUnique(puzzle.clone()), move |answer| {
            let answer =
                answer.and_then(|found| found.ok_or(t!(workbench_unknown_limit).to_owned()));
            if let (Ok(added), false) = (&answer, untrack(|| self.task.is_running())) {
                state.announcer.say(untrack(|| summary(state, added)));
            }
            self.latest.set(Some((puzzle.clone(), answer)));
        });
    }
}

pub fn controls(state: WorkbenchState) -> AnyView {
    let search = state.unique;
    let has_several = Memo::new(move |_| state.analyser.findings.read().has_several_solutions());
    let added = Memo::new(move |_| search.answer.get()?.ok());
    let label = move || match added.get() {
        Some(added) => t!(workbench_add_givens, count = added.givens.len()),
        None => t!(workbench_make_unique).to_owned(),
    };
    // One button for both steps keeps the keyboard's focus.
    let press = move |_| match added.get_untracked() {
        Some(added) => {
            let puzzle = added.add_to(&state.puzzle.read_untracked());
            state.edit(|draft| draft.change_clues(puzzle));
            state.announcer.say(t!(workbench_givens_added, count = added.givens.len()));
            board::focus_cursor();
        }
        None => search.start(state),
    };
    let outcome = move || {
        Some(match search.answer.get()? {
            Ok(added) => legend("suggested", summary(state, &added)),
            Err(cause) => notice(cause),
        })
    };
    let dismiss = move || {
        search.task.cancel();
        search.latest.set(None);
    };
    let content = move || {
        let dismiss = move || {
            added.read().is_some().then(|| button("button", t!(workbench_leave_givens), dismiss))
        };
        has_several.get().then(|| {
            view! {
                <p class="actions"><button class="button" type="button" on:click=press>{label}</button> {dismiss}</p>
                {outcome}
            }
        })
    };
    content.into_any()
}

fn summary(state: WorkbenchState, added: &AddedGivens) -> String {
    let symbols = state.symbols.get();
    let givens = added.givens.iter();
    let givens =
        givens.map(|it| t!(workbench_given_at, digit = symbols.show(it.digit), cell = it.cell));
    let (count, givens) = (added.givens.len(), with_commas(givens));
    let claim = match added.are_fewest {
        true => "fewest",
        false if state.unique.task.is_running() => "searching",
        false => "found",
    };
    t!(workbench_unique_givens, count, givens, claim)
}
