//! Nonet's save file: `{"format":"nonet-save","version":1,"games":[…]}`, with a game on each line.

use std::iter::Enumerate;
use std::ops::Range;
use std::vec;

use nonet_messages::t;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::error::malformed;
use super::{Fault, MAX_ENTRIES, MAX_INPUT_BYTES, ReadError};
use crate::collection::{Collection, CollectionError, MOST_COLLECTIONS};
use crate::excerpt::excerpt;
use crate::game::Game;

const NAME: &str = "nonet-save";
const VERSION: u64 = 1;

pub(super) const CLOSING: &str = "]}\n";

/// A save file of these games, each with its whole log.
pub fn write_save(games: &[Game]) -> String {
    SaveWriter::whole(games, &[])
}

/// Writes a save file with more top-level keys than the games. [`read_save`] ignores them.
///
/// A file too large for memory is [`opening`](Self::opening), then each [`game`](Self::game), then
/// [`closing`](Self::closing).
#[derive(Debug)]
pub struct SaveWriter;

impl SaveWriter {
    /// The whole file, with the extra keys after the games.
    pub fn whole(games: &[Game], extra: &[(&str, Value)]) -> String {
        let mut text = Self::opening();
        text.extend(games.iter().enumerate().map(|(index, game)| Self::game(index, game)));
        text + &Self::closing(extra)
    }

    /// The same with collections at its end.
    pub fn with_collections(
        games: &[Game],
        extra: &[(&str, Value)],
        collections: &[Collection],
    ) -> String {
        let mut text = Self::opening();
        text.extend(games.iter().enumerate().map(|(index, game)| Self::game(index, game)));
        text += &Self::before_collections(extra);
        text.extend(collections.iter().enumerate().map(|(index, it)| Self::collection(index, it)));
        text + CLOSING
    }

    /// All that comes before the first game.
    pub fn opening() -> String {
        opening(false)
    }

    /// The game at this place in the list, from 0.
    pub fn game(index: usize, game: &Game) -> String {
        let comma = if index == 0 { "" } else { "," };
        format!("{comma}{}", game_line(game))
    }

    /// All that comes after the last game, with the extra keys in the order given.
    pub fn closing(extra: &[(&str, Value)]) -> String {
        format!("]{}}}\n", members(extra))
    }

    /// What comes after the last game if collections follow. After those comes a closing with no keys.
    pub fn before_collections(extra: &[(&str, Value)]) -> String {
        format!("]{},\"collections\":[\n", members(extra))
    }

    /// The collection at this place in the list, from 0.
    pub fn collection(index: usize, collection: &Collection) -> String {
        let json = serde_json::to_string(collection).expect("every collection is valid JSON");
        format!("{}{json}\n", if index == 0 { "" } else { "," })
    }
}

fn members(extra: &[(&str, Value)]) -> String {
    extra.iter().map(|(key, value)| format!(",{}:{value}", Value::from(*key))).collect()
}

/// The collections in an export. Any other text has none. One that cannot be read leaves its error
/// in its place.
pub(super) fn collections(text: &str) -> Vec<Result<Collection, ReadError>> {
    #[derive(Deserialize)]
    struct Save<'a> {
        #[serde(borrow)]
        collections: Vec<&'a RawValue>,
    }

    let read = |(number, json): (usize, &RawValue)| {
        let damaged = |detail: String| malformed(t!(read_save_collection_damaged, number, detail));
        let collection: Collection =
            serde_json::from_str(json.get()).map_err(|it| damaged(excerpt(&it)))?;
        collection.check().map_err(|error| damaged(error.to_string()))?;
        let is_whole = collection.puzzles.is_some();
        is_whole.then_some(collection).ok_or_else(|| damaged(CollectionError::Damaged.to_string()))
    };
    let save = is_meant(text).then(|| serde_json::from_str::<Save>(text).ok()).flatten();
    let listed = save.into_iter().flat_map(|save| save.collections).take(2 * MOST_COLLECTIONS);
    (1..).zip(listed).map(read).collect()
}

/// The games of a save file. A game that cannot be read leaves its error in its place.
pub fn read_save(text: &str) -> Result<Vec<Result<Game, ReadError>>, ReadError> {
    // A rule may take two characters of a code, and thirty times as much memory.
    let mut room_for_rules = 10 * text.len().min(MAX_INPUT_BYTES) + 20_000_000;
    let games = SavedGames::of(text, 1)?;
    let mut read = Vec::with_capacity(games.len());
    for mut game in games {
        if let Ok(Game { puzzle, .. }) = &mut game {
            puzzle.drop_geometry();
            room_for_rules = (room_for_rules.checked_sub(puzzle.rules().heap_bytes()))
                .ok_or_else(|| Fault::TooLarge.because(t!(read_too_many_entries)))?;
        }
        read.push(game);
    }
    Ok(read)
}

/// The games of a save file, each parsed when it is asked for.
#[derive(Debug)]
pub(super) struct SavedGames<T> {
    text: T,
    /// Where each game stands in the text.
    spans: Enumerate<vec::IntoIter<Range<u32>>>,
}

impl<T: AsRef<str>> SavedGames<T> {
    /// The games of a file that starts on `first_line`.
    pub(super) fn of(text: T, first_line: usize) -> Result<Self, ReadError> {
        let span = |game: &&RawValue| {
            let start = game.get().as_ptr().addr() - text.as_ref().as_ptr().addr();
            start as u32..(start + game.get().len()) as u32
        };
        let spans: Vec<Range<u32>> =
            unread_games(text.as_ref(), first_line)?.iter().map(span).collect();
        Ok(Self { text, spans: spans.into_iter().enumerate() })
    }
}

impl<T: AsRef<str>> Iterator for SavedGames<T> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (index, span) = self.spans.next()?;
        let game = &self.text.as_ref()[span.start as usize..span.end as usize];
        Some(serde_json::from_str(game).map_err(|error| {
            malformed(t!(read_save_game_damaged, number = index + 1, detail = excerpt(&error)))
        }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.spans.size_hint()
    }
}

impl<T: AsRef<str>> ExactSizeIterator for SavedGames<T> {}

/// Whether JSON says that it is a save file, even if it is damaged.
pub(super) fn is_meant(text: &str) -> bool {
    let follows_key = |(at, _): (usize, &str)| {
        let before =
            text[..at].strip_suffix('"').and_then(|before| before.trim_end().strip_suffix(':'));
        before.is_some_and(|before| before.trim_end().ends_with("\"format\""))
    };
    text.trim_start().starts_with('{') && text.match_indices(NAME).any(follows_key)
}

fn unread_games(text: &str, first_line: usize) -> Result<Vec<&RawValue>, ReadError> {
    #[derive(Deserialize)]
    struct Save<'a> {
        format: String,
        version: u64,
        #[serde(borrow)]
        games: Option<&'a RawValue>,
    }

    if text.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(Fault::TooLarge.because(t!(read_save_too_large, limit)));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let unreadable = |error: serde_json::Error| match error.classify() {
        _ if !is_meant(text) => malformed(t!(read_save_other)),
        Category::Eof => malformed(t!(read_save_cut_short)),
        _ => malformed(t!(read_save_damaged, column = error.column()))
            .at(first_line + error.line().saturating_sub(1)),
    };
    let save: Save = serde_json::from_str(text).map_err(unreadable)?;
    if save.format != NAME {
        return Err(malformed(t!(read_save_other)));
    }
    if save.version != VERSION {
        return Err(Fault::Unsupported.because(t!(
            read_save_version,
            found = save.version,
            known = VERSION
        )));
    }
    let games = save.games.ok_or_else(|| malformed(t!(read_save_no_list)))?.get();
    let damaged = |_| malformed(t!(read_save_no_list));
    // A list of ignored values takes no memory.
    if serde_json::from_str::<Vec<IgnoredAny>>(games).map_err(damaged)?.len() > MAX_ENTRIES {
        return Err(Fault::TooLarge.because(t!(read_save_too_many_games, limit = MAX_ENTRIES)));
    }
    serde_json::from_str(games).map_err(damaged)
}

pub(super) fn opening(shows_candidates: bool) -> String {
    let view = if shows_candidates { "\"candidates\":\"on\"," } else { "" };
    format!("{{\"format\":\"{NAME}\",\"version\":{VERSION},{view}\"games\":[\n")
}

pub(super) fn game_line(game: &Game) -> String {
    serde_json::to_string(game).expect("every game is valid JSON") + "\n"
}
