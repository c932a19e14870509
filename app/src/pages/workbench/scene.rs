//! What the workbench's board shows.

use leptos::prelude::*;
use nonet_core::grid::{Candidate, Cell, DigitSet};
use nonet_messages::t;

use super::candidates;
use super::draft::Layer;
use super::marks::Mark;
use super::state::WorkbenchState;
use super::tool::Tool;
use crate::board::{Paint, Scene};

pub fn build(state: WorkbenchState) -> Scene {
    let findings = state.analyser.findings.read();
    let grid = state.draft.read().board().grid(&findings.puzzle);
    let mut scene = Scene::of(&grid, state.symbols.get());
    scene.is_numbered = true;
    let is_typing_clues = state.layer.get() == Layer::Clues;
    scene.looks.iter_mut().for_each(|look| look.is_read_only &= !is_typing_clues);
    scene.select(state.draft.read().selection());
    scene.mark_clashes(&if is_typing_clues { findings.puzzle.grid() } else { grid.clone() });
    if let Some(sketch) = state.draft.read().sketch() {
        scene.looks.iter_mut().for_each(|look| look.is_selected = false);
        sketch.cells().iter().for_each(|&cell| scene.at(cell).is_selected = true);
    }
    let is_limiting = state.tool() == Some(Tool::Candidates);
    if is_limiting || !candidates::put(state, &mut scene) {
        let draft = state.draft.read();
        for cell in grid.empty_cells().filter(|&cell| draft.given_candidates(cell).is_some()) {
            scene.at(cell).candidates = grid.candidates(cell);
        }
    }
    scene.faint_rules.extend(findings.rules.iter().flat_map(|rules| &rules.redundant));
    let added = state.unique.answer.get().and_then(Result::ok);
    if let Some(added) = &added {
        added.givens.iter().for_each(|&given| suggest(&mut scene, given));
        return scene;
    }
    let Some(report) = &findings.report else { return scene };
    if !state.shows_all_marks() {
        let cells: Vec<Cell> = state.slips.read().iter().map(|slip| slip.cell_to_check()).collect();
        Mark::Slip.put(&mut scene, &cells);
        return scene;
    }
    if report.analysis.clash.is_none() {
        Mark::Conflict.put(&mut scene, report.conflict.as_deref().unwrap_or_default());
    }
    Mark::Redundant.put(&mut scene, &report.analysis.redundant);
    if let Some(ambiguity) =
        report.ambiguity.as_ref().filter(|_| !state.true_candidates.is_on.get())
    {
        Mark::Differs.put(&mut scene, &ambiguity.differing);
        suggest(&mut scene, ambiguity.suggestion.clue);
    }
    scene
}

fn suggest(scene: &mut Scene, Candidate { cell, digit }: Candidate) {
    let look = scene.at(cell);
    look.paint(digit, Paint::Place);
    (look.candidates, look.remark) = (DigitSet::EMPTY, t!(workbench_mark_suggested));
}
