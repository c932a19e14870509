//! The menu: the expert's tools for this game, and the other pages.

use leptos::prelude::*;
use nonet_core::game::Cause;
use nonet_messages::t;
use nonet_routes::Route;

use super::frame::Dialog;
use super::open::{Open, use_dialogs};
use crate::navigation::{TUTORIAL, puzzle_path};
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
            Some(_) => link(Icon::Restart, t!(menu_play_again), format!("{}?again", puzzle_path(&puzzle))).into_any(),
            None => tool(Icon::Restart, t!(menu_restart), restart).into_any(),
        };
        let coach = match session.play.read_untracked().finish {
            Some(_) => link(Icon::Review, t!(menu_review), Route::Review.with(session.id)),
            None => link(Icon::Why, t!(menu_why_not), why_not_path(session)),
        };
        view! {
            <h3>{t!(menu_this_game)}</h3>
            <div class="menu">
                {tool(Icon::Check, t!(menu_check), Session::check_now)}
                {tool(Icon::Reveal, t!(menu_reveal), Session::reveal)}
                {coach}
                {tool(Icon::Fill, t!(menu_fill_notes), Session::fill_notes)}
                {opener(Icon::Flag, t!(menu_checkpoints), Open::Checkpoints(session))}
                {again}
                {link(Icon::Play, t!(menu_watch), format!("{}?game={}", Route::Watch.with(puzzle.code()), session.id))}
                {link(Icon::Analyse, t!(menu_analyse), Route::Workbench.with(puzzle.code()))}
                {opener(Icon::Save, t!(menu_save), Open::Save(session))}
                {tool(Icon::Print, t!(menu_print), print)}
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
        <Dialog title=t!(menu_title)>
            {of_game}
            <div class="menu">
                {home}
                {link(Icon::Calendar, t!(menu_daily), Route::Daily.path().to_owned())}
                {link(Icon::Games, t!(menu_games), Route::Games.path().to_owned())}
                {link(Icon::Trend, t!(menu_statistics), Route::Stats.path().to_owned())}
                {link(Icon::Worksheet, t!(menu_worksheets), worksheets)}
                {link(Icon::Hint, t!(menu_how_to_play), Route::Learn.with(TUTORIAL))}
                {link(Icon::Learn, t!(menu_learn), Route::Learn.path().to_owned())}
                {link(Icon::Open, t!(menu_open), Route::Open.path().to_owned())}
                {link(Icon::Notes, t!(menu_type_in), Route::Workbench.path().to_owned())}
                {opener(Icon::Devices, t!(menu_link_device), Open::Pairing(session))}
                {link(Icon::Cloud, t!(menu_devices), Route::Devices.path().to_owned())}
                {opener(Icon::Settings, t!(menu_settings), Open::Settings)}
                {opener(Icon::Keys, t!(menu_keys), Open::Keys)}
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
    session.announcer.show(t!(menu_restarted));
}
