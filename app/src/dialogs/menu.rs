//! The menu: the expert's tools for this game, and the other pages.

use leptos::prelude::*;
use nonet_core::game::Cause;
use nonet_routes::Route;

use super::frame::Dialog;
use super::open::{Open, use_dialogs};
use crate::navigation::puzzle_path;
use crate::session::Session;
use crate::ui::home_label;
use crate::ui::{Icon, icon};

#[component]
pub fn Menu(session: Option<Session>) -> impl IntoView {
    let dialogs = use_dialogs();
    let item = move |symbol: Icon, label: &'static str, press: Box<dyn Fn()>| {
        let choose = move |_| {
            dialogs.close();
            press();
        };
        view! { <button type="button" on:click=choose>{icon(symbol)} {label}</button> }
    };
    let opener = move |symbol, label, dialog: Open| {
        item(symbol, label, Box::new(move || dialogs.open(dialog)))
    };
    let link = move |symbol: Icon, label: &'static str, address: String| {
        view! { <a href=address on:click=move |_| dialogs.close()>{icon(symbol)} {label}</a> }
    };
    let of_game = session.map(|session| {
        let tool = move |symbol, label, act: fn(Session)| item(symbol, label, Box::new(move || act(session)));
        let puzzle = session.puzzle();
        let again = match session.play.read_untracked().finish {
            Some(_) => link(Icon::Restart, "Play again", format!("{}?again", puzzle_path(&puzzle))).into_any(),
            None => tool(Icon::Restart, "Restart", restart).into_any(),
        };
        let coach = match session.play.read_untracked().finish {
            Some(_) => link(Icon::Review, "Review", Route::Review.with(session.id)),
            None => link(Icon::Why, "Why not?", why_not_path(session)),
        };
        view! {
            <h3>"This game"</h3>
            <div class="menu">
                {tool(Icon::Check, "Check now", Session::check_now)}
                {tool(Icon::Reveal, "Reveal cell", Session::reveal)}
                {coach}
                {tool(Icon::Fill, "Fill in notes", Session::fill_notes)}
                {opener(Icon::Flag, "Checkpoints", Open::Checkpoints(session))}
                {again}
                {link(Icon::Play, "Watch the solver", format!("{}?game={}", Route::Watch.with(puzzle.code()), session.id))}
                {link(Icon::Analyse, "Analyse or edit", Route::Workbench.with(puzzle.code()))}
                {opener(Icon::Save, "Save", Open::Save(session))}
                {tool(Icon::Print, "Print", print)}
            </div>
            <h3>"Nonet"</h3>
        }
    });
    // On a phone, a page with a board has no room for the name that leads home.
    let home =
        session.is_none().then(|| link(Icon::Back, home_label(), Route::Home.path().to_owned()));
    let worksheets = match session {
        Some(session) => format!("{}?puzzle={}", Route::Print.path(), session.puzzle().code()),
        None => Route::Print.path().to_owned(),
    };
    view! {
        <Dialog title="Menu">
            {of_game}
            <div class="menu">
                {home}
                {link(Icon::Calendar, "Daily puzzles", Route::Daily.path().to_owned())}
                {link(Icon::Games, "My games", Route::Games.path().to_owned())}
                {link(Icon::Trend, "Statistics", Route::Stats.path().to_owned())}
                {link(Icon::Worksheet, "Worksheets", worksheets)}
                {link(Icon::Hint, "How to play", Route::Learn.with("how-to-play"))}
                {link(Icon::Learn, "Learn and drill", Route::Learn.path().to_owned())}
                {link(Icon::Open, "Open a puzzle", Route::Open.path().to_owned())}
                {link(Icon::Notes, "Type in a puzzle", Route::Workbench.path().to_owned())}
                {opener(Icon::Devices, "Link a device", Open::Pairing(session))}
                {link(Icon::Cloud, "Devices and data", Route::Devices.path().to_owned())}
                {opener(Icon::Settings, "Settings", Open::Settings)}
                {opener(Icon::Keys, "Keys", Open::Keys)}
            </div>
        </Dialog>
    }
}

fn why_not_path(session: Session) -> String {
    let cell = session.selection.get_untracked().single();
    let cell = cell.map(|cell| format!("&cell={}", session.size.index(cell))).unwrap_or_default();
    format!("{}?puzzle={}{cell}", Route::WhyNot.with(session.id), session.puzzle().code())
}

fn print(session: Session) {
    // A paused board is blank.
    if session.timer.is_paused.get_untracked() {
        session.toggle_pause();
    }
    request_animation_frame(|| drop(window().print()));
}

fn restart(session: Session) {
    let changes = session.play.read_untracked().restart();
    session.edit(changes, Some(Cause::Return));
    session.announcer.show("The board is cleared. Undo brings it back.");
}
