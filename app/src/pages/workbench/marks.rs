//! The marks that put the report on the board, and their legend.

use leptos::prelude::*;
use nonet_core::grid::Cell;

use super::Bench;
use crate::board::{Paint, Scene, Shade};

/// `style/late/60-workbench.css` gives each a shape as well as a colour.
#[derive(Clone, Copy)]
pub enum Mark {
    Conflict,
    Differs,
    Redundant,
}

impl Mark {
    /// Its shade, that shade's class, and what a screen reader says.
    fn names(self) -> (Shade, &'static str, &'static str) {
        match self {
            Self::Conflict => (Shade::Focus, "focus", "in the conflict"),
            Self::Differs => (Shade::Cover, "cover", "differs between solutions"),
            Self::Redundant => (Shade::Base, "base", "redundant"),
        }
    }

    pub fn legend(self, meaning: String) -> AnyView {
        legend(self.names().1, meaning)
    }

    fn put(self, scene: &mut Scene, cells: &[Cell]) {
        let (shade, _, remark) = self.names();
        for &cell in cells {
            let look = scene.at(cell);
            (look.shade, look.remark) = (Some(shade), remark);
        }
    }
}

/// A sample of the mark that has this class, and what it means.
pub fn legend(class: &'static str, meaning: String) -> AnyView {
    view! {
        <p class="legend">
            <span class=format!("sample {class}") aria-hidden="true"><span class="value"></span></span>
            <span>{meaning}</span>
        </p>
    }
    .into_any()
}

pub fn scene(bench: Bench) -> Scene {
    let findings = bench.examiner.findings.read();
    let grid = findings.puzzle.grid();
    let mut scene = Scene::of(&grid, bench.symbols.get());
    scene.is_numbered = true;
    scene.looks.iter_mut().for_each(|look| look.is_read_only = false);
    scene.select(bench.draft.read().selection());
    scene.mark_clashes(&grid);
    if !findings.puzzle.removed().is_empty() {
        scene.show_candidates(&grid);
    }
    let Some(report) = &findings.report else { return scene };
    Mark::Conflict.put(&mut scene, report.conflict.as_deref().unwrap_or_default());
    Mark::Redundant.put(&mut scene, &report.analysis.redundant);
    if let Some(ambiguity) = &report.ambiguity {
        Mark::Differs.put(&mut scene, &ambiguity.differing);
        let clue = ambiguity.suggestion.clue;
        let look = scene.at(clue.cell);
        look.paint(clue.digit, Paint::Place);
        look.remark = "differs between solutions, suggested clue";
    }
    scene
}
