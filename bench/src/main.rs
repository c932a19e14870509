//! Nonet beside the `sudoku` crate, which is run as a black box. `cargo xtask bench` builds what
//! this needs and runs it, and `docs/performance.md` explains the rows.

mod node;
mod race;

use std::hint::black_box;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use nonet_bench::{digest, minimal_puzzle, solve_all};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate::{explainer_rating, level};
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};
use nonet_testkit::{data, grids};
use sudoku::{Sudoku, Symmetry};

use crate::node::Node;
use crate::race::{HEADING, race, rate};

const RANDOM_PUZZLES: u64 = 20_000;
const GENERATED_PER_ROUND: u64 = 500;
const RATED_PUZZLES: usize = 5_000;
const SEVENTEEN: &str = "17 clues";

/// The outside collections, with their targets, and how often each is repeated for `nonet solve`.
const COLLECTIONS: [(&str, &str, f64, usize); 4] = [
    (SEVENTEEN, "9x9/royle17_47793.txt", 1.2, 0),
    ("top1465", "9x9/top1465.txt", 1.5, 0),
    ("hardest 1106", "9x9/forum_hardest_1106.txt", 1.5, 20),
    ("hardest 11+", "9x9/forum_hardest_11plus.txt", 1.5, 0),
];

/// Proper puzzles, as each solver holds them.
struct List {
    name: &'static str,
    target: f64,
    copies_for_threads: usize,
    ours: Vec<Puzzle>,
    theirs: Vec<Sudoku>,
}

fn main() -> Result<()> {
    let lists = lists()?;
    println!("{HEADING}");
    for name in std::env::args().skip(1) {
        match name.as_str() {
            "solve" => lists.iter().try_for_each(solving)?,
            "generate" => generating()?,
            "rate" => rating(&lists[0])?,
            "wasm" => lists.iter().try_for_each(solving_in_wasm)?,
            "threads" => lists.iter().try_for_each(two_threads)?,
            "program" => lists.iter().try_for_each(whole_program)?,
            "agreement" => agreement()?,
            _ => bail!("there is no benchmark {name:?}"),
        }
    }
    Ok(())
}

/// The random minimal puzzles, and then whichever collections are there.
fn lists() -> Result<Vec<List>> {
    let random = (0..RANDOM_PUZZLES).map(|seed| minimal_puzzle(seed, &mut Budget::unlimited()));
    let mut lists = vec![List::new("random minimal", 1.2, 15, random.collect())?];
    if !data::is_present() {
        eprintln!("Skipping the outside collections: ../shared/data is not there.");
        return Ok(lists);
    }
    for (name, file, target, copies) in COLLECTIONS {
        let puzzles = data::puzzles(file).into_iter().map(|(line, _)| line.parse());
        lists.push(List::new(name, target, copies, puzzles.collect::<Result<_, _>>()?)?);
    }
    Ok(lists)
}

impl List {
    /// Checks that both solvers find the same one solution of each puzzle.
    fn new(name: &'static str, target: f64, copies: usize, ours: Vec<Puzzle>) -> Result<Self> {
        let mut theirs = Vec::new();
        for puzzle in &ours {
            let sudoku = Sudoku::from_str_line(&puzzle.to_string()).map_err(|e| anyhow!("{e}"))?;
            let expected = sudoku.solution().context("the crate finds no one solution")?;
            let expected = Solutions::Unique(expected.to_str_line().parse()?);
            let found = puzzle_solutions(puzzle, &mut Budget::unlimited());
            ensure!(found == expected, "the solvers differ on {puzzle}");
            theirs.push(sudoku);
        }
        Ok(Self { name, target, copies_for_threads: copies, ours, theirs })
    }

    fn our_rate(&self) -> Result<f64> {
        rate(|| solve_all(&self.ours) as usize)
    }

    fn their_rate(&self) -> Result<f64> {
        rate(|| self.theirs.iter().filter_map(|sudoku| black_box(sudoku.solution())).count())
    }
}

fn solving(list: &List) -> Result<()> {
    let name = format!("solve {} : crate", list.name);
    race(&name, Some(list.target), &mut || list.our_rate(), &mut || list.their_rate())
}

fn generating() -> Result<()> {
    fn round<T>(mut make: impl FnMut() -> T) -> Result<f64> {
        rate(|| {
            (0..GENERATED_PER_ROUND).for_each(|_| drop(black_box(make())));
            GENERATED_PER_ROUND as usize
        })
    }
    let mut seeds = 0..;
    let mut ours =
        || round(|| seeds.next().map(|seed| minimal_puzzle(seed, &mut Budget::unlimited())));
    let mut theirs = || round(|| Sudoku::generate_with_symmetry(Symmetry::None));
    race("generate minimal : crate", Some(2.0), &mut ours, &mut theirs)
}

fn rating(list: &List) -> Result<()> {
    let is_rated = |puzzle: &&Puzzle| {
        let budget = &mut Budget::unlimited();
        matches!(level(puzzle, Level::Extreme, budget), Ok(Some(_)))
            && explainer_rating(puzzle, budget).is_some_and(|rating| rating.exact)
    };
    let mut ours = || rate(|| list.ours[..RATED_PUZZLES].iter().filter(is_rated).count());
    race("level and SE : crate's solving / 100", Some(1.5), &mut ours, &mut || {
        Ok(list.their_rate()? / 100.0)
    })
}

fn solving_in_wasm(list: &List) -> Result<()> {
    let mut node = Node::start(&built("NONET_BENCH_WASM")?, &list.ours)?;
    let mut in_wasm = || {
        let (solved, seconds) = node.call("solve_all")?;
        ensure!(solved as usize == list.ours.len(), "WASM solved only {solved}");
        Ok(f64::from(solved) / seconds)
    };
    race(&format!("WASM {} : native", list.name), Some(0.7), &mut in_wasm, &mut || list.our_rate())
}

fn two_threads(list: &List) -> Result<()> {
    if list.copies_for_threads == 0 {
        return Ok(());
    }
    let file = ListFile::of(list, list.copies_for_threads)?;
    let rate_on = |threads: &str, runs: usize| file.rate(nonet_solve(threads)?, runs);
    let name = format!("nonet solve {}, 2 : 1 threads", list.name);
    race(&name, Some(1.85), &mut || rate_on("2", 1), &mut || rate_on("1", 1))?;
    // Two programs share nothing, so this is as much as the machine's second core can give.
    race("  two separate runs : one", None, &mut || rate_on("1", 2), &mut || rate_on("1", 1))
}

fn whole_program(list: &List) -> Result<()> {
    if list.name != SEVENTEEN {
        return Ok(());
    }
    let (file, peer) = (ListFile::of(list, 1)?, built("NONET_PEER_BIN")?);
    let mut theirs = || file.rate(Command::new(&peer), 1);
    for (threads, target) in [("1", Some(3.5)), ("2", None)] {
        let name = format!("nonet solve {SEVENTEEN}, --threads {threads} : crate");
        race(&name, target, &mut || file.rate(nonet_solve(threads)?, 1), &mut theirs)?;
    }
    Ok(())
}

fn nonet_solve(threads: &str) -> Result<Command> {
    let mut solve = Command::new(built("NONET_CLI_BIN")?);
    solve.args(["solve", "--threads", threads]);
    Ok(solve)
}

/// A list on disk, for timing whole programs.
struct ListFile {
    file: tempfile::NamedTempFile,
    count: usize,
}

impl ListFile {
    fn of(list: &List, copies: usize) -> Result<Self> {
        let mut file = tempfile::NamedTempFile::new()?;
        let lines: String = list.ours.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        file.write_all(lines.repeat(copies).as_bytes())?;
        Ok(Self { file, count: list.ours.len() * copies })
    }

    /// Times so many runs at once by the wall clock, from the file to a discarded output.
    fn rate(&self, mut solve: Command, runs: usize) -> Result<f64> {
        solve.arg(self.file.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        for mut run in (0..runs).map(|_| solve.spawn()).collect::<Result<Vec<_>, _>>()? {
            ensure!(run.wait()?.success(), "{solve:?} failed");
        }
        Ok((runs * self.count) as f64 / start.elapsed().as_secs_f64())
    }
}

/// The grids are those on which core's tests hold each native form to the plain solver.
fn agreement() -> Result<()> {
    let lines = grids::nine().take(data::count(20_000, 1_000_000));
    let puzzles: Vec<Puzzle> = lines.map(|line| line.parse()).collect::<Result<_, _>>()?;
    let (in_wasm, _) = Node::start(&built("NONET_BENCH_WASM")?, &puzzles)?.call("digest")?;
    ensure!(in_wasm == digest(&puzzles), "WASM and native differ in an answer or in their work");
    let count = puzzles.len();
    println!("WASM and native give the same answers for the same work on {count} random grids");
    Ok(())
}

fn built(variable: &str) -> Result<PathBuf> {
    let path = std::env::var_os(variable).map(PathBuf::from);
    path.with_context(|| format!("{variable} is not set: run this as `cargo xtask bench`"))
}
