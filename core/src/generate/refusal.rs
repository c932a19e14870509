//! Requests that are known to be impossible.

use serde::{Deserialize, Serialize};

use super::limits::{self, levels};
use super::{ClueRange, Request};
use crate::analyse::Symmetry;
use crate::grid::Size;
use crate::logic::{Level, Technique};

/// Why no puzzle can meet a request. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// The size has no puzzles of this level.
    #[error("No {0} puzzle is {1}: the hardest are {top}.", top = limits::top_level(*.0))]
    LevelNotAtSize(Size, Level),
    /// No puzzle of the size needs this technique.
    #[error("No {0} puzzle needs the technique {1}: an easier one always does the same.")]
    TechniqueNotAtSize(Size, Technique),
    /// A puzzle that needs the technique is above this level.
    #[error("A puzzle that needs the technique {0} is at least {own}, so it cannot be {1}.", own = .0.level())]
    TechniqueAboveLevel(Technique, Level),
    /// The range ends before it starts.
    #[error("The range of clues is backwards: {} is more than {}.", .0.min, .0.max)]
    BackwardRange(ClueRange),
    /// A proper puzzle of the size has at least this many clues.
    #[error("A {0} puzzle needs at least {1} clues to have only one solution.")]
    TooFewClues(Size, usize),
    /// A puzzle of the size has at most this many clues.
    #[error("A {0} puzzle has at most {1} clues, or nothing is left to solve.")]
    TooManyClues(Size, usize),
    /// A minimal puzzle of the size has at most this many clues.
    #[error("A {0} puzzle with more than {1} clues always has one to spare, so it is not minimal.")]
    TooManyForMinimal(Size, usize),
    /// A puzzle of the size that is above beginner has at most this many clues.
    #[error("A {0} puzzle with more than {1} clues is always at the beginner level.")]
    TooManyForLevel(Size, usize),
    /// With the symmetry, no puzzle has these clues. The last are the closest numbers that work.
    #[error("No {0} puzzle with {1} symmetry has {2} clues; try {closest}.", closest = either(.3))]
    CountNotSymmetric(Size, Symmetry, ClueRange, Vec<usize>),
    /// With the symmetry, no minimal puzzle has these clues, or any number if none was asked for.
    #[error(
        "No minimal {0} puzzle has {1} symmetry{clues}.",
        clues = .2.map(|clues| format!(" and {clues} clues")).unwrap_or_default()
    )]
    MinimalNotSymmetric(Size, Symmetry, Option<ClueRange>),
}

fn either(counts: &[usize]) -> String {
    counts.iter().map(usize::to_string).collect::<Vec<String>>().join(" or ")
}

impl Request {
    /// Refuses what is proved impossible. What is only unheard of passes, and is searched for.
    pub fn check(&self) -> Result<(), Refusal> {
        self.check_difficulty()?;
        self.check_range()?;
        self.check_symmetry()
    }

    fn check_difficulty(&self) -> Result<(), Refusal> {
        let size = self.size;
        match (self.level, self.technique) {
            (Some(level), _) if !levels(size).contains(&level) => {
                Err(Refusal::LevelNotAtSize(size, level))
            }
            (_, Some(technique)) if !limits::has_technique(size, technique) => {
                Err(Refusal::TechniqueNotAtSize(size, technique))
            }
            (Some(level), Some(technique)) if technique.level() > level => {
                Err(Refusal::TechniqueAboveLevel(technique, level))
            }
            _ => Ok(()),
        }
    }

    fn check_range(&self) -> Result<(), Refusal> {
        let (size, clues) = (self.size, self.clues.unwrap_or_default());
        if clues.min > clues.max {
            Err(Refusal::BackwardRange(clues))
        } else if clues.max < limits::fewest_possible(size) {
            Err(Refusal::TooFewClues(size, limits::fewest_possible(size)))
        } else if clues.min >= size.cell_count() {
            Err(Refusal::TooManyClues(size, size.cell_count() - 1))
        } else if clues.min <= self.most_clues() {
            Ok(())
        } else if self.minimal {
            Err(Refusal::TooManyForMinimal(size, self.most_clues()))
        } else {
            Err(Refusal::TooManyForLevel(size, self.most_clues()))
        }
    }

    fn check_symmetry(&self) -> Result<(), Refusal> {
        let (size, symmetry, clues) = (self.size, self.symmetry, self.clues.unwrap_or_default());
        let counts = self.possible_counts();
        if counts.iter().any(|&count| clues.contains(count)) {
            Ok(())
        } else if self.minimal {
            Err(Refusal::MinimalNotSymmetric(size, symmetry, self.clues))
        } else {
            let below = counts.iter().rfind(|&&count| count < clues.min);
            let above = counts.iter().find(|&&count| count > clues.max);
            let closest = below.into_iter().chain(above).copied().collect();
            Err(Refusal::CountNotSymmetric(size, symmetry, clues, closest))
        }
    }

    /// The numbers of clues that the size, symmetry, level and minimality do not rule out.
    pub(super) fn possible_counts(&self) -> Vec<usize> {
        let mut counts = limits::possible_counts(self.size, self.symmetry, self.minimal);
        counts.retain(|&count| count <= self.most_clues());
        counts
    }

    fn most_clues(&self) -> usize {
        if self.minimal {
            limits::most_for_minimal(self.size)
        } else if self.wanted_level() > Some(Level::Beginner) {
            limits::most_above_beginner(self.size)
        } else {
            self.size.cell_count() - 1
        }
    }
}
