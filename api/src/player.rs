//! A player, their devices and their data.

use nonet_core::collection::Collection;
use nonet_core::game::{Game, Preferences};
use serde::{Deserialize, Serialize};

// The page also keeps this in browser storage, where a key may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Player {
    /// The player's id, or null before the device's first save.
    #[serde(rename = "player")]
    pub id: Option<String>,
    /// How many devices share the games. It is 0 without a player.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub devices: u32,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(required))]
    pub has_recovery_key: bool,
}

impl Player {
    /// Whether moves may come from another device.
    pub fn is_shared(&self) -> bool {
        self.devices > 1 || self.has_recovery_key
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DeviceList {
    /// The first linked comes first.
    pub devices: Vec<Device>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(as = ListedDevice))]
pub struct Device {
    /// What unlinks it. It grants nothing.
    pub id: String,
    #[cfg_attr(feature = "schema", schema(example = "Firefox on Android"))]
    pub name: String,
    /// In seconds since 1970.
    pub linked_at: u64,
    /// In seconds since 1970, to within five minutes.
    pub seen_at: u64,
    /// Whether it is the device that asks.
    pub is_this: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Settings {
    pub settings: Preferences,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct CollectionList {
    /// The oldest comes first.
    pub collections: Vec<Collection>,
}

/// A Nonet save file, with the rest of the player's data after the games.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Export {
    /// Always `nonet-save`.
    pub format: String,
    pub version: u32,
    pub games: Vec<Game>,
    /// The player's id.
    pub player: String,
    pub settings: Preferences,
    pub devices: Vec<Device>,
    /// Those that are not deleted, with their puzzles.
    pub collections: Vec<Collection>,
}
