//! The daily puzzles.

use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::record::Date;

use super::database::Store;
use crate::error::Result;

/// A run of daily puzzles, with a table and a first day of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Classic,
    Variant,
}

/// A statement with the series' table between its two parts.
macro_rules! on_table {
    ($before:literal, $series:expr, $after:literal) => {
        match $series {
            Series::Classic => concat!($before, " daily ", $after),
            Series::Variant => concat!($before, " daily_variants ", $after),
        }
    };
}

#[derive(sqlx::FromRow)]
pub struct DailyPuzzle {
    #[sqlx(try_from = "String")]
    pub date: Date,
    #[sqlx(try_from = "String")]
    level: StoredLevel,
    pub code: String,
}

impl DailyPuzzle {
    pub fn level(&self) -> Level {
        self.level.0
    }
}

struct StoredLevel(Level);

impl TryFrom<String> for StoredLevel {
    type Error = <Level as std::str::FromStr>::Err;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        id.parse().map(Self)
    }
}

impl Store {
    /// The puzzles of these days, both included, by date and then by level.
    pub async fn daily_puzzles(
        &self,
        series: Series,
        from: Date,
        to: Date,
    ) -> Result<Vec<DailyPuzzle>> {
        let query =
            sqlx::query_as(on_table!("SELECT * FROM", series, "WHERE date BETWEEN ? AND ?"));
        let query = query.bind(from.to_string()).bind(to.to_string());
        let mut puzzles: Vec<DailyPuzzle> = query.fetch_all(&self.readers).await?;
        puzzles.sort_by_key(|puzzle| (puzzle.date, puzzle.level()));
        Ok(puzzles)
    }

    /// The earliest day that has a puzzle.
    pub async fn first_day(&self, series: Series) -> Result<Option<Date>> {
        let query = sqlx::query_as(on_table!("SELECT * FROM", series, "ORDER BY date LIMIT 1"));
        let first: Option<DailyPuzzle> = query.fetch_optional(&self.readers).await?;
        Ok(first.map(|puzzle| puzzle.date))
    }

    /// A puzzle that is already there stays.
    pub async fn add_daily_puzzle(
        &self,
        series: Series,
        date: Date,
        level: Level,
        puzzle: &Puzzle,
    ) -> Result<()> {
        let insert =
            on_table!("INSERT OR IGNORE INTO", series, "(date, level, code) VALUES (?, ?, ?)");
        let query = sqlx::query(insert).bind(date.to_string()).bind(level.id()).bind(puzzle.code());
        query.execute(&self.writer).await?;
        Ok(())
    }
}
