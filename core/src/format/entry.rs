//! One puzzle as a file holds it, with whatever progress came with it.

use serde::{Deserialize, Serialize};

use super::MAX_TITLE_CHARS;
use super::progress::strike_out;
use crate::game::{Board, Change, Game, Layer};
use crate::grid::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules, Size, is_unprintable,
};
use crate::hint::{Knowledge, Marking};
use crate::solve::{Budget, Solutions, solutions};

/// A puzzle that was read, or is to be written. Make one from a [`Puzzle`] or a [`Game`], or with
/// [`at_position`](Self::at_position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// What is fixed before play starts.
    pub puzzle: Puzzle,
    /// The player's digits, in row order. None is in a given's cell.
    pub placed: Vec<Candidate>,
    /// The file's candidates for each cell, in row order. An empty set means that it lists none.
    pub candidates: Option<Vec<DigitSet>>,
    /// The name or comment that came with it.
    pub title: Option<String>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Every mark of a position link. [`board`](Self::board) gives the marks of any entry.
    pub marks: Option<Board>,
    /// The whole game of a save file.
    pub game: Option<Game>,
    /// Whether the player had every candidate on show, so that it should open with them.
    #[serde(default)]
    pub shows_candidates: bool,
}

impl Entry {
    /// The position: the puzzle with the player's digits, and only the candidates that are listed.
    /// A cell that lists none keeps all that its peers allow.
    pub fn grid(&self) -> Grid {
        let mut grid = self.grid_of_digits();
        for (cell, listed) in self.listed() {
            let gone = grid.candidates(cell) - listed;
            gone.iter().for_each(|digit| grid.set_candidate(cell, digit, false));
        }
        // A list cannot say that every candidate of a cell is struck out.
        self.marks.iter().for_each(|marks| strike_out(&mut grid, marks));
        grid
    }

    /// What its player knows: the same position, with each missing candidate as one that they struck
    /// out, so that a hint can tell them if it was true.
    pub fn knowledge(&self) -> Knowledge {
        let Knowledge { mut board, taught, .. } = Knowledge::of_grid(&self.grid());
        for Candidate { cell, digit } in taught {
            let digits = DigitSet::of(digit);
            board.apply(&Change::Notes { cell, layer: Layer::Struck, digits, on: true });
        }
        Knowledge { board, marking: Marking::Candidates, taught: Vec::new() }
    }

    /// Whether it holds more than the puzzle.
    pub fn has_progress(&self) -> bool {
        let has_marks = self.marks.as_ref().is_some_and(|marks| !marks.is_blank());
        !self.placed.is_empty() || self.candidates.is_some() || has_marks
    }

    /// The entry with these cells in row order. Their number and digits must fit the size.
    pub(super) fn of_cells(size: Size, cells: impl IntoIterator<Item = Content>) -> Self {
        let mut entry = Self::from(Puzzle::empty(size));
        let mut candidates = vec![DigitSet::EMPTY; size.cell_count()];
        for (cell, content) in size.cells().zip(cells) {
            match content {
                Content::Given(digit) => entry.puzzle.set_given(cell, Some(digit)),
                Content::Placed(digit) => entry.placed.push(cell.with(digit)),
                Content::Open(digits) => candidates[size.index(cell)] = digits & size.digits(),
            }
        }
        entry.candidates = candidates.iter().any(|set| !set.is_empty()).then_some(candidates);
        entry
    }

    /// What each cell holds, in row order. Every empty cell lists its candidates if they were on
    /// show, or if some are removed from the start.
    pub(super) fn cells(&self) -> Vec<Content> {
        let grid = self.grid();
        let lists_all = self.shows_candidates || !self.puzzle.removed().is_empty();
        let content = |cell: Cell| match grid.value(cell) {
            Some(digit) if grid.is_given(cell) => Content::Given(digit),
            Some(digit) => Content::Placed(digit),
            None if !lists_all => {
                let listed =
                    self.candidates.as_ref().and_then(|all| all.get(grid.size().index(cell)));
                Content::Open(listed.copied().unwrap_or_default())
            }
            None => Content::Open(grid.candidates(cell)),
        };
        grid.size().cells().map(content).collect()
    }

    /// Lists the candidates of this position, if it lacks any that its digits allow.
    pub(super) fn list_candidates_of(&mut self, grid: &Grid) {
        let all = || grid.size().cells().map(|cell| grid.candidates(cell)).collect();
        self.candidates = (!grid.removed().is_empty()).then(all);
    }

    /// Decides what a file's candidates are. If they are in only some cells and leave no solution,
    /// they are a player's notes. If the givens alone do not settle the puzzle, they are part of it.
    pub(super) fn with_candidates_classified(mut self, budget: &mut Budget) -> Self {
        if self.candidates.is_none() || self.marks.is_some() || self.game.is_some() {
            return self;
        }
        let grid = self.grid();
        if grid == self.grid_of_digits() {
            return self;
        }
        if !self.lists_every_empty_cell() && solve_briefly(&grid, budget) == Solutions::None {
            let noted = Self::of_board(self.puzzle.clone(), self.board(), false, budget);
            return Self { title: self.title, line: self.line, ..noted };
        }
        if is_proper(&self.puzzle, budget) != Some(true) {
            let removed = [self.puzzle.removed(), &grid.removed()].concat();
            self.puzzle = self.puzzle.with_removed(removed);
            self.candidates = None;
        }
        self
    }

    /// Frees the tables of a variant's houses, which take ten times the memory of its rules.
    #[inline]
    pub(super) fn drop_geometry(&mut self) {
        self.puzzle.drop_geometry();
        self.game.iter_mut().for_each(|game| game.puzzle.drop_geometry());
    }

    pub(super) fn titled(mut self, title: Option<&str>) -> Self {
        self.add_title(title);
        self
    }

    /// Keeps a short title with no control characters, unless there is a title already.
    pub(super) fn add_title(&mut self, title: Option<&str>) {
        if let (None, Some(title)) = (&self.title, title) {
            let title = plain_title(title);
            self.title = (!title.is_empty()).then_some(title);
        }
    }

    /// The puzzle with the player's digits, and every candidate that they allow.
    pub(super) fn grid_of_digits(&self) -> Grid {
        let mut grid = self.puzzle.grid();
        self.placed.iter().for_each(|placed| grid.place(placed.cell, placed.digit));
        grid
    }

    /// Whether candidates are listed wherever the digits allow any.
    pub(super) fn lists_every_empty_cell(&self) -> bool {
        let (grid, listed): (Grid, CellSet) =
            (self.grid_of_digits(), self.listed().map(|(cell, _)| cell).collect());
        grid.empty_cells().all(|cell| listed.contains(cell) || grid.candidates(cell).is_empty())
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let sets = self.candidates.iter().flatten().copied();
        self.puzzle.size().cells().zip(sets).filter(|(_, listed)| !listed.is_empty())
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            placed: Vec::new(),
            candidates: None,
            title: None,
            line: 1,
            marks: None,
            game: None,
            shows_candidates: false,
        }
    }
}

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Given(Digit),
    Placed(Digit),
    /// No digit, and these candidates if it lists any.
    Open(DigitSet),
}

impl Content {
    pub(super) const BLANK: Self = Self::Open(DigitSet::EMPTY);
}

/// Whether a puzzle has exactly one solution, if a short search can tell.
pub(super) fn is_proper(puzzle: &Puzzle, budget: &mut Budget) -> Option<bool> {
    match solve_briefly(&puzzle.grid(), budget) {
        Solutions::Unique(_) => Some(true),
        Solutions::Undecided => None,
        _ => Some(false),
    }
}

pub(super) fn solve_briefly(grid: &Grid, budget: &mut Budget) -> Solutions {
    solve_within(Budget::SECOND / 2, grid, budget)
}

pub(super) fn solve_within(work: u64, grid: &Grid, budget: &mut Budget) -> Solutions {
    // The solver copies the rules' tables, and a reader has 50 MB. Only a 16×16 grid with dozens
    // of sandwich clues comes near this.
    const MOST_TABLE_BYTES: usize = 12 << 20;
    let solve = |budget: &mut Budget| {
        let has_tables = grid.rules().constraints().next().is_some();
        if has_tables && grid.rules().heap_bytes() > MOST_TABLE_BYTES {
            return Solutions::Undecided;
        }
        budget.at_most(work, |budget| solutions(grid, budget))
    };
    with_tables(grid.rules(), budget, solve).unwrap_or(Solutions::Undecided)
}

/// Runs a check that builds the tables of some rules, and charges for them, since a short link can
/// ask for megabytes. `None` if the budget is spent already.
pub(super) fn with_tables<T>(
    rules: &Rules,
    budget: &mut Budget,
    check: impl FnOnce(&mut Budget) -> T,
) -> Option<T> {
    if budget.remaining() == 0 && !rules.is_classic() {
        return None;
    }
    let (before, outcome) = (rules.heap_bytes(), check(budget));
    _ = budget.spend(rules.heap_bytes().saturating_sub(before) as u64 / 4);
    Some(outcome)
}

/// One short line with no control characters.
pub(super) fn plain_title(text: &str) -> String {
    let visible = |c: char| if is_unprintable(c) { ' ' } else { c };
    let short: String = text.trim().chars().map(visible).take(MAX_TITLE_CHARS).collect();
    short.trim().to_owned()
}
