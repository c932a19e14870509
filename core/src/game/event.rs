//! Events, and their stored form.
//!
//! An event is `{"id", "at", "played", "action"}`. The format is versioned by kind: a new meaning
//! takes a new kind of action, and an action that this version cannot read is kept unchanged.

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::{Board, Change, Combination, EventId};
use crate::excerpt::excerpt;
use crate::grid::Candidate;

/// One thing that happened in a game. It never changes, and is cheap to clone.
#[derive(Clone, Debug)]
pub struct Event(Arc<EventData>);

#[derive(Debug)]
struct EventData {
    id: EventId,
    moment: Moment,
    action: Action,
    json: Box<RawValue>,
}

/// When an event happened, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// The writer's wall clock, since 1970. It may be wrong, and is only ever displayed.
    pub at: u64,
    /// The play time since the writer last wrote or received an event.
    pub played: u32,
}

/// What an event does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// One gesture.
    Edit {
        /// Its effects, in order.
        changes: Vec<Change>,
        /// Set when the player did not write them by hand.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    /// Strikes out and restores combinations of cages. Undo and redo treat it as an edit.
    Combinations {
        /// Those that are now struck out.
        strike: Vec<Combination>,
        /// Those that no longer are.
        restore: Vec<Combination>,
        /// Whether it is one gesture with the edit before it.
        joins_edit: bool,
    },
    /// Switches these edits off.
    Undo(Vec<EventId>),
    /// Switches these edits back on.
    Redo(Vec<EventId>),
    /// Only carries play time, when the player pauses or leaves.
    Time,
    /// The player asked for a hint.
    Hint,
    /// A hint gave its whole reason for ruling out these candidates.
    Taught(Vec<Candidate>),
    /// The player said whether their notes list every candidate of the cells that have any.
    NotesComplete(bool),
    /// The player had the board checked.
    Check,
    /// A board to come back to.
    Checkpoint {
        /// What the player called it.
        name: String,
        /// The board at that time.
        board: Board,
    },
    /// Takes a checkpoint off the list.
    DropCheckpoint(EventId),
    /// A device saw the puzzle solved.
    Finish(Finish),
    /// Hides the game, until a move arrives that is not among those seen.
    Delete {
        /// The moves that the deleting device had seen, in order.
        seen: Vec<EventId>,
    },
    /// Takes back a deletion.
    Restore,
    /// Written by a newer version. It is kept and passed on, and replay skips it.
    Unknown,
}

impl Action {
    /// An edit that the player made by hand.
    pub fn edit(changes: Vec<Change>) -> Self {
        Self::Edit { changes, cause: None }
    }

    /// Whether it shows that the player still wants the game.
    pub fn is_move(&self) -> bool {
        !matches!(self, Self::Time | Self::Finish(_) | Self::Delete { .. })
    }
}

/// What made an edit on the player's behalf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// A hint was applied, or the trivial end of the game was filled in.
    Hint,
    /// A cell's answer was revealed.
    Reveal,
    /// Candidates were written into the notes.
    Fill,
    /// A restart, or a return to a checkpoint or to before a mistake.
    Return,
    /// A position from a file or a link.
    Import,
}

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// The solved grid, as a line.
    pub board: String,
    /// The play time, in milliseconds.
    pub time: u64,
    /// The player's calendar date, as `YYYY-MM-DD`.
    pub date: String,
}

#[derive(Serialize, Deserialize)]
struct Envelope<A> {
    id: EventId,
    at: u64,
    played: u32,
    action: A,
}

impl Event {
    #[inline]
    pub(super) fn new(id: EventId, moment: Moment, action: Action) -> Self {
        let envelope = Envelope { id, at: moment.at, played: moment.played, action: &action };
        let json = serde_json::value::to_raw_value(&envelope).expect("every action is valid JSON");
        Self(Arc::new(EventData { id, moment, action, json }))
    }

    #[inline]
    fn from_json(json: Box<RawValue>) -> serde_json::Result<Self> {
        let Envelope::<&RawValue> { id, at, played, action } = serde_json::from_str(json.get())?;
        let action = serde_json::from_str(action.get()).unwrap_or(Action::Unknown);
        Ok(Self(Arc::new(EventData { id, moment: Moment { at, played }, action, json })))
    }

    /// Its place in replay.
    pub fn id(&self) -> EventId {
        self.0.id
    }

    /// When it happened.
    pub fn moment(&self) -> Moment {
        self.0.moment
    }

    /// What it does.
    pub fn action(&self) -> &Action {
        &self.0.action
    }

    /// The JSON that its writer wrote, unchanged.
    pub fn json(&self) -> &str {
        self.0.json.get()
    }
}

impl PartialEq for Event {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

impl Eq for Event {}

/// Reads what [`Event::json`] gives.
impl FromStr for Event {
    type Err = serde_json::Error;

    #[inline]
    fn from_str(json: &str) -> serde_json::Result<Self> {
        Self::from_json(RawValue::from_string(json.to_owned())?)
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.json.serialize(serializer)
    }
}

/// Works with `serde_json` only, and not inside a flattened, untagged or internally tagged type.
impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Box::deserialize(deserializer)?).map_err(|cause| {
            de::Error::custom(format!("an event is malformed ({})", excerpt(&cause)))
        })
    }
}
