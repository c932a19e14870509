//! Keeps each game's clock and pause in browser storage, so that a crash or a reload loses neither.
//!
//! An event each second would swell the log, and would save a game that has only been looked at.

use nonet_core::game::Game;

use crate::browser::storage_area::StorageArea;

/// A list of `[name, milliseconds, is paused]`, newest first. The name is a game's id, or the
/// puzzle's code while the game has no move: until then each visit gives it another id.
const KEY: &str = "nonet.clocks.v1";
const MOST_KEPT: usize = 30;

type Entry = (String, u64, bool);

/// What a game's clock shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Reading {
    /// All the play time, so that none is added twice if some has reached the log since.
    pub time: u64,
    pub is_paused: bool,
}

pub fn read(game: &Game) -> Reading {
    let name = name(game);
    let entry = entries().into_iter().find(|(other, ..)| *other == name);
    entry.map(|(_, time, is_paused)| Reading { time, is_paused }).unwrap_or_default()
}

pub fn write(game: &Game, reading: Reading) {
    let (name, code) = (name(game), game.puzzle.code());
    let entry: Entry = (name.clone(), reading.time, reading.is_paused);
    StorageArea::Browser.put_first(KEY, MOST_KEPT, entry, |it| it.0 == name || it.0 == code);
}

fn name(game: &Game) -> String {
    if game.log.is_empty() { game.puzzle.code() } else { game.id.to_string() }
}

fn entries() -> Vec<Entry> {
    StorageArea::Browser.read(KEY).unwrap_or_default()
}
