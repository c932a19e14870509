//! The Nonet page. It turns gestures into edits and draws the result; the Sudoku is all in core.

mod board;
mod browser;
mod dialogs;
mod input;
mod pages;
mod play;
mod settings;
mod storage;
mod ui;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;

use crate::dialogs::Dialogs;
use crate::storage::Library;
use crate::ui::{Messages, Problem};

/// Starts the app in the page's body.
pub fn mount() {
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    browser::worker::warm_up();
    pages::forget_tab_game_unless_returning();
    let (library, messages, dialogs) = (Library::new(), Messages::new(), Dialogs::new());
    settings::provide_settings(library);
    ui::tell_of_trouble(library, messages);
    provide_context(library);
    provide_context(messages);
    provide_context(dialogs);
    provide_context(pages::Inbox::new());

    let is_ready = RwSignal::new(false);
    spawn_local(async move {
        library.open().await;
        library.start_syncing().await;
        is_ready.set(true);
        pages::keep_week();
    });

    let nowhere = || view! { <Problem title="No such page" cause="Nothing is at this address." /> };
    view! {
        <Router>
            <Show when=move || is_ready.get()>
                <Routes fallback=nowhere>
                    <Route path=path!("/") view=pages::Home />
                    <Route path=path!("/p/:puzzle") view=pages::PuzzleLink />
                    <Route path=path!("/g/:game") view=pages::GameLink />
                    <Route path=path!("/games") view=pages::Games />
                    <Route path=path!("/devices") view=pages::Devices />
                    <Route path=path!("/open") view=pages::OpenPage />
                    <Route path=path!("/watch/:puzzle") view=pages::Watch />
                    <Route path=path!("/workbench/:puzzle?") view=pages::Workbench />
                    <Route path=path!("/link/:code?") view=pages::LinkDevice />
                    <Route path=path!("/why/:game") view=pages::WhyNot />
                    <Route path=path!("/review/:game") view=pages::GameReview />
                    <Route path=path!("/learn/:topic?") view=pages::Learn />
                    <Route path=path!("/drill/:technique?") view=pages::Drills />
                    <Route path=path!("/daily/:date?") view=pages::Daily />
                    <Route path=path!("/stats") view=pages::Stats />
                    <Route path=path!("/print") view=pages::Print />
                </Routes>
            </Show>
            <pages::Catcher />
            {dialogs.view()}
            {messages.view()}
        </Router>
    }
}
