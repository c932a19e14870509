//! `nonet steps`.

use std::fmt::Write;

use nonet_core::format::Entry;
use nonet_core::grid::{Grid, Symbols};
use nonet_core::logic::{Explained, Ladder, Level, Position, Step, Technique, all_steps};
use nonet_core::solve::{Budget, Solutions, solutions};
use serde::Serialize;

use super::solve::Verdict;
use crate::args::Steps;
use crate::report::{Report, Status, Stop, Style};
use crate::{board, effort, run};

#[derive(Serialize)]
struct Listing {
    puzzle: String,
    status: Verdict,
    steps: Vec<Explained>,
}

pub fn steps(args: Steps, style: Style) -> Result<Status, Stop> {
    let Steps { all, technique, max_level, list } = args;
    let timeout = list.work.timeout;
    let tally = run::each_puzzle(list, style, 1, move |item| {
        let budget = &mut effort::budget(timeout);
        let (position, known) = starting_position(&item.entry, budget);
        let start = position.grid().clone();
        // Without one solution to lead to, the deepest searches would run long and find little.
        let usual = if known.is_some() { Level::Master } else { Level::Extreme };
        let top = max_level.unwrap_or(usual);
        let (steps, verdict) = if all {
            available(&position, technique, top, budget)
        } else {
            let path = Ladder::teaching().up_to(top).path(position, budget);
            (path.steps, Verdict::of(path.outcome))
        };
        let status = known.unwrap_or(verdict);
        // A list of the available steps is complete even if it is empty.
        let is_fault = !all || matches!(status, Verdict::Unsolvable | Verdict::Undecided);
        let complaint = status.complaint(item, &start).filter(|_| is_fault);
        let report = if style == Style::Json {
            let steps = steps.into_iter().map(|step| step.explained(Symbols::Letters)).collect();
            Report::json(&Listing { puzzle: item.entry.puzzle.to_string(), status, steps })
        } else {
            Report::text(in_words(start, &steps, !all, style))
        };
        report.unless(complaint, style)
    })?;
    Ok(tally.status)
}

/// The entry's position, and the verdict if it is known to have no solution or several.
/// Uniqueness techniques are allowed only if the givens alone have exactly one.
pub fn starting_position(entry: &Entry, budget: &mut Budget) -> (Position, Option<Verdict>) {
    let mut count = |grid: &Grid| budget.at_most(budget.remaining() / 2, |b| solutions(grid, b));
    let (grid, of_puzzle) = (entry.grid(), count(&entry.puzzle.grid()));
    let is_proper = matches!(of_puzzle, Solutions::Unique(_)) && entry.puzzle.removed().is_empty();
    let known = match if entry.has_progress() { count(&grid) } else { of_puzzle } {
        Solutions::None => Some(Verdict::Unsolvable),
        Solutions::Multiple(..) => Some(Verdict::Multiple),
        Solutions::Unique(_) | Solutions::Undecided => None,
    };
    (Position::new(grid, is_proper), known)
}

fn available(
    position: &Position,
    only: Option<Technique>,
    top: Level,
    budget: &mut Budget,
) -> (Vec<Step>, Verdict) {
    let is_wanted =
        |technique: &Technique| only.map_or(technique.level() <= top, |t| t == *technique);
    let mut steps = Vec::new();
    for technique in Technique::ALL.iter().copied().filter(is_wanted) {
        let Ok(found) = all_steps(technique, position, budget) else {
            return (steps, Verdict::Undecided);
        };
        steps.extend(found.into_iter().filter(|step| only.is_some() || step.level() <= top));
    }
    let is_stuck = steps.is_empty() && !position.is_full();
    (steps, if is_stuck { Verdict::Stuck } else { Verdict::Solved })
}

fn in_words(mut grid: Grid, steps: &[Step], are_applied: bool, style: Style) -> String {
    let shown = |grid: &Grid| match style {
        Style::Terminal => board::plain(grid),
        _ => format!("{grid}\n"),
    };
    let mut text = shown(&grid);
    for (step, number) in steps.iter().zip(1..) {
        let name = console::style(step.technique.name()).bold();
        let _ = writeln!(text, "{number:>3}. {name}: {}", step.text(Symbols::Letters));
        step.apply(&mut grid);
    }
    if steps.is_empty() {
        text += "No step applies.\n";
    } else if are_applied {
        text += &shown(&grid);
    }
    text
}
