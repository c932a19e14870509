//! A copy of the database as it was at one moment, made while a server may be writing to it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::database::{options, without_sources};

/// Writes a checked copy to `target`, which appears whole or not at all. It migrates nothing.
pub async fn back_up(database: &Path, target: &Path) -> Result<()> {
    ensure!(database.is_file(), "there is no database at {}", database.display());
    ensure!(!target.exists(), "{} exists, and a backup never overwrites", target.display());
    let written = write(database, &std::path::absolute(target)?).await;
    written
        .with_context(|| format!("cannot back up {} to {}", database.display(), target.display()))
}

async fn write(database: &Path, target: &Path) -> Result<()> {
    let folder = target.parent().context("that is not the path of a file")?;
    std::fs::create_dir_all(folder)?;
    let draft = NamedTempFile::with_prefix_in(".nonet-backup-", folder)?;
    let name = draft.path().to_str().context("the path is not UTF-8")?;

    let mut source = options(database).connect().await.map_err(without_sources)?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(&mut source).await.map_err(without_sources)?;
    source.close().await?;

    let mut copy =
        options(draft.path()).read_only(true).connect().await.map_err(without_sources)?;
    let report = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut copy).await;
    let report: String = report.map_err(without_sources)?;
    copy.close().await?;
    ensure!(report == "ok", "the copy fails its integrity check: {report}");

    draft.as_file().sync_all()?;
    draft.persist_noclobber(target)?;
    #[cfg(unix)]
    std::fs::File::open(folder)?.sync_all()?;
    Ok(())
}
