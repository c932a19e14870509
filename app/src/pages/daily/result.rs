//! A date's result, to share. It names levels, times and help, and nothing of any grid.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::record::{Daily, Solved};

use super::{Diary, date_path};
use crate::browser::{absolute_url, sharing};
use crate::ui::{button, copier, words};

pub fn result(diary: Diary) -> AnyView {
    let text = Memo::new(move |_| text(diary));
    (move || text.get().map(card)).into_any()
}

fn card(text: String) -> AnyView {
    let (lines, text) = (text.lines().count(), Signal::stored(text));
    let (copy, copied) = copier(text, "#daily-result");
    let send = move || spawn_local(sharing::send_text(text.get_untracked()));
    view! {
        <label class="field">
            "Your result, with no spoilers"
            <textarea id="daily-result" readonly wrap="off" rows=lines prop:value=text></textarea>
        </label>
        <div class="actions">
            {button("button primary", "Copy result", copy)}
            {sharing::has_share_sheet().then(|| button("button", "Send…", send))}
            {copied}
        </div>
    }
    .into_any()
}

/// `None` until a puzzle of the date is solved.
fn text(diary: Diary) -> Option<String> {
    let (date, streak) = (diary.date.get(), diary.streak.read());
    let line = |daily: &Daily| {
        Some(format!("{} {}\n", daily.level.name(), how(&diary.finish_of(&daily.code)?.solved)))
    };
    let mut lines: String = diary.store.calendar.read().day(date).iter().filter_map(line).collect();
    if lines.is_empty() {
        return None;
    }
    if date == diary.today.get() && streak.current > 1 {
        lines += &format!("Streak: {} days\n", streak.current);
    }
    Some(format!("Nonet daily, {}\n{lines}{}", date.in_words(), absolute_url(&date_path(date))))
}

/// `in 7:05, no help`, or `in 7:05, 2 hints, 1 check`.
pub fn how(solved: &Solved) -> String {
    let counts =
        [(solved.hints, "hint"), (solved.checks, "check"), (solved.reveals, "revealed cell")];
    let used = counts.into_iter().filter(|&(count, _)| count > 0);
    let mut helps: Vec<String> = used.map(|(count, noun)| words::count(count, noun)).collect();
    helps.extend(solved.head_start.then(|| "a head start".to_owned()));
    helps.extend(solved.is_clean().then(|| "no help".to_owned()));
    format!("in {}, {}", words::clock(solved.time), helps.join(", "))
}
