//! Named boards to try a guess from.

use leptos::prelude::*;
use nonet_core::game::{Action, Checkpoint};
use nonet_messages::t;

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
    let default_name = move || t!(checkpoints_default_name, number = checkpoints.read().len() + 1);
    let typed = RwSignal::new(String::new());
    let save = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let name = Some(typed.get().trim().to_owned())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(default_name);
        let board = session.play.read().board.clone();
        session.announcer.show(t!(checkpoints_saved, name));
        session.record(Action::Checkpoint { name, board });
        dialogs.close();
    };
    let row = move |Checkpoint { id, name, board }| {
        let (picture, delete_label) =
            (thumbnail(&board.grid(&session.puzzle())), t!(checkpoints_delete, name));
        let go_back = move |_| {
            session.return_to(&board);
            dialogs.close();
        };
        view! {
            <li>
                <button type="button" on:click=go_back>
                    {picture} <span><b>{name}</b> <small>{t!(checkpoints_return)}</small></span>
                </button>
                <button class="bare" type="button" aria-label=delete_label on:click=move |_| session.record(Action::DropCheckpoint(id))>
                    {icon(Icon::Trash)}
                </button>
            </li>
        }
    };
    view! {
        <Dialog title=t!(checkpoints_title)>
            <p class="quiet">{t!(checkpoints_about)}</p>
            <form class="inline" on:submit=save>
                <label class="field">
                    {t!(checkpoints_name)}
                    <input type="text" autofocus maxlength=MAX_NAME_LENGTH placeholder=default_name bind:value=typed />
                </label>
                <button class="button primary" type="submit">{t!(checkpoints_save)}</button>
            </form>
            <ul class="games">{move || checkpoints.get().into_iter().rev().map(row).collect_view()}</ul>
        </Dialog>
    }
}
