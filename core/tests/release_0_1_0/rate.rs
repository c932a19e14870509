//! What `nonet_core::rate` made public in 0.1.0.

use std::fmt::Display;

use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate::Rating;
use nonet_core::solve::{Budget, Undecided};

use crate::{Json, Plain};

functions! { nonet_core::rate:
    explainer_rating(puzzle: &Puzzle, budget: &mut Budget) -> Option<Rating>;
    level(puzzle: &Puzzle, max: Level, budget: &mut Budget) -> Result<Option<Level>, Undecided>;
}

exhaustive_struct! { Rating: tenths: u8, exact: bool }
implements! { Rating: Json + Plain + Copy + Display }
functions! { Rating: number(it: Rating) -> f64; }
