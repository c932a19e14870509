//! Named boards to try a guess from.

use leptos::prelude::*;
use nonet_core::game::{Action, Checkpoint};

use super::frame::Dialog;
use super::open::use_dialogs;
use crate::board::thumbnail;
use crate::session::Session;
use crate::ui::{Icon, icon};

const MAX_NAME_LENGTH: usize = 60;

#[component]
pub fn Checkpoints(session: Session) -> impl IntoView {
    let dialogs = use_dialogs();
    let checkpoints = Memo::new(move |_| session.play.read().checkpoints.clone());
    let default_name = move || format!("Checkpoint {}", checkpoints.read().len() + 1);
    let typed = RwSignal::new(String::new());
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let name = Some(typed.get().trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(default_name);
        let board = session.play.read().board.clone();
        session.announcer.show(format!("{name} is saved."));
        session.record(Action::Checkpoint { name, board });
        dialogs.close();
    };
    let row = move |Checkpoint { id, name, board }| {
        let (picture, delete_label) =
            (thumbnail(&board.grid(&session.puzzle())), format!("Delete {name}"));
        let go_back = move |_| {
            session.return_to(&board);
            dialogs.close();
        };
        view! {
            <li>
                <button type="button" on:click=go_back>
                    {picture} <span><b>{name}</b> <small>"Return to this board"</small></span>
                </button>
                <button class="bare" type="button" aria-label=delete_label on:click=move |_| session.record(Action::DropCheckpoint(id))>
                    {icon(Icon::Trash)}
                </button>
            </li>
        }
    };
    view! {
        <Dialog title="Checkpoints">
            <p class="quiet">"Save the board before you try a guess, and come back to it if the guess fails."</p>
            <form class="inline" on:submit=save>
                <label class="field">
                    "Name"
                    <input type="text" autofocus maxlength=MAX_NAME_LENGTH placeholder=default_name bind:value=typed />
                </label>
                <button class="button primary" type="submit">"Save"</button>
            </form>
            <ul class="games">{move || checkpoints.get().into_iter().rev().map(row).collect_view()}</ul>
        </Dialog>
    }
}
