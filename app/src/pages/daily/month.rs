//! The archive, a month at a time.

use leptos::prelude::*;
use nonet_core::record::Date;

use super::{Diary, date_path};
use crate::ui::{Icon, icon};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub fn month(diary: Diary) -> AnyView {
    let month = Memo::new(move |_| diary.date.get().min(diary.today.get()).start_of_month());
    // Links, so that each date has an address and Back works.
    let turn = move |symbol: Icon, label: &'static str, to: fn(Date) -> Date| {
        move || {
            let date = to(month.get());
            match is_out(diary, date) {
                true => view! { <a class="bare" href=date_path(date) aria-label=label>{icon(symbol)}</a> }.into_any(),
                false => view! { <span class="bare"></span> }.into_any(),
            }
        }
    };
    let days = move || {
        let blanks = (0..month.get().weekday()).map(|_| view! { <span></span> }.into_any());
        blanks.chain(month.get().month_days().map(|date| cell(diary, date))).collect_view()
    };
    view! {
        <nav class="card month" aria-label="Archive">
            <div class="turns">
                {turn(Icon::Back, "Previous month", Date::previous)}
                <h2>{move || month.get().month_in_words()}</h2>
                {turn(Icon::Forward, "Next month", |date| date.end_of_month().next())}
            </div>
            <div class="dates">
                {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{name}</small> })} {days}
            </div>
            <p class="quiet">"A disc is a day of a streak; a ring was solved later."</p>
        </nav>
    }
    .into_any()
}

fn is_out(diary: Diary, date: Date) -> bool {
    date <= diary.today.get()
        && diary.store.calendar.read().first().is_none_or(|first| first <= date)
}

fn cell(diary: Diary, date: Date) -> AnyView {
    if !is_out(diary, date) {
        return view! { <span aria-hidden="true">{date.day()}</span> }.into_any();
    }
    let calendar = diary.store.calendar.read();
    let solved = calendar.day(date).iter().filter_map(|daily| diary.finish_of(&daily.code)).count();
    let (class, standing) = match (solved, diary.streak.read().days.contains(&date)) {
        (0, _) => ("", String::new()),
        (_, true) => ("on-time", format!(", {solved} solved")),
        (_, false) => ("late", format!(", {solved} solved later")),
    };
    view! {
        <a class=class aria-current=move || (diary.date.get() == date).then_some("date") href=date_path(date) aria-label=date.in_words() + &standing>
            {date.day()}
        </a>
    }
    .into_any()
}
