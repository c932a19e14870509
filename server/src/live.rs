//! The devices that are listening, and the changes that are sent to them once committed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nonet_core::game::{Digest, Event, GameId};
use nonet_core::grid::Puzzle;
use serde::Serialize;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::error::{Error, Result};
use crate::identity::{PlayerId, SecretHash};
use crate::limits;

/// A listener that falls further behind than this is told to catch up instead.
const BACKLOG: usize = 16;

/// Events that take more bytes than this are left out of a change, and the device fetches them.
const MOST_EVENT_BYTES: usize = 16 << 10;

/// A change to a player's data. The text is JSON.
#[derive(Clone)]
pub enum Change {
    Game {
        json: Arc<str>,
        rules_generation: u32,
    },
    Settings(Arc<str>),
    /// Anything may have changed.
    Devices,
    Revoked,
}

impl Change {
    pub fn game(id: GameId, puzzle: &Puzzle, digest: Digest, events: &[Event]) -> Self {
        #[derive(Serialize)]
        struct GameJson<'a> {
            id: GameId,
            code: String,
            digest: Digest,
            events: &'a [Event],
        }
        let bytes: usize = events.iter().map(|event| event.json().len()).sum();
        let events = if bytes <= MOST_EVENT_BYTES { events } else { &[] };
        let json = GameJson { id, code: puzzle.code(), digest, events };
        let json = serde_json::to_string(&json).expect("events are valid JSON").into();
        Self::Game { json, rules_generation: puzzle.rules().generation() }
    }
}

#[derive(Default)]
pub struct Subscribers(Mutex<Channels>);

#[derive(Default)]
struct Channels {
    by_device: HashMap<SecretHash, Channel>,
    by_player: HashMap<PlayerId, Vec<SecretHash>>,
    is_closed: bool,
}

/// The channel that the tabs of one device share. Dropping it ends their streams.
struct Channel {
    player: PlayerId,
    sender: broadcast::Sender<Change>,
    tabs: usize,
}

impl Subscribers {
    pub fn listen(self: &Arc<Self>, device: SecretHash, player: PlayerId) -> Result<Listener> {
        let mut channels = self.channels();
        if channels.is_closed {
            return Err(Error::Stopping);
        }
        if channels
            .by_device
            .get(&device)
            .is_some_and(|channel| channel.tabs >= limits::DEVICE_STREAMS)
        {
            return Err(Error::TooManyStreams);
        }
        let new = || Channel { player, sender: broadcast::Sender::new(BACKLOG), tabs: 0 };
        let channel = channels.remove(device).unwrap_or_else(new);
        let receiver = channel.sender.subscribe();
        channels.insert(device, Channel { tabs: channel.tabs + 1, ..channel });
        Ok(Listener { live: self.clone(), device, receiver })
    }

    /// Sends a change to every device of the player. It is made only if one is listening.
    pub fn notify(&self, player: PlayerId, change: impl FnOnce() -> Change) {
        let channels = self.channels();
        if let Some(devices) = channels.by_player.get(&player) {
            let change = change();
            devices.iter().for_each(|device| channels.by_device[device].send(change.clone()));
        }
    }

    pub fn is_listening(&self, device: SecretHash) -> bool {
        self.channels().by_device.contains_key(&device)
    }

    /// From now on the device gets the changes of this player, and no other.
    pub fn move_device(&self, device: SecretHash, player: PlayerId) {
        let mut channels = self.channels();
        if let Some(channel) = channels.remove(device) {
            channels.insert(device, Channel { player, ..channel });
        }
    }

    pub fn revoke(&self, device: SecretHash) {
        self.channels().revoke(device);
    }

    pub fn revoke_all(&self, player: PlayerId) {
        let mut channels = self.channels();
        for device in channels.by_player.remove(&player).unwrap_or_default() {
            channels.revoke(device);
        }
    }

    /// Ends every stream, and takes no more.
    pub fn close(&self) {
        *self.channels() = Channels { is_closed: true, ..Channels::default() };
    }

    fn channels(&self) -> MutexGuard<'_, Channels> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Channels {
    fn insert(&mut self, device: SecretHash, channel: Channel) {
        self.by_player.entry(channel.player).or_default().push(device);
        self.by_device.insert(device, channel);
    }

    fn remove(&mut self, device: SecretHash) -> Option<Channel> {
        let channel = self.by_device.remove(&device)?;
        let mut others = self.by_player.remove(&channel.player).unwrap_or_default();
        others.retain(|other| *other != device);
        if !others.is_empty() {
            self.by_player.insert(channel.player, others);
        }
        Some(channel)
    }

    fn revoke(&mut self, device: SecretHash) {
        if let Some(channel) = self.remove(device) {
            channel.send(Change::Revoked);
        }
    }
}

impl Channel {
    fn send(&self, change: Change) {
        // This fails only when no tab is left to hear it.
        let _ = self.sender.send(change);
    }
}

/// One tab's end of its device's channel.
pub struct Listener {
    live: Arc<Subscribers>,
    device: SecretHash,
    receiver: broadcast::Receiver<Change>,
}

impl Listener {
    /// Waits for a change, or for the end of the stream. Games with rules of a later generation than
    /// `readable` are passed over here, since the tabs of one device may differ in version.
    pub async fn next(&mut self, readable: u32) -> Option<Change> {
        loop {
            match self.receiver.recv().await {
                Ok(Change::Game { rules_generation, .. }) if rules_generation > readable => {}
                Ok(change) => return Some(change),
                Err(RecvError::Lagged(_)) => return Some(Change::Devices),
                Err(RecvError::Closed) => return None,
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut channels = self.live.channels();
        if let Some(channel) = channels.remove(self.device).filter(|channel| channel.tabs > 1) {
            channels.insert(self.device, Channel { tabs: channel.tabs - 1, ..channel });
        }
    }
}
