//! What the list of games shows of one game, so that listing needs no replay.

use nonet_core::game::{Digest, Event, Game, GameId, Play};
use nonet_core::grid::{Digit, Puzzle};
use nonet_core::logic::Level;
use nonet_core::record::Solved;
use serde::{Deserialize, Serialize};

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

    /// Keeps a move that is dated ahead from making this the newest game for good. Such a move
    /// counts from when it was first seen: by the server, at `saved_at`, or else here and now.
    pub(super) fn correct_last_played(
        &mut self,
        old: Option<&Self>,
        news: &[Event],
        now: u64,
        saved_at: Option<u64>,
    ) {
        if self.last_played > now {
            let seen = saved_at.map_or(now, |saved_at| saved_at.min(now));
            let moves = news.iter().filter(|event| event.action().is_move());
            let times =
                moves.map(|event| event.moment().at).map(|at| if at > now { seen } else { at });
            self.last_played =
                times.chain(old.map(|old| old.last_played.min(now))).max().unwrap_or(seen);
        }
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
