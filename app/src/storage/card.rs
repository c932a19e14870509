//! What the list of games shows of one game, so that listing needs no replay.

use nonet_core::game::{Digest, Event, Game, GameId, Play};
use nonet_core::grid::{Digit, Puzzle};
use nonet_core::logic::Level;
use nonet_core::record::Solved;
use serde::{Deserialize, Serialize};

/// How far the clocks of a player's devices may be apart without either being called wrong.
const CLOCKS_DIFFER_MS: u64 = 10 * 60 * 1000;

/// All of it but the id and the puzzle can be worked out again from the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub digest: Digest,
    pub level: Option<Level>,
    /// The givens and the player's digits, as a line.
    pub values: String,
    pub time: u64,
    pub last_played: u64,
    pub is_finished: bool,
    pub is_deleted: bool,
    /// Cards that earlier versions wrote lack it.
    #[serde(default)]
    pub solved: Option<Solved>,
}

impl Card {
    pub fn of(game: &Game, play: &Play, level: Option<Level>) -> Self {
        let symbol = |cell| play.value(cell).map_or('.', Digit::symbol);
        Self {
            id: game.id,
            puzzle: game.puzzle.clone(),
            digest: game.log.digest(),
            level,
            values: game.puzzle.size().cells().map(symbol).collect(),
            time: play.time,
            last_played: play.last_played,
            is_finished: play.finish.is_some(),
            is_deleted: play.is_deleted,
            solved: Solved::of(game, play),
        }
    }

    /// Keeps a move that is dated ahead from hiding when the game was really last played. Such a
    /// move counts from when the server got it, if that is known, and gives way to any later one.
    pub(super) fn correct_last_played(
        &mut self,
        old: Option<&Self>,
        news: &[Event],
        now: u64,
        saved_at: Option<u64>,
    ) {
        if self.last_played <= now {
            return;
        }
        let believed =
            |at: u64| if at <= now { Some(at) } else { saved_at.map(|saved| saved.min(at)) };
        let moves = news.iter().filter(|event| event.action().is_move());
        let newest = moves.filter_map(|event| believed(event.moment().at)).max();
        let before = old.map(|old| old.last_played);
        let believed_before = before.filter(|&before| before <= now);
        self.last_played = newest.max(believed_before).or(before).unwrap_or(self.last_played);
    }

    /// Highest for the game that was played last. One that is dated well ahead comes after all
    /// the others, or it would be the game that resumes until that day.
    pub fn recency(&self, now: u64) -> (bool, u64) {
        (self.last_played <= now + CLOCKS_DIFFER_MS, self.last_played)
    }

    pub fn is_in_progress(&self) -> bool {
        !self.is_finished && !self.is_deleted
    }

    /// How many cells the player has filled, and how many there were to fill.
    pub fn progress(&self) -> (usize, usize) {
        let to_fill = self.puzzle.size().cell_count() - self.puzzle.clue_count();
        (to_fill.saturating_sub(self.values.matches('.').count()), to_fill)
    }
}
