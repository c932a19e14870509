//! Nonet's save file: `{"format":"nonet-save","version":1,"games":[…]}`, with a game on each line.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::malformed;
use super::{Fault, MAX_INPUT_BYTES, ReadError};
use crate::game::Game;

pub(super) const NAME: &str = "nonet-save";
const VERSION: u64 = 1;

pub(super) const CLOSING: &str = "]}\n";

/// A save file of these games, each with its whole log.
pub fn write_save(games: &[Game]) -> String {
    let games: Vec<String> = games.iter().map(game_line).collect();
    format!("{}{}{CLOSING}", opening(false), games.join(","))
}

/// The games of a save file. A game that cannot be read leaves its error in its place.
pub fn read_save(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    #[derive(Deserialize)]
    struct Save<'a> {
        format: String,
        version: u64,
        #[serde(borrow)]
        games: Option<&'a RawValue>,
    }

    if text.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(Fault::TooLarge.because(format!("the save file is larger than {limit} MiB")));
    }
    let damaged = |error| malformed(format!("this is not a whole Nonet save file ({error})"));
    let save: Save = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(damaged)?;
    if save.format != NAME {
        return Err(malformed("this is not a Nonet save file"));
    }
    if save.version != VERSION {
        return Err(Fault::Unsupported.because(format!(
            "this save file has version {}, and this Nonet reads version {VERSION}: \
             open it in a newer Nonet",
            save.version
        )));
    }
    let games = save.games.ok_or_else(|| malformed("the save file has no list of games"))?;
    let games: Vec<&RawValue> = serde_json::from_str(games.get()).map_err(damaged)?;
    let read_game = |(game, number): (&RawValue, usize)| {
        serde_json::from_str(game.get()).map_err(|error| {
            malformed(format!("game {number} of the save file is damaged ({error})"))
        })
    };
    Ok(games.into_iter().zip(1..).map(read_game).collect())
}

pub(super) fn opening(shows_candidates: bool) -> String {
    let view = if shows_candidates { "\"candidates\":\"on\"," } else { "" };
    format!("{{\"format\":\"{NAME}\",\"version\":{VERSION},{view}\"games\":[\n")
}

pub(super) fn game_line(game: &Game) -> String {
    serde_json::to_string(game).expect("every game is valid JSON") + "\n"
}
