//! The puzzles that were made ahead of time.

use anyhow::Context;
use nonet_core::analyse::Symmetry;
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;

use super::database::Store;
use crate::error::Result;

/// A level and symmetry that are kept in stock.
#[derive(Clone, Copy)]
pub struct StockKind {
    pub level: Level,
    pub symmetry: Symmetry,
}

impl Store {
    pub async fn stock_count(&self, kind: StockKind) -> Result<usize> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM stock WHERE level = ? AND symmetry = ?");
        let query = query.bind(kind.level.id()).bind(kind.symmetry.id());
        let count: u32 = query.fetch_one(&self.readers).await?;
        Ok(count as usize)
    }

    pub async fn add_to_stock(&self, kind: StockKind, puzzle: &Puzzle) -> Result<()> {
        let query = sqlx::query("INSERT INTO stock (level, symmetry, code) VALUES (?, ?, ?)");
        let query = query.bind(kind.level.id()).bind(kind.symmetry.id()).bind(puzzle.code());
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes the oldest puzzle of this kind and returns it, so nobody else can get it.
    pub async fn take_from_stock(&self, kind: StockKind) -> Result<Option<Puzzle>> {
        let mut db = self.write().await?;
        let query = sqlx::query_scalar(
            "DELETE FROM stock WHERE id = (SELECT min(id) FROM stock WHERE level = ? AND symmetry = ?)
             RETURNING code",
        );
        let query = query.bind(kind.level.id()).bind(kind.symmetry.id());
        let code: Option<String> = query.fetch_optional(&mut *db).await?;
        db.commit().await?;
        let puzzle = code.map(|code| Puzzle::from_code(&code)).transpose();
        Ok(puzzle.context("the stock holds a damaged puzzle")?)
    }
}
