//! Seeded grids with no solution, one and many, against the plain solver.

use nonet_core::grid::{Candidate, Digit, Puzzle, Size};
use nonet_core::solve::{Budget, count_solutions};
use nonet_testkit::{data, plain};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::solve_within;

const LIMIT: usize = 20;

struct Random(Pcg32);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn candidate(&mut self, size: Size) -> Candidate {
        size.cell(self.below(size.cell_count())).with(Digit::from_index(self.below(size.get())))
    }

    /// A full grid, grown by the plain solver from a few random givens.
    fn solution(&mut self, size: Size) -> Puzzle {
        loop {
            let mut start = Puzzle::empty(size);
            for _ in 0..size.get().min(6) {
                let clue = self.candidate(size);
                start.set_given(clue.cell, Some(clue.digit));
            }
            if let Some(line) = plain::solutions(&start.to_string(), 1).pop() {
                return line.parse().unwrap();
            }
        }
    }

    /// Some of the solution's cells, and now and then a digit from nowhere that clashes with none.
    fn puzzle(&mut self, solution: &Puzzle) -> Puzzle {
        let size = solution.size();
        let percent = if size > Size::NINE { 48 } else { 30 } + self.below(25);
        let mut puzzle = solution.clone();
        size.cells().filter(|_| self.below(100) >= percent).for_each(|c| puzzle.set_given(c, None));
        for _ in 0..self.below(3) * size.get() / 2 {
            let stray = self.candidate(size);
            if self.below(50) == 0 || puzzle.grid().is_candidate(stray.cell, stray.digit) {
                puzzle.set_given(stray.cell, Some(stray.digit));
            }
        }
        puzzle
    }
}

fn for_random_puzzles(side: usize, count: usize, mut check: impl FnMut(Puzzle, &mut Random)) {
    let mut random = Random(Pcg32::new(side as u64, 1));
    for _ in 0..count / 50 {
        let solution = random.solution(Size::new(side).unwrap());
        (0..50).for_each(|_| check(random.puzzle(&solution), &mut random));
    }
}

fn count(puzzle: &Puzzle) -> usize {
    count_solutions(&puzzle.grid(), LIMIT as u64, &mut Budget::unlimited()).unwrap() as usize
}

#[test]
fn counts_agree_with_the_plain_solver() {
    let nine = data::count(5_000, 1_000_000);
    for (side, grids) in [(4, 1_000), (6, 1_000), (8, 1_000), (9, nine), (12, 300), (16, 150)] {
        let mut kinds_seen = [false; 3];
        for_random_puzzles(side, grids, |puzzle, _| {
            let line = puzzle.to_string();
            let expected = plain::solutions(&line, LIMIT).len();
            assert_eq!(count(&puzzle), expected, "{line}");
            assert_eq!(solve_within(&line, Budget::SECOND), expected.min(2), "{line}");
            kinds_seen[expected.min(2)] = true;
        });
        assert_eq!(kinds_seen, [true; 3], "size {side}");
    }
}

#[test]
fn no_solution_uses_a_removed_candidate() {
    for side in [4, 6, 9, 12] {
        let mut narrowed = 0;
        for_random_puzzles(side, 400, |puzzle, random| {
            let (size, all) = (puzzle.size(), plain::solutions(&puzzle.to_string(), LIMIT));
            let sukaku = puzzle.with_removed((0..2 * side).map(|_| random.candidate(size)));
            let uses = |line: &str, gone: &Candidate| {
                line.chars().nth(size.index(gone.cell)) == Some(gone.digit.symbol())
            };
            let left = all.iter().filter(|line| !sukaku.removed().iter().any(|c| uses(line, c)));
            if all.len() < LIMIT {
                assert_eq!(count(&sukaku), left.clone().count(), "{sukaku:?}");
                narrowed += usize::from(left.count() < all.len());
            }
        });
        assert!(narrowed > 10, "size {side}");
    }
}
