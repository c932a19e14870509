//! What `nonet_core::generate` made public in 0.1.0.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{
    ClueRange, ClueRangeError, Difference, GenerateError, Nearest, Refusal, Request,
};
use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::{Level, Technique};
use nonet_core::solve::Budget;

use crate::{Json, Plain};

functions! { nonet_core::generate:
    batch_seed(seed: u64, index: u64) -> u64;
    clue_counts(size: Size, symmetry: Symmetry) -> Vec<usize>;
    generate(request: &Request, budget: &mut Budget) -> Result<Puzzle, GenerateError>;
    levels(size: Size) -> &'static [Level];
    techniques(size: Size) -> Vec<Technique>;
}

exhaustive_struct! { ClueRange: min: usize, max: usize }
implements! { ClueRange:
    Json + Plain + Copy + Hash + Default + Display + FromStr<Err = ClueRangeError>
}
functions! { ClueRange:
    exactly(count: usize) -> ClueRange as const;
    contains(it: ClueRange, count: usize) -> bool as const;
}

implements! { ClueRangeError: Send + Sync + Clone + Eq + Error }

open_enum! { Difference:
    Level { wanted: Level, found: Level }, Clues { wanted: ClueRange, found: usize }, NotMinimal,
    Technique(Technique)
}
implements! { Difference: Json + Plain + Copy + Display }

open_enum! { GenerateError: Refused(Refusal), NotFound { nearest: Option<Nearest> } }
implements! { GenerateError: Json + Send + Sync + Clone + Eq + Error + From<Refusal> }

exhaustive_struct! { Nearest: puzzle: Puzzle, differences: Vec<Difference> }
implements! { Nearest: Json + Plain + Clone + Display }

open_enum! { Refusal:
    LevelNotAtSize(Size, Level), TechniqueNotAtSize(Size, Technique),
    TechniqueAboveLevel(Technique, Level), BackwardRange(ClueRange), TooFewClues(Size, usize),
    TooManyClues(Size, usize), TooManyForMinimal(Size, usize), TooManyForLevel(Size, usize),
    CountNotSymmetric(Size, Symmetry, ClueRange, Vec<usize>),
    MinimalNotSymmetric(Size, Symmetry, Option<ClueRange>)
}
implements! { Refusal: Json + Send + Sync + Clone + Eq + Error }

open_struct! { Request:
    size: Size, level: Option<Level>, symmetry: Symmetry, clues: Option<ClueRange>, minimal: bool,
    technique: Option<Technique>, seed: u64
}
implements! { Request: Json + Plain + Clone + Default + Hash }
functions! { Request:
    check(it: &Request) -> Result<(), Refusal>;
    with_size(it: Request, size: Size) -> Request;
    with_level(it: Request, level: impl Into<Option<Level>>) -> Request;
    with_symmetry(it: Request, symmetry: Symmetry) -> Request;
    with_clues(it: Request, clues: impl Into<Option<ClueRange>>) -> Request;
    with_minimal(it: Request, minimal: bool) -> Request;
    with_technique(it: Request, technique: impl Into<Option<Technique>>) -> Request;
    with_seed(it: Request, seed: u64) -> Request;
}
