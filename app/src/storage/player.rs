//! Whose games these are: joining a player, being cut off from one, and erasing everything.

use leptos::prelude::*;

use super::api::{self, ApiError, Fault, Player};
use super::{Library, SyncState, tabs};
use crate::browser::local::Shelf;

/// The player as the server last gave it.
const KEY: &str = "nonet.player.v1";
/// A pairing code has this many symbols, and a recovery key has many more.
const LONGEST_CODE: usize = 12;

pub(super) fn remembered() -> Player {
    Shelf::Browser.read(KEY).unwrap_or_default()
}

impl Library {
    /// Links this device by a pairing code or a recovery key, and fetches the player's games.
    pub async fn join(self, secret: &str) -> Result<(), ApiError> {
        // The change of player that follows is no surprise, to this tab or any other.
        let before = remembered();
        Shelf::Browser.remove(KEY);
        let joined = match secret.chars().filter(|c| c.is_alphanumeric()).count() {
            ..=LONGEST_CODE => api::claim_pairing(secret).await,
            _ => api::claim_recovery(secret).await,
        };
        self.meet(joined.inspect_err(|_| Shelf::Browser.write(KEY, &before))?);
        self.stream.set_value(None);
        self.tell_tabs(tabs::RESET, "null");
        self.catch_up().await;
        Ok(())
    }

    /// Goes on after being unlinked: the games here are uploaded as a new player's.
    pub async fn keep_as_new_player(self) -> Result<(), ApiError> {
        api::reset_device().await?;
        Shelf::Browser.remove(KEY);
        self.player.set(Player::default());
        self.set_state(SyncState::Sending);
        self.tell_tabs(tabs::RESET, "null");
        self.catch_up().await;
        Ok(())
    }

    /// Erases all that this browser holds, in every tab, and starts afresh.
    pub async fn erase_here(self) -> Result<(), String> {
        self.clear().await?;
        Shelf::Browser.clear();
        // If this fails the token stays revoked, and the question comes again with nothing at stake.
        let _ = api::reset_device().await;
        self.tell_tabs(tabs::ERASED, "null");
        self.leave_erased();
        Ok(())
    }

    /// Deletes the player from the server, and only then from this browser.
    pub async fn delete_everything(self) -> Result<(), String> {
        let deleting = async {
            if self.has_player().await? {
                self.stream.set_value(None);
                api::delete_player().await?;
            }
            Ok::<(), ApiError>(())
        };
        match deleting.await {
            Err(error) if error.kind != Fault::Revoked => {
                Err(format!("Nothing was deleted. {}", error.message))
            }
            _ => self.erase_here().await,
        }
    }

    pub(super) fn leave_erased(self) {
        self.stop_storing();
        Shelf::Tab.clear();
        let _ = window().location().replace("/");
    }

    /// Asks the server whose device this is, and says so if the answer is a surprise.
    pub(super) async fn has_player(self) -> Result<bool, ApiError> {
        let before = remembered();
        let player = api::player().await?;
        let has_player = player.id.is_some();
        if before.is_shared() && before.id != player.id && before == remembered() {
            self.notice.set(Some(
                "The server no longer knew this device, so its games are saved there anew. \
                 Link your devices again, and make a new recovery key if you had one."
                    .to_owned(),
            ));
        }
        self.meet(player);
        Ok(has_player)
    }

    fn meet(self, player: Player) {
        if remembered() != player && !self.is_erased() {
            Shelf::Browser.write(KEY, &player);
        }
        if *self.player.read_untracked() != player {
            self.player.set(player);
        }
        self.tend_stream();
    }
}
