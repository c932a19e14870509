//! What several pages do with a link: reading its puzzle, and saying why it leads nowhere.

use leptos::prelude::*;
use nonet_core::grid::Puzzle;

use crate::navigation::use_parameter;
use crate::shell::Problem;
use crate::ui::words;

/// The puzzle in the address, or why it holds none.
pub fn use_linked_puzzle() -> Memo<Result<Puzzle, String>> {
    let parameter = use_parameter();
    Memo::new(move |_| {
        let text = parameter.get().unwrap_or_default();
        Puzzle::try_from(text)
            .map_err(|cause| words::sentence(format!("the link holds no puzzle: {cause}")))
    })
}

pub fn bad_link(cause: String) -> AnyView {
    view! { <Problem title="This link cannot be opened" cause /> }.into_any()
}

pub fn no_such_game() -> AnyView {
    let cause = "It is not among your games. It may have been deleted, or be on a device that is not linked to this one.";
    view! { <Problem title="No such game" cause /> }.into_any()
}
