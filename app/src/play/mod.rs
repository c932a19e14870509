//! The screen on which a game is played.

mod commands;
mod controls;
mod hint;
mod next_puzzle;
mod presence;
mod scene;
mod status;

use leptos::ev;
use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

pub use next_puzzle::NextPuzzle;

use self::commands::Commands;
use crate::board::Board;
use crate::browser::late;
use crate::dialogs::{Open, use_dialogs};
use crate::input::Key;
use crate::session::Session;
use crate::shell::Shell;
use crate::storage::SharedGame;
use crate::ui::{button, keep_focus, notice};

#[component]
pub fn PlayScreen(game: SharedGame) -> impl IntoView {
    let session = Session::new(game);
    presence::follow(session);
    let scene = Memo::new(move |_| scene::build(session));
    let commands = Commands::new(session, scene);
    listen_to_keys(commands);
    let is_finished = Memo::new(move |_| session.play.read().finish.is_some());
    let is_deleted = Memo::new(move |_| session.play.read().is_deleted);
    view! {
        <Shell title=t!(play_title) layout="play" share=Open::Share(session) menu=Open::Menu(Some(session))>
            <status::Status session />
            <Board size=session.size scene zoom=session.zoom on_gesture=move |g| commands.gesture(g)>
                <Show when=move || session.timer.is_paused.get()>{move || board_cover(session, is_deleted.get())}</Show>
            </Board>
            <div class="side" on:mousedown=keep_focus>
                <div class="slot" node_ref=crate::ui::slot_ref()>
                    <controls::Modes commands />
                    {move || {
                        if session.hinting.is_open.get() {
                            hint::panel(session)
                        } else if is_finished.get() {
                            result(session)
                        } else {
                            view! { <status::Remark session /> }.into_any()
                        }
                    }}
                </div>
                <controls::Tools commands />
                <controls::Keypad commands />
            </div>
        </Shell>
    }
}

/// What covers the board of a game that is paused, or that was deleted while it was open here.
fn board_cover(session: Session, is_deleted: bool) -> impl IntoView {
    let (title, way_back) = match is_deleted {
        true => (t!(play_deleted), t!(play_bring_back)),
        false => (t!(play_paused), t!(play_resume)),
    };
    view! {
        <div class="veil">
            <p>{title}</p>
            {button("button primary", way_back, move || session.resume())}
            {is_deleted.then(|| view! { <a class="button" href=Route::Home.path()>{t!(play_another)}</a> })}
        </div>
    }
}

fn result(session: Session) -> AnyView {
    let draw = late::function!(fn(Session) -> AnyView, |session| {
        view! { <status::Finished session /> }.into_any()
    });
    late::view(draw, session, |_| {
        notice(t!(play_solved_without_result, cause = late::UNLOADED.text()))
    })
}

fn listen_to_keys(commands: Commands) {
    let dialogs = use_dialogs();
    let listener = window_event_listener(ev::keydown, move |event| {
        if !dialogs.is_open()
            && let Some(key) = Key::meant_for_board(&event)
            && let Some(command) = key.command(commands.session.key_context())
        {
            event.prevent_default();
            commands.run(command);
        }
    });
    on_cleanup(move || listener.remove());
}
