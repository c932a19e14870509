//! A player's collections. Each is a head, which changes, and its puzzles, which do not.

use anyhow::Context;
use nonet_core::collection::{Collection, CollectionError, MOST_COLLECTIONS};
use nonet_core::game::GameId;
use serde::de::DeserializeOwned;
use sqlx::{SqliteConnection, SqliteExecutor};

use super::database::Store;
use super::json::to_json;
use crate::error::{Error, Result};
use crate::identity::{PlayerId, Visitor};
use crate::limits;
use crate::live::Change;

/// What a collection's rows and index entries take besides their JSON.
const OVERHEAD: usize = 256;

impl Store {
    /// The length of the JSON of all the player's heads.
    pub async fn head_bytes(&self, player: PlayerId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(octet_length(head)), 0) FROM collections WHERE player = ?",
        );
        let bytes: i64 = query.bind(player).fetch_one(&self.readers).await?;
        Ok(bytes as usize)
    }

    /// Every collection without its puzzles, deleted ones too.
    pub async fn collection_heads(&self, player: PlayerId) -> Result<Vec<Collection>> {
        let query =
            sqlx::query_scalar("SELECT head FROM collections WHERE player = ? ORDER BY rowid");
        let heads: Vec<String> = query.bind(player).fetch_all(&self.readers).await?;
        heads.iter().map(|head| parse(head)).collect()
    }

    /// The id of each collection that is not deleted, and about the length of its JSON.
    pub async fn collection_sizes(&self, player: PlayerId) -> Result<Vec<(GameId, usize)>> {
        sizes(&self.readers, player).await
    }

    pub async fn collection(&self, player: PlayerId, id: GameId) -> Result<Collection> {
        whole(&self.readers, player, id).await
    }

    /// Merges a device's copy into its player's, and returns the head. It makes a player if need be.
    pub async fn put_collection(
        &self,
        visitor: &Visitor,
        offered: Collection,
    ) -> Result<Collection> {
        let mut db = self.write().await?;
        let player = self.find_or_make(&mut db, visitor).await?;
        let (head, is_news) = self.merge_collection(&mut db, visitor, player, offered).await?;
        if is_news {
            self.commit(db, move |live| live.notify(player, || Change::Devices)).await?;
        }
        Ok(head)
    }

    /// Merges one player's collections into another's.
    pub(super) async fn copy_collections(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        from: PlayerId,
        to: PlayerId,
    ) -> Result<()> {
        for (id, _) in sizes(&mut *db, from).await? {
            let collection = whole(&mut *db, from, id).await?;
            match self.merge_collection(db, visitor, to, collection).await {
                Err(Error::PlayerQuota(quota)) => return Err(Error::LinkPastPlayerQuota(quota)),
                merged => drop(merged?),
            }
        }
        Ok(())
    }

    /// Returns the head, and whether anything was written.
    async fn merge_collection(
        &self,
        db: &mut SqliteConnection,
        visitor: &Visitor,
        player: PlayerId,
        mut offered: Collection,
    ) -> Result<(Collection, bool)> {
        let (id, puzzles) = (offered.id.to_string(), offered.puzzles.take());
        let query = sqlx::query_as(
            "SELECT head, bytes FROM collections WHERE player = ? AND public_id = ?",
        );
        let stored: Option<(String, i64)> =
            query.bind(player).bind(&id).fetch_optional(&mut *db).await?;
        let mut head = stored.as_ref().map_or(Ok(offered.clone()), |(head, _)| parse(head))?;
        let has_puzzles = stored.is_some() && !head.is_deleted();
        if head.count() != offered.count() {
            return Err(CollectionError::Damaged.into());
        } else if !head.merge(&offered) && (stored.is_some() || head.is_deleted()) {
            return Ok((head, false));
        }

        let new_puzzles = match puzzles {
            _ if has_puzzles || head.is_deleted() => None,
            None => return Err(Error::CollectionWithoutPuzzles),
            Some(_) if sizes(&mut *db, player).await?.len() >= MOST_COLLECTIONS => {
                return Err(CollectionError::TooMany.into());
            }
            Some(puzzles) => Some(to_json(&puzzles)),
        };
        let (json, (old_json, old_bytes)) = (to_json(&head), stored.unwrap_or_default());
        let bytes = match has_puzzles && !head.is_deleted() {
            true => old_bytes + json.len() as i64 - old_json.len() as i64,
            false => (OVERHEAD + json.len() + new_puzzles.as_ref().map_or(0, String::len)) as i64,
        };
        self.quotas.charge(db, visitor.client, player, bytes - old_bytes).await?;
        let query = sqlx::query(
            "INSERT INTO collections (player, public_id, is_deleted, bytes, head) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET is_deleted = ?3, bytes = ?4, head = ?5",
        );
        query
            .bind(player)
            .bind(&id)
            .bind(head.is_deleted())
            .bind(bytes)
            .bind(json)
            .execute(&mut *db)
            .await?;
        if let Some(puzzles) = new_puzzles {
            let query = sqlx::query(
                "INSERT INTO collection_puzzles (player, public_id, json) VALUES (?, ?, ?)",
            );
            query.bind(player).bind(&id).bind(puzzles).execute(&mut *db).await?;
        } else if head.is_deleted() {
            let freed = drop_deleted(db, player, &id).await?;
            self.quotas.charge(db, visitor.client, player, -freed).await?;
        }
        Ok((head, true))
    }
}

/// Drops the puzzles of a collection that was just deleted, and the oldest heads of other deleted
/// ones. Returns the bytes of those heads.
async fn drop_deleted(db: &mut SqliteConnection, player: PlayerId, id: &str) -> Result<i64> {
    let query = sqlx::query("DELETE FROM collection_puzzles WHERE player = ? AND public_id = ?");
    query.bind(player).bind(id).execute(&mut *db).await?;
    let query = sqlx::query_scalar(
        "DELETE FROM collections WHERE rowid IN (SELECT rowid FROM collections
         WHERE player = ? AND is_deleted AND public_id != ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)
         RETURNING bytes",
    );
    let query = query.bind(player).bind(id).bind(limits::DELETED_COLLECTIONS as i64 - 1);
    let freed: Vec<i64> = query.fetch_all(db).await?;
    Ok(freed.into_iter().sum())
}

async fn sizes(db: impl SqliteExecutor<'_>, player: PlayerId) -> Result<Vec<(GameId, usize)>> {
    let query = sqlx::query_as(
        "SELECT public_id, bytes FROM collections WHERE player = ? AND NOT is_deleted ORDER BY rowid",
    );
    let rows: Vec<(String, i64)> = query.bind(player).fetch_all(db).await?;
    let read = |(id, bytes): (String, i64)| {
        Ok((id.parse().context("the database holds a damaged id")?, bytes as usize))
    };
    rows.into_iter().map(read).collect()
}

async fn whole(db: impl SqliteExecutor<'_>, player: PlayerId, id: GameId) -> Result<Collection> {
    let query = sqlx::query_as(
        "SELECT head, json FROM collections JOIN collection_puzzles USING (player, public_id)
         WHERE player = ? AND public_id = ?",
    );
    let row: Option<(String, String)> =
        query.bind(player).bind(id.to_string()).fetch_optional(db).await?;
    let (head, puzzles) = row.ok_or(Error::NoCollection)?;
    let mut collection: Collection = parse(&head)?;
    collection.puzzles = Some(parse(&puzzles)?);
    Ok(collection)
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(serde_json::from_str(json).context("the database holds a damaged collection")?)
}
