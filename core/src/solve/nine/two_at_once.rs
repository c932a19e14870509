//! Solves a list two puzzles at a time, one in each half of a 256-bit vector.
//!
//! The two share their sweeps and nothing else. When sweeping ends for one of them, it guesses, goes
//! back or makes way for the next puzzle, while the other carries on where it was.

use super::cells::{Cells, Settled, Swept};
use super::guess::Guess;
use super::lanes::Baseline;
use super::lanes::avx2::Wide;
use super::sets::Sets;
use crate::grid::{Puzzle, Rules, Size};

/// A few milliseconds of work, and far more than the hardest known puzzles take.
const MOST_GUESSES: u32 = 10_000;

/// The solution of each classic 9×9 puzzle that is soon shown to have just one.
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn solutions(puzzles: &[&Puzzle]) -> Vec<Option<Puzzle>> {
    let classic = Rules::classic(Size::NINE);
    let mut solutions = vec![None; puzzles.len()];
    let mut waiting = puzzles.iter().copied().enumerate().filter(|(_, it)| *it.rules() == classic);
    let mut searches = [Search::idle(), Search::idle()];
    for search in &mut searches {
        search.start(waiting.next());
    }
    while searches.iter().any(|search| search.place.is_some()) {
        let ends = sweep_until_one_ends(&mut searches);
        for (search, end) in searches.iter_mut().zip(ends) {
            if let (Some(end), Some(place)) = (end, search.place)
                && !search.go_on(end)
            {
                solutions[place] = search.solution.take();
                search.start(waiting.next());
            }
        }
    }
    solutions
}

#[inline(always)]
fn sweep_until_one_ends([first, second]: &mut [Search; 2]) -> [Option<Settled>; 2] {
    let mut both = Cells([Sets::splat(0); 9]);
    for spot in 0..9 {
        both.0[spot] = Sets(Wide::of([first.cells.0[spot].0, second.cells.0[spot].0]));
    }
    let ends = loop {
        let Swept { placed, faults } = both.sweep();
        let (placed, faults) = (placed.0.halves(), faults.0.halves());
        let half = |half: usize| Swept { placed: Sets(placed[half]), faults: Sets(faults[half]) };
        let ends = [first.note(half(0)), second.note(half(1))];
        if ends[0].is_some() || ends[1].is_some() {
            break ends;
        }
    };
    for spot in 0..9 {
        [first.cells.0[spot].0, second.cells.0[spot].0] = both.0[spot].0.halves();
    }
    ends
}

/// The search in one half of the vector.
struct Search {
    /// The place of its puzzle in the list, until none is left for it.
    place: Option<usize>,
    cells: Cells<Baseline>,
    /// The digits of the solved cells after the last sweep.
    placed: Sets<Baseline>,
    untried: Vec<Cells<Baseline>>,
    guesses: u32,
    solution: Option<Puzzle>,
}

impl Search {
    fn idle() -> Self {
        let (cells, placed) = (Cells([Sets::splat(0); 9]), Sets::splat(0));
        Self { place: None, cells, placed, untried: Vec::new(), guesses: 0, solution: None }
    }

    #[inline(always)]
    fn start(&mut self, next: Option<(usize, &Puzzle)>) {
        self.place = None;
        if let Some((place, puzzle)) = next {
            let values = puzzle.values().try_into().expect("a 9×9 grid has 81 cells");
            (self.place, self.guesses) = (Some(place), 0);
            self.cells = Cells::new(values, puzzle.removed());
            self.untried.clear();
        }
    }

    /// Takes note of a sweep, and says whether sweeping has ended.
    #[inline(always)]
    fn note(&mut self, swept: Swept<Baseline>) -> Option<Settled> {
        let end = swept.end_after(std::mem::replace(&mut self.placed, swept.placed));
        self.place.and(end)
    }

    /// Moves to the next grid to sweep. If there is none, it holds a solution only if that is proved
    /// to be the only one.
    #[inline(always)]
    fn go_on(&mut self, end: Settled) -> bool {
        self.placed = Sets::splat(0);
        match end {
            Settled::Stuck if self.guesses < MOST_GUESSES => {
                self.guesses += 1;
                self.untried.push(Guess::new(&self.cells, None).split(&mut self.cells));
                return true;
            }
            Settled::Solved if self.solution.is_none() => {
                self.solution =
                    Some(Puzzle::full(Rules::classic(Size::NINE), &self.cells.digits()));
            }
            Settled::Stuck | Settled::Solved => {
                self.solution = None;
                return false;
            }
            Settled::DeadEnd => {}
        }
        let Some(next) = self.untried.pop() else { return false };
        self.cells = next;
        true
    }
}
