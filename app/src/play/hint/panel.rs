//! The hint's words and buttons. It fills a place that is kept for it, so nothing moves.

use leptos::prelude::*;
use nonet_core::hint::{self, Hint, Marking, MistakeKind};
use nonet_routes::Route;

use super::actions::{self, QUESTION};
use crate::session::Session;
use crate::session::hint::{Shown, Stage, State};
use crate::ui::{Icon, Progress, Walker, button, icon};

#[component]
pub fn Panel(session: Session) -> impl IntoView {
    let hinting = session.hinting;
    let of_shown = move |read: fn(&Shown) -> bool| {
        Memo::new(move |_| matches!(&*hinting.state.read(), State::Showing(shown) if read(shown)))
    };
    let heading = move || match &*hinting.state.read() {
        State::Showing(shown) => shown.heading(),
        _ => String::new(),
    };
    let text = move || match &*hinting.state.read() {
        State::Asking => QUESTION.to_owned(),
        State::Failed(cause) => cause.clone(),
        State::Showing(shown) => shown.text(session.settings.get().symbols),
        State::Closed | State::Searching => String::new(),
    };
    let technique = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(shown) if shown.stage != Stage::Look => Some(shown.lesson()?.step.technique),
        _ => None,
    });
    let guide = move || {
        let link = |technique| view! { " " <a href=Route::Learn.with(technique)>"Learn this technique"</a> };
        technique.get().map(link)
    };
    let place = Signal::derive(move || match &*hinting.state.read() {
        State::Showing(shown) => (shown.beat, shown.lesson().map_or(0, |lesson| lesson.walk.len())),
        _ => (None, 0),
    });
    // One button leads all the way through, so that it keeps the focus.
    let next = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(shown) => shown.more().map(|label| (label, false)).or(last_action(shown)),
        _ => None,
    });
    let go_on = move |_| match next.get_untracked() {
        Some((_, true)) => actions::apply(session),
        _ => actions::ask_for_more(session),
    };
    let has_next = Memo::new(move |_| next.get().is_some());
    let is_asking = Memo::new(move |_| matches!(*hinting.state.read(), State::Asking));
    let can_walk = of_shown(|shown| shown.stage == Stage::Reason && shown.lesson().is_some());
    let can_skip = of_shown(|shown| shown.stage == Stage::Reason && shown.more().is_some());
    let blames_notes = of_shown(|shown| {
        let is_ruled_out =
            shown.mistakes().first().is_some_and(|m| m.kind == MistakeKind::RuledOut);
        is_ruled_out && shown.known.marking == Marking::CompleteNotes && shown.stage == Stage::Look
    });
    let can_go_back = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(shown) if shown.stage == Stage::Reason && !shown.mistakes().is_empty() => {
            hint::before_mistakes(&session.game().borrow(), shown.mistakes(), None).is_some()
        }
        _ => false,
    });
    let answer = move |complete| move || actions::say_whether_notes_are_complete(session, complete);
    let offer = move |when: Memo<bool>, label: &'static str, press: Callback<()>| {
        move || when.get().then(|| button("button", label, move || press.run(())))
    };
    view! {
        <section class="card hint" role="region" aria-label="Hint">
            <div class="words" tabindex="0">
                <h2>{heading}</h2>
                <p>{text} {guide}</p>
                <Progress task=hinting.task label="Looking for a step" on_cancel=move || hinting.close() />
            </div>
            <div class="actions">
                {move || can_walk.get().then(|| {
                    view! { <Walker place on_walk=move |forward| actions::walk(session, forward) /> }
                })}
                {offer(is_asking, "Yes, complete", answer(true).into())}
                {offer(is_asking, "No, only some", answer(false).into())}
                {offer(blames_notes, "Notes are partial", answer(false).into())}
                {offer(can_go_back, "Go back to before it", (move || actions::go_back(session)).into())}
                {offer(can_skip, "Apply", (move || actions::apply(session)).into())}
                <Show when=move || has_next.get()>
                    <button class="button primary" type="button" on:click=go_on>
                        {move || next.get().map(|(label, _)| label)}
                    </button>
                </Show>
                <button class="bare close" type="button" aria-label="Close" on:click=move |_| hinting.close()>
                    {icon(Icon::Close)}
                </button>
            </div>
        </section>
    }
}

/// The label of the button that changes the board, marked as such.
fn last_action(shown: &Shown) -> Option<(&'static str, bool)> {
    let label = match &shown.hint {
        Hint::Steps(_) | Hint::Choice(_) => "Apply",
        Hint::Mistakes(all) if all.iter().any(|m| m.kind == MistakeKind::WrongDigit) => "Erase",
        Hint::Mistakes(_) => "Restore",
        Hint::Solved | Hint::NoSolution => return None,
    };
    Some((label, true))
}
