//! The player's finished games.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Digest, GameId};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Solved;
use nonet_jobs::Grade;

use super::{Card, GameStore, use_games};
use crate::browser::worker::Task;

#[derive(Clone, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solved: Solved,
    /// Whether the player had solved the puzzle before, and so knew it.
    pub is_repeat: bool,
}

/// Every game that is the player's own solve and is not deleted, oldest first. A move in an
/// unfinished game does not make it look through them again.
pub fn use_finished() -> Memo<Vec<Finished>> {
    let store = use_games();
    let counts = |card: &&Card| card.is_finished && !card.is_deleted;
    // A card does not say how large a head start was, and one that an earlier version wrote does
    // not say how its game was finished at all. Only the log can tell.
    let on_card = |card: &Card| card.solved.clone().filter(|solved| !solved.head_start);
    let replayed: RwSignal<BTreeMap<GameId, (Digest, Option<Solved>)>> = RwSignal::default();
    Effect::new(move || {
        store.track_finished();
        let is_replayed = |card: &Card| {
            replayed
                .read_untracked()
                .get(&card.id)
                .is_some_and(|(digest, _)| *digest == card.digest)
        };
        let is_unclear = |card: &&Card| on_card(card).is_none() && !is_replayed(card);
        let unclear: Vec<Card> = store
            .cards()
            .read_untracked()
            .values()
            .filter(counts)
            .filter(is_unclear)
            .cloned()
            .collect();
        if unclear.is_empty() {
            return;
        }
        spawn_local(async move {
            let mut found = Vec::new();
            for card in unclear {
                let game = store.load(card.id, &card.puzzle).await;
                let game = game.borrow();
                found.push((card.id, (card.digest, Solved::own(&game, &game.replay()))));
            }
            replayed.try_update(|replayed| replayed.extend(found));
        });
    });
    Memo::new(move |_| {
        store.track_finished();
        let finished = |card: &Card| {
            let solved = on_card(card).or_else(|| replayed.read().get(&card.id)?.1.clone())?;
            let (id, puzzle, level) = (card.id, card.puzzle.clone(), card.level);
            Some((Finished { id, puzzle, level, solved, is_repeat: false }, card.is_deleted))
        };
        // Deleting a game does not make its puzzle new again.
        let cards = store.cards().read_untracked();
        let mut games: Vec<_> =
            cards.values().filter(|it| it.is_finished).filter_map(finished).collect();
        games.sort_unstable_by_key(|(game, _)| (game.solved.at, game.id));
        let mut seen = BTreeSet::new();
        for (game, _) in &mut games {
            game.is_repeat = !seen.insert(game.puzzle.code());
        }
        games.into_iter().filter(|(_, is_deleted)| !is_deleted).map(|(game, _)| game).collect()
    })
}

/// Grades the games that have no level, one at a time. A game from another device comes without one.
pub fn find_missing_levels(store: GameStore) {
    let (task, tried) = (Task::new(), StoredValue::new(Vec::new()));
    Effect::new(move || {
        let is_wanted = |card: &&Card| {
            card.level.is_none() && !card.is_deleted && !tried.read_value().contains(&card.id)
        };
        let next = store.cards().read().values().find(is_wanted).cloned();
        if let Some(Card { id, puzzle, .. }) = next
            && !task.is_running()
        {
            tried.write_value().push(id);
            task.start(Grade(puzzle), move |level| {
                level.into_iter().flatten().for_each(|level| store.set_level(id, level));
            });
        }
    });
}
