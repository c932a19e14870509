//! The SQLite database. All SQL is in this folder.

mod backup;
mod checkpoints;
mod checks;
mod collections;
mod copying;
mod daily;
mod database;
mod devices;
mod games;
mod json;
mod pairing;
mod players;
mod quotas;
mod saves;
mod settings;
mod stock;
mod union;

pub use backup::back_up;
pub use daily::{DailyPuzzle, Series};
pub use database::Store;
pub use devices::LinkedDevice;
pub use games::{GameSummary, Saved};
pub use players::Player;
pub use saves::Save;
pub use settings::check_brackets;
pub use stock::StockKind;
