//! Every step agrees with the solution, and follows from its stated evidence alone.

mod chains;
mod collections;
mod library;
mod teeth;

use std::sync::atomic::{AtomicUsize, Ordering};

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Grid, Symbols};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique, all_steps, smallest_step};
use nonet_core::solve::{Budget, Outcome, Solutions, Undecided, solutions};
use nonet_testkit::checker::{self, Board};
use nonet_testkit::data;

/// A puzzle being solved, as the product and the checker each see it.
#[derive(Clone)]
struct Audit {
    line: String,
    position: Position,
    board: Board,
    /// Its solution, two if it has several, or none if it has none that is quick to find.
    solutions: Vec<Grid>,
}

impl Audit {
    fn new(line: &str) -> Self {
        let grid: Grid = line.parse().expect("a line");
        let solutions = match solutions(&grid, &mut Budget::new(Budget::SECOND / 4)) {
            Solutions::Unique(only) => vec![only],
            Solutions::Multiple(first, second) => vec![first, second],
            Solutions::None | Solutions::Undecided => Vec::new(),
        };
        let is_proper = solutions.len() == 1;
        let (position, board) = (Position::new(grid, is_proper), Board::new(line, is_proper));
        Self { line: line.to_owned(), position, board, solutions }
    }

    /// Checks each step of the ladder's path, after showing it to `visit` in its position.
    fn follow(
        &mut self,
        ladder: Ladder,
        work: u64,
        mut visit: impl FnMut(&Self, &Step),
    ) -> Result<Outcome, Undecided> {
        let path = ladder.path(self.position.clone(), &mut Budget::new(work));
        for step in &path.steps {
            visit(self, step);
            self.confirm(step);
            self.apply(&step.remove, &step.place);
        }
        path.outcome
    }

    fn apply(&mut self, remove: &[Candidate], place: &[Candidate]) {
        for gone in remove {
            let (row, col, digit) = numbers(gone);
            self.board.remove(row, col, digit);
            self.position.remove(*gone);
        }
        for placed in place {
            let (row, col, digit) = numbers(placed);
            self.board.place(row, col, digit);
            self.position.place(*placed);
        }
    }

    /// The technique's steps here, if they can be listed with this much work.
    fn steps(&self, technique: Technique, work: u64) -> Vec<Step> {
        all_steps(technique, &self.position, &mut Budget::new(work)).unwrap_or_default()
    }

    fn smallest(&self, technique: Technique) -> Option<Step> {
        smallest_step(technique, &self.position, &mut Budget::new(Budget::SECOND / 10)).ok()?
    }

    fn confirm(&self, step: &Step) {
        let agrees = |solution: &Grid| {
            let is_true = |c: &Candidate| solution.value(c.cell) == Some(c.digit);
            step.place.iter().all(is_true) && !step.remove.iter().any(is_true)
        };
        let verdict = match self.solutions.iter().all(agrees) {
            true => self.check(step),
            false => Err("it contradicts a solution".to_owned()),
        };
        if let Err(fault) = verdict {
            let (line, now, text) = (&self.line, self.position.grid(), step.text(Symbols::Letters));
            panic!("{}: {fault}\npuzzle {line}\nnow    {now}\n{text}\n{step:?}", step.technique);
        }
    }

    fn check(&self, step: &Step) -> Result<(), String> {
        checker::check(&self.board, &serde_json::to_value(step).expect("steps are JSON"))
    }
}

fn numbers(candidate: &Candidate) -> (usize, usize, usize) {
    (candidate.cell.row() + 1, candidate.cell.col() + 1, candidate.digit.get())
}

/// A puzzle from our generator that needs master techniques.
fn generated_line(seed: u64) -> String {
    let request = Request::default().with_level(Level::Master).with_seed(seed);
    generate(&request, &mut Budget::unlimited()).expect("a master puzzle").to_string()
}

/// A sample of an outside file's puzzles, or all of them in a full run.
fn lines(file: &str, quick: usize) -> Vec<String> {
    let puzzles = data::puzzles(&format!("{file}.txt")).into_iter().map(|(line, _)| line);
    data::sample(puzzles.filter(|line| line.parse::<Grid>().is_ok()).collect(), quick)
}

/// Calls `test` with each number below `count`, on all cores in a full run.
fn share_out(count: usize, test: impl Fn(usize) + Sync) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
    std::thread::scope(|scope| {
        for _ in 0..data::count(1, cores) {
            scope.spawn(|| std::iter::from_fn(take).for_each(&test));
        }
    });
}
