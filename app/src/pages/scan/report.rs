//! What is said of a reading, and the ways on from it.

use leptos::prelude::*;
use nonet_core::analyse::SolutionCount;
use nonet_core::format::{link_path, position_code};
use nonet_jobs::Judge;
use nonet_messages::t;
use nonet_routes::Route;

use super::editor::Editor;
use super::sheet::CorrectedReading;
use super::state::scanned_for;
use crate::browser::{site::under_base, worker::Task};
use crate::pages::links::hint_path;
use crate::ui::{button, notice};

/// How far a corner may lie outside the picture, as a share of it, before a digit could be missing.
const MOST_CUT_OFF: f32 = 0.04;

/// How many solutions the clues have, once the worker has said.
type Verdict = ReadSignal<Option<SolutionCount>>;

pub fn use_verdict(editor: Editor) -> Verdict {
    let (task, verdict) = (Task::new(), RwSignal::new(None));
    let puzzle = Memo::new(move |_| editor.sheet.read().puzzle.clone());
    Effect::new(move || {
        verdict.set(None);
        // A failure is ignored: the puzzle can be played without a verdict.
        task.start(Judge(vec![puzzle.get()]), move |found| {
            verdict.set(found.unwrap_or_default().first().map(|verdict| verdict.solutions));
        });
    });
    verdict.read_only()
}

fn is_improper(verdict: Verdict) -> bool {
    matches!(verdict.get(), Some(SolutionCount::None | SolutionCount::Multiple))
}

fn play_path(sheet: &CorrectedReading) -> String {
    under_base(&link_path(&sheet.puzzle, Some(&sheet.board)))
}

/// The page for paper puzzles, which looks for the slip in clues that are not a puzzle.
fn slips_path(sheet: &CorrectedReading) -> String {
    format!("{}?at={}", Route::Paper.with(sheet.puzzle.code()), position_code(&sheet.board))
}

fn link(editor: Editor, label: &'static str, path: fn(&CorrectedReading) -> String) -> AnyView {
    view! { <a class="button" href=move || path(&editor.sheet.read())>{label}</a> }.into_any()
}

/// The counts and the next thing to do, which stay in view however the report is scrolled.
pub fn headline(editor: Editor, verdict: Verdict) -> AnyView {
    let counts = move || {
        let sheet = editor.sheet.read();
        match verdict.get() {
            Some(SolutionCount::None) => t!(open_no_solution).to_owned(),
            Some(SolutionCount::Multiple) => t!(open_several_solutions).to_owned(),
            _ => t!(scan_counts, clues = sheet.puzzle.clue_count(), entries = sheet.entry_count()),
        }
    };
    let onward = move || match is_improper(verdict) {
        true => link(editor, t!(scan_find_slip), slips_path),
        false => link(editor, t!(paper_get_hint), |sheet| hint_path(&sheet.puzzle, &sheet.board)),
    };
    let is_settled = move || editor.sheet.read().doubtful.is_empty() && !is_improper(verdict);
    view! {
        <div class="status guided">
            <p class="level"><b>{t!(scan_check)}</b> " " <small class:improper=move || is_improper(verdict)>{counts}</small></p>
            {onward}
            <a class="button" class:primary=is_settled href=move || play_path(&editor.sheet.read())>{t!(open_play)}</a>
        </div>
    }
    .into_any()
}

pub fn report(editor: Editor, verdict: Verdict, has_picture: Signal<bool>) -> AnyView {
    let doubts = Memo::new(move |_| editor.sheet.read().doubtful.len());
    let has_entries = Memo::new(move |_| editor.sheet.read().entry_count() > 0);
    let next = move || if editor.is_on_doubt() { t!(scan_is_right) } else { t!(scan_next_doubt) };
    let solutions = move || match verdict.get() {
        Some(SolutionCount::Unique) => t!(scan_one_solution),
        Some(SolutionCount::None) => t!(scan_no_solution),
        Some(SolutionCount::Multiple) => t!(scan_several_solutions),
        Some(SolutionCount::Undecided) | None => "",
    };
    let is_cut_off = move || {
        let is_outside = |&share: &f32| !(-MOST_CUT_OFF..=1.0 + MOST_CUT_OFF).contains(&share);
        scanned_for(&editor.sheet.read())
            .is_some_and(|read| read.corners.as_flattened().iter().any(is_outside))
    };
    let doubt = move || match editor.selected().filter(|_| editor.is_on_doubt()) {
        Some(cell) => {
            t!(scan_check_cell, cell = cell.in_words(), others = doubts.get().saturating_sub(1))
        }
        None => t!(scan_doubts, count = doubts.get()),
    };
    view! {
        <div class="fact">
            {move || is_cut_off().then(|| notice(t!(scan_cut_off).to_owned()))}
            <Show when=move || { doubts.get() > 0 }>
                <div class="doubts">
                    <p>{doubt}</p>
                    <button class="button primary" type="button" on:click=move |_| editor.go_to_next_doubt()>{next}</button>
                </div>
            </Show>
            <p class="verdict" class:improper=move || is_improper(verdict) role="status">{solutions}</p>
        </div>
        <div class="fact">
            <p>{move || if has_picture.get() { t!(scan_how_to_check) } else { t!(scan_picture_gone) }}</p>
            <p class="quiet with-mouse">{t!(scan_keys)}</p>
            <div class="actions">
                <Show when=move || has_entries.get()>
                    {button("button", t!(scan_all_clues), move || editor.make_all_clues())}
                </Show>
                {link(editor, t!(open_analyse), |sheet| Route::Workbench.with(sheet.puzzle.code()))}
                <a class="button" href=Route::Scan.path()>{t!(scan_another)}</a>
            </div>
        </div>
    }
    .into_any()
}
