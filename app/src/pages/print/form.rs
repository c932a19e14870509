//! The choices of a worksheet.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use nonet_core::generate::Request;
use nonet_core::grid::{Puzzle, Size, Variant};
use nonet_core::worksheet::{MOST_GRIDS, MOST_PUPILS, MOST_TITLE_CHARACTERS, Paper, PerPage};
use nonet_messages::t;

use super::spec::WorksheetSpec;
use crate::browser;
use crate::ui::{Choice, KINDS, MORE_KINDS, Switch, choices};

const USUAL_CLASS: usize = 30;

/// `offered` is the puzzle that the player came from.
pub fn form(spec: RwSignal<WorksheetSpec>, offered: Option<Puzzle>) -> AnyView {
    let is_own = Memo::new(move |_| spec.read().own.is_some());
    let source = offered.map(|puzzle| {
        let options =
            [Choice::new(false, t!(print_source_new)), Choice::new(true, t!(print_source_own))];
        let choose = move |is_own: bool| spec.write().own = is_own.then(|| puzzle.clone());
        choices(t!(print_source), options, move || is_own.get(), choose)
    });
    let per_page = choices(
        t!(print_per_page),
        PerPage::ALL.map(|per_page| Choice::new(per_page, per_page.id())),
        move || spec.read().options.per_page,
        move |per_page| spec.write().set_per_page(per_page),
    );
    let paper = choices(
        t!(print_paper),
        Paper::ALL.iter().map(|&paper| Choice::new(paper, paper.name())),
        move || spec.read().options.paper,
        move |paper| spec.write().options.paper = paper,
    );
    let switch =
        move |label, is_on: fn(&WorksheetSpec) -> bool, set: fn(&mut WorksheetSpec, bool)| {
            let on = Signal::derive(move || is_on(&spec.read()));
            view! { <Switch label on set=move |on| set(&mut spec.write(), on) /> }
        };
    let host = window().location().hostname().unwrap_or_default();
    let is_local = ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str());
    let is_class = Memo::new(move |_| spec.read().options.pupils.is_some());
    let pupils = move || {
        is_class.get().then(|| {
            let set = move |pupils| spec.write().options.pupils = Some(pupils);
            let about = move || match spec.read().has_rules() {
                true => t!(print_class_set_about_variants),
                false => t!(print_class_set_about),
            };
            view! { {number(t!(print_pupils), USUAL_CLASS, 2..=MOST_PUPILS, set)} <p class="quiet">{about}</p> }
        })
    };
    view! {
        <div class="stack">
            {source}
            {move || (!is_own.get()).then(|| new_puzzles(spec))}
            <div class="abreast">{per_page} {paper}</div>
            <label class="field">
                {t!(print_sheet_title)}
                <input
                    type="text"
                    placeholder=t!(print_sheet_title_placeholder)
                    maxlength=MOST_TITLE_CHARACTERS
                    on:input=move |event| spec.write().options.title = event_target_value(&event)
                />
            </label>
            <div>
                {switch(t!(print_answers), |spec| spec.options.answers, |spec, on| spec.options.answers = on)}
                {switch(t!(print_qr_codes), |spec| spec.options.site.is_some(), |spec, on| {
                    spec.options.site = on.then(|| browser::absolute_url(""));
                })}
                {switch(t!(print_class_set), |spec| spec.options.pupils.is_some(), |spec, on| {
                    spec.options.pupils = on.then_some(USUAL_CLASS);
                })}
            </div>
            {pupils}
            {move || (is_local && spec.read().options.site.is_some()).then(|| view! { <p class="quiet">{t!(print_qr_codes_local)}</p> })}
        </div>
    }
    .into_any()
}

fn new_puzzles(spec: RwSignal<WorksheetSpec>) -> AnyView {
    let size = Memo::new(move |_| spec.read().batch.size);
    let resize = move |size| {
        let batch = &mut spec.write().batch;
        batch.size = size;
        let levels = batch.request(0).offered_levels();
        batch.level = batch.level.clamp(levels[0], levels[levels.len() - 1]);
    };
    let variant = Memo::new(move |_| spec.read().batch.variant);
    let has_size = |variant: Option<Variant>, size: Size| {
        Request::default().with_rules(variant).with_size(size).check().is_ok()
    };
    let choose_kind = move |variant| {
        spec.write().batch.variant = variant;
        let size = size.get_untracked();
        resize(if has_size(variant, size) { size } else { Size::NINE });
    };
    let kinds = KINDS.into_iter().chain(MORE_KINDS.map(Some));
    let kinds = kinds.map(|kind| Choice::new(kind, Variant::label(kind.as_slice())));
    let sizes = move || {
        let offered = Size::ALL.into_iter().filter(|&size| has_size(variant.get(), size));
        choices(
            t!(pages_size),
            offered.map(|size| Choice::new(size, size.to_string())),
            move || size.get(),
            resize,
        )
    };
    let offered_levels = Memo::new(move |_| spec.read().batch.request(0).offered_levels());
    let levels = move || {
        choices(
            t!(pages_level),
            offered_levels.get().iter().map(|&level| Choice::new(level, level.name())),
            move || spec.read().batch.level,
            move |level| spec.write().batch.level = level,
        )
    };
    // The field is drawn anew only when the layout may have changed its number.
    let per_page = Memo::new(move |_| spec.read().options.per_page);
    let count = move || {
        let set = move |count| spec.write().count = count;
        per_page.with(|_| number(t!(print_count), spec.read_untracked().count, 1..=MOST_GRIDS, set))
    };
    view! {
        {choices(t!(new_game_kind), kinds, move || variant.get(), choose_kind)}
        {sizes}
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
