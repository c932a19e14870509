//! The connections to the database, and its write transactions.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Sqlite, SqlitePool, Transaction};

use super::quotas::QuotaMeter;
use crate::config::Quotas;
use crate::error::Result;
use crate::fair::FairPool;
use crate::live::Subscribers;
use crate::throttle::{Client, Throttle};

const READERS: u32 = 4;

/// The writer's cache in KiB, enough for the pages that a few thousand open games touch.
const WRITER_CACHE: i32 = 32 << 10;

/// The pages in the write-ahead log at which a commit folds it in, if no checkpoint has by then.
const CHECKPOINT_PAGES: u32 = 16_000;

/// SQLite takes one writer at a time, so writers queue for one connection and never meet a lock.
pub struct Store {
    pub(super) writer: SqlitePool,
    /// The places in the queue for the writer, so that addresses take turns at it.
    writer_queue: FairPool,
    pub(super) readers: SqlitePool,
    /// Connections for health checks. Each is used once, since a cache would hide damage to the file.
    pub(super) uncached_readers: SqlitePool,
    pub(super) checkpointer: SqlitePool,
    /// The open streams, which are sent each change once it is committed.
    pub(super) live: Arc<Subscribers>,
    /// Limits the players that an address makes or links devices to.
    pub(super) new_players: Throttle,
    pub(super) quotas: QuotaMeter,
}

pub(super) type WriteTransaction = Transaction<'static, Sqlite>;

impl Store {
    /// Opens the file, creating and migrating it as needed.
    pub async fn open(
        path: &Path,
        live: Arc<Subscribers>,
        new_players: Throttle,
        quotas: Quotas,
    ) -> anyhow::Result<Self> {
        let writer = open_writer(path).await;
        let writer =
            writer.with_context(|| format!("cannot use the database {}", path.display()))?;
        let readers = pool(READERS).connect_lazy_with(options(path).read_only(true));
        let checkpointer = pool(1).connect_lazy_with(options(path));
        let uncached_readers = pool(2).after_release(|_, _| Box::pin(async { Ok(false) }));
        let uncached_readers = uncached_readers.connect_lazy_with(options(path).read_only(true));
        let (writer_queue, quotas) = (FairPool::one_for_each_client(), QuotaMeter::new(quotas));
        Ok(Self {
            writer,
            writer_queue,
            readers,
            uncached_readers,
            checkpointer,
            live,
            new_players,
            quotas,
        })
    }

    /// The size of the database, without its write-ahead log.
    pub async fn bytes(&self) -> Result<i64> {
        let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        Ok(sqlx::query_scalar(query).fetch_one(&self.readers).await?)
    }

    /// Closes every connection. The writer is last, and folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.uncached_readers.close().await;
        self.checkpointer.close().await;
        self.writer.close().await;
    }

    /// Begins a write transaction when the client's turn comes. It locks at once, because a deferred
    /// transaction could fail at its first write, whatever the busy timeout.
    pub(super) async fn write(&self) -> Result<WriteTransaction> {
        let _place = self.writer_queue.take(Client::current(), 1).await;
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Commits and then tells the open streams, even if the client hangs up in between.
    pub(super) async fn commit(
        &self,
        db: WriteTransaction,
        notify: impl FnOnce(&Subscribers) + Send + 'static,
    ) -> Result<()> {
        let live = self.live.clone();
        let committing = tokio::spawn(async move { db.commit().await.map(|()| notify(&live)) });
        Ok(committing.await.context("a commit panicked")??)
    }
}

async fn open_writer(path: &Path) -> anyhow::Result<SqlitePool> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let writing = options(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // What a player deletes must not linger in free pages.
        .pragma("secure_delete", "ON")
        .pragma("wal_autocheckpoint", CHECKPOINT_PAGES.to_string())
        .pragma("temp_store", "MEMORY")
        .pragma("cache_size", (-WRITER_CACHE).to_string());
    let writer = pool(1).connect_with(writing).await.map_err(without_sources)?;
    match sqlx::migrate!("../migrations").run(&writer).await {
        Err(MigrateError::VersionMissing(version)) => bail!(
            "a newer version of Nonet wrote it (schema {version}). Run that version, or \
             restore a backup from before the upgrade"
        ),
        migrated => migrated?,
    }
    Ok(writer)
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    // An acknowledged move must survive a power cut. On macOS, only a full fsync empties the
    // drive's own cache.
    let options = SqliteConnectOptions::new().filename(path).synchronous(SqliteSynchronous::Full);
    options
        .pragma("fullfsync", "ON")
        .busy_timeout(Duration::from_secs(5))
        .disable_statement_logging()
}

/// A pool whose connections stay open, because opening one may need a file or disk space that is no
/// longer there.
fn pool(size: u32) -> SqlitePoolOptions {
    let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
    pool.idle_timeout(None).max_lifetime(None)
}

/// Drops the chain of sources, which sqlx's errors already repeat in their own text.
pub(super) fn without_sources(error: sqlx::Error) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}
