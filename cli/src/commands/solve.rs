//! `nonet solve`.

use nonet_core::grid::{Grid, Puzzle};
use nonet_core::logic::{Ladder, Level, LogicSolver};
use nonet_core::solve::{Budget, Outcome, Solutions, Solver, Undecided, solutions};
use serde::Serialize;

use crate::args::Solve;
use crate::input::Item;
use crate::report::{Report, Status, Stop, Style, remark};
use crate::{board, effort, run};

/// How solving ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Solved,
    Stuck,
    Unsolvable,
    Multiple,
    Undecided,
}

impl Verdict {
    pub fn of(outcome: Result<Outcome, Undecided>) -> Self {
        match outcome {
            Ok(Outcome::Solved) => Self::Solved,
            Ok(Outcome::Stuck) => Self::Stuck,
            Ok(Outcome::Unsolvable) => Self::Unsolvable,
            Err(Undecided) => Self::Undecided,
        }
    }

    /// What went wrong, if anything did, from this position.
    pub fn complaint(self, item: &Item, start: &Grid) -> Option<String> {
        Some(item.message(&match self {
            Self::Solved => return None,
            Self::Stuck => "none of the allowed techniques applies.".to_owned(),
            Self::Multiple => "the puzzle has more than one solution.".to_owned(),
            Self::Undecided => {
                "the search ended without an answer. Allow more with --timeout.".to_owned()
            }
            Self::Unsolvable => match start.clashes().next() {
                Some(clash) => format!("there is no solution, because {clash}."),
                None => "there is no solution.".to_owned(),
            },
        }))
    }
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    status: Verdict,
    solution: Option<String>,
}

pub fn solve(args: Solve, style: Style) -> Result<Status, Stop> {
    let top = args.max_level.or(args.logic_only.then_some(Level::Extreme));
    let timeout = args.list.work.timeout;
    let batch = if top.is_some() { 4 } else { 128 };
    let tally = run::each_puzzle(args.list, style, batch, move |item| {
        let puzzle = &item.entry.puzzle;
        let (status, grid) = attempt(puzzle, top, &mut effort::budget(timeout));
        let has_solution = matches!(status, Verdict::Solved | Verdict::Multiple);
        let solution = has_solution.then(|| grid.to_string());
        let report = match style {
            Style::Json => Report::json(&Solved { puzzle: puzzle.to_string(), status, solution }),
            Style::Plain => Report::text(solution.map(|line| line + "\n").unwrap_or_default()),
            Style::Terminal => Report::text(board::plain(&grid)),
        };
        report.unless(status.complaint(item, &grid), style)
    })?;
    if tally.done + tally.failed > 1 {
        let seconds = tally.time.as_secs_f64();
        remark(&format!("{} solved, {} failed, in {seconds:.2} s.", tally.done, tally.failed));
    }
    Ok(tally.status)
}

/// The verdict, and the grid as far as it got.
fn attempt(puzzle: &Puzzle, top: Option<Level>, budget: &mut Budget) -> (Verdict, Grid) {
    let mut grid = puzzle.grid();
    match (solutions(&grid, budget), top) {
        (Solutions::None, _) => (Verdict::Unsolvable, grid),
        (Solutions::Undecided, _) => (Verdict::Undecided, grid),
        (Solutions::Multiple(one, _), _) => (Verdict::Multiple, one),
        (Solutions::Unique(solution), None) => (Verdict::Solved, solution),
        (Solutions::Unique(_), Some(top)) => {
            let (ladder, unique) = (Ladder::teaching().up_to(top), puzzle.removed().is_empty());
            (Verdict::of(LogicSolver { ladder, unique }.solve(&mut grid, budget)), grid)
        }
    }
}
