//! `nonet steps`.

use std::fmt::Write;

use nonet_core::format::Entry;
use nonet_core::grid::{Grid, Symbols};
use nonet_core::logic::{Explained, Ladder, Level, Position, Step, Technique, all_steps};
use nonet_core::solve::{Budget, Solutions, solutions};
use nonet_messages::t;
use serde::Serialize;

use super::solve::SolveStatus;
use crate::args::Steps;
use crate::report::{Report, Status, Stop, Style};
use crate::{board, parallel, system};

#[derive(Serialize)]
struct Listing {
    puzzle: String,
    status: SolveStatus,
    steps: Vec<Explained>,
}

pub fn steps(args: Steps, style: Style) -> Result<Status, Stop> {
    let Steps { all, technique, max_level, list } = args;
    let timeout = list.work.timeout;
    let totals = parallel::each_puzzle(list, style, 1, move |item| {
        let budget = &mut system::budget(timeout);
        let (position, improper) = starting_position(&item.entry, budget);
        let start = position.grid().clone();
        let top = max_level.unwrap_or(Level::hardest_worth_trying(improper.is_some()));
        let (steps, outcome) = if all {
            available(&position, technique, top, budget)
        } else {
            let path = Ladder::teaching().up_to(top).path(position, budget);
            (path.steps, SolveStatus::of(path.outcome))
        };
        let status = improper.unwrap_or(outcome);
        // A list of the available steps is complete even if it is empty.
        let is_fault = !all || matches!(status, SolveStatus::Unsolvable | SolveStatus::Undecided);
        let problem = if is_fault { status.problem(item, &start) } else { None };
        let report = if style == Style::Json {
            let steps = steps.into_iter().map(|step| step.explained(Symbols::Letters)).collect();
            Report::json(&Listing { puzzle: item.entry.puzzle.to_string(), status, steps })
        } else {
            Report::text(in_words(start, &steps, !all, style))
        };
        report.with_problem(problem, style)
    })?;
    Ok(totals.status)
}

/// The entry's position, and its status if it is known to have no solution or several.
pub fn starting_position(entry: &Entry, budget: &mut Budget) -> (Position, Option<SolveStatus>) {
    let mut count = |grid: &Grid| budget.at_most(budget.remaining() / 2, |b| solutions(grid, b));
    let (grid, of_puzzle) = (entry.grid(), count(&entry.puzzle.grid()));
    let is_proper = matches!(of_puzzle, Solutions::Unique(_));
    let improper = match if entry.has_progress() { count(&grid) } else { of_puzzle } {
        Solutions::None => Some(SolveStatus::Unsolvable),
        Solutions::Multiple(..) => Some(SolveStatus::Multiple),
        Solutions::Unique(_) | Solutions::Undecided => None,
    };
    (Position::new(grid, entry.puzzle.allows_uniqueness(is_proper)), improper)
}

fn available(
    position: &Position,
    only: Option<Technique>,
    top: Level,
    budget: &mut Budget,
) -> (Vec<Step>, SolveStatus) {
    let is_wanted =
        |technique: &Technique| only.map_or(technique.level() <= top, |t| t == *technique);
    let mut steps = Vec::new();
    for technique in Technique::ALL.iter().copied().filter(is_wanted) {
        let Ok(found) = all_steps(technique, position, budget) else {
            return (steps, SolveStatus::Undecided);
        };
        steps.extend(found.into_iter().filter(|step| only.is_some() || step.level() <= top));
    }
    let is_stuck = steps.is_empty() && !position.is_full();
    (steps, if is_stuck { SolveStatus::Stuck } else { SolveStatus::Solved })
}

/// The step's technique in bold, and its reason.
pub fn named_reason(step: &Step) -> String {
    let technique = console::style(step.technique.name()).bold();
    t!(steps_named_reason, technique, reason = step.text(Symbols::Letters))
}

fn in_words(mut grid: Grid, steps: &[Step], are_applied: bool, style: Style) -> String {
    let shown = |grid: &Grid| match style {
        Style::Terminal => board::plain(grid),
        _ => format!("{grid}\n"),
    };
    let mut text = shown(&grid);
    for (step, number) in steps.iter().zip(1..) {
        let _ = writeln!(text, "{number:>3}. {}", named_reason(step));
        step.apply(&mut grid);
    }
    if steps.is_empty() {
        let _ = writeln!(text, "{}", t!(steps_none));
    } else if are_applied {
        text += &shown(&grid);
    }
    text
}
