//! Where games live: in memory, in IndexedDB, and on the server.

pub mod api;
mod card;
mod database;
mod library;
mod sync;

pub use card::Card;
pub use library::{Library, SharedGame};
pub use sync::SyncState;
