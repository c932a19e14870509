//! The candidates that some solution uses, or the one solution: on the board, and in the report.

use leptos::prelude::*;
use nonet_core::grid::{Digit, DigitSet};
use nonet_messages::t;

use super::analyser::{Stage, Verdict};
use super::marks::{Mark, legend};
use super::state::WorkbenchState;
use crate::board::Scene;

/// Returns whether there were any to show.
pub fn put(state: WorkbenchState, scene: &mut Scene) -> bool {
    let findings = state.analyser.findings.read();
    let solution = findings.report.as_ref().and_then(|report| report.analysis.solution.as_ref());
    let (used, undecided) = match (&findings.candidates, solution) {
        (Some(found), _) if state.true_candidates.is_on.get() => {
            (found.used.clone(), &found.undecided[..])
        }
        (_, Some(solution)) if state.solution.is_on.get() => {
            (solution.chars().filter_map(Digit::from_symbol).map(DigitSet::of).collect(), &[][..])
        }
        _ => return false,
    };
    for (index, cell) in scene.size.cells().enumerate() {
        let undecided = undecided.get(index).copied().unwrap_or_default();
        if scene.look(cell).value.is_none() {
            scene.at(cell).candidates = used[index] | undecided;
        }
        if !undecided.is_empty() {
            Mark::Undecided.put(scene, &[cell]);
        }
    }
    true
}

pub fn controls(state: WorkbenchState) -> AnyView {
    let findings = state.analyser.findings;
    // The switch stays while an answer is awaited, so that the report does not jump with each edit.
    let is_proper = Memo::new(move |before: Option<&Option<bool>>| match findings.read() {
        findings if findings.verdict() == Verdict::Awaited => before.copied().flatten(),
        findings if findings.verdict() == Verdict::PROPER => Some(true),
        findings => findings.has_several_solutions().then_some(false),
    });
    let switch = move || {
        is_proper.get().map(|is_proper| match is_proper {
            true => state.solution.switch(t!(workbench_show_solution)),
            false => state.true_candidates.switch(t!(workbench_show_candidates)),
        })
    };
    let doubt = move || {
        let findings = findings.read();
        if !findings.has_several_solutions() || !state.true_candidates.is_on.get() {
            return None;
        }
        let Some(found) = &findings.candidates else {
            return Some(view! { <p class="quiet">{findings.unknown()}</p> }.into_any());
        };
        let count = found.undecided.iter().filter(|digits| !digits.is_empty()).count();
        let is_searching = findings.stage == Stage::Searching;
        (count > 0).then(|| {
            legend("cover has-candidates", t!(workbench_undecided_candidates, count, is_searching))
        })
    };
    view! { {switch} {doubt} }.into_any()
}
