//! Finds or makes the game that a link with a position opens.

use leptos::prelude::*;
use nonet_core::game::{Board, Game, GameId};
use nonet_core::grid::Puzzle;

use crate::browser;
use crate::storage::finishing::finish_of;
use crate::storage::{Card, GameStore, SharedGame};

/// The last played game that started from this position, finished or not.
pub async fn game_started_at(
    store: GameStore,
    puzzle: &Puzzle,
    board: &Board,
) -> Option<SharedGame> {
    let started_there = |game: &Game| game.imported_board().as_ref() == Some(board);
    newest(store, puzzle, |card| !card.is_deleted, &started_there).await
}

/// The newest unfinished game of the puzzle in which the player has done something.
pub async fn own_game(store: GameStore, puzzle: &Puzzle) -> Option<SharedGame> {
    newest(store, puzzle, Card::is_in_progress, &|game| !game.is_untouched()).await
}

/// A new game whose first edit writes these marks.
pub fn start_at(store: GameStore, puzzle: Puzzle, board: &Board) -> SharedGame {
    let game = store.start(puzzle);
    if let Some(import) = board.import() {
        let play = store.record(&game, 0, import);
        if let Some(finish) = finish_of(&play) {
            store.record(&game, 0, finish);
        }
    }
    game
}

/// Whether the open game is a needless second copy of a position that another device opened too.
/// Of two untouched copies only the newer is redundant, so that only one device deletes its own.
pub fn is_redundant_copy(open: &Game, arrived: &Game) -> bool {
    let age = |game: &Game| -> (Option<u64>, GameId) {
        (game.log.events().first().map(|event| event.moment().at), game.id)
    };
    open.id != arrived.id
        && open.is_untouched()
        && open.imported_board().is_some_and(|board| Some(board) == arrived.imported_board())
        && (!arrived.is_untouched() || age(arrived) < age(open))
}

async fn newest(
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
