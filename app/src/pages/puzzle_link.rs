//! Decides which game a link opens.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::read_position;
use nonet_core::game::{Board, GameId};
use nonet_core::grid::Puzzle;
use nonet_messages::t;
use nonet_routes::Route;

use super::links::{bad_link, no_such_game, use_linked_puzzle};
use super::position_link::{game_started_at, is_redundant_copy, start_at};
use super::tab_game::{note_game, own_game, resume};
use crate::navigation::{Navigator, entry_note, game_path, puzzle_path, set_entry_note};
use crate::navigation::{Router, shown_route, use_parameter, use_query, use_router};
use crate::play::PlayScreen;
use crate::settings::GameCandidates;
use crate::shell::Problem;
use crate::storage::{GameStore, SharedGame, use_games};
use crate::ui::{Announcer, use_announcer};

/// The note of an entry whose puzzle the player did not choose.
const OFFERED: &str = "offered";

/// Shows a puzzle that the player did not choose. Its clock waits until they begin.
pub fn offer(navigator: Navigator, address: &str) {
    if shown_route() == Some(Route::Home) {
        set_entry_note(OFFERED);
    }
    navigator.replace(address);
}

/// `/p/{puzzle}` resumes the newest unfinished game of the puzzle. `?at={position}` resumes the
/// game that started with those marks, or starts it. With `again`, either starts another. With
/// `hint`, the game opens on a hint.
#[component]
pub fn PuzzleLink() -> impl IntoView {
    let (linked, query) = (use_linked_puzzle(), use_query());
    let (store, navigator) = (use_games(), Navigator::new());
    // A toast's action can outlive this page and its navigator, so it uses the router.
    let (announcer, router) = (use_announcer(), use_router());
    let position = Memo::new(move |_| {
        let (code, size) = (query.read().get("at")?, linked.read().as_ref().ok()?.size());
        Some(read_position(&code, size).map_err(|error| error.to_string()))
    });
    let game: RwSignal<Option<SharedGame>, LocalStorage> = RwSignal::new_local(None);
    let candidates: GameCandidates = expect_context();
    let (is_offered, wants_hint) = (StoredValue::new(false), StoredValue::new(false));
    let show = move |chosen: SharedGame| {
        // The player may have left while the game was being read.
        if game.is_disposed() {
            return;
        }
        is_offered.set_value(entry_note().as_deref() == Some(OFFERED));
        wants_hint.set_value(query.read_untracked().get_str("hint").is_some());
        note_game(chosen.borrow().id);
        candidates.open(&chosen.borrow());
        game.set(Some(chosen));
    };
    // Without its query, the address resumes this game when it is reloaded.
    let show_at_plain_address = move |chosen: SharedGame| {
        let address = puzzle_path(&chosen.borrow().puzzle);
        show(chosen);
        navigator.replace(&address);
    };
    let open_position =
        move |puzzle: Puzzle, board: Board, is_again: bool, shows_candidates: bool| async move {
            let again = format!("{}&again", router.address());
            let known = if is_again { None } else { game_started_at(store, &puzzle, &board).await };
            let chosen = known.unwrap_or_else(|| start_at(store, puzzle, &board));
            if shows_candidates {
                GameCandidates::show_in(chosen.borrow().id);
            }
            show_at_plain_address(chosen.clone());
            // No toast after "Start again": the player has seen it, and a double tap would press it.
            if !is_again {
                explain_position(store, chosen, again, announcer, router).await;
            }
        };
    Effect::new(move || {
        let Ok(puzzle) = linked.get() else { return };
        let is_again = query.read().get_str("again").is_some();
        let shows_candidates = query.read().get_str("candidates") == Some("on");
        match position.get() {
            Some(Err(_)) => game.set(None),
            Some(Ok(board)) => {
                spawn_local(open_position(puzzle, board, is_again, shows_candidates))
            }
            None if is_again => show_at_plain_address(store.start(puzzle)),
            None if game
                .read_untracked()
                .as_ref()
                .is_some_and(|open| open.borrow().puzzle == puzzle) => {}
            None => spawn_local(async move { show(resume(store, puzzle).await) }),
        }
    });
    // On a slow network, another device's game of this puzzle may arrive after the page has opened.
    let switch_to_arrived = move |arrived: GameId| {
        let (card, open) = (store.card(arrived)?, game.get_untracked()?);
        let may_replace = !card.is_deleted && open.borrow().puzzle == card.puzzle;
        let replace = async move {
            let arrived = store.load(card.id, &card.puzzle).await;
            if open.borrow().log.is_empty() && card.is_in_progress() {
                show(arrived);
            } else if is_redundant_copy(&open.borrow(), &arrived.borrow()) {
                let deletion = open.borrow().delete();
                show(arrived);
                store.record(&open, 0, deletion);
            }
        };
        may_replace.then(|| spawn_local(replace))
    };
    store.on_arrival(move |arrival| switch_to_arrived(arrival.game).unwrap_or_default());
    let fault = Memo::new(move |_| match (linked.get(), position.get()) {
        (Err(cause), _) => Some((cause, None)),
        (Ok(puzzle), Some(Err(cause))) => Some((cause, Some(puzzle))),
        _ => None,
    });
    move || {
        match fault.get() {
        Some((cause, None)) => bad_link(cause),
        Some((cause, Some(puzzle))) => bad_position(cause, &puzzle),
        None => game
            .get()
            .map(|game| view! { <PlayScreen game is_offered=is_offered.get_value() opens_hint=wants_hint.get_value() /> })
            .into_any(),
    }
    }
}

/// Tells the player if this position resumed an earlier game, or if they have another game of the
/// puzzle.
async fn explain_position(
    store: GameStore,
    game: SharedGame,
    again: String,
    announcer: Announcer,
    router: Router,
) {
    let puzzle = game.borrow().puzzle.clone();
    if !game.borrow().is_untouched() {
        let text = t!(pages_position_known);
        announcer.offer(text, t!(pages_position_start_again), move || router.go(&again, false));
    } else if let Some(own) = own_game(store, &puzzle).await {
        let address = game_path(own.borrow().id);
        let text = t!(pages_position_separate);
        announcer.offer(text, t!(pages_position_open_own), move || router.go(&address, false));
    }
}

fn bad_position(cause: String, puzzle: &Puzzle) -> AnyView {
    let address = puzzle_path(puzzle);
    view! {
        <Problem title=t!(pages_position_bad_title) cause>
            <p>{t!(pages_position_puzzle_whole)}</p>
            <p class="actions"><a class="button primary" href=address>{t!(pages_position_play_puzzle)}</a></p>
        </Problem>
    }
    .into_any()
}

/// `/g/{game}` opens one of the player's own games.
#[component]
pub fn GameLink() -> impl IntoView {
    let (parameter, store) = (use_parameter(), use_games());
    let navigator = Navigator::new();
    let card = Memo::new(move |_| {
        let id: GameId = parameter.read().as_deref()?.parse().ok()?;
        store.cards().read().get(&id).filter(|card| !card.is_deleted).cloned()
    });
    Effect::new(move || {
        if let Some(card) = card.get() {
            note_game(card.id);
            navigator.replace(&puzzle_path(&card.puzzle));
        }
    });
    move || card.read().is_none().then(no_such_game)
}
