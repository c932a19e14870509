//! Whole games in save files: writing them all, and restoring one or all.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::{self, Format, MAX_INPUT_BYTES};
use nonet_core::game::{Action, Game, GameId};
use nonet_jobs::Listing;

use crate::browser::{self, files};
use crate::pages::Navigator;
use crate::storage::{Card, Library};
use crate::ui::{Icon, Messages, button, icon, use_messages, words};

/// What restoring a game did to the games on this device.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Restored {
    Added,
    Merged,
    AlreadyHere,
}

/// Restores one game, and opens it.
#[derive(Clone, Copy)]
pub struct Restorer {
    library: Library,
    messages: Messages,
    navigator: Navigator,
}

impl Restorer {
    pub fn new() -> Self {
        Self { library: expect_context(), messages: use_messages(), navigator: Navigator::new() }
    }

    pub fn open(self, game: Game) {
        spawn_local(async move {
            let (id, restored) = restore(self.library, game).await;
            self.messages.show(match restored {
                Restored::Added => "The game is restored.",
                Restored::Merged => "The file's moves have joined those of your copy.",
                Restored::AlreadyHere => "You already had this game, with every move in the file.",
            });
            self.navigator.go(&format!("/g/{id}"));
        });
    }
}

pub fn restore_all_button(listing: Arc<Listing>) -> AnyView {
    let library: Library = expect_context();
    let (is_busy, report) = (RwSignal::new(false), RwSignal::new(None));
    let restore_all = move || {
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        let listing = listing.clone();
        spawn_local(async move {
            let mut outcomes = Vec::new();
            let entries = (0..listing.page_count()).flat_map(|page| listing.page(page));
            for game in entries.filter_map(|found| found.game) {
                outcomes.push(restore(library, game).await.1);
            }
            report.try_set(Some(tally(&outcomes)));
            is_busy.try_set(false);
        });
    };
    let status = move || match is_busy.get() {
        true => Some("Restoring…".into_any()),
        false => report
            .get()
            .map(|report| view! { {report} " " <a href="/games">"See my games"</a> }.into_any()),
    };
    view! {
        <div class="actions">
            {button("button primary", "Restore all games", restore_all)} <span role="status">{status}</span>
        </div>
    }
    .into_any()
}

/// A union, so no move is lost on either side.
async fn restore(library: Library, game: Game) -> (GameId, Restored) {
    let live = |id| library.card(id).filter(|card| !card.is_deleted);
    let (before, puzzle) = (live(game.id), game.puzzle.clone());
    let id = library.import(game).await;
    // Whoever restores a game wants it, even if it was deleted since, or has no move yet.
    if live(id).is_none() {
        library.record(&library.load(id, &puzzle).await, 0, Action::Restore);
    }
    let restored = match before.filter(|card| card.id == id).zip(live(id)) {
        None => Restored::Added,
        Some((before, after)) if before.digest == after.digest => Restored::AlreadyHere,
        Some(_) => Restored::Merged,
    };
    (id, restored)
}

fn tally(outcomes: &[Restored]) -> String {
    let kinds = [
        (Restored::Added, "restored"),
        (Restored::Merged, "brought up to date"),
        (Restored::AlreadyHere, "already here"),
    ];
    let parts = kinds.into_iter().filter_map(|(kind, done)| {
        let count = outcomes.iter().filter(|&&outcome| outcome == kind).count();
        (count > 0).then(|| format!("{} {done}", words::count(count, "game")))
    });
    words::sentence(parts.collect::<Vec<_>>().join(", "))
}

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
