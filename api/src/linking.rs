//! Linking a device to a player, by a pairing code or a recovery key.

use nonet_core::game::GameId;
use serde::{Deserialize, Serialize};

use crate::player::Player;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Pairing {
    /// It works once.
    #[cfg_attr(feature = "schema", schema(example = "ABCD-2345"))]
    pub code: String,
    /// The page that offers to link the device that opens it.
    pub url: String,
    /// In seconds.
    pub expires_in: u32,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Claim {
    /// In any case, with or without the dash.
    #[cfg_attr(feature = "schema", schema(example = "ABCD-2345"))]
    pub code: String,
    /// Whether the other devices and the recovery keys of this device's player move too.
    #[serde(default)]
    pub bring_all: bool,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Claimed {
    #[serde(flatten)]
    pub player: Player,
    /// The game that was open on the device that made the code, if it named one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RecoveryKey {
    /// It may be typed in any case, with or without the dashes.
    #[cfg_attr(feature = "schema", schema(example = "ABCDE-FGHJK-MNPQR-STUVW-23456"))]
    pub key: String,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct KeyClaim {
    /// In any case, with or without the dashes.
    #[cfg_attr(feature = "schema", schema(example = "ABCDE-FGHJK-MNPQR-STUVW-23456"))]
    pub key: String,
    /// Whether the other devices and the recovery keys of this device's player move too.
    #[serde(default)]
    pub bring_all: bool,
}
