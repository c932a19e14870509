//! Saves, written a group at a time. A group takes one commit and the same few statements, whatever
//! its size, so a busy server does less for each save than an idle one.

use anyhow::Context;
use nonet_core::game::{Action, Digest, Event, GameId, Log};
use nonet_core::grid::Puzzle;
use sqlx::SqliteConnection;

use super::database::Store;
use super::games::{self, Saved};
use super::json::to_json;
use super::quotas::{QuotaCharges, empty_games_bytes};
use super::union::{self, LogSummary, Union};
use super::{devices, players};
use crate::error::{Error, Result};
use crate::identity::{PlayerId, Visitor};
use crate::live::Change;
use crate::{clock, limits};

/// Events for one game. The first makes the game, and the device's player.
pub struct Save {
    pub visitor: Visitor,
    pub id: GameId,
    pub puzzle: Puzzle,
    pub events: Log,
}

/// What the database holds for a save.
#[derive(sqlx::FromRow)]
struct StoredState {
    player: Option<PlayerId>,
    /// What the player has stored.
    player_bytes: i64,
    is_visit_due: bool,
    row: Option<i64>,
    code: Option<String>,
    #[sqlx(flatten)]
    summary: LogSummary,
    /// A JSON list of the stored events that share an id with one of the save's.
    stored: String,
}

struct Accepted {
    player: PlayerId,
    row: i64,
    union: Union,
}

impl Store {
    /// Commits the saves, which must be of different games, and gives each one's outcome.
    /// A save that is refused writes nothing. If the database fails, none of them does.
    pub async fn save_all(&self, saves: &[Save]) -> Result<Vec<Result<Saved>>> {
        let mut db = self.write().await?;
        let mut charges = self.quotas.charges(&mut db).await?;
        let mut outcomes = Vec::with_capacity(saves.len());
        for (save, found) in saves.iter().zip(look_up(&mut db, saves).await?) {
            match self.accept(&mut db, &mut charges, save, found).await {
                Err(failure @ Error::Database(_)) => return Err(failure),
                outcome => outcomes.push(outcome),
            }
        }
        let unions: Vec<_> = outcomes.iter().flatten().map(|it| (it.row, &it.union)).collect();
        union::write(&mut db, &unions).await?;
        charges.write(&mut db).await?;
        db.commit().await?;
        charges.charge_addresses();

        let announce = |save: &Save, Accepted { player, row, union }| {
            let digest = union.summary.digest;
            if !union.new_events.is_empty() {
                self.live.notify(player, || {
                    Change::game(save.id, &save.puzzle, digest, &union.new_events)
                });
            }
            let updated_at = clock::unix_seconds();
            Saved { row, digest, event_bytes: union.summary.event_bytes, updated_at }
        };
        let outcomes = saves.iter().zip(outcomes);
        Ok(outcomes.map(|(save, outcome)| outcome.map(|it| announce(save, it))).collect())
    }

    /// Checks a save before anything is made for it, so a refusal has nothing to take back.
    async fn accept(
        &self,
        db: &mut SqliteConnection,
        charges: &mut QuotaCharges<'_>,
        save: &Save,
        found: StoredState,
    ) -> Result<Accepted> {
        let puzzle = found.code.as_deref().map(Puzzle::from_code).transpose();
        let puzzle = puzzle.context("the database holds a damaged puzzle")?;
        if puzzle.is_some_and(|puzzle| puzzle != save.puzzle) {
            return Err(Error::OtherPuzzle);
        }
        let stored: Vec<String> =
            serde_json::from_str(&found.stored).context("a list is damaged")?;
        let union = Union::of(found.summary, &union::parse_log(&stored)?, save.events.events())?;
        let mut bytes = union.summary.quota_bytes() - found.summary.quota_bytes();
        if found.row.is_none() {
            bytes += empty_games_bytes(1, save.puzzle.code().len() as i64);
        }
        // An earlier save of this group may have made the player, or the device may be revoked.
        let known = match found.player {
            None => players::find(db, save.visitor.token).await?.map(|player| player.id),
            known => known,
        };
        let is_deletion = |event: &Event| matches!(event.action(), Action::Delete { .. });
        let extra_room = match found.row.is_some() && union.new_events.iter().all(is_deletion) {
            true => limits::DELETION_BYTES as i64,
            false => 0,
        };
        charges.check(save.visitor.client, known, found.player_bytes - extra_room, bytes)?;
        let player = match known {
            Some(player) => player,
            None => self.find_or_make(db, &save.visitor).await?,
        };
        let row = match found.row {
            Some(row) => row,
            None => games::create(db, player, save.id, &save.puzzle).await?,
        };
        if found.is_visit_due {
            devices::write_visit(db, &save.visitor).await?;
        }
        charges.add(save.visitor.client, player, bytes);
        Ok(Accepted { player, row, union })
    }
}

async fn look_up(db: &mut SqliteConnection, saves: &[Save]) -> Result<Vec<StoredState>> {
    let keys = |save: &Save| {
        let ids: Vec<_> = save.events.events().iter().map(Event::id).collect();
        (save.visitor.token.hexadecimal(), save.id, ids)
    };
    let query = sqlx::query_as(
        "SELECT devices.player, coalesce(seen_at < unixepoch() - ?1, false) AS is_visit_due,
             coalesce(usage.bytes, 0) AS player_bytes,
             games.id AS row, code, coalesce(digest, ?2) AS digest,
             coalesce(event_count, 0) AS event_count, coalesce(event_bytes, 0) AS event_bytes,
             (SELECT json_group_array(events.json) FROM json_each(save.value, '$[2]') AS offered
              CROSS JOIN events ON game = games.id AND events.id = offered.value) AS stored
         FROM json_each(?3) AS save
         LEFT JOIN devices ON token_hash = unhex(save.value ->> 0)
         LEFT JOIN usage ON usage.player = devices.player
         LEFT JOIN games ON games.player = devices.player AND games.public_id = save.value ->> 1
         LEFT JOIN puzzles ON puzzles.id = puzzle
         ORDER BY save.key",
    );
    let query = query.bind(devices::VISIT_GAP).bind(Digest::default().to_string());
    Ok(query.bind(to_json(&saves.iter().map(keys).collect::<Vec<_>>())).fetch_all(db).await?)
}
