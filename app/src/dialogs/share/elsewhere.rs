//! The puzzle for other programs: links to their sites, and files in their formats.

use leptos::prelude::*;
use nonet_core::format::Format;
use nonet_core::grid::Size;
use nonet_jobs::Written;

use crate::browser::{self, files};
use crate::ui::{button, copier, notice};

/// Every format, once the worker has written them, or why it could not.
type Files = RwSignal<Result<Vec<Written>, String>>;

const SITES: [(Format, &str); 2] =
    [(Format::Sudokupad, "SudokuPad"), (Format::Sudokuwiki, "SudokuWiki")];

pub fn other_sites(written: Files) -> AnyView {
    let link = move |(format, site): (Format, &'static str)| {
        let Written { text, drops_marks, .. } = find(written, format)?;
        let address = text.ok()?.trim_end().to_owned();
        let label = if drops_marks { format!("{site} (clues only)") } else { site.to_owned() };
        Some(view! { <a class="button" href=address target="_blank" rel="noreferrer">{label}</a> })
    };
    view! {
        <div class="actions">{move || SITES.map(link)}</div>
        {move || written.read().as_ref().err().cloned().map(notice)}
    }
    .into_any()
}

pub fn save_as(written: Files, size: Size, has_game: bool) -> AnyView {
    // The dialog's own link stands in for the format that holds only its path.
    let is_offered = |&format: &Format| {
        format.holds(size) && format != Format::Link && (has_game || format != Format::Save)
    };
    let option = |format: Format| view! { <option value=format.id()>{format.name()}</option> };
    let options = Format::ALL.iter().copied().filter(is_offered).map(option).collect_view();
    let format = RwSignal::new(Format::Line);
    let choose =
        move |event| format.set(event_target_value(&event).parse().unwrap_or(Format::Line));

    let chosen = Memo::new(move |_| find(written, format.get()));
    let text = Memo::new(move |_| chosen.get().and_then(|file| file.text.ok()).unwrap_or_default());
    let has_text = Memo::new(move |_| !text.read().is_empty());
    let failure = RwSignal::new(None);
    let download = move || {
        let name = format!("sudoku-{}.{}", browser::today(), format.get_untracked().extension());
        failure.set(files::download(&name, &text.read_untracked()).err());
    };
    let remark = move || {
        let file = chosen.get()?;
        let remark = match (file.text, file.format) {
            (Err(cause), _) => return Some(notice(cause)),
            (_, Format::Save) => "The whole game, with its marks, time and undo history.",
            _ if file.drops_marks => "This format holds the clues, but not your digits or marks.",
            _ => return None,
        };
        Some(view! { <p class="quiet">{remark}</p> }.into_any())
    };
    let file = move || {
        let (copy, copied) = copier(text.into(), "#share-file");
        view! {
            <label class="field">
                <span class="unseen">"Contents"</span>
                <textarea id="share-file" class="verbatim" rows="5" readonly prop:value=text></textarea>
            </label>
            <div class="actions">
                {button("button", "Download", download)} {button("button", "Copy", copy)}
                {copied}
            </div>
        }
    };
    view! {
        <label class="field">"Format" <select on:change=choose>{options}</select></label>
        {remark}
        {move || has_text.get().then(file)}
        {move || failure.get().or_else(|| written.read().as_ref().err().cloned()).map(notice)}
    }
    .into_any()
}

fn find(written: Files, format: Format) -> Option<Written> {
    written.read().iter().flatten().find(|file| file.format == format).cloned()
}
