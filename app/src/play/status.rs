//! What the screen says about the game: its level and time, its finish, and any trouble.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_core::record::Solved;
use nonet_core::words::with_commas;
use nonet_messages::t;
use nonet_routes::Route;

use super::next_puzzle::NextPuzzle;
use crate::dialogs::{Open, use_dialogs};
use crate::navigation::puzzle_path;
use crate::session::Session;
use crate::storage::daily::result_path;
use crate::storage::use_account;
use crate::ui::{Icon, SaveStatus, Saved, SyncProgress, button, icon, notice, words};

const TICK_MS: u32 = 200;

#[component]
pub fn Status(session: Session) -> impl IntoView {
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
    let is_finished = Memo::new(move |_| session.play.read().finish.is_some());
    let clock = Memo::new(move |_| {
        tick.track();
        let unsaved = if is_finished.get() { 0 } else { session.timer.unsaved() };
        words::clock(session.play.read().time + u64::from(unsaved))
    });
    let is_paused = session.timer.is_paused;
    let level = move || session.assessment.read().level.map(|level| level.name());
    let rating =
        move || session.assessment.read().rating.map(|r| words::rating(r.number(), r.exact));
    view! {
        <div class="status">
            <p class="level"><b>{level}</b> " " <small>{rating}</small></p>
            <div class="readings">
                <span class="clock" role="timer" aria-label=t!(play_time)>
                    {move || session.settings.get().show_timer.then(|| clock.get())}
                </span>
                <Saved />
            </div>
            <button
                class="bare"
                type="button"
                aria-label=t!(play_pause)
                aria-pressed=move || is_paused.get().to_string()
                on:click=move |_| session.toggle_pause()
            >
                {move || icon(if is_paused.get() { Icon::Play } else { Icon::Pause })}
            </button>
        </div>
    }
}

#[component]
pub fn Finished(session: Session) -> impl IntoView {
    if Solved::own(&session.game().borrow(), &session.play.read_untracked()).is_none() {
        return finished_by_another(session);
    }
    let tally = Memo::new(move |_| {
        let play = session.play.read();
        let mistakes =
            session.solution.read().as_ref().map(|s| session.game().borrow().mistakes(s));
        let counts = [
            Some(t!(play_hints, count = play.hints)),
            mistakes.map(|count| t!(play_mistakes, count)),
            (play.checks > 0).then(|| t!(play_checks, count = play.checks)),
            (play.reveals > 0).then(|| t!(play_reveals, count = play.reveals)),
        ];
        t!(play_tally, counts = with_commas(counts.into_iter().flatten()))
    });
    let (next, dialogs) = (NextPuzzle::new(), use_dialogs());
    let level = move || session.assessment.read_untracked().level;
    let other = match result_path(&session.puzzle()) {
        Some(path) => view! { <a class="button" href=path>{t!(play_daily_result)}</a> }.into_any(),
        None => button("button", t!(play_another_level), move || dialogs.open(Open::NewGame)),
    };
    view! {
        <section class="card finished" aria-label=t!(play_result)>
            <div role="alert">
                <h2>{t!(ui_solved_in, time = words::clock(session.play.read_untracked().time))}</h2>
                <p>{tally}</p>
            </div>
            {next.progress()}
            <div class="actions">
                {button("button primary", t!(play_next_puzzle), move || next.like(session.size, level()))}
                <a class="button" href=Route::Review.with(session.id)>{t!(play_review)}</a>
                {other}
            </div>
        </section>
    }
    .into_any()
}

/// The result of a position that came finished, or nearly so.
fn finished_by_another(session: Session) -> AnyView {
    let again = format!("{}?again", puzzle_path(&session.puzzle()));
    view! {
        <section class="card finished" aria-label=t!(play_result)>
            <div role="alert">
                <h2>{t!(play_complete)}</h2>
                <p>{t!(play_not_own_solve)}</p>
            </div>
            <div class="actions"><a class="button primary" href=again>{t!(play_solve_yourself)}</a></div>
        </section>
    }
    .into_any()
}

/// The most pressing thing that is wrong, if anything is.
#[component]
pub fn Remark(session: Session) -> impl IntoView {
    let account = use_account();
    let remark = Memo::new(move |_| {
        let play = session.play.read();
        if let Some(problem) = &session.assessment.read().problem {
            return Some((problem.clone(), true));
        }
        let text = match SaveStatus::of(account) {
            _ if play.needs_update => t!(play_needs_update).to_owned(),
            _ if play.is_full() => t!(play_full_but_wrong).to_owned(),
            SaveStatus { reason, is_trouble: true, .. } => reason,
            _ => return None,
        };
        Some((text, false))
    });
    move || {
        let Some((text, is_about_puzzle)) = remark.get() else { return SyncProgress().into_any() };
        let workbench = Route::Workbench.with(session.puzzle().code());
        let link = is_about_puzzle.then(|| view! { <a href=workbench>{t!(play_look_into_it)}</a> });
        view! { <div class="remark">{notice(text)} {link}</div> }.into_any()
    }
}
