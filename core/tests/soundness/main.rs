//! Every step agrees with the solution, and follows from its stated evidence alone.

mod chains;
mod library;
mod paths;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod setters;
mod tampering;
mod variants;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Grid, Puzzle, Symbols};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique, all_steps, smallest_step};
use nonet_core::solve::{Budget, Outcome, Solutions, Undecided, solutions};
use nonet_testkit::checker::{self, Board};
use nonet_testkit::coverage::Coverage;

/// A puzzle being solved, as the product and the checker each see it.
#[derive(Clone)]
struct Audit {
    line: String,
    position: Position,
    board: Board,
    /// Its solution, two if it has several, or none if it has none or they are not known.
    solutions: Vec<Grid>,
}

impl Audit {
    fn new(line: &str) -> Self {
        let grid: Grid = line.parse().expect("a line");
        let solutions = match solutions(&grid, &mut Budget::new(10 * Budget::SECOND)) {
            Solutions::Unique(only) => vec![only],
            Solutions::Multiple(first, second) => vec![first, second],
            Solutions::None => Vec::new(),
            Solutions::Undecided => panic!("the solutions of {line} are undecided"),
        };
        Self::with_solutions(line, solutions)
    }

    /// A proper puzzle with rules, and its solution as a line.
    fn under_rules(puzzle: &Puzzle, solution: &str) -> Self {
        Self {
            line: puzzle.code(),
            position: Position::new(puzzle.grid(), true),
            board: Board::under(&plain_rules::plain_rules(puzzle), &puzzle.to_string()),
            solutions: vec![solution.parse().expect("a line")],
        }
    }

    /// With no solutions to compare them with, steps are judged by the checker alone.
    fn with_solutions(line: &str, solutions: Vec<Grid>) -> Self {
        let grid: Grid = line.parse().expect("a line");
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

    /// All the technique's steps here, however long they take to list.
    fn steps(&self, technique: Technique) -> Vec<Step> {
        all_steps(technique, &self.position, &mut Budget::unlimited()).expect("no limit")
    }

    /// The technique's steps here. If they take more work than this to list, there are none, and
    /// `coverage` counts the search as undecided.
    fn steps_within(&self, technique: Technique, work: u64, coverage: &Coverage) -> Vec<Step> {
        let search = all_steps(technique, &self.position, &mut Budget::new(work));
        coverage.decided(search).unwrap_or_default()
    }

    /// The technique's smallest step here. `coverage` counts a long search as undecided.
    fn smallest(&self, technique: Technique, coverage: &Coverage) -> Option<Step> {
        let mut budget = Budget::new(Budget::SECOND / 10);
        coverage.decided(smallest_step(technique, &self.position, &mut budget))?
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
