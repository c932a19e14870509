//! Writes the player's games to save files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::write_save;
use nonet_messages::t;

use crate::browser;
use crate::pages::save_files;
use crate::storage::{Card, GameStore, use_games};
use crate::ui::{Icon, icon, use_announcer};

/// Downloads every game that is not deleted. It shows once there is one.
pub fn save_all_button() -> impl IntoView {
    let (store, announcer) = (use_games(), use_announcer());
    let has_games = Memo::new(move |_| store.cards().read().values().any(|card| !card.is_deleted));
    let save = move |_| {
        spawn_local(
            async move { announcer.show(save_all(store).await.unwrap_or_else(|cause| cause)) },
        );
    };
    view! {
        <Show when=move || has_games.get()>
            <button class="button" type="button" on:click=save>{icon(Icon::Save)} {t!(games_save_all)}</button>
        </Show>
    }
}

async fn save_all(store: GameStore) -> Result<String, String> {
    let cards: Vec<Card> = store.cards().with_untracked(|cards| cards.values().cloned().collect());
    let mut games = Vec::new();
    for card in cards.into_iter().filter(|card| !card.is_deleted) {
        let game = store.load(card.id, &card.puzzle).await;
        games.push(game.borrow().clone());
    }
    let stem = format!("nonet-games-{}", browser::today());
    let files = save_files::download(&stem, &write_save(&games))?;
    Ok(t!(games_saved, games = games.len(), files))
}
