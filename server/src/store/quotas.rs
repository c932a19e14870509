//! Holds what is stored to the quotas of its player, its address and the database. Only a write that
//! adds bytes can be refused.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use sqlx::SqliteConnection;

use super::json::to_json;
use crate::config::Quotas;
use crate::error::{Error, Result};
use crate::identity::PlayerId;
use crate::throttle::{Client, Throttle};

/// What an event's key and row take besides its JSON. Migration 0005 counted with this too.
pub(super) const EVENT_OVERHEAD: i64 = 48;

/// What a game's rows and index entries take besides its puzzle's code, likewise.
const GAME_OVERHEAD: i64 = 256;

/// The bytes of so many games with no events, whose puzzles' codes have this length together.
/// A code is stored twice, in its table and in that table's index.
pub(super) fn empty_games_bytes(games: i64, code_bytes: i64) -> i64 {
    games * GAME_OVERHEAD + 2 * code_bytes
}

pub(super) struct QuotaMeter {
    quotas: Quotas,
    by_address: Throttle,
}

impl QuotaMeter {
    pub fn new(quotas: Quotas) -> Self {
        Self { by_address: Throttle::new(quotas.bytes_per_hour, Duration::from_secs(3600)), quotas }
    }

    /// Starts the count for one write transaction.
    pub async fn charges(&self, db: &mut SqliteConnection) -> Result<QuotaCharges<'_>> {
        // Pages that a deletion freed are used again, so they do not count.
        let query = sqlx::query_scalar(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        );
        let database = query.fetch_one(db).await?;
        Ok(QuotaCharges {
            meter: self,
            database,
            players: HashMap::new(),
            addresses: HashMap::new(),
        })
    }

    /// Counts one write that is about to be made, or refuses it.
    pub async fn charge(
        &self,
        db: &mut SqliteConnection,
        client: Client,
        player: PlayerId,
        bytes: i64,
    ) -> Result<()> {
        let query = sqlx::query_scalar("SELECT bytes FROM usage WHERE player = ?");
        let stored = query.bind(player).fetch_optional(&mut *db).await?.unwrap_or(0);
        let mut charges = self.charges(db).await?;
        charges.check(client, Some(player), stored, bytes)?;
        charges.add(client, player, bytes);
        charges.write(db).await?;
        charges.charge_addresses();
        Ok(())
    }
}

/// The bytes that one transaction adds. A write that shortens something adds a negative number.
pub(super) struct QuotaCharges<'a> {
    meter: &'a QuotaMeter,
    /// The size of the database with what was added.
    database: i64,
    players: HashMap<PlayerId, i64>,
    addresses: HashMap<Client, u64>,
}

impl QuotaCharges<'_> {
    /// Refuses bytes that would pass a quota. The player had `stored` when the transaction began.
    pub fn check(
        &self,
        client: Client,
        player: Option<PlayerId>,
        stored: i64,
        bytes: i64,
    ) -> Result<()> {
        if bytes <= 0 {
            return Ok(());
        }
        let Quotas { bytes_per_player, bytes_per_hour, .. } = self.meter.quotas;
        let added = player.and_then(|player| self.players.get(&player)).unwrap_or(&0);
        if exceeds(stored + added + bytes, bytes_per_player) {
            return Err(Error::PlayerQuota(ByteSize(bytes_per_player)));
        }
        // Waiting would not help these, so they must not be told to try again.
        if exceeds(bytes, bytes_per_hour) {
            return Err(Error::LargerThanAddressQuota(ByteSize(bytes_per_hour)));
        }
        self.check_database(bytes)?;
        let from_address = self.addresses.get(&client).unwrap_or(&0) + bytes.unsigned_abs();
        let allowed = self.meter.by_address.check(client, from_address, Instant::now());
        allowed.map_err(Error::AddressQuota)
    }

    pub fn check_database(&self, bytes: i64) -> Result<()> {
        let is_full = exceeds(self.database + bytes, self.meter.quotas.max_database_bytes);
        if is_full { Err(Error::DatabaseQuota) } else { Ok(()) }
    }

    /// Counts bytes that passed the check.
    pub fn add(&mut self, client: Client, player: PlayerId, bytes: i64) {
        if bytes != 0 {
            *self.players.entry(player).or_default() += bytes;
        }
        if bytes > 0 {
            self.database += bytes;
            *self.addresses.entry(client).or_default() += bytes.unsigned_abs();
        }
    }

    /// Adds to each player's total, within the transaction.
    pub async fn write(&self, db: &mut SqliteConnection) -> Result<()> {
        if self.players.is_empty() {
            return Ok(());
        }
        let query = sqlx::query(
            "INSERT INTO usage (player, bytes) SELECT value ->> 0, value ->> 1 FROM json_each(?)
             WHERE true ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes",
        );
        query.bind(to_json(&Vec::from_iter(&self.players))).execute(db).await?;
        Ok(())
    }

    /// Addresses are counted in memory, which no rollback undoes, so this comes last.
    pub fn charge_addresses(self) {
        for (client, bytes) in self.addresses {
            self.meter.by_address.spend(client, bytes, Instant::now());
        }
    }
}

fn exceeds(bytes: i64, quota: u64) -> bool {
    quota != 0 && u64::try_from(bytes).is_ok_and(|bytes| bytes > quota)
}
