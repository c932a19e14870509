//! The puzzles that were made ahead of time.

use anyhow::Context;
use nonet_core::grid::Puzzle;

use super::Store;
use crate::error::Result;
use crate::stock::Shelf;

impl Store {
    pub async fn stock_count(&self, shelf: Shelf) -> Result<usize> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM stock WHERE level = ? AND symmetry = ?");
        let query = query.bind(shelf.level.id()).bind(shelf.symmetry.id());
        let count: u32 = query.fetch_one(&self.readers).await?;
        Ok(count as usize)
    }

    pub async fn add_to_stock(&self, shelf: Shelf, puzzle: &Puzzle) -> Result<()> {
        let query = sqlx::query("INSERT INTO stock (level, symmetry, code) VALUES (?, ?, ?)");
        let query = query.bind(shelf.level.id()).bind(shelf.symmetry.id()).bind(puzzle.code());
        query.execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes the shelf's oldest puzzle and returns it, so nobody else can get it.
    pub async fn take_from_stock(&self, shelf: Shelf) -> Result<Option<Puzzle>> {
        let mut db = self.write().await?;
        let query = sqlx::query_scalar(
            "DELETE FROM stock WHERE id = (SELECT min(id) FROM stock WHERE level = ? AND symmetry = ?)
             RETURNING code",
        );
        let query = query.bind(shelf.level.id()).bind(shelf.symmetry.id());
        let code: Option<String> = query.fetch_optional(&mut *db).await?;
        db.commit().await?;
        let puzzle = code.map(|code| Puzzle::from_code(&code)).transpose();
        Ok(puzzle.context("the stock holds a damaged puzzle")?)
    }
}
