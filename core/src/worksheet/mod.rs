//! Puzzles set out for paper, with QR codes and an answer key.
//!
//! The same puzzles and options give the same bytes on every machine.
//!
//! ```
//! use nonet_core::solve::Budget;
//! use nonet_core::worksheet::{Options, Worksheet};
//!
//! let options = Options::default().with_pupils(30);
//! let sheet = Worksheet::new(&[".321..3..4..21..".parse()?], &options, &mut Budget::unlimited())?;
//! assert!(sheet.pdf().starts_with(b"%PDF-"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod layout;
mod marks;
mod options;
mod pdf;
mod slot;
mod svg;

use serde::{Deserialize, Serialize};

pub use exercise::Exercise;
pub use options::{MOST_GRIDS, MOST_PUPILS, MOST_TITLE_CHARACTERS, Options, Paper, PerPage};

use self::layout::Pages;
use crate::grid::Puzzle;
use crate::solve::Budget;

/// Pages that are ready to be written.
pub struct Worksheet {
    exercises: Vec<Exercise>,
    pages: Pages,
}

impl Worksheet {
    /// Solves and grades the puzzles, copies them for a class if asked to, and sets them out.
    pub fn new(
        puzzles: &[Puzzle],
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, WorksheetError> {
        options.check(puzzles.len())?;
        let exercises = exercise::prepare(puzzles, options.pupils, budget)?;
        let pages = layout::set_out(&exercises, options)?;
        Ok(Self { exercises, pages })
    }

    /// What is printed, in order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The number of pages, with those of the answer key.
    pub fn page_count(&self) -> usize {
        self.pages.marks.len()
    }

    /// The width of the smallest cell that is there to be written in.
    pub fn cell_millimetres(&self) -> f32 {
        self.pages.smallest_cell as f32 / marks::POINT as f32 * 25.4 / 72.0
    }

    /// The whole document.
    pub fn pdf(&self) -> Vec<u8> {
        pdf::write(&self.pages)
    }

    /// The same pages, a picture each.
    pub fn svg_pages(&self) -> Vec<String> {
        self.pages.marks.iter().map(|marks| svg::write(marks, self.pages.paper)).collect()
    }
}

/// Why there is no worksheet. It prints as whole sentences, and counts puzzles from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorksheetError {
    /// There are no puzzles, or too many.
    #[error("A worksheet holds from 1 to {MOST_GRIDS} puzzles, copies included, not {0}.")]
    Count(usize),
    /// The class is too small or too large.
    #[error("A class set is for 2 to {MOST_PUPILS} pupils, not {0}.")]
    Pupils(usize),
    /// The title is too long.
    #[error("A title has at most {MOST_TITLE_CHARACTERS} characters, and this one has {0}.")]
    TitleLength(usize),
    /// The title has a character that the standard PDF fonts lack.
    #[error("The title cannot hold {0:?}: the PDF's fonts have Western European letters only.")]
    TitleCharacter(char),
    /// The site is no web address.
    #[error(
        "The site must be a web address of at most 200 characters, such as https://sudoku.example, not {0:?}."
    )]
    Site(String),
    /// A puzzle has no solution, or several.
    #[error("Puzzle {0} does not have exactly one solution, so it has no answer to print.")]
    NotProper(usize),
    /// A puzzle is a sukaku.
    #[error("Puzzle {0} starts with candidates removed, which a worksheet does not show.")]
    HasRemovals(usize),
    /// The budget ran out.
    #[error("The search ended before puzzle {0} was solved, graded and copied.")]
    Undecided(usize),
}
