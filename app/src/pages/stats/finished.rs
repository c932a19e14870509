//! The player's finished games.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{Digest, GameId};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Solved;

use crate::storage::{Card, use_games};

#[derive(Clone, PartialEq)]
pub struct Finished {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub solved: Solved,
}

/// Every game that is the player's own solve and is not deleted, oldest first.
pub fn use_finished() -> Memo<Vec<Finished>> {
    let store = use_games();
    let counts = |card: &&Card| card.is_finished && !card.is_deleted;
    // A card does not say how large a head start was, and one that an earlier version wrote does
    // not say how its game was finished at all. Only the log can tell.
    let on_card = |card: &Card| card.solved.clone().filter(|solved| !solved.head_start);
    let replayed: RwSignal<BTreeMap<GameId, (Digest, Option<Solved>)>> = RwSignal::default();
    Effect::new(move || {
        let is_replayed = |card: &Card| {
            replayed
                .read_untracked()
                .get(&card.id)
                .is_some_and(|(digest, _)| *digest == card.digest)
        };
        let is_unclear = |card: &&Card| on_card(card).is_none() && !is_replayed(card);
        let unclear: Vec<Card> =
            store.cards().read().values().filter(counts).filter(is_unclear).cloned().collect();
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
        let finished = |card: &Card| {
            let solved = on_card(card).or_else(|| replayed.read().get(&card.id)?.1.clone())?;
            Some(Finished { id: card.id, puzzle: card.puzzle.clone(), level: card.level, solved })
        };
        let mut games: Vec<_> =
            store.cards().read().values().filter(counts).filter_map(finished).collect();
        games.sort_unstable_by_key(|game| (game.solved.at, game.id));
        games
    })
}
