//! Nonet on hard killers, beside the stated times of Interactive Sudoku Solver.
//!
//! Those times were taken together with the `sudoku` crate's on a classic list, so timing the crate
//! here scales them to this machine. It is a program of its own because it counts every allocation.

use std::hint::black_box;

use anyhow::{Result, anyhow, ensure};
use cpu_time::ThreadTime;
use nonet_core::format::read_one;
use nonet_core::grid::{Digit, Puzzle};
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};
use nonet_testkit::data;
use nonet_testkit::memory::PeakAlloc;
use sudoku::Sudoku;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// Each set, with the peer's stated seconds for it, and the number of rounds to time.
const SETS: [(&str, f64, usize); 3] =
    [("tarek", 0.93, 15), ("wecoc", 0.34, 15), ("mathemagic", 44.0, 3)];
const CLASSIC_LIST: &str = "9x9/forum_hardest_1106.txt";
const STATED_CRATE_SECONDS: f64 = 0.058;
const TARGET: f64 = 2.0;

fn main() -> Result<()> {
    let classic = data::puzzles(CLASSIC_LIST)
        .into_iter()
        .map(|(line, _)| Sudoku::from_str_line(&line).map_err(|error| anyhow!("{error}")));
    let classic: Vec<Sudoku> = classic.collect::<Result<_>>()?;
    let time_crate = || {
        let start = ThreadTime::now();
        black_box(classic.iter().filter_map(|sudoku| black_box(sudoku.solution())).count());
        start.elapsed().as_secs_f64()
    };
    println!("killers       Nonet ms  crate ms  peer ms, scaled   ratio  (range)  peak MB  target");
    for (set, stated_seconds, round_count) in SETS {
        let killers = killers(set)?;
        let before = ALLOCATOR.current_usage();
        ALLOCATOR.reset_peak_usage();
        let mut rounds = Vec::new();
        for _ in 0..round_count {
            // The crate's quicker run counts, so that a disturbed run cannot flatter Nonet.
            let (earlier, ours) = (time_crate(), time_proofs(&killers)?);
            let scale = earlier.min(time_crate());
            let peer = stated_seconds * scale / STATED_CRATE_SECONDS;
            rounds.push((peer / ours, [ours, scale, peer].map(|seconds| seconds * 1e3)));
        }
        let megabytes = ALLOCATOR.peak_usage().saturating_sub(before) as f64 / 1e6;
        rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (ratio, [ours, scale, peer]) = rounds[round_count / 2];
        let (low, high) = (rounds[0].0, rounds[round_count - 1].0);
        let verdict = if ratio >= TARGET { "met" } else { "MISSED" };
        print!("{set:12} {ours:9.0} {scale:9.1} {peer:16.0} {ratio:7.1}  ({low:.1}–{high:.1})");
        println!(" {megabytes:6.1} {TARGET:7.1}  {verdict}");
    }
    Ok(())
}

/// The set's puzzles, each with its solution.
fn killers(set: &str) -> Result<Vec<(Puzzle, String)>> {
    let mut killers = Vec::new();
    for row in data::lines("variants/killers.tsv") {
        if let [name, _, solution, text] = row.split('\t').collect::<Vec<_>>()[..]
            && name == set
        {
            killers.push((read_one(text)?.puzzle, solution.to_owned()));
        }
    }
    ensure!(!killers.is_empty(), "there is no set {set:?}");
    Ok(killers)
}

/// The seconds that it takes to prove that each puzzle has its solution and no other.
fn time_proofs(killers: &[(Puzzle, String)]) -> Result<f64> {
    let start = ThreadTime::now();
    for (puzzle, expected) in killers {
        let found = puzzle_solutions(puzzle, &mut Budget::unlimited());
        let is_expected = |full: &Puzzle| {
            full.values().iter().flatten().copied().map(Digit::symbol).eq(expected.chars())
        };
        ensure!(
            matches!(&found, Solutions::Unique(only) if is_expected(only)),
            "{expected} is not proved to be the only solution"
        );
    }
    Ok(start.elapsed().as_secs_f64())
}
