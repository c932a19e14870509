//! Follows the ladder, or the hints, through the setters' puzzles, and counts what they need.
//!
//! `cargo run --release -p nonet-core --example rule_paths -- [paths|hints] [ROW]`. With a row, from 1,
//! it prints that puzzle's steps.

mod stopwatch;

use std::collections::BTreeMap;
use std::env;

use nonet_core::format::read_one;
use nonet_core::grid::{Grid, Puzzle, Symbols, Variant};
use nonet_core::hint::{Hint, Knowledge, hint};
use nonet_core::logic::{Ladder, Position, Step, Technique};
use nonet_core::solve::Budget;
use nonet_testkit::data;
use stopwatch::Timings;

/// What the page allows for a hint.
const HINT_WORK: u64 = 20 * Budget::SECOND;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let by_hints = env::args().nth(1).is_some_and(|word| word == "hints");
    let only: Option<usize> = env::args().nth(2).map(|row| row.parse()).transpose()?;
    let (mut timings, mut counts) =
        (Timings::default(), BTreeMap::<Option<Technique>, usize>::new());
    for (number, row) in data::lines("variants/links.tsv").iter().enumerate().skip(1) {
        if only.is_some_and(|only| only != number) {
            continue;
        }
        let puzzle = read_one(row.rsplit('\t').next().unwrap_or_default())?.puzzle;
        let (grid, steps) = follow(&puzzle, by_hints, &mut timings);
        for step in steps.iter().filter(|_| only.is_some()) {
            println!("{}: {}", step.technique, step.text(Symbols::Letters));
        }
        let hardest = steps.iter().map(|step| step.technique).max().filter(|_| grid.is_solved());
        let (name, rules) = (hardest.map_or("stuck", Technique::id), puzzle.rules().variants());
        println!("{number:3} {name:24} {:3} steps  {}", steps.len(), Variant::label(&rules));
        *counts.entry(hardest).or_default() += 1;
    }
    for (hardest, count) in counts {
        println!("{count:3} {}", hardest.map_or("stuck", Technique::id));
    }
    println!("{}\n{timings}", Timings::HEADING);
    Ok(())
}

fn follow(puzzle: &Puzzle, by_hints: bool, timings: &mut Timings) -> (Grid, Vec<Step>) {
    let (mut grid, mut steps, mut is_moving) = (puzzle.grid(), Vec::new(), true);
    while is_moving && !grid.is_full() {
        timings.run(HINT_WORK, |budget| {
            let next: Vec<Step> = match by_hints {
                true => match hint(puzzle, &Knowledge::of_grid(&grid), Symbols::Letters, budget) {
                    Ok(Hint::Steps(lessons)) => lessons.into_iter().map(|it| it.step).collect(),
                    _ => Vec::new(),
                },
                false => Ladder::teaching().path(Position::new(grid.clone(), true), budget).steps,
            };
            next.iter().for_each(|step| step.apply(&mut grid));
            is_moving = by_hints && !next.is_empty();
            steps.extend(next);
            is_moving || grid.is_full()
        });
    }
    (grid, steps)
}
