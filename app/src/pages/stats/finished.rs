//! The player's finished games, and what their puzzles asked.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::{Needs, Solved};
use nonet_jobs::Study;

use crate::browser::{local::Shelf, worker::Task};
use crate::storage::{Card, Library};

/// Only spares the worker: all of it can be found again.
const NEEDS_KEY: &str = "nonet.needs.v1";

#[derive(Clone, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solved: Solved,
}

/// Every finished game that is not deleted, oldest first.
pub fn use_finished() -> Memo<Vec<Finished>> {
    let library: Library = expect_context();
    let counts = |card: &&Card| card.is_finished && !card.is_deleted;
    // A card that an earlier version wrote does not say how its game was finished.
    let replayed = RwSignal::new(BTreeMap::new());
    let cards = library.cards.read_untracked();
    let old: Vec<Card> =
        cards.values().filter(counts).filter(|c| c.solved.is_none()).cloned().collect();
    spawn_local(async move {
        let mut found = BTreeMap::new();
        for card in old {
            let game = library.load(card.id, &card.puzzle).await;
            let game = game.borrow();
            found.extend(Solved::of(&game, &game.replay()).map(|solved| (card.id, solved)));
        }
        replayed.try_set(found);
    });
    Memo::new(move |_| {
        let finished = |card: &Card| {
            let solved = card.solved.clone().or_else(|| replayed.read().get(&card.id).cloned())?;
            Some(Finished { id: card.id, puzzle: card.puzzle.clone(), level: card.level, solved })
        };
        let mut games: Vec<_> =
            library.cards.read().values().filter(counts).filter_map(finished).collect();
        games.sort_unstable_by_key(|game| (game.solved.at, game.id));
        games
    })
}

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
            RwSignal::new(Shelf::Browser.read(NEEDS_KEY).unwrap_or_default());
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
                    Shelf::Browser.write(NEEDS_KEY, needs);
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
