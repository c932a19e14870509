//! Games and their events. Every lookup starts from a player.

use anyhow::Context;
use futures_util::TryStreamExt;
use nonet_core::game::{Digest, Game, GameId, Log};
use nonet_core::grid::Puzzle;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::database::Store;
use super::players::Player;
use super::union::{self, LogSummary};
use crate::error::{Error, Result};
use crate::identity::{PlayerId, SecretHash};
use crate::{limits, parsing};

/// What a listed game takes, in bytes, if it is a 9×9, besides its code.
const LISTED_GAME_BYTES: u32 = 290;

/// A game without its events.
#[derive(sqlx::FromRow)]
pub struct GameSummary {
    #[sqlx(rename = "id")]
    pub(super) row: i64,
    #[sqlx(rename = "public_id", try_from = "String")]
    pub id: GameId,
    #[sqlx(rename = "code", try_from = "String")]
    pub puzzle: Puzzle,
    #[sqlx(flatten)]
    pub summary: LogSummary,
    /// In seconds since 1970.
    pub updated_at: i64,
}

#[derive(sqlx::FromRow)]
struct GameDigest {
    #[sqlx(try_from = "String")]
    public_id: GameId,
    #[sqlx(try_from = "String")]
    digest: Digest,
}

/// The game as a save left it.
pub struct Saved {
    pub(super) row: i64,
    pub digest: Digest,
    /// The length of the JSON of all its events.
    pub event_bytes: usize,
    /// When it last gained an event, in seconds since 1970.
    pub updated_at: i64,
}

macro_rules! select_games {
    ($rest:literal) => {
        concat!("SELECT games.*, code FROM games JOIN puzzles ON puzzle = puzzles.id ", $rest)
    };
}

impl Store {
    /// The player's games up to a generation of rules, the last saved first. Each is turned into what
    /// the caller keeps as it is read, since a puzzle may take far more memory than its code.
    pub async fn games<T>(
        &self,
        player: &Player,
        generation: u32,
        keep: impl Fn(GameSummary) -> T,
    ) -> Result<Vec<T>> {
        let query = select_games!(
            "WHERE player = ? AND rules_generation <= ? ORDER BY updated_at DESC, games.id DESC"
        );
        let games = sqlx::query_as(query).bind(player.id).bind(generation).fetch(&self.readers);
        Ok(games.map_ok(keep).try_collect().await?)
    }

    /// One digest for all of those games. It reads no puzzle, so it is far quicker than the list.
    pub async fn digest_of_games(&self, player: PlayerId, generation: u32) -> Result<Digest> {
        let query = sqlx::query_as(
            "SELECT public_id, digest FROM games WHERE player = ? AND rules_generation <= ?",
        );
        let rows = query.bind(player).bind(generation).fetch(&self.readers);
        let games = rows.map_ok(|GameDigest { public_id, digest }| (public_id, digest));
        Ok(Digest::of_games(games.try_collect::<Vec<_>>().await?))
    }

    /// Roughly the length of the list of games in JSON.
    pub async fn list_bytes(&self, player: PlayerId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(? + length(code)), 0)
             FROM games JOIN puzzles ON puzzle = puzzles.id WHERE player = ?",
        );
        let bytes: u32 =
            query.bind(LISTED_GAME_BYTES).bind(player).fetch_one(&self.readers).await?;
        Ok(bytes as usize)
    }

    /// The ids in the list of games, and the most bytes that the events of one of its games take.
    pub async fn game_ids(&self, player: PlayerId) -> Result<(Vec<GameId>, usize)> {
        let query = sqlx::query_as(
            "SELECT public_id, event_bytes FROM games WHERE player = ?
             ORDER BY updated_at DESC, id DESC",
        );
        let games: Vec<(String, u32)> = query.bind(player).fetch_all(&self.readers).await?;
        let ids: Result<_, _> = games.iter().map(|(id, _)| id.parse::<GameId>()).collect();
        let largest = games.iter().map(|&(_, bytes)| bytes as usize).max().unwrap_or(0);
        Ok((ids.context("the database holds a damaged id")?, largest))
    }

    /// The length of the JSON of a game's events.
    pub async fn event_bytes(&self, player: PlayerId, id: GameId) -> Result<usize> {
        Ok(find(&self.readers, player, id).await?.ok_or(Error::NoGame)?.summary.event_bytes)
    }

    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<Game> {
        let mut snapshot = self.readers.begin().await?;
        let game = find(&mut *snapshot, player, id).await?.ok_or(Error::NoGame)?;
        let events = event_texts(&mut *snapshot, game.row).await?;
        // Others can use the connection while the events wait to be parsed.
        drop(snapshot);
        Ok(Game { id, log: parse(events).await?, puzzle: game.puzzle })
    }

    /// What a save of no events would give, if the game is there.
    pub async fn saved(
        &self,
        device: SecretHash,
        id: GameId,
        puzzle: &Puzzle,
    ) -> Result<Option<Saved>> {
        let Some(player) = self.player(device).await? else { return Ok(None) };
        let Some(game) = find(&self.readers, player.id, id).await? else { return Ok(None) };
        if game.puzzle != *puzzle {
            return Err(Error::OtherPuzzle);
        }
        Ok(Some(Saved {
            row: game.row,
            digest: game.summary.digest,
            event_bytes: game.summary.event_bytes,
            updated_at: game.updated_at,
        }))
    }

    /// The game's whole log, which may have grown since the save.
    pub async fn log(&self, game: &Saved) -> Result<Log> {
        log(&self.readers, game.row).await
    }
}

/// Makes a game with no events, and returns its row.
pub(super) async fn create(
    db: &mut SqliteConnection,
    player: PlayerId,
    id: GameId,
    puzzle: &Puzzle,
) -> Result<i64> {
    if count(db, player).await? >= limits::PLAYER_GAMES {
        return Err(Error::TooManyGames);
    }
    let code = puzzle.code();
    let insert = sqlx::query("INSERT OR IGNORE INTO puzzles (code) VALUES (?)");
    insert.bind(&code).execute(&mut *db).await?;
    let insert = sqlx::query(
        "INSERT INTO games (player, public_id, digest, rules_generation, puzzle)
         SELECT ?, ?, ?, ?, id FROM puzzles WHERE code = ?",
    );
    let insert = insert.bind(player).bind(id.to_string()).bind(Digest::default().to_string());
    let insert = insert.bind(puzzle.rules().generation());
    Ok(insert.bind(&code).execute(db).await?.last_insert_rowid())
}

pub(super) async fn count(db: &mut SqliteConnection, player: PlayerId) -> Result<usize> {
    let query = sqlx::query_scalar("SELECT count(*) FROM games WHERE player = ?");
    let count: u32 = query.bind(player).fetch_one(db).await?;
    Ok(count as usize)
}

pub(super) async fn find(
    db: impl SqliteExecutor<'_>,
    player: PlayerId,
    id: GameId,
) -> Result<Option<GameSummary>> {
    let query = sqlx::query_as(select_games!("WHERE player = ? AND public_id = ?"));
    Ok(query.bind(player).bind(id.to_string()).fetch_optional(db).await?)
}

pub(super) async fn log(db: impl SqliteExecutor<'_>, row: i64) -> Result<Log> {
    parse(event_texts(db, row).await?).await
}

async fn event_texts(db: impl SqliteExecutor<'_>, row: i64) -> Result<Vec<String>> {
    let query = sqlx::query_scalar("SELECT json FROM events WHERE game = ?");
    Ok(query.bind(row).fetch_all(db).await?)
}

async fn parse(events: Vec<String>) -> Result<Log> {
    parsing::run(events.iter().map(String::len).sum(), move || union::parse_log(&events)).await
}
