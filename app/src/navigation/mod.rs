//! The address in the browser: following it, and going to another.

mod navigator;
mod router;

use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_routes::Route;

pub use navigator::Navigator;
pub use router::{
    Router, entry_note, set_entry_note, shown_route, use_parameter, use_query, use_router,
};

/// The topic of `Route::Learn` that teaches the rules.
pub const TUTORIAL: &str = "how-to-play";

pub fn puzzle_path(puzzle: &Puzzle) -> String {
    Route::Puzzle.with(puzzle.code())
}

pub fn game_path(id: GameId) -> String {
    Route::Game.with(id)
}
