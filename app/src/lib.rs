//! The Nonet page. It turns gestures into edits and draws the result; the Sudoku is all in core.

mod board;
mod browser;
mod dialogs;
mod input;
mod late;
mod pages;
mod play;
mod router;
mod settings;
mod storage;
mod ui;

nonet_messages::catalogue!();

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::version;
use crate::dialogs::Dialogs;
use crate::router::{Route, Router};
use crate::storage::Library;
use crate::ui::{Messages, Problem};

/// Every page but play loads late. The build reads these paths for the server and service worker.
const ROUTES: &[Route] = &[
    ("/", || pages::Home().into_any()),
    ("/p/:puzzle", || pages::PuzzleLink().into_any()),
    ("/g/:game", late::page!(pages::GameLink)),
    ("/games", late::page!(pages::Games)),
    ("/devices", late::page!(pages::Devices)),
    ("/open", late::page!(pages::OpenPage)),
    ("/watch/:puzzle", late::page!(pages::Watch)),
    ("/workbench/:puzzle?", late::page!(pages::Workbench)),
    ("/link/:code?", late::page!(pages::LinkDevice)),
    ("/why/:game", late::page!(pages::WhyNot)),
    ("/review/:game", late::page!(pages::GameReview)),
    ("/learn/:topic?", late::page!(pages::Learn)),
    ("/drill/:technique?", late::page!(pages::Drills)),
    ("/daily/:date?", late::page!(pages::Daily)),
    ("/stats", late::page!(pages::Stats)),
    ("/print", late::page!(pages::Print)),
];

/// Starts the app in the page's body.
pub fn mount() {
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    pages::forget_tab_game_unless_returning();
    let (library, messages, dialogs) = (Library::new(), Messages::new(), Dialogs::new());
    settings::provide_settings(library);
    ui::tell_of_trouble(library, messages);
    let router = Router::new(ROUTES);
    provide_context(router);
    provide_context(library);
    provide_context(messages);
    provide_context(dialogs);
    provide_context(pages::Inbox::new());

    let is_ready = RwSignal::new(false);
    spawn_local(async move {
        library.open().await;
        if is_new_device() {
            spawn_local(library.start_syncing());
        } else {
            library.start_syncing().await;
        }
        is_ready.set(true);
        fetch_the_rest().await;
    });
    version::when_outdated(move || {
        // Without storage, a reload could lose the moves that the server does not have yet.
        if library.storage_fault.read_untracked().is_none() {
            messages.offer("A new version of Nonet is ready.", "Reload", version::reload);
        }
    });

    view! {
        {move || is_ready.get().then(|| router.view(nowhere))}
        <pages::Catcher />
        {dialogs.view()}
        {messages.view()}
    }
}

/// The server has no games for a device that came without a cookie, so none is worth waiting for.
fn is_new_device() -> bool {
    document().body().and_then(|body| body.get_attribute("data-device")).as_deref() == Some("new")
}

fn nowhere() -> AnyView {
    view! { <Problem title="No such page" cause="Nothing is at this address." /> }.into_any()
}

/// Lets the first screen be drawn, and then fetches all that it did not need.
async fn fetch_the_rest() {
    gloo_timers::future::TimeoutFuture::new(50).await;
    browser::worker::warm_up();
    version::keep_offline();
    late::prefetch().await;
    if let Ok(keep_week) = late::function!(fn(), pages::keep_week).await {
        keep_week();
    }
}
