//! The choices of a worksheet.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use nonet_core::generate;
use nonet_core::grid::{Puzzle, Size};
use nonet_core::worksheet::{MOST_GRIDS, MOST_PUPILS, MOST_TITLE_CHARACTERS, Paper, PerPage};

use super::order::Order;
use crate::browser;
use crate::ui::{Choice, Switch, choices};

const USUAL_CLASS: usize = 30;
const LOCAL: &str = "The codes lead to this page's address, which only this computer can open. For phones, open Nonet by its address on the network.";

/// `offered` is the puzzle that the player came from.
pub fn form(order: RwSignal<Order>, offered: Option<Puzzle>) -> AnyView {
    let is_own = Memo::new(move |_| order.read().own.is_some());
    let source = offered.map(|puzzle| {
        let options =
            [Choice::new(false, "New puzzles"), Choice::new(true, "The one I am playing")];
        let choose = move |is_own: bool| order.write().own = is_own.then(|| puzzle.clone());
        choices("What to print", options, move || is_own.get(), choose)
    });
    let per_page = choices(
        "Puzzles on a page",
        PerPage::ALL.map(|per_page| Choice::new(per_page, per_page.id())),
        move || order.read().options.per_page,
        move |per_page| order.write().set_per_page(per_page),
    );
    let paper = choices(
        "Paper",
        Paper::ALL.iter().map(|&paper| Choice::new(paper, paper.name())),
        move || order.read().options.paper,
        move |paper| order.write().options.paper = paper,
    );
    let switch = move |label, is_on: fn(&Order) -> bool, set: fn(&mut Order, bool)| {
        let on = Signal::derive(move || is_on(&order.read()));
        view! { <Switch label on set=move |on| set(&mut order.write(), on) /> }
    };
    let host = window().location().hostname().unwrap_or_default();
    let is_local = ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str());
    let is_class = Memo::new(move |_| order.read().options.pupils.is_some());
    let pupils = move || {
        is_class.get().then(|| {
            let set = move |pupils| order.write().options.pupils = Some(pupils);
            let about =
                "Each pupil gets the same puzzles in disguise: equally hard, with other solutions.";
            view! { {number("Pupils", USUAL_CLASS, 2..=MOST_PUPILS, set)} <p class="quiet">{about}</p> }
        })
    };
    view! {
        <div class="stack">
            {source}
            {move || (!is_own.get()).then(|| new_puzzles(order))}
            <div class="abreast">{per_page} {paper}</div>
            <label class="field">
                "Title"
                <input
                    type="text"
                    placeholder="Sudoku"
                    maxlength=MOST_TITLE_CHARACTERS
                    on:input=move |event| order.write().options.title = event_target_value(&event)
                />
            </label>
            <div>
                {switch("Answer key", |order| order.options.answers, |order, on| order.options.answers = on)}
                {switch("QR codes, to play with hints", |order| order.options.site.is_some(), |order, on| {
                    order.options.site = on.then(|| browser::absolute_url(""));
                })}
                {switch("Class set", |order| order.options.pupils.is_some(), |order, on| {
                    order.options.pupils = on.then_some(USUAL_CLASS);
                })}
            </div>
            {pupils}
            {move || (is_local && order.read().options.site.is_some()).then(|| view! { <p class="quiet">{LOCAL}</p> })}
        </div>
    }
    .into_any()
}

fn new_puzzles(order: RwSignal<Order>) -> AnyView {
    let size = Memo::new(move |_| order.read().batch.size);
    let resize = move |size| {
        let batch = &mut order.write().batch;
        let level = generate::levels(size).iter().copied().rfind(|&level| level <= batch.level);
        (batch.size, batch.level) = (size, level.unwrap_or(batch.level));
    };
    let sizes = Size::ALL.map(|size| Choice::new(size, size.to_string()));
    let levels = move || {
        choices(
            "Level",
            generate::levels(size.get()).iter().map(|&level| Choice::new(level, level.name())),
            move || order.read().batch.level,
            move |level| order.write().batch.level = level,
        )
    };
    // The field is drawn anew only when the layout may have changed its number.
    let per_page = Memo::new(move |_| order.read().options.per_page);
    let count = move || {
        let set = move |count| order.write().count = count;
        per_page.with(|_| {
            number("Number of puzzles", order.read_untracked().count, 1..=MOST_GRIDS, set)
        })
    };
    view! {
        {choices("Size", sizes, move || size.get(), resize)}
        {levels}
        {count}
    }
    .into_any()
}

/// Anything but a whole number counts as 0, which the worksheet refuses in its own words.
fn number(
    label: &'static str,
    start: usize,
    allowed: RangeInclusive<usize>,
    set: impl Fn(usize) + 'static,
) -> AnyView {
    let read = move |event| set(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <label class="field">
            {label} <input type="number" min=*allowed.start() max=*allowed.end() value=start on:input=read />
        </label>
    }
    .into_any()
}
