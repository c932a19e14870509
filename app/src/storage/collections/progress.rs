//! How far the player has come in a collection. It follows from their games, so nothing is stored.

use std::collections::HashMap;

use leptos::prelude::*;
use nonet_core::analyse::SolutionCount;
use nonet_core::collection::{Collection, Grade, Member, View};
use nonet_core::game::GameId;
use nonet_core::grid::Puzzle;

use super::CollectionStore;
use crate::browser::storage_area::StorageArea;
use crate::navigation::{game_path, puzzle_path};
use crate::storage::GameStore;
use crate::storage::default_names::shown_collection;

/// The collection that was last looked at, and how it was sorted and filtered.
const VIEW_KEY: &str = "nonet.collection-view.v1";

/// The player's game of a puzzle: a finished one if there is one, and otherwise the latest.
#[derive(Clone, Copy, PartialEq)]
pub struct Played {
    pub game: GameId,
    pub time: u64,
    pub is_solved: bool,
}

/// By each puzzle's code. Reading it is tracked.
pub fn played_puzzles(games: GameStore) -> HashMap<String, Played> {
    let cards = games.cards().read();
    let mut kept: Vec<_> = cards.values().filter(|card| !card.is_deleted).collect();
    kept.sort_by_key(|card| (card.is_finished, card.last_played));
    let entries = kept.into_iter().map(|card| {
        (card.puzzle.code(), Played { game: card.id, time: card.time, is_solved: card.is_finished })
    });
    entries.collect()
}

pub fn solved_count(
    head: &Collection,
    puzzles: &[Member],
    played: &HashMap<String, Played>,
) -> usize {
    let members = head.places().filter_map(|place| puzzles.get(place));
    members.filter(|member| played.get(&member.code).is_some_and(|it| it.is_solved)).count()
}

/// Where a puzzle is played, unless this version cannot read it.
pub fn address_of(member: &Member, played: Option<&Played>) -> Option<String> {
    let afresh = || Puzzle::from_code(&member.code).ok().map(|puzzle| puzzle_path(&puzzle));
    played.map(|played| game_path(played.game)).or_else(afresh)
}

/// The same, if the puzzle is still to be solved and can be.
pub fn address_if_open(
    member: &Member,
    grade: Option<Grade>,
    played: &HashMap<String, Played>,
) -> Option<String> {
    let game = played.get(&member.code);
    let is_hopeless = grade.is_some_and(|it| it.solutions == SolutionCount::None);
    if is_hopeless || game.is_some_and(|it| it.is_solved) { None } else { address_of(member, game) }
}

pub fn remember_view(id: GameId, view: &View) {
    StorageArea::Browser.write(VIEW_KEY, &(id, view));
}

pub fn last_view(id: GameId) -> Option<View> {
    let (last, view): (GameId, View) = StorageArea::Browser.read(VIEW_KEY)?;
    (last == id).then_some(view)
}

#[derive(Clone)]
pub struct CollectionProgress {
    pub id: GameId,
    pub name: String,
    pub solved: usize,
    pub count: usize,
    /// The address of the next unsolved puzzle.
    pub next: Option<String>,
}

impl CollectionStore {
    /// How the collection that has this puzzle stands. The one last looked at is tried first, and
    /// goes on in the order that it was shown in.
    pub async fn standing_after(self, code: &str) -> Option<CollectionProgress> {
        self.open().await;
        let mut heads = untrack(|| self.heads())?;
        heads.sort_by_cached_key(|head| last_view(head.id).is_none());
        for head in heads {
            let puzzles = self.puzzles(head.id).await.unwrap_or_default();
            let is_it = |&place: &usize| puzzles.get(place).is_some_and(|it| it.code == code);
            let Some(here) = head.places().find(is_it) else { continue };
            let grades = self.grades(head.id, puzzles.len()).await.list;
            let mut shown = last_view(head.id).unwrap_or_default().places(&grades);
            let after = shown.iter().position(|&place| place == here).map_or(0, |at| at + 1);
            shown.rotate_left(after);
            let played = untrack(|| played_puzzles(self.0.games));
            let if_open = |place: usize| {
                address_if_open(
                    puzzles.get(place).filter(|_| head.has(place))?,
                    grades[place],
                    &played,
                )
            };
            return Some(CollectionProgress {
                id: head.id,
                name: shown_collection(head.name()),
                solved: solved_count(&head, &puzzles, &played),
                count: head.places().count(),
                next: shown.into_iter().find_map(if_open),
            });
        }
        None
    }
}
