//! What `/healthz` asks of the database.

use super::database::Store;
use crate::error::{Error, Result};

/// A larger file is not read through: the write-ahead log could not be folded in meanwhile.
const MOST_CHECKED_BYTES: i64 = 1 << 30;

impl Store {
    /// Fails unless the file can be opened afresh, and a write can be committed.
    pub async fn check_access(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM players LIMIT 1").fetch_optional(&self.uncached_readers).await?;
        let mut db = self.write().await?;
        sqlx::query("UPDATE health_checks SET count = count + 1").execute(&mut *db).await?;
        Ok(db.commit().await?)
    }

    /// Reads every page, and fails if one is damaged. It gives `None` if the file is too large, or
    /// cannot be read for a cause that [`Self::check_access`] reports.
    pub async fn check_integrity(&self) -> Option<Result<()>> {
        if self.bytes().await.is_ok_and(|bytes| bytes > MOST_CHECKED_BYTES) {
            return None;
        }
        let query = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)");
        let damage = match query.fetch_one(&self.uncached_readers).await.map_err(Error::from) {
            Ok(report) if report == "ok" => return Some(Ok(())),
            Ok(report) => report,
            Err(error) if error.is_sqlite_corruption() => format!("{error:?}"),
            Err(_) => return None,
        };
        tracing::error!(damage, "the database is damaged");
        Some(Err(Error::Damaged))
    }
}
