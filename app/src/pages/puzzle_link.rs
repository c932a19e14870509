//! Decides which game a link opens.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::{use_params_map, use_query_map};
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;

use super::{Navigator, bad_link, puzzle_path, use_linked_puzzle};
use crate::browser::{self, local::Shelf};
use crate::play::PlayScreen;
use crate::storage::{Library, SharedGame};
use crate::ui::Problem;

/// The address names only the puzzle, so that it can be shared. This says which game of it the
/// tab has open, so that a reload shows the same one, even when it is finished.
const TAB_GAME_KEY: &str = "nonet.tab-game.v1";

pub fn forget_tab_game_unless_returning() {
    if !browser::is_return_visit() {
        Shelf::Tab.remove(TAB_GAME_KEY);
    }
}

/// `/p/{puzzle}` resumes the newest unfinished game of the puzzle, and `?again` starts another.
#[component]
pub fn PuzzleLink() -> impl IntoView {
    let (linked, query) = (use_linked_puzzle(), use_query_map());
    let (library, navigator) = (expect_context::<Library>(), Navigator::new());
    let game: RwSignal<Option<SharedGame>, LocalStorage> = RwSignal::new_local(None);
    let show = move |chosen: SharedGame| {
        Shelf::Tab.write(TAB_GAME_KEY, &chosen.borrow().id);
        game.try_set(Some(chosen));
    };
    Effect::new(move || {
        let Ok(puzzle) = linked.get() else { return };
        if query.read().get_str("again").is_some() {
            show(library.start(puzzle.clone()));
            return navigator.replace(&puzzle_path(&puzzle));
        }
        if game.read_untracked().as_ref().is_some_and(|open| open.borrow().puzzle == puzzle) {
            return;
        }
        match game_to_resume(library, &puzzle) {
            Some(id) => spawn_local(async move { show(library.load(id, &puzzle).await) }),
            None => show(library.start(puzzle)),
        }
    });
    let fault = Memo::new(move |_| linked.get().err());
    move || match fault.get() {
        Some(cause) => bad_link(cause),
        None => game.get().map(|game| view! { <PlayScreen game /> }).into_any(),
    }
}

fn game_to_resume(library: Library, puzzle: &Puzzle) -> Option<GameId> {
    let of_tab = Shelf::Tab.read(TAB_GAME_KEY).and_then(|id| library.card(id));
    let of_tab = of_tab.filter(|card| card.puzzle == *puzzle && !card.is_deleted);
    of_tab.or_else(|| library.newest_in_progress(Some(puzzle))).map(|card| card.id)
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
    let cause = "It is not among your games. It may have been deleted, or be on a device that is not linked to this one.";
    move || card.read().is_none().then(|| view! { <Problem title="No such game" cause /> })
}
