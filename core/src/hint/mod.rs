//! Help from the position that a player is in: mistakes first, and then reasons.
//!
//! ```
//! use nonet_core::game::{Board, Change};
//! use nonet_core::grid::{Cell, Digit, Puzzle, Symbols};
//! use nonet_core::hint::{Hint, Knowledge, Marking, hint};
//! use nonet_core::solve::Budget;
//!
//! let puzzle: Puzzle = ".321..3..4..21..".parse()?;
//! let (mut board, cell) = (Board::new(puzzle.size()), Cell::new(0, 0));
//! board.apply(&Change::Digit { cell, digit: Digit::new(1), was: None });
//!
//! let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
//! let found = hint(&puzzle, &known, Symbols::Letters, &mut Budget::new(Budget::SECOND))?;
//! assert!(matches!(found, Hint::Mistakes(all) if all[0].candidate.cell == cell));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod lesson;
mod mistake;
mod notes;
mod run;

use serde::{Deserialize, Serialize};

pub use lesson::{Beat, Inference, Lesson, Look};
pub(crate) use mistake::solution_for;
pub use mistake::{Mistake, MistakeKind, before_mistakes};
pub(crate) use notes::ruled_out_by_unexplained_notes;

use crate::game::{Board, Change, Layer};
use crate::grid::{Candidate, Cell, DigitSet, Grid, Puzzle, Symbols};
use crate::logic::{Ladder, Level, Position};
use crate::solve::{self, Budget, Solutions, Undecided};

/// What the player knows, which is where a hint starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The board as the player sees it.
    pub board: Board,
    /// How they keep track of candidates.
    pub marking: Marking,
    /// Eliminations that earlier hints explained, so that none is explained twice.
    pub taught: Vec<Candidate>,
}

/// How a player keeps track of candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marking {
    /// Not at all, or with only some notes. A hint runs on to the next digit.
    None,
    /// A cell that has notes lists all its candidates. A hint is one step.
    CompleteNotes,
    /// They see every candidate and strike some out. A hint is one step.
    Candidates,
}

impl Knowledge {
    /// The player's digits, with the candidates that they have not ruled out.
    pub fn grid(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = self.board.grid(puzzle);
        for cell in puzzle.size().cells() {
            self.ruled_out(cell).iter().for_each(|digit| grid.set_candidate(cell, digit, false));
        }
        for gone in self.taught.iter().filter(|gone| puzzle.size().contains(gone.cell)) {
            grid.set_candidate(gone.cell, gone.digit, false);
        }
        grid
    }

    /// The changes that write a hint's steps on the board, with what earlier hints ruled out.
    pub fn changes_for(&self, lessons: &[Lesson]) -> Vec<Change> {
        let steps = lessons.iter().map(|lesson| &lesson.step);
        let mut target = self.board.clone();
        for &Candidate { cell, digit } in steps.clone().flat_map(|s| &s.remove).chain(&self.taught)
        {
            for layer in Layer::ALL {
                let (digits, on) = (DigitSet::of(digit), layer == Layer::Struck);
                target.apply(&Change::Notes { cell, layer, digits, on });
            }
        }
        for &Candidate { cell, digit } in steps.flat_map(|step| &step.place) {
            target.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        }
        self.board.changes_to(&target)
    }

    fn ruled_out(&self, cell: Cell) -> DigitSet {
        let square = self.board.square(cell);
        if self.marking == Marking::CompleteNotes && !square.notes().is_empty() {
            (self.board.size().digits() | square.struck) - square.notes()
        } else {
            square.struck
        }
    }
}

/// What there is to say about a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hint {
    /// Nothing is left to do.
    Solved,
    /// The puzzle itself has no solution.
    NoSolution,
    /// Wrong digits or, if there are none, true candidates that were ruled out.
    Mistakes(Vec<Mistake>),
    /// Steps that follow one another from [`Knowledge::grid`].
    Steps(Vec<Lesson>),
    /// The puzzle has several solutions, and this digit is in some of them but not all.
    Choice(Candidate),
}

/// The next thing that the player should know.
///
/// ```
/// use nonet_core::game::Board;
/// use nonet_core::grid::{Puzzle, Symbols};
/// use nonet_core::hint::{Hint, Knowledge, Marking, hint};
/// use nonet_core::solve::Budget;
///
/// let puzzle: Puzzle = ".321..3..4..21..".parse()?;
/// let board = Board::new(puzzle.size());
/// let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
/// let Hint::Steps(lessons) = hint(&puzzle, &known, Symbols::Letters, &mut Budget::unlimited())?
/// else {
///     panic!("the position has a next step");
/// };
/// assert_eq!(lessons[0].step.place.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the board and the puzzle differ in size.
pub fn hint(
    puzzle: &Puzzle,
    known: &Knowledge,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Hint, Undecided> {
    assert_eq!(puzzle.size(), known.board.size());
    let Some((solution, is_proper)) = solution_for(puzzle, known, budget)? else {
        return Ok(Hint::NoSolution);
    };
    let mistakes = mistake::find(puzzle, known, &solution);
    if !mistakes.is_empty() {
        return Ok(Hint::Mistakes(mistakes));
    }
    let grid = known.grid(puzzle);
    if grid.is_full() {
        return Ok(Hint::Solved);
    }
    let choice = if is_proper { None } else { open_choice(&grid, budget)? };
    // With several solutions left, the deepest searches would all run and find nothing.
    let ladder = match choice {
        Some(_) => Ladder::teaching().up_to(Level::Master),
        None => Ladder::teaching(),
    };
    let position = Position::new(grid, is_proper && puzzle.removed().is_empty());
    let steps = match known.marking {
        Marking::None => run::to_next_digit(&ladder, &position, budget)?,
        _ => ladder.next_step(&position, budget)?.into_iter().collect(),
    };
    let leads_nowhere = known.marking == Marking::None && !run::places_a_digit(&steps);
    match choice {
        Some(choice) if steps.is_empty() || leads_nowhere => Ok(Hint::Choice(choice)),
        None if steps.is_empty() => Err(Undecided),
        _ => Ok(Hint::Steps(steps.into_iter().map(|step| Lesson::of(step, symbols)).collect())),
    }
}

fn open_choice(grid: &Grid, budget: &mut Budget) -> Result<Option<Candidate>, Undecided> {
    match solve::solutions(grid, budget) {
        Solutions::Multiple(one, other) => {
            Ok(one.filled().find(|c| other.value(c.cell) != Some(c.digit)))
        }
        Solutions::Undecided => Err(Undecided),
        _ => Ok(None),
    }
}
