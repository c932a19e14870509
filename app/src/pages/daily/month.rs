//! The archive, a month at a time.

use leptos::prelude::*;
use nonet_core::record::Date;
use nonet_messages::t;

use super::state::{DailyState, date_path};
use crate::ui::streak::WEEKDAYS;
use crate::ui::{Icon, icon};

pub fn month(state: DailyState) -> AnyView {
    let month = Memo::new(move |_| state.date.get().min(state.record.today.get()).start_of_month());
    // The arrows are links, so that each date has an address and Back works.
    let month_link = move |symbol: Icon, label: &'static str, to: fn(Date) -> Date| {
        move || {
            let date = to(month.get());
            match is_published(state, date) {
                true => view! { <a class="bare" href=date_path(date) aria-label=label>{icon(symbol)}</a> }.into_any(),
                false => view! { <span class="bare"></span> }.into_any(),
            }
        }
    };
    let days = move || {
        let blanks = (0..month.get().weekday()).map(|_| view! { <span></span> }.into_any());
        blanks.chain(month.get().month_days().map(|date| cell(state, date))).collect_view()
    };
    view! {
        <nav class="card month" aria-label=t!(daily_archive)>
            <div class="turns">
                {month_link(Icon::Back, t!(daily_previous_month), Date::previous)}
                <h2>{move || month.get().month_in_words()}</h2>
                {month_link(Icon::Forward, t!(daily_next_month), |date| date.end_of_month().next())}
            </div>
            <div class="dates">
                {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{name.text()}</small> })} {days}
            </div>
            <p class="quiet">{t!(daily_legend)}</p>
        </nav>
    }
    .into_any()
}

fn is_published(state: DailyState, date: Date) -> bool {
    date <= state.record.today.get()
        && state.record.store.calendar.read().first().is_none_or(|first| first <= date)
}

fn cell(state: DailyState, date: Date) -> AnyView {
    if !is_published(state, date) {
        return view! { <span aria-hidden="true">{date.day()}</span> }.into_any();
    }
    let calendar = state.record.store.calendar.read();
    let solved =
        calendar.puzzles(date).filter_map(|daily| state.record.finish_of(&daily.code)).count();
    let (class, label) = match (solved, state.record.streak.read().days.contains(&date)) {
        (0, _) => ("", date.in_words()),
        (_, true) => ("on-time", t!(daily_date_solved, date = date.in_words(), solved)),
        (_, false) => ("late", t!(daily_date_solved_later, date = date.in_words(), solved)),
    };
    view! {
        <a class=class aria-current=move || (state.date.get() == date).then_some("date") href=date_path(date) aria-label=label>
            {date.day()}
        </a>
    }
    .into_any()
}
