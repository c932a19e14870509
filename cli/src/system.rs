//! What core leaves to its callers: deadlines, clocks and randomness.

use std::time::{Duration, Instant};

use nonet_core::format::Entry;
use nonet_core::game::{Actor, Game, GameId, Moment};
use nonet_core::solve::Budget;
use nonet_messages::t;

use crate::report::Failure;

/// The budget for one puzzle. Without a timeout it counts work, so the answer is the same on every
/// machine and under any load.
pub fn budget(timeout: Option<Duration>) -> Budget {
    let Some(timeout) = timeout else { return Budget::new(60 * Budget::SECOND) };
    let start = Instant::now();
    Budget::unlimited().watched(move |_| start.elapsed() < timeout)
}

pub fn random() -> Result<u64, Failure> {
    getrandom::u64()
        .map_err(|error| Failure::not_solved("no-randomness", t!(output_no_randomness, error)))
}

/// Now, after this much play.
pub fn moment(played: Duration) -> Moment {
    let at = chrono::Utc::now().timestamp_millis().try_into().unwrap_or_default();
    Moment { at, played: played.as_millis().try_into().unwrap_or(u32::MAX) }
}

/// The entry's own game, or a new one that starts from its position.
pub fn game_of(entry: &Entry) -> Result<Game, Failure> {
    if let Some(game) = &entry.game {
        return Ok(game.clone());
    }
    let id = GameId::new(u128::from(random()?) << 64 | u128::from(random()?));
    let mut game = Game::new(id, entry.puzzle.clone());
    if let Some(import) = entry.board().import() {
        game.record(Actor::new(random()?), moment(Duration::ZERO), import);
    }
    Ok(game)
}
