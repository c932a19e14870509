//! How the streak is shown, on the daily page and beside a game.

use leptos::prelude::*;
use nonet_core::record::Date;
use nonet_messages::{Message, t};

use super::{Icon, icon};
use crate::messages;
use crate::storage::DailyRecord;

/// From Monday.
pub const WEEKDAYS: [Message; 7] = [
    messages::daily_monday,
    messages::daily_tuesday,
    messages::daily_wednesday,
    messages::daily_thursday,
    messages::daily_friday,
    messages::daily_saturday,
    messages::daily_sunday,
];

/// What is left to do for the streak today.
pub fn advice(record: DailyRecord) -> &'static str {
    match (record.is_today_done(), record.streak.read().current) {
        (true, _) => t!(daily_streak_done),
        (_, 0) => t!(daily_streak_start),
        _ => t!(daily_streak_extend),
    }
}

/// The last seven days, with a tick on each that counts. The words beside it say as much.
pub fn week(record: DailyRecord) -> AnyView {
    let day = move |date: Date| {
        let is_done = record.streak.read().days.contains(&date);
        view! {
            <span class:done=is_done>
                <i>{is_done.then(|| icon(Icon::Check))}</i> {WEEKDAYS[date.weekday()].text()}
            </span>
        }
    };
    let days = move || (-6..=0).map(|back| day(record.today.get().plus_days(back))).collect_view();
    view! { <div class="week" aria-hidden="true">{days}</div> }.into_any()
}
