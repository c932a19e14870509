//! What several pages do with a link: making it, reading its puzzle, and saying why it leads nowhere.

use leptos::prelude::*;
use nonet_core::format::position_code;
use nonet_core::game::Board;
use nonet_core::grid::Puzzle;
use nonet_messages::t;

use crate::navigation::{puzzle_path, use_parameter};
use crate::shell::Problem;

/// The puzzle in the address, or why it holds none.
pub fn use_linked_puzzle() -> Memo<Result<Puzzle, String>> {
    let parameter = use_parameter();
    Memo::new(move |_| {
        let text = parameter.get().unwrap_or_default();
        Puzzle::try_from(text).map_err(|error| {
            let cause = error.to_string();
            t!(pages_link_without_puzzle, cause, has_stop = cause.ends_with(['.', '?']))
        })
    })
}

/// The link that opens a position with a hint.
pub fn hint_path(puzzle: &Puzzle, board: &Board) -> String {
    // Even with no digit it is a position, so that no other game of the puzzle opens instead.
    format!("{}?at={}&hint", puzzle_path(puzzle), position_code(board))
}

pub fn bad_link(cause: String) -> AnyView {
    view! { <Problem title=t!(pages_bad_link_title) cause /> }.into_any()
}

pub fn no_such_game() -> AnyView {
    let cause = t!(pages_no_game_cause);
    view! { <Problem title=t!(pages_no_game_title) cause /> }.into_any()
}
