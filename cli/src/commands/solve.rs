//! `nonet solve`.

use std::fmt::Write;

use nonet_core::grid::{Grid, Puzzle};
use nonet_core::logic::{Ladder, Level, LogicSolver};
use nonet_core::solve::{Budget, Outcome, Solutions, Solver, Undecided, puzzle_solutions};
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
    let batch = if top.is_some() { 4 } else { 256 };
    let tally = run::each_puzzle(args.list, style, batch, move |item| {
        let puzzle = &item.entry.puzzle;
        let (status, reached) = attempt(puzzle, top, &mut effort::budget(timeout));
        let has_solution = matches!(status, Verdict::Solved | Verdict::Multiple);
        let report = match style {
            Style::Json => {
                let solution = has_solution.then(|| reached.to_string());
                Report::json(&Solved { puzzle: puzzle.to_string(), status, solution })
            }
            Style::Plain if has_solution => {
                let mut line = String::with_capacity(puzzle.size().cell_count() + 1);
                let _ = writeln!(line, "{reached}");
                Report::text(line)
            }
            Style::Plain => Report::default(),
            Style::Terminal => {
                let mut grid = puzzle.grid();
                let found = reached.clues().filter(|found| puzzle.given(found.cell).is_none());
                found.for_each(|found| grid.place(found.cell, found.digit));
                Report::text(board::plain(&grid))
            }
        };
        if status == Verdict::Solved {
            return report;
        }
        report.unless(status.complaint(item, &puzzle.grid()), style)
    })?;
    if tally.done + tally.failed > 1 {
        let seconds = tally.time.as_secs_f64();
        remark(&format!("{} solved, {} failed, in {seconds:.2} s.", tally.done, tally.failed));
    }
    Ok(tally.status)
}

/// The verdict, and the digits as far as it got.
fn attempt(puzzle: &Puzzle, top: Option<Level>, budget: &mut Budget) -> (Verdict, Puzzle) {
    match (puzzle_solutions(puzzle, budget), top) {
        (Solutions::None, _) => (Verdict::Unsolvable, puzzle.clone()),
        (Solutions::Undecided, _) => (Verdict::Undecided, puzzle.clone()),
        (Solutions::Multiple(one, _), _) => (Verdict::Multiple, one),
        (Solutions::Unique(solution), None) => (Verdict::Solved, solution),
        (Solutions::Unique(_), Some(top)) => {
            let (ladder, unique) = (Ladder::teaching().up_to(top), puzzle.removed().is_empty());
            let (mut grid, mut reached) = (puzzle.grid(), Puzzle::empty(puzzle.size()));
            let verdict = Verdict::of(LogicSolver { ladder, unique }.solve(&mut grid, budget));
            grid.filled().for_each(|found| reached.set_given(found.cell, Some(found.digit)));
            (verdict, reached)
        }
    }
}
