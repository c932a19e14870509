//! Puzzles that the server has made.

use nonet_core::analyse::Analysis;
use serde::Serialize;

/// A puzzle's analysis, and how to open it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NewPuzzle {
    #[serde(flatten)]
    pub analysis: Analysis,
    /// The puzzle's code.
    // The analysis of a puzzle with rules has this key already.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = String, required))]
    code: Option<String>,
    /// The link that opens it.
    pub url: String,
}

impl NewPuzzle {
    pub fn new(analysis: Analysis, code: String, url: String) -> Self {
        Self { code: analysis.variant.is_none().then_some(code), analysis, url }
    }
}

/// A proper puzzle that is not what was asked for.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct NearestPuzzle {
    #[serde(flatten)]
    pub puzzle: NewPuzzle,
    /// Each wish that it misses, such as "has 19 clues instead of 17".
    pub differences: Vec<String>,
}
