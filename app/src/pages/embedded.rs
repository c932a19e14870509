//! One puzzle in a frame on another site. Its game lives only as long as the frame does.

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_messages::t;
use nonet_routes::{EMBEDDED_DAILY, Route};

use super::links::{bad_link, use_linked_puzzle};
use crate::browser::site;
use crate::navigation::{Navigator, puzzle_path, use_parameter, use_query};
use crate::play::PlayScreen;
use crate::settings::GameCandidates;
use crate::shell::Problem;
use crate::storage::daily::{self, DailyStore};
use crate::storage::use_games;
use crate::ui::double_tap;

/// `/embed/{puzzle}`, or `/embed/daily?level={level}` for today's.
#[component]
pub fn Embedded() -> impl IntoView {
    let is_daily = use_parameter().read_untracked().as_deref() == Some(EMBEDDED_DAILY);
    let linked = use_linked_puzzle().get_untracked();
    if !site::is_embedded() {
        // The server allows no embedding, and the address was opened by itself.
        let (navigator, daily) = (Navigator::new(), Route::Daily.path());
        Effect::new(move || {
            navigator.replace(&linked.as_ref().map_or(daily.to_owned(), puzzle_path))
        });
        return ().into_any();
    }
    double_tap::guard();
    if is_daily { todays() } else { linked.map_or_else(bad_link, play) }
}

fn play(puzzle: Puzzle) -> AnyView {
    let game = use_games().start(puzzle);
    expect_context::<GameCandidates>().open(&game.borrow());
    view! { <PlayScreen game is_offered=true opens_hint=false /> }.into_any()
}

fn todays() -> AnyView {
    let level = use_query().read_untracked().get_str("level").map_or(Ok(Level::Easy), str::parse);
    let (level, today) = match (level, daily::today()) {
        (Ok(level), Some(today)) => (level, today),
        (Err(unknown), _) => return bad_link(t!(embed_bad_level, cause = unknown)),
        (_, None) => return bad_link(t!(daily_wrong_clock).to_owned()),
    };
    let dailies = DailyStore::new();
    dailies.want(today);
    let found = Memo::new(move |_| {
        let of_level = |_| {
            let calendar = dailies.calendar.read_untracked();
            let daily = calendar.day(today).iter().find(|daily| daily.level == level);
            daily
                .and_then(|it| Puzzle::from_code(&it.code).ok())
                .ok_or(t!(embed_no_daily).to_owned())
        };
        Some(dailies.outcome(today)?.map_err(|error| error.message).and_then(of_level))
    });
    let problem =
        |cause: String| view! { <Problem title=t!(pages_no_puzzle_title) cause /> }.into_any();
    (move || found.get().map(|found| untrack(|| found.map_or_else(problem, play)))).into_any()
}
