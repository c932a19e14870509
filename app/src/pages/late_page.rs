//! Pages that load late, and what shows in place of one that does not arrive.

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

use crate::browser::{late, version};
use crate::shell::Shell;
use crate::ui::{button, notice};

/// Draws a page that is not in the first load: `late_page!(Games)`.
macro_rules! late_page {
    ($page:path) => {{
        use $crate::browser::late;
        let page = late::function!(fn(()) -> AnyView, |()| $page().into_any());
        late::view(page, (), $crate::pages::late_page::unloaded)
    }};
}

pub(super) use late_page;

pub(super) fn unloaded((): ()) -> AnyView {
    view! {
        <Shell title=t!(pages_unloaded_title) layout="sheet">
            {notice(late::UNLOADED.text().to_owned())}
            <p class="actions">
                {button("button primary", t!(pages_try_again), version::reload)}
                <a class="button" href=Route::Home.path()>{t!(shell_play)}</a>
            </p>
        </Shell>
    }
    .into_any()
}
