//! Games and their events. Every lookup starts from a player.

use nonet_core::game::{Digest, Game, GameId, Log};
use nonet_core::grid::Puzzle;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::union::{self, Tally, Union};
use super::{Player, PlayerId, Saved, Store};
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
    #[sqlx(flatten)]
    pub tally: Tally,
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
        let query = select_games!("WHERE player = ? ORDER BY updated_at DESC, games.id DESC");
        Ok(sqlx::query_as(query).bind(player.id).fetch_all(&self.readers).await?)
    }

    pub async fn game(&self, player: PlayerId, id: GameId) -> Result<Game> {
        let mut snapshot = self.readers.begin().await?;
        let game = find(&mut *snapshot, player, id).await?.ok_or(Error::NoGame)?;
        Ok(Game { id, log: log(&mut *snapshot, game.row).await?, puzzle: game.puzzle })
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
        Ok(Some(Saved { row: game.row, digest: game.tally.digest }))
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
        "INSERT INTO games (player, public_id, digest, puzzle)
         SELECT ?, ?, ?, id FROM puzzles WHERE code = ?",
    );
    let insert = insert.bind(player).bind(id.to_string()).bind(Digest::default().to_string());
    Ok(insert.bind(&code).execute(db).await?.last_insert_rowid())
}

/// Unions every game of one player into those of another.
pub(super) async fn copy_all(
    db: &mut SqliteConnection,
    from: PlayerId,
    to: PlayerId,
) -> Result<()> {
    merge_shared(db, from, to).await?;
    let newest = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM games");
    let newest: i64 = newest.fetch_one(&mut *db).await?;
    let copy_games = sqlx::query(
        "INSERT INTO games (player, public_id, puzzle, digest, event_count, event_bytes, updated_at)
         SELECT ?2, public_id, puzzle, digest, event_count, event_bytes, updated_at
         FROM games WHERE player = ?1 ORDER BY id ON CONFLICT DO NOTHING",
    );
    copy_games.bind(from).bind(to).execute(&mut *db).await?;
    if count(db, to).await? > limits::PLAYER_GAMES {
        return Err(Error::TooManyGames);
    }
    let copy_events = sqlx::query(
        "INSERT INTO events (game, id, json) SELECT copy.id, events.id, json FROM games AS copy
         CROSS JOIN games AS original ON original.player = ?1 AND original.public_id = copy.public_id
         CROSS JOIN events ON game = original.id WHERE copy.id > ?2",
    );
    copy_events.bind(from).bind(newest).execute(db).await?;
    Ok(())
}

/// Unions the games that both players have, and in which they differ.
async fn merge_shared(db: &mut SqliteConnection, from: PlayerId, to: PlayerId) -> Result<()> {
    let differing = sqlx::query_as(select_games!(
        "WHERE player = ?1 AND EXISTS (SELECT 1 FROM games AS twin
         WHERE twin.player = ?2 AND twin.public_id = games.public_id
         AND (twin.digest, twin.puzzle) != (games.digest, games.puzzle))"
    ));
    let differing: Vec<GameSummary> = differing.bind(from).bind(to).fetch_all(&mut *db).await?;
    for game in differing {
        let twin = find(&mut *db, to, game.id).await?.filter(|twin| twin.puzzle == game.puzzle);
        let twin = twin.ok_or(Error::OtherPuzzle)?;
        let (stored, offered) = (log(&mut *db, twin.row).await?, log(&mut *db, game.row).await?);
        let union = Union::of(twin.tally, &stored, offered.events())?;
        union::write(db, &[(twin.row, &union)]).await?;
    }
    Ok(())
}

async fn count(db: &mut SqliteConnection, player: PlayerId) -> Result<usize> {
    let query = sqlx::query_scalar("SELECT count(*) FROM games WHERE player = ?");
    let count: u32 = query.bind(player).fetch_one(db).await?;
    Ok(count as usize)
}

async fn find(
    db: impl SqliteExecutor<'_>,
    player: PlayerId,
    id: GameId,
) -> Result<Option<GameSummary>> {
    let query = sqlx::query_as(select_games!("WHERE player = ? AND public_id = ?"));
    Ok(query.bind(player).bind(id.to_string()).fetch_optional(db).await?)
}

async fn log(db: impl SqliteExecutor<'_>, row: i64) -> Result<Log> {
    let query = sqlx::query_scalar("SELECT json FROM events WHERE game = ?");
    union::parse_log(&query.bind(row).fetch_all(db).await?)
}
