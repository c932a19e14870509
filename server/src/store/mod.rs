//! The SQLite database. All SQL is in this folder.

mod games;
mod pairing;
mod players;
mod stock;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Sqlite, SqlitePool, Transaction};

pub use games::GameSummary;
pub use players::Player;

use crate::error::Result;

const READERS: u32 = 4;

/// SQLite takes one writer at a time, so writers queue for one connection and never meet a lock.
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    /// Opens the file, creating and migrating it as needed.
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        let opened = Self::connect(path).await;
        opened.with_context(|| format!("cannot use the database {}", path.display()))
    }

    async fn connect(path: &Path) -> anyhow::Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let options = SqliteConnectOptions::new()
            .filename(path)
            .busy_timeout(Duration::from_secs(5))
            .disable_statement_logging();
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // An acknowledged move must survive a power cut.
            .synchronous(SqliteSynchronous::Full);
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        // sqlx's errors repeat their sources in their own text.
        let writer = pool(1).connect_with(writing).await.map_err(|e| anyhow::anyhow!("{e}"))?;
        match sqlx::migrate!("../migrations").run(&writer).await {
            Err(MigrateError::VersionMissing(version)) => bail!(
                "a newer version of Nonet wrote it (schema {version}). Run that version, or \
                 restore a backup from before the upgrade"
            ),
            migrated => migrated?,
        }
        Ok(Self { writer, readers: pool(READERS).connect_lazy_with(options.read_only(true)) })
    }

    /// Fails unless the database can be read.
    pub async fn check(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// The writer goes last, since only it can fold the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// A deferred transaction could fail at its first write, whatever the busy timeout.
    async fn write(&self) -> Result<Transaction<'static, Sqlite>> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }
}
