//! Decides which game a link opens.

use std::cmp::Reverse;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::read_position;
use nonet_core::game::{Action, Board, Cause, Game, GameId};
use nonet_core::grid::Puzzle;

use super::{Navigator, bad_link, game_path, no_such_game, puzzle_path, use_linked_puzzle};
use crate::browser::{self, local::Shelf};
use crate::play::PlayScreen;
use crate::router::{Router, use_params_map, use_query_map, use_router};
use crate::storage::{Card, Library, SharedGame};
use crate::ui::{Messages, Shell, notice, use_messages};

/// The address names only the puzzle, so that it can be shared. This says which game of it the
/// tab has open, so that a reload shows the same one, even when it is finished.
const TAB_GAME_KEY: &str = "nonet.tab-game.v1";

pub fn forget_tab_game_unless_returning() {
    if !browser::is_return_visit() {
        Shelf::Tab.remove(TAB_GAME_KEY);
    }
}

/// `/p/{puzzle}` resumes the newest unfinished game of the puzzle. `?again` starts another, and
/// `?at={position}` starts another with those marks.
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
    let show = move |chosen: SharedGame| {
        Shelf::Tab.write(TAB_GAME_KEY, &chosen.borrow().id);
        game.try_set(Some(chosen));
    };
    Effect::new(move || {
        let Ok(puzzle) = linked.get() else { return };
        let started = match position.get() {
            Some(Err(_)) => return game.set(None),
            Some(Ok(board)) => {
                spawn_local(offer_own_game(library, puzzle.clone(), messages, router));
                Some(untrack(|| start_at(library, puzzle.clone(), &board)))
            }
            None => query.read().get_str("again").map(|_| library.start(puzzle.clone())),
        };
        if let Some(started) = started {
            show(started);
            // Without its query, the address resumes this game when it is reloaded.
            return navigator.replace(&puzzle_path(&puzzle));
        }
        if game.read_untracked().as_ref().is_none_or(|open| open.borrow().puzzle != puzzle) {
            spawn_local(async move { show(resume(library, puzzle).await) });
        }
    });
    // On a slow network, another device's game of this puzzle may arrive after the page has opened.
    let take_up = move |arrived: GameId| {
        let card = library.card(arrived).filter(Card::is_in_progress)?;
        let open = game.get_untracked()?;
        let is_untouched = open.borrow().log.is_empty() && open.borrow().puzzle == card.puzzle;
        is_untouched
            .then(|| spawn_local(async move { show(library.load(card.id, &card.puzzle).await) }))
    };
    Effect::watch(move || library.received.get(), move |id, _, _| id.and_then(take_up), false);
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

/// A new game whose first edit writes these marks.
fn start_at(library: Library, puzzle: Puzzle, board: &Board) -> SharedGame {
    let game = library.start(puzzle);
    let mut changes = Board::new(board.size()).changes_to(board);
    // With the digits first, none of them hides a note that the sender could see.
    changes.reverse();
    if !changes.is_empty() {
        let play = library.record(&game, 0, Action::Edit { changes, cause: Some(Cause::Import) });
        if let Some(finish) = play.finishing(play.time, &browser::today()) {
            library.record(&game, 0, finish);
        }
    }
    game
}

async fn offer_own_game(library: Library, puzzle: Puzzle, messages: Messages, router: Router) {
    if let Some(own) = own_game(library, &puzzle).await {
        let address = game_path(own.borrow().id);
        let text = "This position is a new game. Your own game of the puzzle is kept.";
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
        None => library.start(puzzle),
    }
}

/// The newest unfinished game of the puzzle in which the player has done something.
async fn own_game(library: Library, puzzle: &Puzzle) -> Option<SharedGame> {
    let fits = |card: &&Card| card.is_in_progress() && card.puzzle == *puzzle;
    let mut cards: Vec<Card> =
        library.cards.read_untracked().values().filter(fits).cloned().collect();
    cards.sort_by_key(|card| Reverse(card.last_played));
    for card in cards {
        let game = library.load(card.id, puzzle).await;
        if !is_only_imported(&game.borrow()) {
            return Some(game);
        }
    }
    None
}

fn is_only_imported(game: &Game) -> bool {
    let mut actions = game.log.events().iter().map(|event| event.action());
    actions.all(|action| {
        matches!(action, Action::Time | Action::Edit { cause: Some(Cause::Import), .. })
    })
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
