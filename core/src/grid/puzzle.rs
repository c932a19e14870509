//! A puzzle: what is fixed before play starts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Cell, Clash, CodeError, Digit, DigitSet, Geometry, Grid, LineError, Rules, Size,
    code, line,
};

/// A size and its [rules](Rules), its givens and, rarely, candidates removed from the start (a sukaku).
///
/// It prints as a line. In JSON, links and storage it is its [code](Self::code), which also holds
/// the rules and the removals. It need not have a solution, and its givens may clash.
///
/// ```
/// use nonet_core::grid::Puzzle;
///
/// let puzzle: Puzzle = ".321..3..4..21..".parse()?;
/// assert_eq!(puzzle.clue_count(), 7);
/// assert_eq!(Puzzle::from_code(&puzzle.code()), Ok(puzzle));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Puzzle {
    rules: Rules,
    givens: Vec<Option<Digit>>,
    removed: Vec<Candidate>,
}

impl Puzzle {
    /// A classic puzzle with no given.
    pub fn empty(size: Size) -> Self {
        Self::blank(Rules::classic(size))
    }

    /// A puzzle with these rules and no given.
    pub fn blank(rules: Rules) -> Self {
        Self { givens: vec![None; rules.size().cell_count()], rules, removed: Vec::new() }
    }

    /// The classic puzzle with these givens in row order, if their number and digits fit one size.
    pub fn from_values(givens: Vec<Option<Digit>>) -> Option<Self> {
        let size = Size::with_cell_count(givens.len())?;
        let highest = givens.iter().map(|given| given.map_or(0, Digit::get) as u8).fold(0, u8::max);
        let fits = usize::from(highest) <= size.get();
        fits.then_some(Self { rules: Rules::classic(size), givens, removed: Vec::new() })
    }

    /// The puzzle with every cell given. The digits must fit the size.
    pub(crate) fn full(rules: Rules, digits: &[Digit]) -> Self {
        Self { rules, givens: digits.iter().copied().map(Some).collect(), removed: Vec::new() }
    }

    /// The puzzle with these givens, which must fit the size.
    pub(crate) fn of_clues(rules: Rules, clues: impl Iterator<Item = Candidate>) -> Self {
        let mut puzzle = Self::blank(rules);
        clues.for_each(|clue| puzzle.set_given(clue.cell, Some(clue.digit)));
        puzzle
    }

    /// Reads what [`code`](Self::code) wrote.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        code::read(text)
    }

    /// Whether the text starts as a code does. No line of cells does.
    pub fn has_code_mark(text: &str) -> bool {
        text.starts_with(code::MARKS)
    }

    /// The same givens under these rules.
    ///
    /// # Panics
    /// If the rules are for another size.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        assert_eq!(self.size(), rules.size());
        self.rules = rules;
        let removed = std::mem::take(&mut self.removed);
        if removed.is_empty() { self } else { self.with_removed(removed) }
    }

    /// The same givens, with exactly these candidates removed from the start.
    /// Those that the givens rule out anyway are dropped, so that equal puzzles compare equal.
    pub fn with_removed(mut self, removed: impl IntoIterator<Item = Candidate>) -> Self {
        self.removed.clear();
        let grid = self.grid();
        let is_open =
            |c: &Candidate| grid.size().contains(c.cell) && grid.is_candidate(c.cell, c.digit);
        // Digit sets put the candidates in order. A sort would add to the page's first load.
        let mut sets = vec![DigitSet::EMPTY; self.size().cell_count()];
        for Candidate { cell, digit } in removed.into_iter().filter(is_open) {
            sets[self.size().index(cell)] |= DigitSet::of(digit);
        }
        let of_cell = |(cell, digits): (Cell, DigitSet)| {
            digits.iter().map(move |digit| Candidate { cell, digit })
        };
        self.removed = self.size().cells().zip(sets).flat_map(of_cell).collect();
        self.removed.shrink_to_fit();
        self
    }

    /// The puzzle's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// What it asks beyond the classic rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its houses and peers.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        self.rules.geometry()
    }

    /// Frees its geometry, unless another puzzle shares it. It is built again when it is needed.
    #[inline]
    pub(crate) fn drop_geometry(&mut self) {
        self.rules.drop_geometry();
    }

    /// The given in the cell.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[self.size().index(cell)]
    }

    /// Adds, changes or takes away a given.
    ///
    /// # Panics
    /// If the cell or the digit is too large for the puzzle.
    pub fn set_given(&mut self, cell: Cell, given: Option<Digit>) {
        assert!(self.size().contains(cell) && given.is_none_or(|d| d.get() <= self.size().get()));
        self.givens[self.rules.size().index(cell)] = given;
        if !self.removed.is_empty() {
            *self = self.clone().with_removed(self.removed.iter().copied());
        }
    }

    /// Every cell's given, in row order.
    #[inline]
    pub fn values(&self) -> &[Option<Digit>] {
        &self.givens
    }

    /// The givens with their cells, in row order.
    pub fn clues(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.size().cells().filter_map(|cell| Some(cell.with(self.given(cell)?)))
    }

    /// How many givens it has.
    pub fn clue_count(&self) -> usize {
        self.givens.iter().flatten().count()
    }

    /// The candidates removed from the start, sorted. Usually there are none.
    pub fn removed(&self) -> &[Candidate] {
        &self.removed
    }

    /// The starting position.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::blank(self.rules.clone());
        self.clues().for_each(|clue| grid.give(clue.cell, clue.digit));
        self.removed.iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
        grid
    }

    /// Two givens that clash, if any do.
    pub fn clash(&self) -> Option<Clash> {
        self.grid().clashes().next()
    }

    /// The one canonical encoding, short and safe in a URL.
    pub fn code(&self) -> String {
        code::write(self)
    }
}

/// The givens, as a line.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        line::write(&self.givens, f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules.is_classic() {
            true => write!(f, "Puzzle({self}, removed {:?})", self.removed),
            false => write!(f, "Puzzle({})", self.code()),
        }
    }
}

/// Reads a line, with `.` or `0` for empty.
impl FromStr for Puzzle {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Self, LineError> {
        let (size, givens) = line::read(text)?;
        Ok(Self { rules: Rules::classic(size), givens, removed: Vec::new() })
    }
}

/// Reads a code or a line, as a puzzle link may hold either.
impl TryFrom<String> for Puzzle {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        if Self::has_code_mark(&text) { code::read(&text) } else { Ok(text.parse()?) }
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.code()
    }
}
