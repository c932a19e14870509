//! The search for a puzzle whose clues stand in a pattern.
//!
//! Its one move frees a few clues, and refills them from a random solution of the rest, so the
//! puzzle always has a solution. Moves are first kept if they leave fewer solutions, or by chance if
//! they leave more. From a proper puzzle, it goes to any other that is no further from the request.

use super::nearest::redundant_clues;
use super::usage::count_easier_techniques;
use super::{Nearest, Pattern, Request};
use crate::grid::{Cell, Puzzle, Rules, Size};
use crate::logic::{Ladder, Level, Position};
use crate::rate;
use crate::solve::{Budget, Problem, Random, Undecided, random_solution};

/// The moves in which a new start must become proper, and those for a neighbour of a proper puzzle.
const MOVES_FROM_A_START: usize = 20_000;
const MOVES_FROM_A_PUZZLE: usize = 30;
/// The search starts afresh after so many neighbours that came no nearer.
const MOST_IDLE_NEIGHBOURS: usize = 2_000;
/// A move may multiply the solutions by up to the fourth root of this.
const CHANCES: u64 = 256;

/// The puzzle, or the nearest to it when the budget runs out. The request has passed its check.
pub(super) fn search(
    request: &Request,
    pattern: &Pattern,
    budget: &mut Budget,
) -> Result<Puzzle, Option<Nearest>> {
    let (cells, random) = (pattern.cells().iter().collect(), Random::new(request.seed, 0));
    let level = request.wanted_level();
    let mut search = ClueSearch { request, pattern, level, cells, random, nearest: None, budget };
    search.run().map_err(|Undecided| search.nearest.map(|(_, nearest)| nearest))
}

struct ClueSearch<'a> {
    request: &'a Request,
    pattern: &'a Pattern,
    level: Option<Level>,
    cells: Vec<Cell>,
    random: Random,
    nearest: Option<(Distance, Nearest)>,
    budget: &'a mut Budget,
}

/// How far a proper puzzle is from what is wanted. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    redundant_clues: usize,
    easier_techniques: usize,
    levels: usize,
    /// Within a level, how much harder or easier it must become, by the candidates that logic leaves.
    candidates: u64,
}

impl ClueSearch<'_> {
    fn run(&mut self) -> Result<Puzzle, Undecided> {
        // A start with very many solutions is slow to count, so more are allowed only gradually.
        let mut most_doubt: u64 = 1_000;
        loop {
            let rules = Rules::classic(self.request.size);
            let grid = random_solution(&rules, &mut self.random, self.budget)?;
            let start = self.pattern.puzzle_from(&grid);
            let doubt = self.doubt(&start, most_doubt)?;
            if doubt > most_doubt {
                most_doubt += most_doubt / 8;
            } else if let Some(proper) = self.make_proper(start, doubt, MOVES_FROM_A_START)?
                && let Some(puzzle) = self.approach(proper)?
            {
                return Ok(puzzle);
            }
        }
    }

    fn approach(&mut self, mut puzzle: Puzzle) -> Result<Option<Puzzle>, Undecided> {
        const MOST_DOUBT: u64 = 20;
        let (mut distance, mut idle) = (self.measure(&puzzle)?, 0);
        while distance != Distance::default() {
            if idle == MOST_IDLE_NEIGHBOURS {
                return Ok(None);
            }
            idle += 1;
            let moved = self.moved(&puzzle)?;
            let doubt = self.doubt(&moved, MOST_DOUBT)?;
            if doubt <= MOST_DOUBT
                && let Some(next) = self.make_proper(moved, doubt, MOVES_FROM_A_PUZZLE)?
                && let its_distance = self.measure(&next)?
                && its_distance <= distance
            {
                idle = if its_distance < distance { 0 } else { idle };
                (puzzle, distance) = (next, its_distance);
            }
        }
        Ok(Some(puzzle))
    }

    fn make_proper(
        &mut self,
        mut puzzle: Puzzle,
        mut doubt: u64,
        moves: usize,
    ) -> Result<Option<Puzzle>, Undecided> {
        for _ in 0..moves {
            if doubt == 1 {
                break;
            }
            let chance = 1 + self.random.below(CHANCES as usize) as u64;
            let percent = (100_u64.pow(4) * CHANCES / chance).isqrt().isqrt();
            let most = match self.request.size <= Size::NINE {
                true => doubt * percent / 100,
                // Candidates add up, where solutions multiply.
                false => doubt + (percent - 100) / 20,
            };
            let next = self.moved(&puzzle)?;
            let its_doubt = self.doubt(&next, most)?;
            if its_doubt <= most {
                (puzzle, doubt) = (next, its_doubt);
            }
        }
        Ok((doubt == 1).then_some(puzzle))
    }

    /// Another puzzle of the pattern that has a solution, and most of these clues.
    fn moved(&mut self, puzzle: &Puzzle) -> Result<Puzzle, Undecided> {
        let mut freed = puzzle.clone();
        loop {
            self.budget.spend(self.cells.len() as u64)?;
            freed.set_given(self.cells[self.random.below(self.cells.len())], None);
            let solution = Problem::of(&freed).any_solution(&mut self.random, self.budget)?;
            let next = solution.map(|solution| self.pattern.puzzle_from(&solution));
            if let Some(next) = next.filter(|next| next != puzzle) {
                return Ok(next);
            }
        }
    }

    /// 1 for a proper puzzle, and above `most` it need not be exact. Up to 9×9 it is the number of
    /// solutions. A larger grid has too many to count, so there it goes by what logic leaves open.
    fn doubt(&mut self, puzzle: &Puzzle, most: u64) -> Result<u64, Undecided> {
        if puzzle.size() <= Size::NINE {
            return Problem::of(puzzle).count(most + 1, self.budget);
        }
        let top = self.level.unwrap_or(Level::Hard).min(Level::Expert);
        Ok(1 + candidates_left(puzzle, top, self.budget)?)
    }

    /// The puzzle is remembered if it is the nearest.
    fn measure(&mut self, puzzle: &Puzzle) -> Result<Distance, Undecided> {
        let (mut distance, budget) = (Distance::default(), &mut *self.budget);
        if self.request.minimal {
            distance.redundant_clues = redundant_clues(puzzle, usize::MAX, budget)?;
        }
        if let (Some(wanted), 0) = (self.level, distance.redundant_clues) {
            if let Some(technique) = self.request.technique {
                distance.easier_techniques =
                    count_easier_techniques(puzzle, technique, wanted, usize::MAX, budget)?;
            }
            (distance.levels, distance.candidates) = match rate::level(puzzle, wanted, budget)? {
                Some(found) if found == wanted => (0, 0),
                Some(found) => {
                    let below = Level::ALL[(found as usize).saturating_sub(1)];
                    let left = candidates_left(puzzle, below, budget)?;
                    (wanted as usize - found as usize, u64::MAX - left)
                }
                None => (1, candidates_left(puzzle, wanted, budget)?),
            };
        }
        if distance != Distance::default()
            && self.nearest.as_ref().is_none_or(|(best, _)| distance < *best)
        {
            self.nearest = Some((distance, Nearest::of(puzzle, self.request, budget)?));
        }
        Ok(distance)
    }
}

/// The candidates that the techniques up to a level leave, without assuming one solution.
fn candidates_left(puzzle: &Puzzle, top: Level, budget: &mut Budget) -> Result<u64, Undecided> {
    budget.spend(8 * puzzle.size().cell_count() as u64)?;
    let mut position = Position::new(puzzle.grid(), false);
    Ladder::teaching().up_to(top).climb(&mut position, budget)?;
    let grid = position.grid();
    Ok(grid.empty_cells().map(|cell| grid.candidates(cell).len() as u64).sum())
}
