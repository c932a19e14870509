//! Core's JSON, described for the OpenAPI document, so that core itself need not know of OpenAPI.
//! A test holds real responses against these.
#![expect(dead_code, reason = "these types are only described, never made")]

use std::collections::HashMap;

use nonet_core::{analyse, grid, logic};
use utoipa::openapi::schema::Type;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::devices::ListedDevice;

/// A schema that lists core's own values.
macro_rules! choice {
    ($name:ident, $kind:ident, $values:expr) => {
        pub struct $name;

        impl ToSchema for $name {}

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                ObjectBuilder::new().schema_type(Type::$kind).enum_values(Some($values)).into()
            }
        }
    };
}

choice!(Size, Integer, grid::Size::ALL.map(grid::Size::get));
choice!(Level, String, logic::Level::ALL.map(logic::Level::id));
choice!(Symmetry, String, analyse::Symmetry::ALL.map(analyse::Symmetry::id));
choice!(Technique, String, logic::Technique::ALL.iter().map(|technique| technique.id()));
choice!(Solutions, String, ["none", "unique", "multiple", "undecided"]);

/// Numbers of clues, with both ends included.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClueRange {
    #[schema(nullable = false, format = "uint64")]
    min: Option<u64>,
    #[schema(nullable = false, format = "uint64")]
    max: Option<u64>,
}

/// From 0 to 2⁶⁴ − 1, as a number or as its digits. One version gives one puzzle for a seed.
#[derive(ToSchema)]
#[serde(untagged)]
pub enum Seed {
    #[schema(format = "uint64")]
    Number(u64),
    Digits(Digits),
}

/// A whole number in a string.
#[derive(ToSchema)]
#[schema(pattern = "^[0-9]+$")]
pub struct Digits(String);

/// Counted from 1.
#[derive(ToSchema)]
pub struct Cell {
    row: u8,
    col: u8,
}

/// A digit in a cell.
#[derive(ToSchema)]
pub struct Candidate {
    row: u8,
    col: u8,
    digit: u8,
}

/// What is known of a puzzle. A fact is null if it does not apply, or the search did not reach it.
#[derive(ToSchema)]
pub struct Analysis {
    /// The givens, as a line.
    puzzle: String,
    size: Size,
    clues: u16,
    solutions: Solutions,
    /// The solution of a proper puzzle, as a line.
    solution: Option<String>,
    /// Whether it is proper, and no single clue can go.
    minimal: Option<bool>,
    /// The clues of which any one can go.
    redundant: Vec<Cell>,
    /// Whether `redundant` lists them all.
    redundant_exact: bool,
    /// Every symmetry of the pattern of clues, without `none`.
    symmetry: Vec<Symmetry>,
    level: Option<Level>,
    /// The rating of a proper 9×9 puzzle on the scale of Sudoku Explainer.
    rating: Option<f64>,
    /// False if `rating` is only the least that it can be.
    rating_exact: bool,
    /// The candidates removed from the start.
    removed: Vec<Candidate>,
    /// Two givens that break the rules.
    #[schema(value_type = Option<Object>)]
    clash: Option<()>,
}

/// An analysis, and the facts that explain it.
#[derive(ToSchema)]
pub struct Report {
    #[serde(flatten)]
    analysis: Analysis,
    /// With no solution: the smallest set found of givens that cannot stand together.
    conflict: Option<Vec<Cell>>,
    /// With several solutions: how many, the cells that differ, and a clue that would help.
    #[schema(value_type = Option<Object>)]
    ambiguity: Option<()>,
    /// The techniques on the teaching path, easiest first.
    techniques: Vec<TechniqueCount>,
    /// How hard each step of that path is.
    path: Vec<PathStep>,
    /// Whether the path reaches the solution.
    path_complete: bool,
}

#[derive(ToSchema)]
pub struct TechniqueCount {
    technique: Technique,
    count: u32,
}

#[derive(ToSchema)]
pub struct PathStep {
    technique: Technique,
    level: Level,
}

/// 32 random hexadecimal digits, which the device chooses.
#[derive(ToSchema)]
#[schema(pattern = "^[0-9a-fA-F]{32}$")]
pub struct GameId(String);

/// Equal for two logs that hold the same events.
#[derive(ToSchema)]
#[schema(pattern = "^[0-9a-fA-F]{16}$")]
pub struct Digest(String);

/// One thing that happened in a game. The server keeps its JSON unchanged.
#[derive(ToSchema)]
pub struct Event {
    /// A counter and the writer's random id. Replay goes in this order.
    #[schema(pattern = "^[0-9]+-[0-9a-fA-F]{16}$")]
    id: String,
    /// The writer's clock, in milliseconds since 1970.
    #[schema(format = "uint64")]
    at: u64,
    /// The play time since the writer's last event, in milliseconds.
    #[schema(format = Int64, maximum = 4_294_967_295_u32)]
    played: u32,
    /// What happened: a kind's name, or an object with that one key.
    action: serde_json::Value,
}

/// One attempt at a puzzle. The board is the replay of its events.
#[derive(ToSchema)]
pub struct Game {
    id: GameId,
    /// The puzzle's code.
    puzzle: String,
    events: Vec<Event>,
}

/// What a device sends.
#[derive(ToSchema)]
pub struct Upload {
    /// The puzzle's code or line.
    #[schema(example = ".321..3..4..21..")]
    puzzle: String,
    /// The events that the server may lack.
    events: Vec<Event>,
    /// Of the device's whole log.
    digest: Digest,
}

/// What the server has after the upload.
#[derive(ToSchema)]
pub struct Reply {
    /// Of the server's whole log.
    digest: Digest,
    /// That log, or null if its digest is the upload's.
    events: Option<Vec<Event>>,
}

/// What a device sends of several games.
#[derive(ToSchema)]
pub struct Offers {
    #[schema(max_items = 200)]
    games: Vec<Offer>,
}

/// What a device sends of one game in a batch.
#[derive(ToSchema)]
pub struct Offer {
    id: GameId,
    /// The puzzle's code or line.
    #[schema(example = ".321..3..4..21..")]
    puzzle: String,
    /// The events that the server may lack.
    events: Vec<Event>,
    /// Of the device's log, without the events that it holds back for a later request.
    digest: Digest,
    /// The id of the last event of the device's log.
    #[schema(pattern = "^[0-9]+-[0-9a-fA-F]{16}$")]
    last: Option<String>,
}

/// The answers to the first so many offers.
#[derive(ToSchema)]
pub struct Answers {
    games: Vec<Answer>,
}

/// What the device lacks of one game in a batch.
#[derive(ToSchema)]
pub struct Answer {
    /// The events after the offer's `last`, or else the server's whole log.
    events: Vec<Event>,
    /// Whether it is the whole log, because the two differ before `last`.
    is_whole: bool,
    /// When the server last got a new event, in milliseconds since 1970.
    #[schema(format = "uint64")]
    saved_at: Option<u64>,
    /// Why the offer was not taken: the `status`, `code` and `message` that it would get alone.
    #[schema(value_type = Option<Object>)]
    error: Option<()>,
}

/// Settings by name. For each name, the most laps win, then the highest counter, then the highest actor.
#[derive(ToSchema)]
pub struct Preferences(HashMap<String, Choice>);

/// One setting.
#[derive(ToSchema)]
pub struct Choice {
    value: serde_json::Value,
    /// One more than the highest that its writer had seen.
    #[schema(format = Int64, maximum = 4_294_967_295_u32)]
    counter: u32,
    /// The writer's random id.
    #[schema(pattern = "^[0-9a-fA-F]{16}$")]
    actor: String,
    /// One character for each time that this name's counter ran out. It is nearly always absent.
    laps: Option<String>,
}

/// A Nonet save file, with the rest of the player's data after the games.
#[derive(ToSchema)]
pub struct Export {
    /// Always `nonet-save`.
    format: String,
    version: u32,
    games: Vec<Game>,
    /// The player's id.
    player: String,
    settings: Preferences,
    devices: Vec<ListedDevice>,
}
