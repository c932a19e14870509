//! Writes the player's games to save files.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::{self, Format, MAX_INPUT_BYTES};
use nonet_core::game::Game;

use crate::browser::{self, files};
use crate::storage::{Card, Library};
use crate::ui::{Icon, icon, use_messages, words};

/// Downloads every game that is not deleted. It shows once there is one.
pub fn save_all_button() -> impl IntoView {
    let (library, messages) = (expect_context::<Library>(), use_messages());
    let has_games = Memo::new(move |_| library.cards.read().values().any(|card| !card.is_deleted));
    let save = move |_| {
        spawn_local(
            async move { messages.show(save_all(library).await.unwrap_or_else(|cause| cause)) },
        );
    };
    view! {
        <Show when=move || has_games.get()>
            <button class="button" type="button" on:click=save>{icon(Icon::Save)} "Save all games"</button>
        </Show>
    }
}

async fn save_all(library: Library) -> Result<String, String> {
    let cards: Vec<Card> = library.cards.with_untracked(|cards| cards.values().cloned().collect());
    let mut games = Vec::new();
    for card in cards.into_iter().filter(|card| !card.is_deleted) {
        let game = library.load(card.id, &card.puzzle).await;
        games.push(game.borrow().clone());
    }
    let texts = save_files(&games, MAX_INPUT_BYTES);
    let (date, extension) = (browser::today(), Format::Save.extension());
    for (text, number) in texts.iter().zip(1..) {
        let part = if texts.len() > 1 { format!("-part-{number}") } else { String::new() };
        files::download(&format!("nonet-games-{date}{part}.{extension}"), text)?;
    }
    Ok(format!(
        "Saved {} in {}.",
        words::count(games.len(), "game"),
        words::count(texts.len(), "file")
    ))
}

/// One file, or several if one would be too large to open again.
fn save_files(games: &[Game], max_bytes: usize) -> Vec<String> {
    let text = format::write_save(games);
    if text.len() <= max_bytes || games.len() == 1 {
        return vec![text];
    }
    let (first, second) = games.split_at(games.len() / 2);
    [first, second].into_iter().flat_map(|half| save_files(half, max_bytes)).collect()
}

#[cfg(test)]
mod tests {
    use nonet_core::game::GameId;

    use super::*;

    #[test]
    fn games_too_many_for_one_file_are_spread_over_several() {
        let game = |id| Game::new(GameId::new(id), ".321..3..4..21..".parse().unwrap());
        let games: Vec<Game> = (0..20).map(game).collect();
        let files = save_files(&games, 400);
        assert!(files.iter().all(|file| file.len() <= 400));
        let read = files.iter().flat_map(|file| format::read_save(file).unwrap());
        assert_eq!(read.collect::<Result<Vec<Game>, _>>(), Ok(games));
    }
}
