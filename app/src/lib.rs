//! The Nonet page. It turns gestures into edits and draws the result; the Sudoku is all in core.

mod board;
mod browser;
mod dialogs;
mod input;
mod language;
mod messages;
mod navigation;
mod pages;
mod play;
mod session;
mod settings;
mod shell;
mod storage;
mod ui;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::t;

use crate::browser::{late, site, version};
use crate::dialogs::Dialogs;
use crate::navigation::Router;
use crate::storage::use_games;
use crate::ui::Announcer;

/// Starts the app in the page's body.
pub fn mount() {
    site::read_base();
    leptos::mount::mount_to_body(App);
    spawn_local(late::prefetch_hints());
}

#[component]
fn App() -> impl IntoView {
    pages::forget_tab_game_unless_returning();
    let (account, announcer, dialogs) = (storage::provide(), Announcer::new(), Dialogs::new());
    let store = use_games();
    settings::provide_settings();
    ui::tell_of_trouble(announcer);
    let router = Router::new();
    provide_context(router);
    provide_context(announcer);
    provide_context(dialogs);
    provide_context(pages::Inbox::new());

    let (is_ready, owner) = (RwSignal::new(false), Owner::current().expect("the app has an owner"));
    spawn_local(async move {
        if site::is_embedded() {
            return is_ready.set(true);
        }
        account.open().await;
        if is_new_device() {
            spawn_local(account.start_syncing());
        } else {
            account.start_syncing().await;
        }
        is_ready.set(true);
        fetch_the_rest(owner).await;
    });
    version::when_outdated(move || {
        // Without storage, a reload could lose the moves that the server does not have yet.
        if store.fault().read_untracked().is_none() && !site::is_embedded() {
            announcer.offer(t!(shell_new_version), t!(shell_reload), version::reload);
        }
    });

    view! {
        {move || is_ready.get().then(|| router.view(pages::draw))}
        {(!site::is_embedded()).then(pages::DropTarget)}
        {dialogs::view(dialogs)}
        {announcer.view()}
    }
}

/// The server has no games for a device that came without a cookie, so none is worth waiting for.
fn is_new_device() -> bool {
    document().body().and_then(|body| body.get_attribute("data-device")).as_deref() == Some("new")
}

/// Lets the first screen be drawn, and then fetches all that it did not need.
async fn fetch_the_rest(owner: Owner) {
    gloo_timers::future::TimeoutFuture::new(50).await;
    browser::worker::start_idle();
    if let Ok(guard) = late::function!(in hints: fn(), ui::double_tap::guard).await {
        guard();
    }
    let start = late::with_styles(late::function!(fn(), start_late_services)).await;
    version::keep_offline();
    if let Ok(start) = start {
        owner.with(start);
    }
}

fn start_late_services() {
    browser::worker::warm_up();
    language::follow_setting();
    storage::daily::keep_week();
}
