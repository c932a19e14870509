//! Where games live: in memory, in IndexedDB, and on the server.

pub mod api;
mod card;
mod database;
pub mod drills;
mod export;
mod library;
mod live;
mod persistence;
mod player;
mod preferences;
mod request;
mod sync;
mod tabs;
mod writing;

pub use card::Card;
pub use export::Export;
pub use library::{Arrival, Library, SharedGame};
pub use nonet_core::game::sync::State as SyncState;
