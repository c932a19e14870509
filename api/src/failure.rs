//! The one shape that failures have.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::puzzle::NearestPuzzle;

/// The body of every failure.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(as = Error))]
pub struct Failure {
    #[cfg_attr(feature = "schema", schema(inline))]
    pub error: Cause,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Cause {
    /// A kebab-case name, for programs.
    pub code: String,
    /// A sentence, for people.
    pub message: String,
    /// With `search-ran-out`: the puzzle that came nearest, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "ignore")]
    pub nearest: Option<Box<NearestPuzzle>>,
}

/// Keeps the reader of an analysis out of the page's first load; the page makes its own puzzles.
/// `skip_deserializing` would also drop the field from the schema.
fn ignore<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<Option<T>, D::Error> {
    IgnoredAny::deserialize(deserializer).map(|_| None)
}
