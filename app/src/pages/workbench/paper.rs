//! The steps of "Stuck on a paper puzzle?".

use leptos::prelude::*;
use nonet_core::analyse::SolutionCount;
use nonet_core::grid::Puzzle;
use nonet_core::words::paragraph;
use nonet_messages::t;

use super::address::path_of;
use super::analyser::{Stage, Verdict};
use super::controls::Sizes;
use super::draft::Layer;
use super::state::WorkbenchState;
use super::{setting, slips, wording};
use crate::navigation::Navigator;
use crate::pages::links::hint_path;
use crate::pages::open::{Pick, picker};
use crate::ui::{button, notice};

/// The step and its way forward, which stay in view however the guide is scrolled.
pub fn headline(state: WorkbenchState) -> AnyView {
    let navigator = Navigator::new();
    let is_proper = Memo::new(move |_| state.analyser.findings.read().verdict() == Verdict::PROPER);
    // Next may be pressed before the worker has checked the clues, and then waits for it.
    let asked_about = RwSignal::new(None::<Puzzle>);
    let next = move |_| {
        // Pressing it says that the clues are complete, so any that are missing are a slip.
        state.edit(|draft| draft.select(|_| {}));
        asked_about.set(Some(state.puzzle.get_untracked()));
    };
    Effect::new(move || {
        let Some(puzzle) = asked_about.get() else { return };
        let verdict = state.analyser.findings.read().verdict();
        if verdict != Verdict::Awaited {
            asked_about.set(None);
            untrack(|| go_on(state, navigator, &puzzle, verdict));
        }
    });
    let hint_path = move || hint_path(&state.puzzle.read(), &state.draft.read().board());
    let content = move || {
        match state.layer.get() {
        Layer::Clues => view! {
            <p class="level">
                <b>{t!(paper_step_clues)}</b> " " <small>{move || wording::clues(&state.puzzle.read())}</small>
            </p>
            <button class="button" class:primary=is_proper type="button" on:click=next>{t!(paper_next)}</button>
        }
        .into_any(),
        Layer::Own => view! {
            <p class="level">
                <b>{t!(paper_step_digits)}</b> " " <small>{move || t!(paper_digits, count = state.draft.read().own_count())}</small>
            </p>
            <a class="button primary" href=hint_path>{t!(paper_get_hint)}</a>
        }
        .into_any(),
    }
    };
    view! { <div class="status guided">{content}</div> }.into_any()
}

fn go_on(state: WorkbenchState, navigator: Navigator, asked_about: &Puzzle, verdict: Verdict) {
    if *state.puzzle.read() != *asked_about {
        return;
    }
    state.shows_keypad.set(matches!(verdict, Verdict::PROPER | Verdict::Empty));
    if verdict == Verdict::PROPER {
        navigator.go(&path_of(state, Layer::Own));
    } else {
        state.announcer.say(advice(state));
    }
}

pub fn guide(state: WorkbenchState) -> AnyView {
    let content = move || match state.layer.get() {
        Layer::Clues => clues(state),
        Layer::Own => own_digits(state),
    };
    content.into_any()
}

fn clues(state: WorkbenchState) -> AnyView {
    // When the last cell is typed, the keypad makes room for the slips.
    let has_ended_with_slips =
        Memo::new(move |_| state.draft.read().is_past_end() && !state.slips.read().is_empty());
    Effect::new(move || {
        if has_ended_with_slips.get() {
            state.shows_keypad.set(false);
        }
    });
    let advice = Memo::new(move |_| advice(state));
    let slips = move || {
        Some(state.slips.get())
            .filter(|slips| !slips.is_empty())
            .map(|found| slips::list(state, &found))
    };
    let is_empty = Memo::new(move |_| state.is_blank());
    let failure = move || match state.analyser.findings.read().stage.clone() {
        Stage::Stopped(cause) => Some(notice(cause)),
        _ => None,
    };
    view! {
        <div class="fact">
            <Show when=move || is_empty.get()>
                <div class="actions">{picker(Pick::Photo)} {picker(Pick::Picture)}</div>
            </Show>
            {move || slips::tried(state)}
            <p>{advice}</p>
            {slips} {failure}
            <p class="quiet">{t!(workbench_how_to_use_keys)}</p>
        </div>
        {setting::rule_list(state)}
        <Show when=move || is_empty.get()><Sizes state /></Show>
    }
    .into_any()
}

/// What to do next with the clues.
fn advice(state: WorkbenchState) -> String {
    let findings = state.analyser.findings.read();
    let is_half_typed = state.draft.read().is_half_typed();
    let has_suspects = !state.slips.read().is_empty();
    let has_no_suspect = findings.stage == Stage::Finished && !has_suspects;
    let has_rules = !findings.puzzle.rules().is_classic();
    let advice = match findings.verdict() {
        Verdict::Clash(_) => {
            let clash = wording::solutions(&findings, state.symbols.get());
            return paragraph([
                clash.as_str(),
                if has_no_suspect { t!(paper_may_be_shifted) } else { "" },
            ]);
        }
        Verdict::Found(SolutionCount::None) if has_no_suspect && has_rules => {
            t!(paper_rules_have_slip)
        }
        Verdict::Found(SolutionCount::Multiple) if has_no_suspect && has_rules => {
            t!(paper_rules_missing)
        }
        Verdict::Found(SolutionCount::None) if has_no_suspect => t!(paper_several_slips),
        Verdict::Found(SolutionCount::None) if has_suspects => t!(paper_no_solution),
        Verdict::Empty if !has_rules => t!(paper_picture_or_type),
        Verdict::Empty => t!(paper_type_clues),
        _ if is_half_typed && findings.verdict() != Verdict::PROPER => t!(paper_type_clues),
        Verdict::Found(SolutionCount::Unique) => t!(paper_proper),
        Verdict::Found(SolutionCount::Multiple) if has_no_suspect => t!(paper_clues_missing),
        Verdict::Found(SolutionCount::Multiple) if has_suspects => t!(paper_several_solutions),
        Verdict::Awaited | Verdict::Found(_) => findings.unknown(),
    };
    advice.to_owned()
}

fn own_digits(state: WorkbenchState) -> AnyView {
    let back = move || state.edit(|draft| draft.set_layer(Layer::Clues));
    view! {
        <div class="fact">
            <p>{t!(paper_type_digits)}</p>
            <p class="quiet">{t!(paper_about_hint)}</p>
            {button("button", t!(paper_edit_clues), back)}
        </div>
    }
    .into_any()
}
