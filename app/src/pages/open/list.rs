//! The entries of a file of many, a page at a time.

use std::sync::Arc;

use leptos::prelude::*;
use nonet_jobs::{Found, Listing, Verdict};

use super::grouped;
use super::preview::{address, clues, judge, progress, restoring, standing};
use super::restore::{Restorer, restore_all_button};
use crate::board::thumbnail;
use crate::browser;
use crate::ui::{Icon, button, icon};

pub fn list(listing: Arc<Listing>, page: RwSignal<usize>) -> AnyView {
    let (pages, restorer) = (listing.page_count(), Restorer::new());
    let restore_all = (listing.games > 0).then(|| restore_all_button(listing.clone()));
    let rows = move || {
        let (entries, first) = (listing.page(page.get()), page.get() * Listing::PAGE + 1);
        let verdicts = untrack(|| judge(&entries));
        let row = |(index, found)| {
            let verdict = Signal::derive(move || verdicts.read().as_slice().get(index).cloned());
            row(found, first + index, verdict, restorer)
        };
        view! { <ul class="games">{entries.into_iter().enumerate().map(row).collect_view()}</ul> }
    };
    let read_on = move || {
        *page.write() += 1;
        browser::focus("#found");
    };
    view! {
        {restore_all}
        {(pages > 1).then(|| pager(page, pages))}
        {rows}
        {move || (page.get() + 1 < pages).then(|| button("button", "More", read_on))}
    }
    .into_any()
}

fn row(
    found: Found,
    number: usize,
    verdict: Signal<Option<Verdict>>,
    restorer: Restorer,
) -> AnyView {
    let board = found.board();
    let noun = if found.game.is_some() { "Game" } else { "Puzzle" };
    let name = found.title.clone().unwrap_or_else(|| format!("{noun} {}", grouped(number)));
    let place = match (&found.file, &found.game) {
        (file, Some(_)) => file.clone(),
        (Some(file), None) => Some(format!("{file}, line {}", grouped(found.line))),
        (None, None) => Some(format!("Line {}", grouped(found.line))),
    };
    let is_improper = move || verdict.read().as_ref().is_some_and(|v| v.problem.is_some());
    let content = view! {
        {thumbnail(&board.grid(&found.puzzle))}
        <span>
            <b>{name}</b>
            <span>{clues(&found)}</span>
            {progress(&found, &board).map(|progress| view! { <span class="entered">{progress}</span> })}
            <span class="verdict" class:improper=is_improper>{move || verdict.read().as_ref().map(standing)}</span>
            <small>{place}</small>
        </span>
    }
    .into_any();
    match restoring(&found, restorer) {
        Some(restore) => {
            view! { <li><button type="button" on:click=move |_| restore()>{content}</button></li> }
                .into_any()
        }
        None => view! { <li><a href=address(&found)>{content}</a></li> }.into_any(),
    }
}

fn pager(page: RwSignal<usize>, pages: usize) -> impl IntoView {
    let arrow = move |symbol, label: &'static str, step: isize| {
        let target = move || page.get().checked_add_signed(step).filter(|&next| next < pages);
        view! {
            <button
                class="bare"
                type="button"
                aria-label=label
                aria-disabled=move || target().is_none().then_some("true")
                on:click=move |_| target().into_iter().for_each(|next| page.set(next))
            >
                {icon(symbol)}
            </button>
        }
    };
    let jump = move |event| {
        let typed = event_target_value(&event).parse::<usize>();
        page.set(typed.map_or(page.get_untracked(), |number| number.clamp(1, pages) - 1));
        let field: web_sys::HtmlInputElement = event_target(&event);
        field.set_value(&(page.get_untracked() + 1).to_string());
    };
    view! {
        <nav class="pager" aria-label="Pages of the list">
            {arrow(Icon::Back, "Previous page", -1)}
            <label class="field">
                "Page"
                <input type="text" inputmode="numeric" prop:value=move || (page.get() + 1).to_string() on:change=jump />
                {format!("of {}", grouped(pages))}
            </label>
            {arrow(Icon::Forward, "Next page", 1)}
        </nav>
    }
}
