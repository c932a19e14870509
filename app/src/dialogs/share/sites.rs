//! Links that open the puzzle, or the position, on other sites.

use leptos::prelude::*;
use nonet_core::format::Format;

use super::files::{Files, losses_notice};

const SITES: [(Format, &str); 2] =
    [(Format::Sudokupad, "SudokuPad"), (Format::Sudokuwiki, "SudokuWiki")];

pub fn other_sites(files: Files, with_marks: RwSignal<bool>) -> AnyView {
    let link = move |(format, site): (Format, &'static str)| {
        let address = files.get(format, with_marks.get())?.text.ok()?.trim_end().to_owned();
        Some(view! { <a class="button" href=address target="_blank" rel="noreferrer">{site}</a> })
    };
    // SudokuPad takes every size, and SudokuWiki leaves out nothing that SudokuPad holds.
    let losses = move || losses_notice(&files.get(Format::Sudokupad, with_marks.get())?.losses);
    view! {
        <div class="actions">{move || SITES.map(link)}</div>
        {losses}
        {move || files.failure()}
    }
    .into_any()
}
