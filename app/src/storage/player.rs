//! Whose games these are: joining a player, being cut off from one, and erasing everything.

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_core::game::sync::Syncer;

use super::api::{self, ApiError, Fault, Joined, Player};
use super::{Library, tabs};
use crate::browser::local::Shelf;

/// The player as the server last gave it.
const KEY: &str = "nonet.player.v1";
/// What the page that loads after an erasure tells the player.
const ERASED_KEY: &str = "nonet.erased.v1";
/// A hash of the code that this tab last tried, and the player that the device had then.
const JOINING_KEY: &str = "nonet.joining.v1";
/// After linking, the page goes on without the first games if they take longer than this.
const FIRST_GAMES_WAIT_MS: u32 = 10_000;

pub(super) fn remembered() -> Player {
    Shelf::Browser.read(KEY).unwrap_or_default()
}

pub(super) fn take_word_of_erasure() -> Option<String> {
    Shelf::Tab.read(ERASED_KEY).inspect(|_| Shelf::Tab.remove(ERASED_KEY))
}

impl Library {
    /// Links this device by a pairing code or a recovery key, and waits for the newest games.
    /// Returns the game that was open on the device that made the code.
    pub async fn join(self, secret: &str, brings_all: bool) -> Result<Option<GameId>, ApiError> {
        let attempt = GameId::named(secret);
        let now = self.player.get_untracked();
        let joined = match Shelf::Tab.read::<(GameId, Option<String>)>(JOINING_KEY) {
            // The code was spent by a try whose answer was lost, as to a reload.
            Some((tried, before)) if tried == attempt && now.devices > 1 && now.id != before => {
                Joined { player: now, game: None }
            }
            _ => {
                Shelf::Tab.write(JOINING_KEY, &(attempt, now.id));
                without_notice(api::claim(secret, brings_all)).await?
            }
        };
        Shelf::Tab.remove(JOINING_KEY);
        self.meet(joined.player);
        self.start_again(joined.game);
        self.wait_until(Syncer::has_first_games, FIRST_GAMES_WAIT_MS).await;
        Ok(joined.game)
    }

    /// Cuts off one of the player's devices, which may be this one.
    pub async fn unlink(self, device: &str) -> Result<(), ApiError> {
        without_notice(api::unlink(device)).await?;
        self.catch_up();
        self.devices_changed.notify();
        Ok(())
    }

    /// Goes on after being unlinked: the games here are uploaded as a new player's.
    pub async fn keep_as_new_player(self) -> Result<(), ApiError> {
        api::reset_device().await?;
        self.meet(Player::default());
        self.start_again(None);
        Ok(())
    }

    /// Erases all that this browser holds, in every tab, and starts afresh.
    pub async fn erase_here(self) -> Result<(), String> {
        self.erase("This browser's copy of the games is erased. Nothing was deleted elsewhere.")
            .await
    }

    /// Deletes the player from the server, and only then from this browser.
    pub async fn delete_everything(self) -> Result<(), String> {
        match self.ask_for_player().await {
            Ok(Player { id: Some(_), .. }) => {}
            Ok(_) | Err(ApiError { kind: Fault::NoCookie, .. }) => {
                let done = "Your data is deleted from this browser. The server does not know this \
                            device, so nothing was deleted there.";
                return self.erase(done).await;
            }
            Err(error) => return Err(self.not_deleted(error)),
        }
        self.stream.set_value(None);
        match api::delete_player().await {
            Ok(()) => {
                self.erase("Your data is deleted, from the server and from this browser.").await
            }
            Err(ApiError { kind: Fault::Unreachable, .. }) => {
                self.catch_up();
                Err("The server did not answer, so it may not have deleted anything. This browser \
                     still has your games. Try again."
                    .to_owned())
            }
            Err(error) => Err(self.not_deleted(error)),
        }
    }

    pub(super) fn leave_erased(self, done: &str) {
        self.stop_storing();
        Shelf::Tab.clear();
        Shelf::Tab.write(ERASED_KEY, &done);
        let _ = window().location().replace("/");
    }

    /// Asks the server whose device this is, and says so if the answer is a surprise.
    pub async fn ask_for_player(self) -> Result<Player, ApiError> {
        let before = remembered();
        let player = api::player().await?;
        let meanwhile = remembered();
        if meanwhile == before
            && let Some(news) = surprise(&before, &player)
        {
            self.notice.set(Some(news.to_owned()));
        }
        // The device may have been linked while this answer was on its way.
        let is_outdated = meanwhile.id.is_some() && meanwhile.id != before.id;
        self.meet(if is_outdated { meanwhile } else { player.clone() });
        Ok(player)
    }

    fn not_deleted(self, error: ApiError) -> String {
        self.catch_up();
        match error.kind {
            Fault::Revoked => {
                "Nothing was deleted. This device is unlinked, so only a device that \
                               is still linked, or the recovery key, can reach the server's copy."
                    .to_owned()
            }
            _ => format!("Nothing was deleted. {}", error.message),
        }
    }

    async fn erase(self, done: &str) -> Result<(), String> {
        self.clear().await?;
        Shelf::Browser.clear();
        // If this fails the token stays revoked, and the question comes again with nothing at stake.
        let _ = api::reset_device().await;
        self.tell_tabs(tabs::ERASED, "null");
        self.leave_erased(done);
        Ok(())
    }

    fn start_again(self, first_game: Option<GameId>) {
        self.stream.set_value(None);
        self.tell_tabs(tabs::RESET, "null");
        self.tell_syncer(|syncer| syncer.restart(first_game));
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

/// Makes a change that the player asked for, and that no tab is to report as a surprise.
async fn without_notice<T>(
    change: impl Future<Output = Result<T, ApiError>>,
) -> Result<T, ApiError> {
    let before = remembered();
    Shelf::Browser.remove(KEY);
    change.await.inspect_err(|_| Shelf::Browser.write(KEY, &before))
}

fn surprise(before: &Player, now: &Player) -> Option<&'static str> {
    if !before.is_shared() {
        None
    } else if before.id == now.id {
        (now.devices < before.devices).then_some(
            "One of your devices is no longer linked, so its moves will not reach this one.",
        )
    } else if now.is_shared() {
        Some("Another of your devices was linked to more games, and brought this one along.")
    } else {
        Some(
            "The server no longer knew this device, so its games are saved there anew. \
             Link your devices again, and make a new recovery key if you had one.",
        )
    }
}
