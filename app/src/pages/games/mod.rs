//! "My games": those in progress, and those finished.

mod save_all;

use std::cmp::Reverse;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Action, Game};
use nonet_core::grid::{Digit, Grid};
use nonet_jobs::Grade;
use nonet_messages::t;
use nonet_routes::Route;

use self::save_all::save_all_button;
use crate::board::thumbnail;
use crate::browser::{self, worker::Task};
use crate::navigation::game_path;
use crate::shell::Shell;
use crate::storage::{Card, GameStore, use_games};
use crate::ui::{Icon, button, icon, use_announcer, words};

const PAGE: usize = 30;

#[component]
pub fn Games() -> impl IntoView {
    let store = use_games();
    find_missing_levels(store);
    let section = move |title: &'static str, when_empty: &'static str, is_finished: bool| {
        let cards = Memo::new(move |_| {
            let all = store.cards().read();
            let listed =
                all.values().filter(|card| !card.is_deleted && card.is_finished == is_finished);
            let mut cards: Vec<Card> = listed.cloned().collect();
            let now = browser::wall_time();
            cards.sort_by_key(|card| Reverse(card.recency(now)));
            cards
        });
        let shown = RwSignal::new(PAGE);
        let listed =
            move || -> Vec<Card> { cards.read().iter().take(shown.get()).cloned().collect() };
        view! {
            <h2>{title}</h2>
            {move || cards.read().is_empty().then(|| view! { <p class="quiet">{when_empty}</p> })}
            <ul class="games">
                <For
                    each=listed
                    key=|card| (card.id, card.digest, card.level)
                    children=move |card| row(store, card)
                />
            </ul>
            {move || {
                (cards.read().len() > shown.get())
                    .then(|| button("button", t!(games_show_more), move || *shown.write() += PAGE))
            }}
        }
    };
    view! {
        <Shell title=t!(games_title) layout="sheet">
            {section(t!(games_in_progress), t!(games_in_progress_empty), false)}
            {section(t!(games_finished), t!(games_finished_empty), true)}
            <p class="actions">
                {save_all_button()}
                <a class="button" href=Route::Open.path()>{icon(Icon::Open)} {t!(games_open_file)}</a>
            </p>
        </Shell>
    }
}

fn row(store: GameStore, card: Card) -> impl IntoView {
    let announcer = use_announcer();
    let name = t!(
        games_name,
        level = card.level.map_or(t!(games_no_level), |level| level.name()),
        size = card.puzzle.size()
    );
    let (filled, to_fill) = card.progress();
    let status = match card.is_finished {
        true => words::finish(card.time, card.solved.as_ref()),
        false => t!(pages_game_progress, time = words::clock(card.time), filled, to_fill),
    };
    let (picture, when) = (thumbnail(&position(&card)), browser::date_and_time(card.last_played));
    let (address, delete_label) = (game_path(card.id), t!(games_delete_label, name, when));
    let review = card.is_finished.then(|| {
        let (address, label) = (Route::Review.with(card.id), t!(games_review_label, name, when));
        view! { <a class="tool review" href=address aria-label=label>{icon(Icon::Review)} {t!(games_review)}</a> }
    });
    let has_bar = !card.is_finished;
    let record = move |action: fn(&Game) -> Action| {
        let card = card.clone();
        spawn_local(async move {
            let game = store.load(card.id, &card.puzzle).await;
            let action = action(&game.borrow());
            store.record(&game, 0, action);
        });
    };
    let delete = move |_| {
        record(Game::delete);
        let record = record.clone();
        announcer
            .offer(t!(games_deleted), t!(games_undo_delete), move || record(|_| Action::Restore));
        request_animation_frame(|| browser::focus(".toast button"));
    };
    view! {
        <li>
            <a href=address>
                {picture}
                <span>
                    <b>{name}</b>
                    <span>{status}</span>
                    {has_bar.then(|| view! { <progress aria-hidden="true" max=to_fill value=filled /> })}
                    <small>{when}</small>
                </span>
            </a>
            {review}
            <button class="bare" type="button" aria-label=delete_label on:click=delete>
                {icon(Icon::Trash)}
            </button>
        </li>
    }
}

fn position(card: &Card) -> Grid {
    let mut grid = card.puzzle.grid();
    for (cell, symbol) in grid.size().cells().zip(card.values.chars()) {
        if !grid.is_given(cell) {
            grid.set_value(cell, Digit::from_symbol(symbol));
        }
    }
    grid
}

/// Grades the games that have no level, one at a time. A game from another device comes without one.
fn find_missing_levels(store: GameStore) {
    let (task, tried) = (Task::new(), StoredValue::new(Vec::new()));
    Effect::new(move || {
        let is_wanted = |card: &&Card| {
            card.level.is_none() && !card.is_deleted && !tried.read_value().contains(&card.id)
        };
        let next = store.cards().read().values().find(is_wanted).cloned();
        if let Some(Card { id, puzzle, .. }) = next
            && !task.is_running()
        {
            tried.write_value().push(id);
            task.start(Grade(puzzle), move |level| {
                level.into_iter().flatten().for_each(|level| store.set_level(id, level));
            });
        }
    });
}
