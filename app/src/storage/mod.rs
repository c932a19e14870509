//! Where games live: in memory, in IndexedDB, and on the server.

pub mod api;
mod card;
mod database;
pub mod drills;
mod library;
mod live;
mod player;
mod preferences;
mod sync;
mod tabs;

pub use card::Card;
pub use library::{Library, SharedGame};
pub use sync::SyncState;
