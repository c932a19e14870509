//! What this device knows of the player whose games it has.

use leptos::prelude::*;

use super::api::{ApiError, Player};
use super::erasure::{self, Erasure};
use crate::browser::storage_area::StorageArea;

/// The player as the server last gave it.
const KEY: &str = "nonet.player.v1";

#[derive(Clone, Copy)]
pub struct PlayerState {
    erasure: Erasure,
    pub current: RwSignal<Player>,
    /// Something about syncing that the player must be told once.
    pub notice: RwSignal<Option<String>>,
    pub devices_changed: Trigger,
}

impl PlayerState {
    pub(super) fn new(erasure: Erasure) -> Self {
        Self {
            erasure,
            current: RwSignal::new(stored()),
            notice: RwSignal::new(erasure::take_report()),
            devices_changed: Trigger::new(),
        }
    }

    /// `None` until the server has made a player for this device.
    pub(super) fn id(self) -> Option<String> {
        self.current.read_untracked().id.clone()
    }

    pub(super) fn is_shared(self) -> bool {
        self.current.read_untracked().is_shared()
    }

    pub(super) fn set(self, player: Player) {
        if stored() != player && !self.erasure.has_begun() {
            StorageArea::Browser.write(KEY, &player);
        }
        if *self.current.read_untracked() != player {
            self.current.set(player);
        }
    }
}

pub(super) fn stored() -> Player {
    StorageArea::Browser.read(KEY).unwrap_or_default()
}

/// Makes a change that the player asked for. The stored player is removed first, so that no tab
/// reports the change as unexpected.
pub(super) async fn without_notice<T>(
    change: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    let before = stored();
    StorageArea::Browser.remove(KEY);
    change.await.inspect_err(|_| StorageArea::Browser.write(KEY, &before))
}
