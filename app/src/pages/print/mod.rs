//! Worksheets: a form, and beside it the pages as they will print.

mod builder;
mod form;
mod spec;

use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::words::paragraph;
use nonet_core::worksheet::{Options, Paper};
use nonet_messages::t;

use self::builder::{BuildState, WorksheetBuilder};
use self::spec::{Batch, WorksheetSpec};
use crate::browser::{self, files};
use crate::navigation::use_query;
use crate::settings::use_settings;
use crate::shell::Shell;
use crate::ui::{button, notice, use_announcer};

/// In tenths of a millimetre. A smaller cell is hard to write in.
const COMFORTABLE_CELL: u32 = 50;

/// `/print?puzzle={code}` also offers to print that puzzle.
#[component]
pub fn Print() -> impl IntoView {
    let offered = use_query().read_untracked().get("puzzle");
    let offered = offered.and_then(|code| Puzzle::try_from(code).ok());
    let (settings, size) = (use_settings().get_untracked(), Size::NINE);
    let options = Options::default()
        .with_paper(usual_paper())
        .with_site(browser::absolute_url(""))
        .with_symbols(settings.symbols);
    let batch = Batch { variant: None, size, level: settings.level, seed: new_seed() };
    let spec =
        RwSignal::new(WorksheetSpec { batch, count: options.per_page.get(), own: None, options });
    let builder = WorksheetBuilder::new(spec);
    let command = move || spec.read().command().map(|command| view! { <code>{command}</code> });
    let is_new = Memo::new(move |_| spec.read().own.is_none());
    view! {
        <Shell title=t!(print_title) layout="sheet printable">
            <div class="worksheet">
                {form::form(spec, offered)}
                <div class="stack">
                    {actions(spec, builder)}
                    {status(builder)}
                    {pages(spec, builder)}
                    <details hidden=move || !is_new.get()>
                        <summary>{t!(print_command)}</summary>
                        {command}
                    </details>
                </div>
            </div>
        </Shell>
    }
}

fn new_seed() -> u64 {
    u64::from(browser::random() as u32)
}

fn usual_paper() -> Paper {
    let language = window().navigator().language().unwrap_or_default();
    let uses_letter = ["-US", "-CA", "-MX", "-PH"].iter().any(|region| language.ends_with(region));
    if uses_letter { Paper::Letter } else { Paper::A4 }
}

fn actions(spec: RwSignal<WorksheetSpec>, builder: WorksheetBuilder) -> AnyView {
    let announcer = use_announcer();
    let is_waiting = Memo::new(move |_| builder.state.get() != BuildState::Ready);
    let download = move |_| {
        let Some(printed) = builder.printed.get_untracked() else { return };
        let name = spec.read_untracked().file_name();
        if let Err(cause) = files::download_bytes(&name, &printed.pdf(), "application/pdf") {
            announcer.show(cause);
        }
    };
    let is_new = Memo::new(move |_| spec.read().own.is_none());
    let reseed = move || spec.write().batch.seed = new_seed();
    view! {
        <div class="actions">
            <button class="button primary" type="button" disabled=is_waiting on:click=download>
                {t!(print_download)}
            </button>
            <button class="button" type="button" disabled=is_waiting on:click=|_| drop(window().print())>
                {t!(print_print)}
            </button>
            {move || is_new.get().then(|| button("button", t!(print_other_puzzles), reseed))}
        </div>
    }
    .into_any()
}

/// How far the work has come, or what came of it.
fn status(builder: WorksheetBuilder) -> AnyView {
    let is_working = Memo::new(move |_| matches!(*builder.state.read(), BuildState::Working(..)));
    let counts = move || match builder.state.get() {
        BuildState::Working(made, wanted) => (made, wanted),
        _ => (1, 1),
    };
    let summary = move || {
        let printed = builder.printed.get()?;
        if is_working.get() {
            return None;
        }
        let (pages, cell) = (printed.pages.len(), printed.cell);
        let summary = t!(print_summary, pages, whole = cell / 10, tenths = cell % 10);
        let advice = if cell < COMFORTABLE_CELL { t!(print_small_cells) } else { "" };
        Some(paragraph([summary.as_str(), advice]))
    };
    // Built once for the whole of the work, so that Cancel stays under the pointer.
    let progress = move || {
        let label = move || match counts() {
            (made, wanted) if made < wanted => t!(print_making, number = made + 1, wanted),
            _ => t!(print_typesetting).to_owned(),
        };
        is_working.get().then(|| {
            view! {
                <div class="progress">
                    <label>{label} <progress max=move || counts().1 value=move || counts().0 /></label>
                    {button("button", t!(print_cancel), move || builder.cancel())}
                </div>
            }
        })
    };
    let trouble = move || {
        match builder.state.get() {
        BuildState::Refused(cause) => notice(cause),
        BuildState::Stopped(cause) => {
            view! { {notice(cause)} {button("button", t!(print_resume), move || builder.advance())} }
                .into_any()
        }
        _ => ().into_any(),
    }
    };
    view! { <div class="standing"><p class="quiet" role="status">{summary}</p> {progress} {trouble}</div> }
        .into_any()
}

/// The screen shows the first pages and the last; the printer gets them all.
fn pages(spec: RwSignal<WorksheetSpec>, builder: WorksheetBuilder) -> AnyView {
    let class = move || format!("pages {}", spec.read().options.paper.id());
    let pictures =
        move || builder.printed.get().map(|printed| printed.pages.concat()).unwrap_or_default();
    view! {
        <div
            class=class
            role="img"
            aria-label=t!(print_preview)
            aria-busy=move || (builder.state.get() != BuildState::Ready).to_string()
            inner_html=pictures
        ></div>
    }
    .into_any()
}
