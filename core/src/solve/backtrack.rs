//! Singles and guesses, for a grid of any size.

use super::problem::{Problem, SolutionSearch, Stop};
use super::{Budget, Undecided};
use crate::grid::{Cell, DigitSet, House, HouseKind, Size};

/// The digits that each cell may hold. A cell with a value has just that one.
#[derive(Clone)]
pub(super) struct Board {
    pub(super) size: Size,
    options: Vec<DigitSet>,
    /// Cells that are down to one digit, which their peers have yet to lose.
    singles: Vec<Cell>,
    /// One bit for each house that has changed since it was searched for hidden singles.
    changed: u128,
    is_dead: bool,
}

impl Board {
    pub(super) fn of(problem: Problem) -> Self {
        let size = problem.size;
        let mut board = Self {
            size,
            options: vec![size.digits(); size.cell_count()],
            singles: Vec::new(),
            changed: (1 << (3 * size.get())) - 1,
            is_dead: false,
        };
        let mut used = [DigitSet::EMPTY; 3 * Size::MAX_SIDE];
        for (cell, value) in size.cells().zip(problem.values) {
            let Some(digit) = *value else { continue };
            board.options[size.index(cell)] = DigitSet::of(digit);
            for house in size.houses_of(cell) {
                board.is_dead |= used[size.house_index(house)].contains(digit);
                used[size.house_index(house)].set(digit, true);
            }
        }
        for (cell, _) in size.cells().zip(problem.values).filter(|(_, value)| value.is_none()) {
            let [row, col, block] = size.houses_of(cell).map(|house| used[size.house_index(house)]);
            board.remove(cell, row | col | block);
        }
        problem.removed.iter().for_each(|gone| board.remove(gone.cell, DigitSet::of(gone.digit)));
        board
    }

    #[inline]
    pub(super) fn options(&self, cell: Cell) -> DigitSet {
        self.options[self.size.index(cell)]
    }

    /// Takes digits from a cell. [`propagate`](Self::propagate) draws the consequences.
    #[inline]
    pub(super) fn remove(&mut self, cell: Cell, digits: DigitSet) {
        let options = &mut self.options[self.size.index(cell)];
        if (*options & digits).is_empty() {
            return;
        }
        *options -= digits;
        self.is_dead |= options.is_empty();
        if options.single().is_some() {
            self.singles.push(cell);
        }
        for house in self.size.houses_of(cell) {
            self.changed |= 1 << self.size.house_index(house);
        }
    }

    /// Places naked and hidden singles until there are none. Returns `false` at a dead end.
    pub(super) fn propagate(&mut self, budget: &mut Budget) -> Result<bool, Undecided> {
        let (side, geometry) = (self.size.get(), self.size.geometry());
        let mut cells_visited = self.size.cell_count();
        while !self.is_dead {
            if let Some(cell) = self.singles.pop() {
                let digit = self.options(cell);
                geometry.peer_cells(cell).iter().for_each(|&peer| self.remove(peer, digit));
                cells_visited += 4 * side;
            } else if self.changed != 0 {
                let index = self.changed.trailing_zeros() as usize;
                self.changed &= self.changed - 1;
                let house = House::new(HouseKind::ALL[index / side], index % side);
                self.place_hidden_singles(geometry.house_cells(house));
                cells_visited += side;
            } else {
                break;
            }
        }
        budget.spend(cells_visited as u64 / 4)?;
        Ok(!self.is_dead)
    }

    fn place_hidden_singles(&mut self, house: &[Cell]) {
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &cell in house {
            let options = self.options(cell);
            twice |= once & options;
            once |= options;
            placed |= if options.single().is_some() { options } else { DigitSet::EMPTY };
        }
        self.is_dead |= once != self.size.digits();
        for digit in once - twice - placed {
            match house.iter().find(|&&cell| self.options(cell).contains(digit)) {
                Some(&cell) => self.remove(cell, self.size.digits().without(digit)),
                None => self.is_dead = true,
            }
        }
    }

    pub(super) fn search(self, search: &mut SolutionSearch) -> Result<(), Stop> {
        self.search_in_order(search, &mut |_| 0)
    }

    /// `pick` chooses which of a cell's so many digits to try next.
    pub(super) fn search_in_order(
        mut self,
        search: &mut SolutionSearch,
        pick: &mut dyn FnMut(usize) -> usize,
    ) -> Result<(), Stop> {
        let mut untried = Vec::new();
        loop {
            if !self.propagate(search.budget)? {
                search.dead_end()?;
            } else if let Some(cell) = self.tightest_cell() {
                let options = self.options(cell);
                let guess: DigitSet = options.iter().nth(pick(options.len())).into_iter().collect();
                let mut other = self.clone();
                other.remove(cell, guess);
                untried.push(other);
                self.remove(cell, options - guess);
                continue;
            } else {
                search.solved(|| self.options.iter().filter_map(|cell| cell.first()).collect())?;
            }
            let Some(next) = untried.pop() else { return Ok(()) };
            self = next;
        }
    }

    /// The first of the open cells with fewest digits.
    fn tightest_cell(&self) -> Option<Cell> {
        let (mut tightest, mut fewest) = (None, usize::MAX);
        for (index, options) in self.options.iter().enumerate() {
            if options.single().is_none() && options.len() < fewest {
                (tightest, fewest) = (Some(index), options.len());
                if fewest == 2 {
                    break;
                }
            }
        }
        tightest.map(|index| self.size.cell(index))
    }
}
