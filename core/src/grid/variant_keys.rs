//! The JSON keys that say what a line of givens leaves out of a puzzle with rules.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Variant};

/// Every object that has `"puzzle"` has these keys too, unless the puzzle is classic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct VariantKeys {
    /// The puzzle's code, which holds its rules.
    #[cfg_attr(feature = "schema", schema(required = false))]
    pub code: String,
    /// The names of its rules.
    #[cfg_attr(feature = "schema", schema(required = false))]
    pub rules: Vec<Variant>,
}

impl VariantKeys {
    /// `None` for a classic puzzle.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let rules = puzzle.rules();
        (!rules.is_classic()).then(|| Self { code: puzzle.code(), rules: rules.variants() })
    }
}
