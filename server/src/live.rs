//! The devices that are listening, and the news that reaches them as it is committed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use nonet_core::game::{Digest, Event, GameId};
use nonet_core::grid::Puzzle;
use serde::Serialize;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::error::{Error, Result};
use crate::identity::SecretHash;
use crate::limits;
use crate::store::PlayerId;

/// A listener that falls further behind than this is told to catch up instead.
const BACKLOG: usize = 16;

/// Events that take more bytes than this are left out of the news, and the device fetches them.
const NEWS_BYTES: usize = 16 << 10;

/// The text is JSON.
#[derive(Clone)]
pub enum News {
    Game(Arc<str>),
    Settings(Arc<str>),
    /// Anything may have changed.
    Devices,
    Revoked,
}

impl News {
    pub fn game(id: GameId, puzzle: &Puzzle, digest: Digest, events: &[Event]) -> Self {
        #[derive(Serialize)]
        struct Change<'a> {
            id: GameId,
            code: String,
            digest: Digest,
            events: &'a [Event],
        }
        let bytes: usize = events.iter().map(|event| event.json().len()).sum();
        let events = if bytes <= NEWS_BYTES { events } else { &[] };
        let change = Change { id, code: puzzle.code(), digest, events };
        Self::Game(serde_json::to_string(&change).expect("events are valid JSON").into())
    }
}

#[derive(Default)]
pub struct Live(Mutex<Lines>);

#[derive(Default)]
struct Lines {
    by_device: HashMap<SecretHash, Line>,
    by_player: HashMap<PlayerId, Vec<SecretHash>>,
    is_closed: bool,
}

/// The tabs of one device share a line. Dropping it ends their streams.
struct Line {
    player: PlayerId,
    sender: broadcast::Sender<News>,
    tabs: usize,
}

impl Live {
    pub fn listen(self: &Arc<Self>, device: SecretHash, player: PlayerId) -> Result<Listener> {
        let mut lines = self.lines();
        if lines.is_closed {
            return Err(Error::Stopping);
        }
        if lines.by_device.get(&device).is_some_and(|line| line.tabs >= limits::DEVICE_STREAMS) {
            return Err(Error::TooManyStreams);
        }
        let new = || Line { player, sender: broadcast::Sender::new(BACKLOG), tabs: 0 };
        let line = lines.remove(device).unwrap_or_else(new);
        let receiver = line.sender.subscribe();
        lines.insert(device, Line { tabs: line.tabs + 1, ..line });
        Ok(Listener { live: self.clone(), device, receiver })
    }

    /// Tells every device of the player. The news is made only if one is listening.
    pub fn tell(&self, player: PlayerId, news: impl FnOnce() -> News) {
        let lines = self.lines();
        if let Some(devices) = lines.by_player.get(&player) {
            let news = news();
            devices.iter().for_each(|device| lines.by_device[device].send(news.clone()));
        }
    }

    pub fn is_listening(&self, device: SecretHash) -> bool {
        self.lines().by_device.contains_key(&device)
    }

    /// From now on the device hears the news of this player, and no other.
    pub fn move_device(&self, device: SecretHash, player: PlayerId) {
        let mut lines = self.lines();
        if let Some(line) = lines.remove(device) {
            lines.insert(device, Line { player, ..line });
        }
    }

    pub fn revoke(&self, device: SecretHash) {
        self.lines().revoke(device);
    }

    pub fn revoke_all(&self, player: PlayerId) {
        let mut lines = self.lines();
        for device in lines.by_player.remove(&player).unwrap_or_default() {
            lines.revoke(device);
        }
    }

    /// Ends every stream, and takes no more.
    pub fn close(&self) {
        *self.lines() = Lines { is_closed: true, ..Lines::default() };
    }

    fn lines(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lines {
    fn insert(&mut self, device: SecretHash, line: Line) {
        self.by_player.entry(line.player).or_default().push(device);
        self.by_device.insert(device, line);
    }

    fn remove(&mut self, device: SecretHash) -> Option<Line> {
        let line = self.by_device.remove(&device)?;
        let mut others = self.by_player.remove(&line.player).unwrap_or_default();
        others.retain(|other| *other != device);
        if !others.is_empty() {
            self.by_player.insert(line.player, others);
        }
        Some(line)
    }

    fn revoke(&mut self, device: SecretHash) {
        if let Some(line) = self.remove(device) {
            line.send(News::Revoked);
        }
    }
}

impl Line {
    fn send(&self, news: News) {
        // This fails only when no tab is left to hear it.
        let _ = self.sender.send(news);
    }
}

/// One tab's place on its device's line.
pub struct Listener {
    live: Arc<Live>,
    device: SecretHash,
    receiver: broadcast::Receiver<News>,
}

impl Listener {
    /// Waits for news, or for the end of the stream.
    pub async fn next(&mut self) -> Option<News> {
        match self.receiver.recv().await {
            Ok(news) => Some(news),
            Err(RecvError::Lagged(_)) => Some(News::Devices),
            Err(RecvError::Closed) => None,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut lines = self.live.lines();
        if let Some(line) = lines.remove(self.device).filter(|line| line.tabs > 1) {
            lines.insert(self.device, Line { tabs: line.tabs - 1, ..line });
        }
    }
}
