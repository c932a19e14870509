//! Shares the puzzle by a link.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::grid::Puzzle;

use super::qr::qr_code;
use crate::browser::{absolute_url, sharing};
use crate::pages::puzzle_path;
use crate::ui::{Dialog, button};

pub fn share(puzzle: Puzzle) -> AnyView {
    let url = StoredValue::new(absolute_url(&puzzle_path(&puzzle)));
    let outcome = RwSignal::new("");
    let copy = move || {
        let url = url.get_value();
        spawn_local(async move {
            let is_copied = sharing::copy(&url, "#share-link").await;
            outcome.try_set(if is_copied { "Copied." } else { "Select the link and copy it." });
        });
    };
    let send = move || {
        let url = url.get_value();
        spawn_local(async move { sharing::open_share_sheet("A Sudoku", &url).await });
    };
    view! {
        <Dialog title="Share">
            <label class="field">
                "Link" <input id="share-link" type="text" readonly value=url.get_value() />
            </label>
            <div class="actions">
                {button("button primary", "Copy link", copy)}
                {sharing::has_share_sheet().then(|| button("button", "Send…", send))}
                <span class="quiet" role="status">{outcome}</span>
            </div>
            {qr_code(&url.read_value())}
        </Dialog>
    }
    .into_any()
}
