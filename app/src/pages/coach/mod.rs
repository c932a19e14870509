//! The coach's pages. The play screen only links to them, so that they load late.

mod drill;
mod learn;
mod objection;
mod reasoning;
mod review;
mod why_not;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Technique;
use nonet_routes::Route;

pub use drill::Drills;
pub use learn::Learn;
pub use review::GameReview;
pub use why_not::WhyNot;

use super::links::no_such_game;
use crate::navigation::{use_parameter, use_query};
use crate::shell::Shell;
use crate::storage::{GameStore, SharedGame};
use crate::ui::notice;

const OUT_OF_TIME: &str = "The search reached its limit before it had an answer.";

/// Shows `screen` once the game in the address is loaded. A game is saved from its first move, so
/// one without any is named by `?puzzle=` as well.
fn with_linked_game(screen: fn(SharedGame) -> AnyView) -> impl IntoView {
    let (parameter, query, store) = (use_parameter(), use_query(), expect_context::<GameStore>());
    let linked = Memo::new(move |_| {
        let id: GameId = parameter.read().as_deref()?.parse().ok()?;
        match store.cards().read().get(&id) {
            Some(card) => (!card.is_deleted).then(|| (id, card.puzzle.clone())),
            None => Some((id, Puzzle::try_from(query.read().get("puzzle")?).ok()?)),
        }
    });
    move || {
        let Some((id, puzzle)) = linked.get() else {
            return no_such_game();
        };
        let game: RwSignal<Option<SharedGame>, LocalStorage> = RwSignal::new_local(None);
        spawn_local(async move {
            game.try_set(Some(store.load(id, &puzzle).await));
        });
        (move || game.get().map(|game| untrack(|| screen(game)))).into_any()
    }
}

pub(super) fn learn_path(technique: Technique) -> String {
    Route::Learn.with(technique)
}

fn drill_path(technique: Technique) -> String {
    Route::Drill.with(technique)
}

fn no_such_technique(name: &str) -> AnyView {
    let cause = format!("There is no technique called “{name}”.");
    view! {
        <Shell title="No such technique" layout="sheet">
            {notice(cause)}
            <p class="actions"><a class="button primary" href=Route::Learn.path()>"See all techniques"</a></p>
        </Shell>
    }
    .into_any()
}

/// A job's answer, with running out of budget as one more failure.
fn settled<T, E>(answer: Result<Result<T, E>, String>) -> Result<T, String> {
    answer?.map_err(|_| OUT_OF_TIME.to_owned())
}
