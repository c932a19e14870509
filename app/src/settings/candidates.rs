//! Shows candidates in a game that came with them, without changing the setting for other games.

use leptos::prelude::*;
use nonet_core::game::{Game, GameId};

use crate::browser::storage_area::StorageArea;

/// With a game's id after it, says whether that game opens with its candidates on show.
const KEY_START: &str = "nonet.game-candidates.v1.";

/// The open game, if it shows candidates whatever the setting says.
#[derive(Clone, Copy)]
pub struct GameCandidates(RwSignal<Option<GameId>>);

impl GameCandidates {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(None))
    }

    /// Has this game open with its candidates on show, until the player switches them off.
    pub fn show_in(id: GameId) {
        StorageArea::Browser.write(&key(id), &true);
    }

    /// Decides for the game that is about to be shown.
    pub fn open(self, game: &Game) {
        let are_needed = || {
            !game.puzzle.removed().is_empty()
                || game.imported_board().is_some_and(|board| board.needs_candidates(&game.puzzle))
        };
        let are_shown = StorageArea::Browser.read(&key(game.id)).unwrap_or_else(are_needed);
        self.0.set(are_shown.then_some(game.id));
    }

    pub(super) fn are_shown(self) -> bool {
        self.0.read().is_some()
    }

    pub(super) fn switch_off(self) {
        if let Some(id) = self.0.get_untracked() {
            StorageArea::Browser.write(&key(id), &false);
            self.0.set(None);
        }
    }
}

fn key(id: GameId) -> String {
    format!("{KEY_START}{id}")
}
