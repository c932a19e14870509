//! What several pages do with a link: reading its puzzle, and saying why it leads nowhere.

use leptos::prelude::*;
use nonet_core::grid::Puzzle;
use nonet_messages::t;

use crate::navigation::use_parameter;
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

pub fn bad_link(cause: String) -> AnyView {
    view! { <Problem title=t!(pages_bad_link_title) cause /> }.into_any()
}

pub fn no_such_game() -> AnyView {
    let cause = t!(pages_no_game_cause);
    view! { <Problem title=t!(pages_no_game_title) cause /> }.into_any()
}
