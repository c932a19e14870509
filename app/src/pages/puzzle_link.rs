//! Decides which game a link opens.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::read_position;
use nonet_core::game::{Board, GameId};
use nonet_core::grid::Puzzle;

use super::position_link::{game_from, gives_way, own_game, start_at};
use super::{Navigator, bad_link, game_path, no_such_game, puzzle_path, use_linked_puzzle};
use crate::browser::{self, local::Shelf};
use crate::play::PlayScreen;
use crate::router::{Router, use_params_map, use_query_map, use_router};
use crate::settings::GameCandidates;
use crate::storage::{Library, SharedGame};
use crate::ui::{Messages, Shell, notice, use_messages};

/// The address names only the puzzle, so that it can be shared. This says which game of it the
/// tab has open, so that a reload shows the same one, even when it is finished.
const TAB_GAME_KEY: &str = "nonet.tab-game.v1";

pub fn forget_tab_game_unless_returning() {
    if !browser::is_return_visit() {
        Shelf::Tab.remove(TAB_GAME_KEY);
    }
}

/// `/p/{puzzle}` resumes the newest unfinished game of the puzzle. `?at={position}` resumes the
/// game that started with those marks, or starts it. With `again`, either starts another.
#[component]
pub fn PuzzleLink() -> impl IntoView {
    let (linked, query) = (use_linked_puzzle(), use_query_map());
    let (library, navigator) = (expect_context::<Library>(), Navigator::new());
    // The offer stays on show after this page has gone, and with it its navigator.
    let (messages, router) = (use_messages(), use_router());
    let position = Memo::new(move |_| {
        let (code, size) = (query.read().get("at")?, linked.read().as_ref().ok()?.size());
        Some(read_position(&code, size).map_err(|error| error.to_string()))
    });
    let game: RwSignal<Option<SharedGame>, LocalStorage> = RwSignal::new_local(None);
    let candidates: GameCandidates = expect_context();
    let show = move |chosen: SharedGame| {
        Shelf::Tab.write(TAB_GAME_KEY, &chosen.borrow().id);
        candidates.open(&chosen.borrow());
        game.try_set(Some(chosen));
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
            let known = if is_again { None } else { game_from(library, &puzzle, &board).await };
            let chosen = known.unwrap_or_else(|| start_at(library, puzzle, &board));
            if shows_candidates {
                GameCandidates::show_in(chosen.borrow().id);
            }
            show_at_plain_address(chosen.clone());
            // Whoever asked to start again has been told, and a double tap would take the offer.
            if !is_again {
                explain_position(library, chosen, again, messages, router).await;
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
            None if is_again => show_at_plain_address(library.start(puzzle)),
            None if game
                .read_untracked()
                .as_ref()
                .is_some_and(|open| open.borrow().puzzle == puzzle) => {}
            None => spawn_local(async move { show(resume(library, puzzle).await) }),
        }
    });
    // On a slow network, another device's game of this puzzle may arrive after the page has opened.
    let take_up = move |arrived: GameId| {
        let (card, open) = (library.card(arrived)?, game.get_untracked()?);
        let may_replace = !card.is_deleted && open.borrow().puzzle == card.puzzle;
        let replace = async move {
            let arrived = library.load(card.id, &card.puzzle).await;
            if open.borrow().log.is_empty() && card.is_in_progress() {
                show(arrived);
            } else if gives_way(&open.borrow(), &arrived.borrow()) {
                let deletion = open.borrow().delete();
                show(arrived);
                library.record(&open, 0, deletion);
            }
        };
        may_replace.then(|| spawn_local(replace))
    };
    library.on_arrival(move |arrival| take_up(arrival.game).unwrap_or_default());
    let fault = Memo::new(move |_| match (linked.get(), position.get()) {
        (Err(cause), _) => Some((cause, None)),
        (Ok(puzzle), Some(Err(cause))) => Some((cause, Some(puzzle))),
        _ => None,
    });
    move || match fault.get() {
        Some((cause, None)) => bad_link(cause),
        Some((cause, Some(puzzle))) => bad_position(cause, &puzzle),
        None => game.get().map(|game| view! { <PlayScreen game /> }).into_any(),
    }
}

/// Says how the game that a position has opened stands to the player's others.
async fn explain_position(
    library: Library,
    game: SharedGame,
    again: String,
    messages: Messages,
    router: Router,
) {
    let puzzle = game.borrow().puzzle.clone();
    if !game.borrow().is_untouched() {
        let text = "You have opened this position before. Here is your game from it.";
        messages.offer(text, "Start again", move || router.go(&again, false));
    } else if let Some(own) = own_game(library, &puzzle).await {
        let address = game_path(own.borrow().id);
        let text = "This position is a separate game. Your own game of the puzzle is kept.";
        messages.offer(text, "Open mine", move || router.go(&address, false));
    }
}

/// A position that was only looked at does not hide a game in which the player has made a move.
async fn resume(library: Library, puzzle: Puzzle) -> SharedGame {
    let of_tab = Shelf::Tab.read(TAB_GAME_KEY).and_then(|id| library.card(id));
    let of_tab = of_tab.filter(|card| card.puzzle == puzzle && !card.is_deleted);
    if of_tab.is_none()
        && let Some(own) = own_game(library, &puzzle).await
    {
        return own;
    }
    match of_tab.or_else(|| library.newest_in_progress(Some(&puzzle))) {
        Some(card) => library.load(card.id, &puzzle).await,
        None => library.start_first(puzzle),
    }
}

fn bad_position(cause: String, puzzle: &Puzzle) -> AnyView {
    let address = puzzle_path(puzzle);
    view! {
        <Shell title="This position cannot be opened" layout="sheet">
            {notice(cause)}
            <p>"The puzzle itself came through whole."</p>
            <p class="actions"><a class="button primary" href=address>"Play the puzzle"</a></p>
        </Shell>
    }
    .into_any()
}

/// `/g/{game}` opens one of the player's own games.
#[component]
pub fn GameLink() -> impl IntoView {
    let (params, library) = (use_params_map(), expect_context::<Library>());
    let navigator = Navigator::new();
    let card = Memo::new(move |_| {
        let id: GameId = params.read().get_str("game")?.parse().ok()?;
        library.cards.read().get(&id).filter(|card| !card.is_deleted).cloned()
    });
    Effect::new(move || {
        if let Some(card) = card.get() {
            Shelf::Tab.write(TAB_GAME_KEY, &card.id);
            navigator.replace(&puzzle_path(&card.puzzle));
        }
    });
    move || card.read().is_none().then(no_such_game)
}
