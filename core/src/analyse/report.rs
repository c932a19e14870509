//! Everything that the workbench shows about a grid.

use serde::{Deserialize, Serialize};

use super::analysis::with_most_of_budget;
use super::conflict::conflict;
use super::{Ambiguity, Analysis, SolutionCount};
use crate::grid::{Cell, Puzzle};
use crate::logic::{Ladder, Level, Position, Technique};
use crate::solve::{Budget, Outcome};

/// Finds out all there is to say about a puzzle, the quick facts first.
///
/// `on_progress` gets the report so far before each search. A fact that is still to come looks
/// like one that the budget did not reach, and no fact is ever taken back.
pub fn examine(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut on_progress: impl FnMut(&Report),
) -> Report {
    let mut report = Report::without_search(puzzle);
    on_progress(&report);
    report.analysis.find_solutions(puzzle, budget);
    let searches: &[fn(&mut Report, &Puzzle, &mut Budget)] = match report.analysis.solutions {
        SolutionCount::Undecided => &[],
        SolutionCount::None => &[
            |report, p, b| report.analysis.find_slips(p, b),
            |report, p, b| report.conflict = Some(conflict(p, b)),
        ],
        SolutionCount::Multiple => &[
            |report, p, b| report.analysis.find_slips(p, b),
            |report, p, b| report.ambiguity = Ambiguity::of(p, b),
        ],
        SolutionCount::Unique => &[
            |report, p, b| report.analysis.find_level(p, b),
            Report::find_path,
            |report, p, b| report.analysis.find_redundant(p, u64::MAX, b),
            |report, p, b| report.analysis.find_rating(p, b),
        ],
    };
    for search in searches {
        on_progress(&report);
        search(&mut report, puzzle, budget);
    }
    report
}

/// An analysis and the facts that explain it. In JSON it is an analysis with more keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Report {
    /// The main facts.
    #[serde(flatten)]
    pub analysis: Analysis,
    /// With no solution: the smallest set found of givens that cannot stand together.
    /// It is empty if the rules, or the candidates removed from the start, are to blame alone.
    pub conflict: Option<Vec<Cell>>,
    /// With several solutions: how many, the cells that differ, and a clue that would help.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    pub ambiguity: Option<Ambiguity>,
    /// The techniques on the teaching path of a proper puzzle, easiest first.
    pub techniques: Vec<TechniqueCount>,
    /// How hard each step of that path is.
    pub path: Vec<PathStep>,
    /// Whether the path reaches the solution. It may not when the budget ran out.
    pub path_complete: bool,
}

/// How often the teaching path uses a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TechniqueCount {
    /// The technique.
    pub technique: Technique,
    /// The number of its steps.
    pub count: usize,
}

/// One point in the plot of difficulty along the teaching path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PathStep {
    /// The step's technique.
    pub technique: Technique,
    /// The step's level.
    pub level: Level,
}

impl Report {
    pub(super) fn without_search(puzzle: &Puzzle) -> Self {
        Self {
            analysis: Analysis::without_search(puzzle),
            conflict: None,
            ambiguity: None,
            techniques: Vec::new(),
            path: Vec::new(),
            path_complete: false,
        }
    }

    pub(super) fn find_path(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        let start = Position::of_proper(puzzle);
        let path = with_most_of_budget(budget, |budget| Ladder::teaching().path(start, budget));
        self.path_complete = path.outcome == Ok(Outcome::Solved);
        let points =
            path.steps.iter().map(|s| PathStep { technique: s.technique, level: s.level() });
        self.path = points.collect();
        let uses = Technique::ALL.iter().map(|&technique| {
            let count = self.path.iter().filter(|step| step.technique == technique).count();
            TechniqueCount { technique, count }
        });
        self.techniques = uses.filter(|uses| uses.count > 0).collect();
    }
}
