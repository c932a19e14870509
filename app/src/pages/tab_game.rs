//! Which of the player's games of a puzzle a tab shows.

use leptos::prelude::*;
use nonet_core::game::{Game, GameId};
use nonet_core::grid::Puzzle;

use crate::browser::{self, storage_area::StorageArea};
use crate::navigation::{entry_note, set_entry_note};
use crate::storage::{Card, GameStore, SharedGame};

/// The address names only the puzzle, so that it can be shared. This says which game of it the
/// tab has open, so that a link back to it shows the same one, even when it is finished. Each entry
/// of the history notes its own game too, for Back.
const TAB_GAME_KEY: &str = "nonet.tab-game.v1";

pub fn note_game(id: GameId) {
    StorageArea::Tab.write(TAB_GAME_KEY, &id);
    set_entry_note(&id.to_string());
}

pub fn forget_tab_game_unless_returning() {
    if !browser::is_return_visit() {
        StorageArea::Tab.remove(TAB_GAME_KEY);
    }
}

/// Chooses the game of this entry of the history, or the tab's, or else the newest in progress. A
/// game in which the player has moved comes before a position that was only looked at.
pub async fn resume(store: GameStore, puzzle: Puzzle) -> SharedGame {
    let card = |id: Option<GameId>| {
        store.card(id?).filter(|card| card.puzzle == puzzle && !card.is_deleted)
    };
    let of_entry = card(entry_note().and_then(|note| note.parse().ok()));
    let of_tab = of_entry.or_else(|| card(StorageArea::Tab.read(TAB_GAME_KEY)));
    if of_tab.is_none()
        && let Some(own) = own_game(store, &puzzle).await
    {
        return own;
    }
    match of_tab.or_else(|| store.newest_in_progress(Some(&puzzle))) {
        Some(card) => store.load(card.id, &puzzle).await,
        None => store.start_first(puzzle),
    }
}

/// The newest unfinished game of the puzzle in which the player has done something.
pub async fn own_game(store: GameStore, puzzle: &Puzzle) -> Option<SharedGame> {
    newest(store, puzzle, Card::is_in_progress, &|game| !game.is_untouched()).await
}

/// The last played game of the puzzle that passes both tests.
pub async fn newest(
    store: GameStore,
    puzzle: &Puzzle,
    may_fit: fn(&Card) -> bool,
    fits: &dyn Fn(&Game) -> bool,
) -> Option<SharedGame> {
    let is_of_puzzle = |card: &&Card| may_fit(card) && card.puzzle == *puzzle;
    let mut cards: Vec<Card> =
        store.cards().read_untracked().values().filter(is_of_puzzle).cloned().collect();
    let now = browser::wall_time();
    // A puzzle has few games, and a sort would weigh on the first load.
    while let Some(place) = (0..cards.len()).max_by_key(|&place| cards[place].recency(now)) {
        let card = cards.swap_remove(place);
        let game = store.load(card.id, puzzle).await;
        if fits(&game.borrow()) {
            return Some(game);
        }
    }
    None
}
