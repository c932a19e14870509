//! The player's finished games.

use std::collections::BTreeMap;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Solved;

use crate::storage::{Card, Library};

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
