//! One puzzle as a file holds it, with whatever progress came with it.

use serde::{Deserialize, Serialize};

use super::MAX_TITLE_CHARS;
use crate::game::{Board, Change, Game, Layer};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, Puzzle, Size};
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
}

impl Entry {
    /// A puzzle with a player's marks. Centre notes and strike-outs become its candidates; corner
    /// notes do not, since they seldom list every digit that a cell can take.
    pub fn at_position(puzzle: Puzzle, board: Board) -> Self {
        Self { marks: Some(board.clone()), ..Self::with_progress(puzzle, &board) }
    }

    /// The position: the puzzle with the player's digits, and only the candidates that are listed.
    /// A cell that lists none keeps all that its peers allow.
    pub fn grid(&self) -> Grid {
        let mut grid = self.puzzle.grid();
        self.placed.iter().for_each(|placed| grid.place(placed.cell, placed.digit));
        for (cell, listed) in self.listed() {
            let gone = grid.candidates(cell) - listed;
            gone.iter().for_each(|digit| grid.set_candidate(cell, digit, false));
        }
        grid
    }

    /// The player's marks, from which a new game can start. Candidates become centre notes.
    pub fn board(&self) -> Board {
        if let Some(marks) = &self.marks {
            return marks.clone();
        }
        if let Some(game) = &self.game {
            return game.replay().tidy;
        }
        let mut board = Board::new(self.puzzle.size());
        for (cell, digits) in self.listed() {
            board.apply(&Change::Notes { cell, layer: Layer::Centre, digits, on: true });
        }
        for &Candidate { cell, digit } in &self.placed {
            board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        }
        board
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

    /// What each cell holds, in row order. Removals from the start show as listed candidates.
    pub(super) fn cells(&self) -> Vec<Content> {
        let grid = self.grid();
        let content = |cell: Cell| match grid.value(cell) {
            Some(digit) if grid.is_given(cell) => Content::Given(digit),
            Some(digit) => Content::Placed(digit),
            None if self.puzzle.removed().is_empty() => {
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

    /// Makes the missing candidates part of the puzzle, if its givens alone do not settle it.
    pub(super) fn settled(mut self, budget: &mut Budget) -> Self {
        if self.candidates.is_none() || self.marks.is_some() || self.game.is_some() {
            return self;
        }
        let removed = self.grid().removed();
        if !removed.is_empty() && is_proper(&self.puzzle, budget) != Some(true) {
            self.puzzle = self.puzzle.with_removed(removed);
            self.candidates = None;
        }
        self
    }

    /// Keeps a short title with no control characters, unless there is a title already.
    pub(super) fn titled(mut self, title: Option<&str>) -> Self {
        if let (None, Some(title)) = (&self.title, title) {
            let title = plain_title(title);
            self.title = (!title.is_empty()).then_some(title);
        }
        self
    }

    fn listed(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let sets = self.candidates.iter().flatten().copied();
        self.puzzle.size().cells().zip(sets).filter(|(_, listed)| !listed.is_empty())
    }

    fn with_progress(puzzle: Puzzle, board: &Board) -> Self {
        if board.size() != puzzle.size() {
            return puzzle.into();
        }
        let grid = board.grid(&puzzle);
        let content = |cell: Cell| {
            let square = board.square(cell);
            match grid.value(cell) {
                Some(digit) if !grid.is_given(cell) => Content::Placed(digit),
                None if !square.notes().is_empty() => Content::Open(square.notes() - square.struck),
                None if !square.struck.is_empty() => {
                    Content::Open(grid.candidates(cell) - square.struck)
                }
                _ => Content::BLANK,
            }
        };
        Self { puzzle, ..Self::of_cells(grid.size(), grid.size().cells().map(content)) }
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        let placed = Vec::new();
        Self { puzzle, placed, candidates: None, title: None, line: 1, marks: None, game: None }
    }
}

impl From<Game> for Entry {
    fn from(game: Game) -> Self {
        let progress = Self::with_progress(game.puzzle.clone(), &game.replay().tidy);
        Self { game: Some(game), ..progress }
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
    match budget.at_most(Budget::SECOND / 2, |budget| solutions(&puzzle.grid(), budget)) {
        Solutions::Unique(_) => Some(true),
        Solutions::Undecided => None,
        _ => Some(false),
    }
}

/// One short line with no control characters.
pub(super) fn plain_title(text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let short: String = text.trim().chars().map(visible).take(MAX_TITLE_CHARS).collect();
    short.trim().to_owned()
}
