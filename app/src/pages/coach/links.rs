//! The addresses of the coach's pages, and what shows when one names no game or technique.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Technique;
use nonet_messages::t;
use nonet_routes::Route;

use crate::navigation::{use_parameter, use_query};
use crate::pages::links::no_such_game;
use crate::shell::Problem;
use crate::storage::{SharedGame, use_games};

/// Shows `screen` once the game in the address is loaded. A game is saved from its first move, so
/// one without any is named by `?puzzle=` as well.
pub fn with_linked_game(screen: fn(SharedGame) -> AnyView) -> impl IntoView {
    let (parameter, query, store) = (use_parameter(), use_query(), use_games());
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

pub fn learn_path(technique: Technique) -> String {
    Route::Learn.with(technique)
}

pub fn drill_path(technique: Technique) -> String {
    Route::Drill.with(technique)
}

pub fn no_such_technique(name: &str) -> AnyView {
    let cause = t!(coach_no_technique_cause, name);
    view! {
        <Problem title=t!(coach_no_technique_title) cause>
            <p class="actions"><a class="button primary" href=Route::Learn.path()>{t!(coach_all_techniques)}</a></p>
        </Problem>
    }
    .into_any()
}
