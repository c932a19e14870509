//! Games and their events. Every lookup starts from a player.

use anyhow::Context;
use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Digest, Event, Game, GameId, Log};
use nonet_core::grid::Puzzle;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::{Player, Store, players};
use crate::error::{Error, Result};
use crate::identity::SecretHash;
use crate::limits;

/// A game without its events.
#[derive(sqlx::FromRow)]
pub struct GameSummary {
    #[sqlx(rename = "id")]
    row: i64,
    #[sqlx(rename = "public_id", try_from = "String")]
    pub id: GameId,
    #[sqlx(rename = "code", try_from = "String")]
    pub puzzle: Puzzle,
    #[sqlx(try_from = "String")]
    pub digest: Digest,
    #[sqlx(try_from = "i64")]
    pub event_count: usize,
    #[sqlx(try_from = "i64")]
    event_bytes: usize,
    /// In seconds since 1970.
    pub updated_at: i64,
}

macro_rules! select_games {
    ($rest:literal) => {
        concat!("SELECT games.*, code FROM games JOIN puzzles ON puzzle = puzzles.id ", $rest)
    };
}

impl Store {
    /// The player's games, the last saved first.
    pub async fn games(&self, player: &Player) -> Result<Vec<GameSummary>> {
        list(&self.readers, player).await
    }

    pub async fn game(&self, player: &Player, id: GameId) -> Result<Game> {
        let mut snapshot = self.readers.begin().await?;
        let game = find(&mut *snapshot, player, id).await?.ok_or(Error::NoGame)?;
        Ok(Game { id, log: log(&mut *snapshot, &game).await?, puzzle: game.puzzle })
    }

    /// Unions an upload into the game, all or nothing, and answers once that is committed.
    /// The first event makes the game, and the device's player.
    pub async fn sync(&self, device: SecretHash, id: GameId, upload: Upload) -> Result<Reply> {
        let game = if upload.events.is_empty() {
            self.look_up(device, id, &upload.puzzle).await?
        } else {
            let mut db = self.write().await?;
            let player = players::find_or_make(&mut db, device).await?;
            let game = merge(&mut db, &player, id, &upload.puzzle, &upload.events).await?;
            db.commit().await?;
            Some(game)
        };
        Ok(match game {
            Some(game) if game.digest == upload.digest => {
                Reply { digest: game.digest, events: None }
            }
            Some(game) => Reply::to(upload.digest, &log(&self.readers, &game).await?),
            None => Reply::to(upload.digest, &Log::default()),
        })
    }

    async fn look_up(
        &self,
        device: SecretHash,
        id: GameId,
        puzzle: &Puzzle,
    ) -> Result<Option<GameSummary>> {
        let Some(player) = self.player(device).await? else { return Ok(None) };
        find(&self.readers, &player, id).await?.map(|game| game.of(puzzle)).transpose()
    }
}

impl GameSummary {
    fn of(self, puzzle: &Puzzle) -> Result<Self> {
        if self.puzzle == *puzzle { Ok(self) } else { Err(Error::OtherPuzzle) }
    }
}

/// Unions every game of one player into those of another.
pub(super) async fn copy_all(db: &mut SqliteConnection, from: &Player, to: &Player) -> Result<()> {
    for game in list(&mut *db, from).await?.iter().rev() {
        let log = log(&mut *db, game).await?;
        merge(db, to, game.id, &game.puzzle, log.events()).await?;
    }
    Ok(())
}

async fn merge(
    db: &mut SqliteConnection,
    player: &Player,
    id: GameId,
    puzzle: &Puzzle,
    events: &[Event],
) -> Result<GameSummary> {
    if events.len() > limits::GAME_EVENTS {
        return Err(Error::TooManyEvents);
    }
    let mut game = match find(&mut *db, player, id).await? {
        Some(game) => game.of(puzzle)?,
        None => create(db, player, id, puzzle).await?,
    };
    let known = game.event_count;
    for batch in events.chunks(BATCH) {
        add_events(db, &mut game, batch).await?;
    }
    if game.event_count > limits::GAME_EVENTS {
        return Err(Error::TooManyEvents);
    }
    if game.event_bytes > limits::GAME_BYTES {
        return Err(Error::GameTooLarge);
    }
    sqlx::query(
        "UPDATE games SET digest = ?1, event_count = ?2, event_bytes = ?3,
         updated_at = iif(?4, unixepoch(), updated_at) WHERE id = ?5",
    )
    .bind(game.digest.to_string())
    .bind(game.event_count as i64)
    .bind(game.event_bytes as i64)
    .bind(game.event_count > known)
    .bind(game.row)
    .execute(db)
    .await?;
    Ok(game)
}

/// Events go in a batch at a time, as one statement each would hold the writer for too long.
const BATCH: usize = 1000;

async fn add_events(
    db: &mut SqliteConnection,
    game: &mut GameSummary,
    events: &[Event],
) -> Result<()> {
    let ids: Vec<_> = events.iter().map(Event::id).collect();
    let stored = sqlx::query_scalar(
        "SELECT json FROM events WHERE game = ? AND id IN (SELECT value FROM json_each(?))",
    );
    let stored = stored.bind(game.row).bind(to_json(&ids)).fetch_all(&mut *db).await?;
    let before = parse_log(stored)?;
    // The log decides what is new, and which of two events with one id stays.
    let mut after = before.clone();
    let news = after.merge(events.iter().cloned());

    let rows: Vec<_> = news.iter().map(|event| (event.id(), event.json())).collect();
    let insert = sqlx::query(
        "REPLACE INTO events (game, id, json) SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)",
    );
    insert.bind(game.row).bind(to_json(&rows)).execute(db).await?;

    let bytes = |log: &Log| log.events().iter().map(|event| event.json().len()).sum::<usize>();
    let added = news.iter().map(Event::id).filter(|&id| !before.contains(id));
    game.digest = added.fold(game.digest, Digest::with);
    game.event_count += after.len() - before.len();
    game.event_bytes = game.event_bytes + bytes(&after) - bytes(&before);
    Ok(())
}

async fn create(
    db: &mut SqliteConnection,
    player: &Player,
    id: GameId,
    puzzle: &Puzzle,
) -> Result<GameSummary> {
    let count = sqlx::query_scalar("SELECT count(*) FROM games WHERE player = ?");
    let count: u32 = count.bind(player.id).fetch_one(&mut *db).await?;
    if count as usize >= limits::PLAYER_GAMES {
        return Err(Error::TooManyGames);
    }
    let code = puzzle.code();
    let insert = sqlx::query("INSERT OR IGNORE INTO puzzles (code) VALUES (?)");
    insert.bind(&code).execute(&mut *db).await?;
    let insert = sqlx::query_as(
        "INSERT INTO games (player, public_id, digest, puzzle)
         SELECT ?1, ?2, ?3, id FROM puzzles WHERE code = ?4 RETURNING *, ?4 AS code",
    );
    let insert = insert.bind(player.id).bind(id.to_string()).bind(Digest::default().to_string());
    Ok(insert.bind(&code).fetch_one(db).await?)
}

async fn list(db: impl SqliteExecutor<'_>, player: &Player) -> Result<Vec<GameSummary>> {
    let query = select_games!("WHERE player = ? ORDER BY updated_at DESC, games.id DESC");
    Ok(sqlx::query_as(query).bind(player.id).fetch_all(db).await?)
}

async fn find(
    db: impl SqliteExecutor<'_>,
    player: &Player,
    id: GameId,
) -> Result<Option<GameSummary>> {
    let query = sqlx::query_as(select_games!("WHERE player = ? AND public_id = ?"));
    Ok(query.bind(player.id).bind(id.to_string()).fetch_optional(db).await?)
}

async fn log(db: impl SqliteExecutor<'_>, game: &GameSummary) -> Result<Log> {
    let query = sqlx::query_scalar("SELECT json FROM events WHERE game = ?");
    parse_log(query.bind(game.row).fetch_all(db).await?)
}

fn parse_log(rows: Vec<String>) -> Result<Log> {
    let events = rows.iter().map(|json| json.parse::<Event>());
    Ok(events.collect::<Result<_, _>>().context("the database holds a damaged event")?)
}

fn to_json(list: &impl serde::Serialize) -> String {
    serde_json::to_string(list).expect("strings are valid JSON")
}
