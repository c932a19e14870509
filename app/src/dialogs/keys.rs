//! The list of keys. `docs/playing.md` has the same, with the gestures.

use leptos::prelude::*;
use nonet_messages::{Message, t};

use super::frame::Dialog;
use crate::messages;

type Section = (Message, &'static [(Message, Message)]);

const SECTIONS: &[Section] = &[
    (
        messages::keys_write,
        &[
            (messages::keys_digit_keys, messages::keys_digit),
            (messages::keys_corner_keys, messages::keys_corner),
            (messages::keys_centre_keys, messages::keys_centre),
            (messages::keys_colour_keys, messages::keys_colour),
            (messages::keys_modes_keys, messages::keys_modes),
            (messages::keys_next_mode_keys, messages::keys_next_mode),
            (messages::keys_erase_keys, messages::keys_erase),
            (messages::keys_candidates_keys, messages::keys_candidates),
            (messages::keys_combinations_keys, messages::keys_combinations),
            (messages::keys_undo_keys, messages::keys_undo),
        ],
    ),
    (
        messages::keys_select,
        &[
            (messages::keys_move_keys, messages::keys_move),
            (messages::keys_extend_keys, messages::keys_extend),
            (messages::keys_select_all_keys, messages::keys_select_all),
            (messages::keys_select_same_keys, messages::keys_select_same),
            (messages::keys_pick_keys, messages::keys_pick),
            (messages::keys_escape_keys, messages::keys_escape),
        ],
    ),
    (
        messages::keys_ask,
        &[
            (messages::keys_hint_keys, messages::keys_hint),
            (messages::keys_accept_keys, messages::keys_accept),
            (messages::keys_answer_keys, messages::keys_answer),
            (messages::keys_evidence_keys, messages::keys_evidence),
            (messages::keys_where_keys, messages::keys_where),
            (messages::keys_read_keys, messages::keys_read),
            (messages::keys_pause_keys, messages::keys_pause),
            (messages::keys_zoom_keys, messages::keys_zoom),
            (messages::keys_list_keys, messages::keys_list),
        ],
    ),
];

#[component]
pub fn Keys() -> impl IntoView {
    let row = |&(keys, meaning): &(Message, Message)| {
        let keys = keys.text().split(' ').map(|key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <dt>{keys}</dt> <dd>{meaning.text()}</dd> }
    };
    let section = move |&(title, rows): &Section| {
        view! { <h3>{title.text()}</h3> <dl class="keys">{rows.iter().map(row).collect_view()}</dl> }
    };
    view! {
        <Dialog title=t!(keys_title)>
            {SECTIONS.iter().map(section).collect_view()}
            <p class="quiet">
                {t!(keys_modifiers)}
            </p>
        </Dialog>
    }
}
