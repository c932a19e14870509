//! The main facts about a puzzle.

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::redundancy::Redundancy;
use super::slips::slips;
use super::{Slip, Symmetry};
use crate::grid::{Candidate, Cell, Clash, Digit, Puzzle, Size, VariantKeys};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Problem, Undecided};

/// Finds out as much as the budget allows, in order of importance: the number of solutions,
/// the level, whether the puzzle is minimal, and the rating. For a grid that is not proper, it looks
/// for the slip.
///
/// Listing every redundant clue of a large grid can take minutes, so this gives that half a second
/// of work once it has found one. [`examine`](super::examine) keeps going.
///
/// ```
/// use nonet_core::analyse::{SolutionCount, analyse};
/// use nonet_core::solve::Budget;
///
/// let analysis = analyse(&".321..3..4..21..".parse()?, &mut Budget::new(Budget::SECOND));
/// assert_eq!(analysis.solutions, SolutionCount::Unique);
/// assert_eq!(analysis.minimal, Some(false));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn analyse(puzzle: &Puzzle, budget: &mut Budget) -> Analysis {
    let mut analysis = Analysis::solved(puzzle, budget);
    if analysis.is_proper() {
        analysis.find_level(puzzle, budget);
        analysis.find_redundant(puzzle, Budget::SECOND / 2, budget);
        analysis.find_rating(puzzle, budget);
    } else if analysis.solutions != SolutionCount::Undecided {
        analysis.find_slips(puzzle, budget);
    }
    analysis
}

/// What is known of a puzzle. A fact is `None` (null) if it does not apply or was not reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Analysis {
    /// The givens, as a line.
    pub puzzle: String,
    /// The code and the rules, if it is not classic. In JSON their keys stand beside the others.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schema(value_type = VariantKeys))]
    pub variant: Option<VariantKeys>,
    /// The puzzle's size.
    pub size: Size,
    /// The number of givens.
    pub clues: usize,
    /// How many solutions it has.
    pub solutions: SolutionCount,
    /// The solution of a proper puzzle, as a line.
    pub solution: Option<String>,
    /// Whether it is proper, and no single clue can go.
    pub minimal: Option<bool>,
    /// The clues of which any one can go, in row order.
    pub redundant: Vec<Cell>,
    /// Whether `redundant` lists them all. It may not when the budget ran out.
    pub redundant_exact: bool,
    /// Every symmetry of the pattern of clues, without `none`.
    pub symmetry: Vec<Symmetry>,
    /// The level of a proper puzzle.
    pub level: Option<Level>,
    /// The rating of a proper classic 9×9 puzzle on the scale of Sudoku Explainer.
    pub rating: Option<f64>,
    /// Whether `rating` is the rating itself, and not just the least that it can be.
    pub rating_exact: bool,
    /// The candidates removed from the start. Usually there are none.
    pub removed: Vec<Candidate>,
    /// Two givens that break the rules, if any do.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    pub clash: Option<Clash>,
    /// For a grid that is not proper: changes to one cell that would make it so, likeliest first.
    #[serde(default)]
    pub slips: Vec<Slip>,
    /// The same for clues that may stand one cell off. Each of these changes two cells.
    #[serde(default)]
    pub moved_clues: Vec<Slip>,
}

/// No solution, one or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = Solutions))]
pub enum SolutionCount {
    /// The puzzle cannot be solved.
    None,
    /// The puzzle is proper.
    Unique,
    /// It has two or more.
    Multiple,
    /// The budget ran out first.
    Undecided,
}

impl Analysis {
    /// Only the facts up to the number of solutions: all that must be known before play.
    pub fn solved(puzzle: &Puzzle, budget: &mut Budget) -> Self {
        let mut analysis = Self::without_search(puzzle);
        analysis.find_solutions(puzzle, budget);
        analysis
    }

    /// Whether the puzzle is known to have exactly one solution.
    pub fn is_proper(&self) -> bool {
        self.solutions == SolutionCount::Unique
    }

    /// The slips and the moved clues in one list, likeliest first.
    pub fn likely_slips(&self) -> Vec<Slip> {
        let all = || self.slips.iter().chain(&self.moved_clues);
        (1..=all().count())
            .filter_map(|rank| all().find(|slip| slip.rank == rank))
            .copied()
            .collect()
    }

    /// One plain sentence on why the puzzle is not known to be proper.
    pub fn why_not_proper(&self) -> Option<String> {
        let sentence = match (self.solutions, self.clash) {
            (SolutionCount::Unique, _) => return None,
            (_, Some(clash)) => return Some(t!(puzzle_clash, clash)),
            (SolutionCount::None, None) => t!(puzzle_no_solution),
            (SolutionCount::Multiple, None) => t!(puzzle_several_solutions),
            (SolutionCount::Undecided, None) => t!(puzzle_solutions_undecided),
        };
        Some(sentence.to_owned())
    }

    /// The facts that need no search.
    pub(super) fn without_search(puzzle: &Puzzle) -> Self {
        let holds = |symmetry: &Symmetry| *symmetry != Symmetry::None && symmetry.holds(puzzle);
        Self {
            puzzle: puzzle.to_string(),
            variant: VariantKeys::of(puzzle),
            size: puzzle.size(),
            clues: puzzle.clue_count(),
            solutions: SolutionCount::Undecided,
            solution: None,
            minimal: None,
            redundant: Vec::new(),
            redundant_exact: false,
            symmetry: Symmetry::ALL.into_iter().filter(holds).collect(),
            level: None,
            rating: None,
            rating_exact: false,
            removed: puzzle.removed().to_vec(),
            clash: puzzle.clash(),
            slips: Vec::new(),
            moved_clues: Vec::new(),
        }
    }

    /// Returns those that it found, which are two at most.
    pub(super) fn find_solutions(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Vec<Vec<Digit>> {
        let found = match self.clash {
            Some(_) => Ok(Vec::new()),
            None => Problem::of(puzzle).solutions(2, budget),
        };
        self.solutions = match found.as_deref() {
            Err(Undecided) => return Vec::new(),
            Ok([only]) => {
                self.solution = Some(only.iter().map(|digit| digit.symbol()).collect());
                SolutionCount::Unique
            }
            Ok([]) => SolutionCount::None,
            Ok(_) => SolutionCount::Multiple,
        };
        if !self.is_proper() {
            (self.minimal, self.redundant_exact) = (Some(false), true);
        }
        found.unwrap_or_default()
    }

    pub(super) fn find_slips(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        let has_solution = self.solutions == SolutionCount::Multiple;
        let found = with_most_of_budget(budget, |budget| slips(puzzle, has_solution, budget));
        (self.slips, self.moved_clues) = found.into_iter().partition(|slip| slip.from.is_none());
    }

    pub(super) fn find_level(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        self.level = with_most_of_budget(budget, |budget| rate::known_level(puzzle, budget));
    }

    pub(super) fn find_redundant(
        &mut self,
        puzzle: &Puzzle,
        work_for_rest: u64,
        budget: &mut Budget,
    ) {
        let found =
            with_most_of_budget(budget, |budget| Redundancy::of(puzzle, work_for_rest, budget));
        self.minimal = found.is_minimal();
        (self.redundant, self.redundant_exact) = (found.redundant, found.is_exact);
    }

    pub(super) fn find_rating(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        if let Some(rating) = rate::explainer_rating(puzzle, budget) {
            (self.rating, self.rating_exact) = (Some(rating.number()), rating.exact);
        }
    }
}

/// Lets a search have three quarters of what is left, so that it cannot starve those after it.
pub(super) fn with_most_of_budget<T>(
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> T,
) -> T {
    budget.at_most(budget.remaining() / 4 * 3, search)
}
