//! The level and the techniques of each finished game's puzzle.

use std::collections::BTreeMap;

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Needs;
use nonet_jobs::Study;

use super::Finished;
use crate::browser::{storage_area::StorageArea, worker::Task};

/// Only spares the worker: all of it can be found again.
const NEEDS_KEY: &str = "nonet.needs.v1";

/// What each game's puzzle asked, as the worker finds it.
#[derive(Clone, Copy)]
pub struct Studies {
    pub needs: RwSignal<BTreeMap<GameId, Needs>>,
    pub task: Task,
    pub failure: RwSignal<Option<String>>,
}

impl Studies {
    pub fn of(games: Memo<Vec<Finished>>) -> Self {
        let needs: RwSignal<BTreeMap<GameId, Needs>> =
            RwSignal::new(StorageArea::Browser.read(NEEDS_KEY).unwrap_or_default());
        let (task, failure) = (Task::new(), RwSignal::new(None));
        let is_busy = Memo::new(move |_| task.is_running());
        Effect::new(move || {
            let (ids, puzzles): (Vec<GameId>, Vec<Puzzle>) = (games.read().iter())
                .filter(|game| !needs.read().contains_key(&game.id))
                .take(Study::BATCH)
                .map(|game| (game.id, game.puzzle.clone()))
                .unzip();
            if is_busy.get() || ids.is_empty() || failure.read().is_some() {
                return;
            }
            task.start(Study(puzzles), move |found| match found {
                Ok(found) => needs.update(|needs| {
                    needs.extend(ids.iter().copied().zip(found));
                    StorageArea::Browser.write(NEEDS_KEY, needs);
                }),
                Err(cause) => failure.set(Some(cause)),
            });
        });
        Self { needs, task, failure }
    }

    /// A game from another device comes without its level.
    pub fn level(self, game: &Finished) -> Option<Level> {
        game.level.or_else(|| self.needs.read().get(&game.id)?.level)
    }
}
