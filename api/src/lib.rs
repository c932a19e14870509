//! The requests and replies that the page and the server share.
//!
//! Games, their syncing and the classic daily puzzles travel as `nonet-core`'s own types. The doc comments
//! of both become the descriptions in the OpenAPI document, so write them for a reader of JSON.

mod daily;
mod failure;
mod linking;
mod player;
mod puzzle;

pub use daily::{DailyVariant, DailyVariants};
pub use failure::{Cause, Failure};
pub use linking::{Claim, Claimed, KeyClaim, Pairing, RecoveryKey};
pub use player::{CollectionList, Device, DeviceList, Export, Player, Settings};
pub use puzzle::{NearestPuzzle, NewPuzzle};

/// The cookie in which the page keeps the player's language, for the first HTML of the next visit.
pub const LANGUAGE_COOKIE: &str = "nonet_language";
