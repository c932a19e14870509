//! What `nonet_core::analyse` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use nonet_core::analyse::{
    Ambiguity, Analysis, MinimiseError, Minimised, PathStep, Report, SolutionCount, Suggestion,
    Symmetry, TechniqueCount,
};
use nonet_core::grid::{Candidate, Cell, Clash, Puzzle, Size};
use nonet_core::logic::{Level, Technique, UnknownName};
use nonet_core::solve::Budget;

use crate::{Json, Plain};

functions! { nonet_core::analyse:
    analyse(puzzle: &Puzzle, budget: &mut Budget) -> Analysis;
    examine(puzzle: &Puzzle, budget: &mut Budget, on_progress: impl FnMut(&Report)) -> Report;
    minimise(
        puzzle: &Puzzle, symmetry: Symmetry, budget: &mut Budget
    ) -> Result<Minimised, MinimiseError>;
}

open_struct! { Ambiguity:
    count: usize, count_exact: bool, differing: Vec<Cell>, differing_exact: bool,
    suggestion: Suggestion
}
implements! { Ambiguity: Json + Plain + Clone }
const _: usize = Ambiguity::LIMIT;

open_struct! { Analysis:
    puzzle: String, size: Size, clues: usize, solutions: SolutionCount, solution: Option<String>,
    minimal: Option<bool>, redundant: Vec<Cell>, redundant_exact: bool, symmetry: Vec<Symmetry>,
    level: Option<Level>, rating: Option<f64>, rating_exact: bool, removed: Vec<Candidate>,
    clash: Option<Clash>
}
implements! { Analysis: Json + Send + Sync + Clone + Debug + PartialEq }
functions! { Analysis:
    solved(puzzle: &Puzzle, budget: &mut Budget) -> Analysis;
    is_proper(it: &Analysis) -> bool;
    why_not_proper(it: &Analysis) -> Option<String>;
}

open_enum! { MinimiseError: NotProper(String), NotSymmetric(Symmetry) }
implements! { MinimiseError: Json + Send + Sync + Clone + Eq + Error }

open_struct! { Minimised: puzzle: Puzzle, minimal: Option<bool>, redundant: Vec<Cell> }
implements! { Minimised: Json + Plain + Clone }

open_struct! { PathStep: technique: Technique, level: Level }
implements! { PathStep: Json + Plain + Copy }

open_struct! { Report:
    analysis: Analysis, conflict: Option<Vec<Cell>>, ambiguity: Option<Ambiguity>,
    techniques: Vec<TechniqueCount>, path: Vec<PathStep>, path_complete: bool
}
implements! { Report: Json + Send + Sync + Clone + Debug + PartialEq }

exhaustive_enum! { SolutionCount: None, Unique, Multiple, Undecided }
implements! { SolutionCount: Json + Plain + Copy }

exhaustive_struct! { Suggestion: clue: Candidate, leaves: Option<usize> }
implements! { Suggestion: Json + Plain + Copy }

exhaustive_enum! { Symmetry:
    None, Rotate180, Rotate90, LeftRight, TopBottom, BothMirrors, Diagonal, AntiDiagonal,
    BothDiagonals, Full
}
implements! { Symmetry:
    Json + Send + Sync + Copy + Debug + Default + Ord + Hash + Display +
    FromStr<Err = UnknownName>
}
const _: [Symmetry; 10] = Symmetry::ALL;
functions! { Symmetry:
    id(it: Symmetry) -> &'static str as const;
    name(it: Symmetry) -> &'static str as const;
    images(it: Symmetry, cell: Cell, size: Size) -> Vec<Cell>;
    holds(it: Symmetry, puzzle: &Puzzle) -> bool;
}

exhaustive_struct! { TechniqueCount: technique: Technique, count: usize }
implements! { TechniqueCount: Json + Plain + Copy }
