//! One date's puzzles, or why they cannot be shown.

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Daily;
use nonet_routes::Route;

use super::{Diary, result};
use crate::board::thumbnail;
use crate::navigation::{game_path, puzzle_path};
use crate::storage::GameStore;
use crate::storage::api::Fault;
use crate::ui::{Icon, button, icon, notice, words};

pub fn day(diary: Diary) -> AnyView {
    let heading = move || {
        let date = diary.date.get();
        let name = if date == diary.today.get() { "Today" } else { date.weekday_name() };
        format!("{name}, {}", date.in_words())
    };
    let puzzles = Memo::new(move |_| match diary.date.get() <= diary.today.get() {
        true => diary.store.calendar.read().day(diary.date.get()).to_vec(),
        false => Vec::new(),
    });
    let rows =
        move || puzzles.get().into_iter().filter_map(|daily| row(diary, daily)).collect_view();
    let way_back = move || {
        (diary.date.get() != diary.today.get())
            .then(|| view! { <a href=Route::Daily.path()>"Today"</a> })
    };
    view! {
        <div class="dateline"><h2>{heading}</h2> {way_back}</div>
        {move || absence(diary, puzzles.read().len())}
        <ul class="games dailies">{rows}</ul>
    }
    .into_any()
}

fn row(diary: Diary, daily: Daily) -> Option<AnyView> {
    let store: GameStore = expect_context();
    let puzzle = Puzzle::from_code(&daily.code).ok()?;
    store.cards().track();
    let finished = diary.finish_of(&daily.code);
    let (address, standing) = match (&finished, store.newest_in_progress(Some(&puzzle))) {
        (Some(game), _) => (game_path(game.id), format!("Solved {}", result::how(&game.solved))),
        (None, Some(card)) => {
            let (filled, to_fill) = card.progress();
            let standing = format!("{} · {filled} of {to_fill} filled", words::clock(card.time));
            (puzzle_path(&puzzle), standing)
        }
        (None, None) => {
            // The plain address could resume a finished position that somebody sent.
            let is_known = store.cards().read().values().any(|card| card.puzzle == puzzle);
            (puzzle_path(&puzzle) + if is_known { "?again" } else { "" }, "Not started".to_owned())
        }
    };
    let is_solved = finished.is_some();
    let row = view! {
        <li class:solved=is_solved>
            <a href=address>
                {thumbnail(&puzzle.grid())}
                <span><b>{daily.level.name()}</b> <small>{standing}</small></span>
                {icon(if is_solved { Icon::Check } else { Icon::Forward })}
            </a>
        </li>
    };
    Some(row.into_any())
}

/// Why some or all of the date's puzzles are missing, if any are.
fn absence(diary: Diary, shown: usize) -> Option<AnyView> {
    let (date, store) = (diary.date.get(), diary.store);
    let plain = |text: String| Some(view! { <p role="status">{text}</p> }.into_any());
    if date > diary.today.get() {
        return plain("These puzzles come out on the day, by this device's calendar.".to_owned());
    }
    if shown == Level::ALL.len() {
        return None;
    }
    if let Some(first) = store.calendar.read().first().filter(|&first| date < first) {
        return plain(format!("The archive begins on {}.", first.in_words()));
    }
    let which = if shown == 0 { "This date's puzzles" } else { "This date's other puzzles" };
    let cause = match store.outcome(date) {
        None => return plain("Fetching the puzzles…".to_owned()),
        Some(Ok(())) => format!("{which} have not been made yet."),
        Some(Err(error)) if error.kind == Fault::Unreachable => {
            format!("{which} are not on this device, and you are offline or the server is down.")
        }
        Some(Err(error)) => format!("{which} could not be fetched. {}", error.message),
    };
    let again = button("button", "Try again", move || store.retry());
    Some(view! { {notice(cause)} <p class="actions">{again}</p> }.into_any())
}
