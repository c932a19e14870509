//! The address in the browser: following it, and going to another.

mod navigator;
mod router;

use nonet_core::game::GameId;
use nonet_core::grid::{Puzzle, Variant};
use nonet_routes::Route;

pub use navigator::Navigator;
pub use router::{
    Router, entry_note, set_entry_note, shown_route, use_parameter, use_query, use_router,
};

/// The topic of `Route::Learn` that teaches the rules.
pub const TUTORIAL: &str = "how-to-play";

/// The topic of `Route::Learn` that lists the variants' rules.
pub const RULES: &str = "rules";

/// What comes before a rule's name in the topic of its page.
const RULE_PREFIX: &str = "rules-of-";

pub fn rule_path(variant: Variant) -> String {
    Route::Learn.with([RULE_PREFIX, variant.id()].concat())
}

pub fn rule_of_topic(topic: &str) -> Option<Variant> {
    let id = topic.strip_prefix(RULE_PREFIX)?;
    Variant::ALL.iter().copied().find(|variant| variant.id() == id)
}

pub fn puzzle_path(puzzle: &Puzzle) -> String {
    Route::Puzzle.with(puzzle.code())
}

pub fn game_path(id: GameId) -> String {
    Route::Game.with(id)
}
