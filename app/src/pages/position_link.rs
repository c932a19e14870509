//! Finds or makes the game that a link with a position opens.

use nonet_core::game::{Board, Game, GameId};
use nonet_core::grid::Puzzle;

use super::tab_game::newest;
use crate::storage::finishing::finish_of;
use crate::storage::{GameStore, SharedGame};

/// The last played game that started from this position, finished or not.
pub async fn game_started_at(
    store: GameStore,
    puzzle: &Puzzle,
    board: &Board,
) -> Option<SharedGame> {
    let started_there = |game: &Game| game.imported_board().as_ref() == Some(board);
    newest(store, puzzle, |card| !card.is_deleted, &started_there).await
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
