//! What shows in place of a late page that does not arrive.

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

use crate::browser::{late, version};
use crate::shell::Problem;
use crate::ui::button;

pub fn page(_: Route) -> AnyView {
    view! {
        <Problem title=t!(pages_unloaded_title) cause=late::UNLOADED.text()>
            <p class="actions">
                {button("button primary", t!(pages_try_again), version::reload)}
                <a class="button" href=Route::Home.path()>{t!(shell_play)}</a>
            </p>
        </Problem>
    }
    .into_any()
}
