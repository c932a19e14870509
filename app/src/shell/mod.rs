//! The frame of every page.

mod places;

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

pub use places::note_game_on_screen;

use crate::browser::late;
use crate::browser::site;
use crate::dialogs::{Open, use_dialogs};
use crate::storage::use_account;
use crate::ui::{Icon, Saved, SyncProgress, ToolButton, notice};

pub const NAME: &str = "Nonet";

#[component]
pub fn Shell(
    title: &'static str,
    /// The classes of the `main` element. The first is `play`, with a board, or `sheet`, which scrolls.
    layout: &'static str,
    /// What the Share button opens, if the page has a puzzle to share.
    #[prop(optional)]
    share: Option<Open>,
    /// What the Menu button opens, if the page has a game.
    #[prop(optional)]
    menu: Option<Open>,
    /// What a game has beside its board: `hint`, `result`, `notes`, `offer` or nothing.
    #[prop(optional)]
    shows: Option<Memo<&'static str>>,
    children: Children,
) -> impl IntoView {
    // The server's picture of the grid stays until there is something to replace it.
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    document().set_title(&t!(shell_tab_title, title));
    let dialogs = use_dialogs();
    // A dialog may hold state of this page, which must not outlive it.
    on_cleanup(move || dialogs.close());
    let queue = use_account().queue;
    let is_unlinked = Memo::new(move |_| queue.state.read().is_revoked());
    Effect::new(move |_| is_unlinked.get().then(|| dialogs.open(Open::Unlinked)));
    let opener = move |symbol: Icon, label: &'static str, dialog: Open| {
        view! { <ToolButton symbol label on_press=move || dialogs.open(dialog) /> }
    };
    let is_sheet = layout.starts_with("sheet");
    view! {
        <div class=if site::is_embedded() { "shell embedded" } else { "shell" } class:fitted=!is_sheet data-layout=layout data-shows=move || shows.get()>
            <header class="top">
                <a class="brand" href=Route::Home.path()>
                    {NAME}
                </a>
                <nav aria-label=t!(shell_navigation)>
                    {is_sheet.then(Saved)}
                    {opener(Icon::New, t!(shell_new_game), Open::NewGame)}
                    {share.map(|share| opener(Icon::Share, t!(shell_share), share))}
                    {menu.map(|menu| opener(Icon::Menu, t!(shell_menu), menu))}
                </nav>
            </header>
            {places::places(shows)}
            <main class=layout>
                <h1 class:unseen=!is_sheet>{title}</h1>
                {is_sheet.then(sync_progress)}
                {children()}
            </main>
        </div>
    }
}

/// Without the late part nothing is synced.
fn sync_progress() -> AnyView {
    late::view(late::function!(fn(()) -> AnyView, |()| SyncProgress().into_any()), (), |()| {
        ().into_any()
    })
}

/// A page that says why something could not be opened.
#[component]
pub fn Problem(
    title: &'static str,
    #[prop(into)] cause: String,
    /// The ways on, if there are better ones than playing or opening another puzzle.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let usual = || {
        view! {
            <p class="actions">
                <a class="button primary" href=Route::Home.path()>{t!(shell_play)}</a>
                <a class="button" href=Route::Open.path()>{t!(shell_open)}</a>
            </p>
        }
        .into_any()
    };
    view! { <Shell title layout="sheet">{notice(cause)} {children.map_or_else(usual, |own| own())}</Shell> }
}
