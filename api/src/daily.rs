//! The daily puzzle that has rules.

use nonet_core::grid::Variant;
use nonet_core::logic::Level;
use nonet_core::record::Date;
use serde::{Deserialize, Serialize};

/// Some days' variant puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DailyVariants {
    /// The earliest date that has one. The archive of classic puzzles may begin earlier.
    #[cfg_attr(feature = "schema", schema(value_type = String, format = Date))]
    pub first: Date,
    /// In order. A day outside the archive, or whose puzzle is not made yet, is left out.
    pub days: Vec<DailyVariant>,
}

/// The variant puzzle of one date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DailyVariant {
    /// The date, wherever the player is.
    #[cfg_attr(feature = "schema", schema(value_type = String, format = Date))]
    pub date: Date,
    pub level: Level,
    /// The puzzle's code.
    pub code: String,
    /// The names of its rules.
    pub rules: Vec<Variant>,
}
