//! The hint's words and buttons. The page reserves room for it, so opening it moves nothing.

use leptos::prelude::*;
use nonet_core::hint::{self, Marking, MistakeKind, Next, Stage, StagedHint};
use nonet_messages::t;
use nonet_routes::Route;

use super::{actions, wording};
use crate::board::Words;
use crate::browser::site;
use crate::session::Session;
use crate::session::hint::State;
use crate::ui::{Icon, Progress, Walker, button, chain_text, icon, words_ref};

#[component]
pub fn Panel(session: Session) -> impl IntoView {
    let hinting = session.hinting;
    let of_staged = move |read: fn(&StagedHint) -> bool| {
        Memo::new(move |_| matches!(&*hinting.state.read(), State::Showing(staged) if read(staged)))
    };
    let heading = move || match &*hinting.state.read() {
        State::Showing(staged) => wording::heading(staged),
        _ => String::new(),
    };
    let words = Memo::new(move |_| match &*hinting.state.read() {
        State::Asking => Words::plain(t!(hint_notes_question)),
        State::Failed(cause) => Words::plain(cause),
        State::Showing(staged) => wording::words(staged, session.settings.get().symbols),
        State::Closed | State::Searching => Words::default(),
    });
    let eureka = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(staged) if staged.stage() == Stage::Reason => {
            staged.lesson()?.eureka.clone()
        }
        _ => None,
    });
    let technique = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(staged) if staged.stage() != Stage::Look => {
            Some(staged.lesson()?.step.technique)
        }
        _ => None,
    });
    let guide = move || {
        let link = |technique| view! { " " <a href=Route::Learn.with(technique)>{t!(hint_learn_technique)}</a> };
        technique.get().map(link)
    };
    let place = Signal::derive(move || match &*hinting.state.read() {
        State::Showing(staged) => {
            (staged.walk().beat(), staged.walk().beat_count(staged.lessons()))
        }
        _ => (None, 0),
    });
    // The same button serves every stage, so that it keeps the keyboard's focus.
    let next = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(staged) => {
            staged.next().map(|next| (wording::button_label(staged, next), next))
        }
        _ => None,
    });
    let go_on = move |_| match next.get_untracked() {
        Some((_, Next::Apply)) => actions::apply(session),
        _ => actions::ask_for_more(session),
    };
    let has_next = Memo::new(move |_| next.get().is_some());
    let is_asking = Memo::new(move |_| matches!(*hinting.state.read(), State::Asking));
    let can_walk = of_staged(|staged| staged.stage() == Stage::Reason && staged.lesson().is_some());
    let can_skip = of_staged(|staged| staged.next() == Some(Next::Step));
    let blames_notes = of_staged(|staged| {
        let is_ruled_out =
            staged.mistakes().first().is_some_and(|m| m.kind == MistakeKind::RuledOut);
        is_ruled_out
            && staged.known().marking == Marking::CompleteNotes
            && staged.stage() == Stage::Look
    });
    let can_go_back = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(staged)
            if staged.stage() == Stage::Reason && !staged.mistakes().is_empty() =>
        {
            hint::before_mistakes(&session.game().borrow(), staged.mistakes(), None).is_some()
        }
        _ => false,
    });
    let answer = move |complete| move || actions::say_whether_notes_are_complete(session, complete);
    let offer = move |when: Memo<bool>, label: &'static str, press: Callback<()>| {
        move || when.get().then(|| button("button", label, move || press.run(())))
    };
    let ignores_notes = Memo::new(move |_| match &*hinting.state.read() {
        State::Showing(staged) => {
            staged.stage() == Stage::Look && staged.known().has_partial_notes(&session.puzzle())
        }
        _ => false,
    });
    let links = move || {
        let ways = (can_walk.get() && !site::is_embedded()).then(|| {
            view! { " " <a href=session.help_path(Route::Ways)>{t!(hint_other_ways)}</a> }
        });
        let notes = ignores_notes.get().then(|| {
            view! { " " {button("link", t!(hint_notes_now_complete), answer(true))} }
        });
        (ways, notes)
    };
    view! {
        <section class="card hint" role="region" aria-label=t!(hint_panel)>
            <div class="words" tabindex="0" node_ref=words_ref()>
                <h2>{heading}</h2>
                <p>{move || words.get().view(session.size)} <span class="more">{guide} {links}</span></p>
                {move || eureka.get().map(chain_text)}
                <Progress task=hinting.task label=t!(hint_searching) on_cancel=move || hinting.close() />
            </div>
            <div class="actions">
                {move || can_walk.get().then(|| {
                    view! { <Walker place on_walk=move |forward| actions::walk(session, forward) /> }
                })}
                {offer(is_asking, t!(hint_notes_complete), answer(true).into())}
                {offer(is_asking, t!(hint_notes_incomplete), answer(false).into())}
                {offer(blames_notes, t!(hint_notes_partial), answer(false).into())}
                {offer(can_go_back, t!(hint_go_back), (move || actions::go_back(session)).into())}
                {offer(can_skip, t!(hint_apply_all), (move || actions::apply(session)).into())}
                <Show when=move || has_next.get()>
                    <button class="button primary" type="button" on:click=go_on>
                        {move || next.get().map(|(label, _)| label)}
                    </button>
                </Show>
                <button class="bare close" type="button" aria-label=t!(hint_close) on:click=move |_| hinting.close()>
                    {icon(Icon::Close)}
                </button>
            </div>
        </section>
    }
}
