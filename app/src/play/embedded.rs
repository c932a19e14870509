//! What the play screen has on another site, in place of the app's places and the full result.

use leptos::prelude::*;
use nonet_core::format::link_path_as_seen;
use nonet_messages::t;
use nonet_routes::Route;

use crate::browser::site::under_base;
use crate::navigation::puzzle_path;
use crate::session::Session;
use crate::ui::{Icon, icon};

/// The link that opens this position in the app itself.
pub fn carry_on(session: Session) -> AnyView {
    let address = move || {
        session.play.track();
        let (board, shows_candidates) =
            (session.shown_board(), session.settings.get().show_candidates);
        match session.is_finished.get() {
            true => Route::Home.path().to_owned(),
            false if board.is_blank() => puzzle_path(&session.puzzle()),
            false => under_base(&link_path_as_seen(&session.puzzle(), &board, shows_candidates)),
        }
    };
    let label =
        move || if session.is_finished.get() { t!(embed_play_more) } else { t!(embed_carry_on) };
    view! { <a class="carry-on" href=address target="_blank" rel="noopener">{label} {icon(Icon::Forward)}</a> }
        .into_any()
}
