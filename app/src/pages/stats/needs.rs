//! The level and the techniques of each finished game's puzzle.

use std::collections::BTreeMap;

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Needs;
use nonet_jobs::FindNeeds;

use crate::browser::{storage_area::StorageArea, worker::Task};
use crate::storage::Finished;

/// The key of a cache: the worker can find all of it again.
const NEEDS_KEY: &str = "nonet.needs.v1";

/// The level and techniques that each game's puzzle needs, as the worker finds them.
#[derive(Clone, Copy)]
pub struct PuzzleNeeds {
    pub by_game: RwSignal<BTreeMap<GameId, Needs>>,
    pub task: Task,
    pub failure: RwSignal<Option<String>>,
}

impl PuzzleNeeds {
    pub fn of(games: Memo<Vec<Finished>>) -> Self {
        let needs: RwSignal<BTreeMap<GameId, Needs>> =
            RwSignal::new(StorageArea::Browser.read(NEEDS_KEY).unwrap_or_default());
        let (task, failure) = (Task::new(), RwSignal::new(None));
        let is_busy = Memo::new(move |_| task.is_running());
        Effect::new(move || {
            let (ids, puzzles): (Vec<GameId>, Vec<Puzzle>) = (games.read().iter())
                .filter(|game| !needs.read().contains_key(&game.id))
                .take(FindNeeds::BATCH)
                .map(|game| (game.id, game.puzzle.clone()))
                .unzip();
            if is_busy.get() || ids.is_empty() || failure.read().is_some() {
                return;
            }
            task.start(FindNeeds(puzzles), move |found| match found {
                Ok(found) => needs.update(|needs| {
                    needs.extend(ids.iter().copied().zip(found));
                    StorageArea::Browser.write(NEEDS_KEY, needs);
                }),
                Err(cause) => failure.set(Some(cause)),
            });
        });
        Self { by_game: needs, task, failure }
    }

    /// The game's level, or else the one that the worker found: a synced game comes without one.
    pub fn level(self, game: &Finished) -> Option<Level> {
        game.level.or_else(|| self.by_game.read().get(&game.id)?.level)
    }
}
