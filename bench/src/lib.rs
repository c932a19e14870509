//! The work that is timed and compared, the same natively and in WASM.

use std::hint::black_box;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Digit, Puzzle};
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};

/// Solves each puzzle with a check of uniqueness, and counts those that are proper.
pub fn solve_all(puzzles: &[Puzzle]) -> u32 {
    let solve = |puzzle| black_box(puzzle_solutions(puzzle, &mut Budget::unlimited()));
    puzzles.iter().map(|puzzle| u32::from(matches!(solve(puzzle), Solutions::Unique(_)))).sum()
}

/// A random minimal 9×9 puzzle.
pub fn minimal_puzzle(seed: u64, budget: &mut Budget) -> Puzzle {
    let request = Request::default().with_minimal(true).with_seed(seed);
    generate(&request, budget).expect("the budget is unlimited")
}

/// A hash of the puzzles' solutions, of a puzzle generated for every hundredth of them, and of the
/// work that it all took.
pub fn digest(puzzles: &[Puzzle]) -> u32 {
    const FNV_PRIME: u32 = 0x0100_0193;
    let (mut hash, mut budget) = (0, Budget::unlimited());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let mut found = match puzzle_solutions(puzzle, &mut budget) {
            Solutions::None | Solutions::Undecided => vec![],
            Solutions::Unique(only) => vec![only],
            Solutions::Multiple(first, second) => vec![first, second],
        };
        if index.is_multiple_of(100) {
            found.push(minimal_puzzle(index as u64, &mut budget));
        }
        let cells = found.iter().flat_map(Puzzle::values).map(|cell| cell.map_or(0, Digit::get));
        for word in cells.map(|cell| cell as u32).chain([budget.spent() as u32]) {
            hash = (hash ^ word).wrapping_mul(FNV_PRIME);
        }
    }
    hash
}

/// What `runner.js` calls.
#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use nonet_core::grid::Puzzle;

    thread_local! {
        static LINE: RefCell<String> = const { RefCell::new(String::new()) };
        static PUZZLES: RefCell<Vec<Puzzle>> = const { RefCell::new(Vec::new()) };
    }

    /// Takes the next byte of a list of puzzles, each of which ends in a space.
    #[unsafe(no_mangle)]
    extern "C" fn read(byte: u8) {
        match byte {
            b' ' => PUZZLES.with_borrow_mut(|all| all.push(LINE.take().parse().expect("a line"))),
            _ => LINE.with_borrow_mut(|line| line.push(byte.into())),
        }
    }

    #[unsafe(no_mangle)]
    extern "C" fn solve_all() -> u32 {
        PUZZLES.with_borrow(|puzzles| super::solve_all(puzzles))
    }

    #[unsafe(no_mangle)]
    extern "C" fn digest() -> u32 {
        PUZZLES.with_borrow(|puzzles| super::digest(puzzles))
    }
}
