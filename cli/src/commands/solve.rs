//! `nonet solve`.

use std::fmt::Write;

use nonet_core::explain::Status as SolveStatus;
use nonet_core::grid::{Grid, Puzzle, VariantKeys};
use nonet_core::logic::{Ladder, Level, LogicSolver};
use nonet_core::solve::{Budget, Solutions, Solver, puzzle_solutions, quick_solutions};
use nonet_messages::t;
use serde::Serialize;

use crate::args::Solve;
use crate::input::Item;
use crate::report::{Report, Status, Stop, Style, print_note};
use crate::{board, parallel, system};

/// What went wrong, if anything did, from this position.
pub fn problem(status: SolveStatus, item: &Item, start: &Grid) -> Option<String> {
    Some(item.message(&match status {
        SolveStatus::Solved => return None,
        SolveStatus::Stuck => t!(solve_stuck).to_owned(),
        SolveStatus::Multiple => t!(solve_multiple).to_owned(),
        SolveStatus::Undecided => t!(solve_undecided).to_owned(),
        SolveStatus::Unsolvable => match start.clashes().next() {
            Some(clash) => t!(solve_clash, clash),
            None => t!(solve_unsolvable).to_owned(),
        },
    }))
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    #[serde(flatten)]
    variant: Option<VariantKeys>,
    status: SolveStatus,
    solution: Option<String>,
}

pub fn solve(args: Solve, style: Style) -> Result<Status, Stop> {
    let top = args.max_level.or(args.logic_only.then_some(Level::Extreme));
    let timeout = args.list.work.timeout;
    let batch = if top.is_some() { 4 } else { 256 };
    let totals = parallel::each_batch(args.list, style, batch, move |items| {
        let puzzles: Vec<&Puzzle> = items.iter().map(|item| &item.entry.puzzle).collect();
        let answer = |(item, solution): (&&Item, Option<Puzzle>)| {
            let (puzzle, budget) = (&item.entry.puzzle, &mut system::budget(timeout));
            let found =
                solution.map_or_else(|| puzzle_solutions(puzzle, budget), Solutions::Unique);
            let (status, reached) = attempt(puzzle, found, top, budget);
            report(item, status, &reached, style)
        };
        items.iter().zip(quick_solutions(&puzzles)).map(answer).collect()
    })?;
    if totals.done + totals.failed > 1 {
        let seconds = format!("{:.2}", totals.time.as_secs_f64());
        print_note(&t!(solve_summary, solved = totals.done, failed = totals.failed, seconds));
    }
    Ok(totals.status)
}

fn report(item: &Item, status: SolveStatus, reached: &Puzzle, style: Style) -> Report {
    let puzzle = &item.entry.puzzle;
    let has_solution = matches!(status, SolveStatus::Solved | SolveStatus::Multiple);
    let report = match style {
        Style::Json => {
            let solution = has_solution.then(|| reached.to_string());
            let variant = VariantKeys::of(puzzle);
            Report::json(&Solved { puzzle: puzzle.to_string(), variant, status, solution })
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
    if status == SolveStatus::Solved {
        return report;
    }
    report.with_problem(problem(status, item, &puzzle.grid()), style)
}

/// How solving ended, and the digits that it found.
fn attempt(
    puzzle: &Puzzle,
    found: Solutions<Puzzle>,
    top: Option<Level>,
    budget: &mut Budget,
) -> (SolveStatus, Puzzle) {
    match (found, top) {
        (Solutions::None, _) => (SolveStatus::Unsolvable, puzzle.clone()),
        (Solutions::Undecided, _) => (SolveStatus::Undecided, puzzle.clone()),
        (Solutions::Multiple(one, _), _) => (SolveStatus::Multiple, one),
        (Solutions::Unique(solution), None) => (SolveStatus::Solved, solution),
        (Solutions::Unique(_), Some(top)) => {
            let (ladder, unique) = (Ladder::teaching().up_to(top), puzzle.allows_uniqueness(true));
            let (mut grid, mut reached) = (puzzle.grid(), Puzzle::blank(puzzle.rules().clone()));
            let status = SolveStatus::of(LogicSolver { ladder, unique }.solve(&mut grid, budget));
            grid.filled().for_each(|found| reached.set_given(found.cell, Some(found.digit)));
            (status, reached)
        }
    }
}
