//! Times whole teaching paths, and their slowest hints, on puzzles read from standard input.
//!
//! `cargo run --release -p nonet-core --example hardest_paths < puzzles.txt`

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use nonet_core::grid::Puzzle;
use nonet_core::logic::{Ladder, Position, Technique, smallest_step};
use nonet_core::solve::Budget;

#[derive(Default)]
struct Tally {
    time: Duration,
    work: u64,
    weights: Vec<usize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut tallies: BTreeMap<Technique, Tally> = BTreeMap::new();
    let (mut puzzles, mut slowest_hint) = (0, Duration::ZERO);
    let start = ThreadTime::now();
    for line in std::io::stdin().lines() {
        let line = line?;
        let Some(puzzle) = line.split_whitespace().next() else { continue };
        let mut position = Position::new(puzzle.parse::<Puzzle>()?.grid(), true);
        while !position.is_full() {
            let hint_start = ThreadTime::now();
            take_step(&mut position, &mut tallies).ok_or(format!("stuck on {puzzle}"))?;
            slowest_hint = slowest_hint.max(hint_start.elapsed());
        }
        puzzles += 1;
    }
    let each = start.elapsed() / puzzles.max(1);
    println!("{puzzles} paths, {each:.0?} of CPU each; slowest hint {slowest_hint:.0?}");
    println!("technique                search time  ns/unit   steps  median weight  largest");
    for (technique, Tally { time, work, mut weights }) in tallies {
        weights.sort_unstable();
        let [median, largest] = [weights.get(weights.len() / 2), weights.last()]
            .map(|weight| weight.copied().unwrap_or_default());
        let (unit, steps) = (time.as_nanos() / u128::from(work.max(1)), weights.len());
        println!("{technique:24} {time:11.0?} {unit:8} {steps:7} {median:14} {largest:8}");
    }
    Ok(())
}

fn take_step(position: &mut Position, tallies: &mut BTreeMap<Technique, Tally>) -> Option<()> {
    let step = Ladder::teaching().techniques().find_map(|technique| {
        let (start, mut budget) = (ThreadTime::now(), Budget::unlimited());
        let step = smallest_step(technique, position, &mut budget).ok()?;
        let tally = tallies.entry(technique).or_default();
        tally.time += start.elapsed();
        tally.work += budget.spent();
        tally.weights.extend(step.iter().map(|step| step.weight()));
        step
    })?;
    position.apply(&step);
    Some(())
}
