//! What can be asked of the generator.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Pattern, levels};
use crate::analyse::Symmetry;
use crate::grid::{Size, Variant};
use crate::logic::{Level, Technique};

/// A puzzle to make. In JSON every key may be left out or be `null`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "RequestJson")]
#[non_exhaustive]
pub struct Request {
    /// The grid's size.
    pub size: Size,
    /// The level. Without it, the puzzle gets that of its technique. Failing that, one with a number
    /// or pattern of clues, or a minimal one, gets any level, and the rest get medium if the size has it.
    pub level: Option<Level>,
    /// A symmetry that the pattern of clues must have. It may have others too.
    pub symmetry: Symmetry,
    /// The number of clues. Without it, beginner and easy puzzles get enough to feel so.
    pub clues: Option<ClueRange>,
    /// Whether no single clue may be redundant, whatever the symmetry.
    pub minimal: bool,
    /// A technique that the teaching path must use.
    pub technique: Option<Technique>,
    /// The variants whose rules the puzzle has, from [`Variant::GENERATED`]. With none it is classic.
    /// A killer has no givens from medium up. Cages have the symmetry too, and so do lines and dots
    /// where a grid is found for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Variant>,
    /// The cells in which the clues of a classic puzzle must stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// Chooses among the puzzles that fit.
    pub seed: u64,
}

impl Request {
    /// Sets [`size`](Self::size).
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Sets [`level`](Self::level).
    #[must_use]
    pub fn with_level(self, level: impl Into<Option<Level>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Sets [`symmetry`](Self::symmetry).
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets [`clues`](Self::clues).
    #[must_use]
    pub fn with_clues(self, clues: impl Into<Option<ClueRange>>) -> Self {
        Self { clues: clues.into(), ..self }
    }

    /// Sets [`minimal`](Self::minimal).
    #[must_use]
    pub fn with_minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// Sets [`technique`](Self::technique).
    #[must_use]
    pub fn with_technique(self, technique: impl Into<Option<Technique>>) -> Self {
        Self { technique: technique.into(), ..self }
    }

    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: impl IntoIterator<Item = Variant>) -> Self {
        Self { rules: rules.into_iter().collect(), ..self }
    }

    /// Sets [`pattern`](Self::pattern), and the size to the pattern's.
    #[must_use]
    pub fn with_pattern(self, pattern: impl Into<Option<Pattern>>) -> Self {
        let pattern = pattern.into();
        Self { size: pattern.map_or(self.size, |pattern| pattern.size()), pattern, ..self }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives a medium classic 9×9 28 to 32 clues, unless the request says anything about its clues or its
    /// technique. Otherwise it has about 24, and looks as bare as a hard one.
    #[must_use]
    pub fn with_gentle_medium(self) -> Self {
        let is_plain =
            !self.asks_about_clues() && self.technique.is_none() && self.rules.is_empty();
        match is_plain && self.size == Size::NINE && self.level == Some(Level::Medium) {
            true => self.with_clues(ClueRange { min: 28, max: 32 }),
            false => self,
        }
    }

    fn asks_about_clues(&self) -> bool {
        self.clues.is_some() || self.minimal || self.pattern.is_some()
    }

    /// The level that the puzzle will have, or `None` if any will do.
    pub(crate) fn wanted_level(&self) -> Option<Level> {
        let usual = levels(self.size).iter().copied().rfind(|&level| level <= Level::Medium);
        let usual = if self.asks_about_clues() { None } else { usual };
        let implied = self.technique.map(Technique::level).or(usual);
        self.level.or(implied.map(|level| level.max(self.lowest_level())))
    }

    /// The levels worth offering for its size and rules, easiest first. Those that a classic puzzle of
    /// the size lacks are left out where there is any other, since a search for one mostly fails.
    pub fn offered_levels(&self) -> &'static [Level] {
        let lowest = self.lowest_level() as usize;
        &Level::ALL[lowest..levels(self.size).len().max(lowest + 1)]
    }

    /// The level of a killer that is to have no givens. It has them only below medium, or if asked.
    pub(super) fn level_without_givens(&self) -> Option<Level> {
        let level = self.wanted_level().unwrap_or(Level::Medium);
        let may_have_none = self.clues.is_none_or(|clues| clues.min == 0) && level >= Level::Medium;
        (self.rules.contains(&Variant::Killer) && may_have_none).then_some(level)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RequestJson {
    size: Option<Size>,
    level: Option<Level>,
    symmetry: Option<Symmetry>,
    clues: Option<ClueRange>,
    minimal: Option<bool>,
    technique: Option<Technique>,
    rules: Option<Vec<Variant>>,
    pattern: Option<Pattern>,
    seed: Option<u64>,
}

impl From<RequestJson> for Request {
    fn from(json: RequestJson) -> Self {
        Self {
            size: json.size.or(json.pattern.map(|pattern| pattern.size())).unwrap_or_default(),
            level: json.level,
            symmetry: json.symmetry.unwrap_or_default(),
            clues: json.clues,
            minimal: json.minimal.unwrap_or_default(),
            technique: json.technique,
            rules: json.rules.unwrap_or_default(),
            pattern: json.pattern,
            seed: json.seed.unwrap_or_default(),
        }
    }
}

/// Numbers of clues, with both ends included. In JSON either end may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ClueRange {
    /// The fewest.
    #[cfg_attr(feature = "schema", schema(format = "uint64"))]
    pub min: usize,
    /// The most.
    #[cfg_attr(feature = "schema", schema(format = "uint64"))]
    pub max: usize,
}

impl ClueRange {
    /// Just this number.
    pub const fn exactly(count: usize) -> Self {
        Self { min: count, max: count }
    }

    /// Whether the number is in the range.
    pub const fn contains(self, count: usize) -> bool {
        self.min <= count && count <= self.max
    }
}

/// Any number.
impl Default for ClueRange {
    fn default() -> Self {
        Self { min: 0, max: Size::MAX_SIDE * Size::MAX_SIDE }
    }
}

/// In words: `20`, `20 to 24`, `at most 24` or `at least 20`.
impl fmt::Display for ClueRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self { min, max } if min == max => min.to_string(),
            Self { min: 0, max } => t!(generate_clues_at_most, max),
            Self { min, max } if max == Self::default().max => t!(generate_clues_at_least, min),
            Self { min, max } => t!(generate_clues_between, min, max),
        })
    }
}

/// Reads `20`, `20-24` or `20 to 24`.
impl FromStr for ClueRange {
    type Err = ClueRangeError;

    fn from_str(text: &str) -> Result<Self, ClueRangeError> {
        let (min, max) = text.split_once('-').or(text.split_once("to")).unwrap_or((text, text));
        let number = |end: &str| end.trim().parse().map_err(|_| ClueRangeError(text.to_owned()));
        Ok(Self { min: number(min)?, max: number(max)? })
    }
}

/// Text that is no number or range of clues.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!(generate_clues_unreadable, text = format_args!("{:?}", self.0)))]
pub struct ClueRangeError(String);
