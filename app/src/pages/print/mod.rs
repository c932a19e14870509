//! Worksheets: a form, and beside it the pages as they will print.

mod form;
mod order;
mod press;

use leptos::prelude::*;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::worksheet::{Options, Paper};

use self::order::{Batch, Order};
use self::press::{Press, State};
use crate::browser::{self, files};
use crate::navigation::use_query;
use crate::settings::use_settings;
use crate::shell::Shell;
use crate::ui::{button, notice, use_announcer, words};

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
    let batch = Batch { size, level: settings.level, seed: new_seed() };
    let order = RwSignal::new(Order { batch, count: options.per_page.get(), own: None, options });
    let press = Press::new(order);
    let command = move || order.read().command().map(|command| view! { <code>{command}</code> });
    let is_new = Memo::new(move |_| order.read().own.is_none());
    view! {
        <Shell title="Worksheets" layout="sheet printable">
            <div class="worksheet">
                {form::form(order, offered)}
                <div class="stack">
                    {actions(order, press)}
                    {standing(press)}
                    {pages(order, press)}
                    <details hidden=move || !is_new.get()>
                        <summary>"The same in a terminal"</summary>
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

fn actions(order: RwSignal<Order>, press: Press) -> AnyView {
    let announcer = use_announcer();
    let is_waiting = Memo::new(move |_| press.state.get() != State::Ready);
    let download = move |_| {
        let Some(printed) = press.printed.get_untracked() else { return };
        let name = order.read_untracked().file_name();
        if let Err(cause) = files::download_bytes(&name, &printed.pdf(), "application/pdf") {
            announcer.show(cause);
        }
    };
    let is_new = Memo::new(move |_| order.read().own.is_none());
    let reseed = move || order.write().batch.seed = new_seed();
    view! {
        <div class="actions">
            <button class="button primary" type="button" disabled=is_waiting on:click=download>
                "Download PDF"
            </button>
            <button class="button" type="button" disabled=is_waiting on:click=|_| drop(window().print())>
                "Print"
            </button>
            {move || is_new.get().then(|| button("button", "Other puzzles", reseed))}
        </div>
    }
    .into_any()
}

/// How far the work has come, or what came of it.
fn standing(press: Press) -> AnyView {
    let is_working = Memo::new(move |_| matches!(*press.state.read(), State::Working(..)));
    let counts = move || match press.state.get() {
        State::Working(made, wanted) => (made, wanted),
        _ => (1, 1),
    };
    let summary = move || {
        let printed = press.printed.get().filter(|_| !is_working.get())?;
        let (pages, cell) = (words::count(printed.pages.len(), "page"), printed.cell);
        let advice = match cell < COMFORTABLE_CELL {
            true => " That is small to write in: try fewer on a page.",
            false => "",
        };
        Some(format!("{pages}, with cells {}.{} mm wide.{advice}", cell / 10, cell % 10))
    };
    // Built once for the whole of the work, so that Cancel stays under the pointer.
    let progress = move || {
        let label = move || match counts() {
            (made, wanted) if made < wanted => format!("Making puzzle {} of {wanted}", made + 1),
            _ => "Setting out the pages".to_owned(),
        };
        is_working.get().then(|| {
            view! {
                <div class="progress">
                    <label>{label} <progress max=move || counts().1 value=move || counts().0 /></label>
                    {button("button", "Cancel", move || press.cancel())}
                </div>
            }
        })
    };
    let trouble = move || match press.state.get() {
        State::Refused(cause) => notice(cause),
        State::Stopped(cause) => {
            view! { {notice(cause)} {button("button", "Carry on", move || press.go_on())} }
                .into_any()
        }
        _ => ().into_any(),
    };
    view! { <div class="standing"><p class="quiet" role="status">{summary}</p> {progress} {trouble}</div> }
        .into_any()
}

/// The screen shows the first pages and the last; the printer gets them all.
fn pages(order: RwSignal<Order>, press: Press) -> AnyView {
    let class = move || format!("pages {}", order.read().options.paper.id());
    let pictures =
        move || press.printed.get().map(|printed| printed.pages.concat()).unwrap_or_default();
    view! {
        <div
            class=class
            role="img"
            aria-label="Preview of the pages"
            aria-busy=move || (press.state.get() != State::Ready).to_string()
            inner_html=pictures
        ></div>
    }
    .into_any()
}
