//! A grow-only set of events, in replay order.

use serde::{Deserialize, Serialize, Serializer};

use super::{Actor, Digest, Event, EventId};

/// The events of one game, sorted by id. In JSON it is a list, which may come in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Event>")]
pub struct Log {
    events: Vec<Event>,
    digest: Digest,
}

impl Log {
    /// The events, in replay order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many events it holds.
    pub fn len(&self) -> usize {
        self.events.len()
    }

    /// Whether nothing has happened.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Whether it holds the event with this id.
    pub fn contains(&self, id: EventId) -> bool {
        self.position(id).is_some()
    }

    /// Set union. Returns the events that changed the log.
    pub fn merge(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<Event> {
        let is_news = |event: &Event| {
            self.position(event.id()).is_none_or(|known| rank(event) < rank(&self.events[known]))
        };
        let mut news: Vec<Event> = events.into_iter().filter(is_news).collect();
        settle(&mut news);
        let is_in_order = news.first().map(Event::id) > self.events.last().map(Event::id);
        self.events.extend(news.iter().cloned());
        if is_in_order {
            self.digest = news.iter().map(Event::id).fold(self.digest, Digest::with);
        } else if !news.is_empty() {
            *self = std::mem::take(&mut self.events).into();
        }
        news
    }

    /// Equal for two logs that hold the same events.
    pub fn digest(&self) -> Digest {
        self.digest
    }

    pub(super) fn position(&self, id: EventId) -> Option<usize> {
        self.events.binary_search_by_key(&id, Event::id).ok()
    }

    /// An unused id, after every event that leaves room for one.
    pub(super) fn next_id(&self, actor: Actor) -> EventId {
        let mut ids = self.events.iter().rev().filter_map(|event| event.id().successor(actor));
        ids.find(|&id| !self.contains(id)).unwrap_or(EventId { counter: 1, actor })
    }
}

/// No honest writer gives two events one id. If it happens, every copy must keep the same one.
fn rank(event: &Event) -> (EventId, &str) {
    (event.id(), event.json())
}

#[inline]
fn settle(events: &mut Vec<Event>) {
    events.sort_by(|a, b| rank(a).cmp(&rank(b)));
    events.dedup_by_key(|event| event.id());
}

impl From<Vec<Event>> for Log {
    #[inline]
    fn from(mut events: Vec<Event>) -> Self {
        settle(&mut events);
        let digest = events.iter().map(Event::id).fold(Digest::default(), Digest::with);
        Self { events, digest }
    }
}

impl FromIterator<Event> for Log {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        Vec::from_iter(events).into()
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.events.serialize(serializer)
    }
}
