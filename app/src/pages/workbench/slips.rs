//! The short list of likely slips in a grid that is not proper.

use leptos::prelude::*;
use nonet_core::analyse::Slip;
use nonet_messages::t;

use super::state::WorkbenchState;

pub fn list(state: WorkbenchState, slips: &[Slip]) -> AnyView {
    let (puzzle, symbols) = (state.puzzle.get_untracked(), state.symbols.get());
    let item = |&slip: &Slip| {
        view! {
            <li>
                <button type="button" on:click=move |_| state.try_slip(slip)>
                    <span>{slip.text(&puzzle, symbols)}</span> " " <b>{t!(workbench_slip_try)}</b>
                </button>
            </li>
        }
    };
    view! {
        <ol class="slips" aria-label=t!(workbench_slips)>{slips.iter().map(item).collect_view()}</ol>
    }
    .into_any()
}

/// What the last try changed, for as long as the grid stays so.
pub fn tried(state: WorkbenchState) -> Option<AnyView> {
    let (puzzle, outcome) = state.tried.get()?;
    (puzzle == *state.puzzle.read()).then(|| view! { <p><b>{outcome}</b></p> }.into_any())
}
