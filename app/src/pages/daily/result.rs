//! A date's result, to share. It names levels, times and help, and nothing of any grid.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::record::{Daily, Solved};
use nonet_core::words::with_commas;
use nonet_messages::t;

use super::state::{DailyState, date_path};
use crate::browser::{absolute_url, sharing};
use crate::ui::{button, copier, words};

pub fn result(state: DailyState) -> AnyView {
    let text = Memo::new(move |_| text(state));
    (move || text.get().map(card)).into_any()
}

fn card(text: String) -> AnyView {
    let (lines, text) = (text.lines().count(), Signal::stored(text));
    let (copy, copied) = copier(text, "#daily-result");
    let send = move || spawn_local(sharing::send_text(text.get_untracked()));
    view! {
        <label class="field">
            {t!(daily_result_label)}
            <textarea id="daily-result" readonly wrap="off" rows=lines prop:value=text></textarea>
        </label>
        <div class="actions">
            {button("button primary", t!(daily_result_copy), copy)}
            {sharing::has_share_sheet().then(|| button("button", t!(daily_result_send), send))}
            {copied}
        </div>
    }
    .into_any()
}

/// `None` until a puzzle of the date is solved.
fn text(state: DailyState) -> Option<String> {
    let (date, streak) = (state.date.get(), state.streak.read());
    let line = |daily: &Daily| {
        let solved = state.finish_of(&daily.code)?.solved;
        let (level, time) = (daily.level.name(), words::clock(solved.time));
        Some(t!(daily_result_line, level, time, help = help_used(&solved)) + "\n")
    };
    let mut lines: String = state.store.calendar.read().day(date).iter().filter_map(line).collect();
    if lines.is_empty() {
        return None;
    }
    if date == state.today.get() && streak.current > 1 {
        lines += &(t!(daily_streak, days = streak.current) + "\n");
    }
    let heading = t!(daily_result_heading, date = date.in_words());
    Some(format!("{heading}\n{lines}{}", absolute_url(&date_path(date))))
}

/// `no help`, or `2 hints, 1 check`.
pub fn help_used(solved: &Solved) -> String {
    let helps = [
        (solved.hints > 0).then(|| t!(daily_help_hints, count = solved.hints)),
        (solved.checks > 0).then(|| t!(daily_help_checks, count = solved.checks)),
        (solved.reveals > 0).then(|| t!(daily_help_reveals, count = solved.reveals)),
        solved.head_start.then(|| t!(daily_help_head_start).to_owned()),
        solved.is_clean().then(|| t!(daily_help_none).to_owned()),
    ];
    with_commas(helps.into_iter().flatten())
}
