//! The ids of games, events and their writers, and the digests of logs. In JSON they are strings.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Why some text is not an id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct IdError(&'static str);

/// A game's random id: 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u128);

impl GameId {
    /// The id made of these random bits.
    pub const fn new(random: u128) -> Self {
        Self(random)
    }

    /// The id that every device makes of this text, so that they agree on a game without meeting.
    pub fn named(text: &str) -> Self {
        let half = |seed: u64| u128::from(text.bytes().map(u64::from).fold(seed, mix));
        Self(half(1) << 64 | half(2))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        hexadecimal(text, 32).map(Self).ok_or(IdError("a game's id is 32 hexadecimal digits"))
    }
}

/// Who writes events: a random id, made anew for each page load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Actor(u64);

impl Actor {
    /// The actor made of these random bits.
    pub const fn new(random: u64) -> Self {
        Self(random)
    }
}

impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Actor {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let bits = hexadecimal(text, 16).ok_or(IdError("an actor is 16 hexadecimal digits"))?;
        Ok(Self(bits as u64))
    }
}

/// An event's place in replay, written `12-00000000000000ab`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EventId {
    /// One more than the highest counter that the actor had seen.
    pub counter: u32,
    /// Breaks ties between devices.
    pub actor: Actor,
}

impl EventId {
    /// An id that comes after this one, for the actor to write under, if there is room for one.
    ///
    /// No game is played up to the last counter, but a damaged file can hold it. From there ids go
    /// on in their second half, by random strides, so that two devices do not choose the same.
    pub(super) fn successor(self, actor: Actor) -> Option<Self> {
        if let Some(counter) = self.counter.checked_add(1) {
            return Some(Self { counter, actor });
        }
        let stride = 1 + (mix(self.actor.0, actor.0) >> 32);
        Some(Self { actor: Actor(self.actor.0.checked_add(stride)?), ..self })
    }

    fn fingerprint(self) -> u64 {
        mix(self.actor.0, self.counter.into())
    }
}

/// Well-mixed bits, the same on every machine.
fn mix(first: u64, second: u64) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(first) ^ second))
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.counter, self.actor)
    }
}

impl FromStr for EventId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let id = text.split_once('-').and_then(|(counter, actor)| {
            Some(Self { counter: counter.parse().ok()?, actor: actor.parse().ok()? })
        });
        id.ok_or(IdError("an event's id is a counter, a dash and 16 hexadecimal digits"))
    }
}

/// A short summary of which events a log holds: 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(u64);

impl Digest {
    /// The digest of the same log with one more event. The order of adding does not matter.
    pub fn with(self, id: EventId) -> Self {
        Self(self.0.wrapping_add(id.fingerprint()))
    }

    /// The digest of the same log without one of its events.
    pub(super) fn without(self, id: EventId) -> Self {
        Self(self.0.wrapping_sub(id.fingerprint()))
    }

    /// One digest for all of a player's games, in any order. A game with no events does not count.
    pub fn of_games(games: impl IntoIterator<Item = (GameId, Self)>) -> Self {
        let played = games.into_iter().filter(|&(_, digest)| digest != Self::default());
        let fingerprints =
            played.map(|(GameId(id), digest)| mix(mix((id >> 64) as u64, id as u64), digest.0));
        Self(fingerprints.fold(0, u64::wrapping_add))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let bits = hexadecimal(text, 16).ok_or(IdError("a digest is 16 hexadecimal digits"))?;
        Ok(Self(bits as u64))
    }
}

fn hexadecimal(text: &str, length: usize) -> Option<u128> {
    let is_well_formed = text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_well_formed { u128::from_str_radix(text, 16).ok() } else { None }
}

/// Lets serde go through `Display` and `FromStr`.
macro_rules! string_form {
    ($id:ty) => {
        impl TryFrom<String> for $id {
            type Error = IdError;

            fn try_from(text: String) -> Result<Self, IdError> {
                text.parse()
            }
        }

        impl From<$id> for String {
            fn from(id: $id) -> Self {
                id.to_string()
            }
        }
    };
}

string_form!(GameId);
string_form!(Actor);
string_form!(EventId);
string_form!(Digest);
