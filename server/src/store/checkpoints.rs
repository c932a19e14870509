//! Folding the write-ahead log into the file. Left to SQLite, that happens inside a commit, and
//! every save waits while thousands of pages are copied.

use super::database::Store;
use crate::error::Result;

/// Each pass copies what was committed during the last, so they get shorter.
const PASSES: usize = 4;

impl Store {
    /// Copies the log beside the saves, and holds them up only for the last few pages. The log
    /// starts afresh only after a pass that no commit overtook.
    pub async fn checkpoint(&self) -> Result<()> {
        for pool in [&self.checkpointer; PASSES].into_iter().chain([&self.writer]) {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await?;
        }
        Ok(())
    }
}
