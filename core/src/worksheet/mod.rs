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

mod class_set;
mod exercise;
mod instruction;
mod layout;
mod options;
mod pdf;
mod rule_shapes;
mod shapes;
mod slot;
mod svg;

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

pub use exercise::Exercise;
pub use options::{MOST_GRIDS, MOST_PUPILS, MOST_TITLE_CHARACTERS, Options, Paper, PerPage};

use self::layout::Pages;
use self::options::MOST_SITE_CHARACTERS;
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
        let exercises = class_set::prepare(puzzles, options.pupils, budget)?;
        let pages = layout::lay_out(&exercises, options)?;
        Ok(Self { exercises, pages })
    }

    /// What is printed, in order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The number of pages, with those of the answer key.
    pub fn page_count(&self) -> usize {
        self.pages.shapes.len()
    }

    /// The width of the smallest cell that is there to be written in.
    pub fn cell_millimetres(&self) -> f32 {
        self.pages.smallest_cell as f32 / shapes::POINT as f32 * 25.4 / 72.0
    }

    /// The whole document.
    pub fn pdf(&self) -> Vec<u8> {
        pdf::write(&self.pages)
    }

    /// The same pages, a picture each.
    pub fn svg_pages(&self) -> Vec<String> {
        self.pages.shapes.iter().map(|shapes| svg::write(shapes, self.pages.paper)).collect()
    }
}

/// Why there is no worksheet. It prints as whole sentences, and counts puzzles from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorksheetError {
    /// There are no puzzles, or too many.
    Count(usize),
    /// The class is too small or too large.
    Pupils(usize),
    /// The title is too long.
    TitleLength(usize),
    /// The title has a character that the standard PDF fonts lack.
    TitleCharacter(char),
    /// The site is no web address.
    Site(String),
    /// A puzzle has no solution, or several.
    NotProper(usize),
    /// A puzzle is a sukaku.
    HasRemovals(usize),
    /// The budget ran out.
    Undecided(usize),
    /// A puzzle has rules, and too few others like it can be made for a class.
    NoClassSet(usize),
    /// A puzzle has so many rules that no QR code holds its link.
    LinkTooLong(usize),
}

impl fmt::Display for WorksheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Count(count) => t!(worksheet_error_count, most = MOST_GRIDS, count),
            Self::Pupils(count) => t!(worksheet_error_pupils, most = MOST_PUPILS, count),
            Self::TitleLength(count) => {
                t!(worksheet_error_title_length, most = MOST_TITLE_CHARACTERS, count)
            }
            Self::TitleCharacter(character) => {
                t!(worksheet_error_title_character, character = format!("{character:?}"))
            }
            Self::Site(site) => {
                t!(worksheet_error_site, most = MOST_SITE_CHARACTERS, site = format!("{site:?}"))
            }
            Self::NotProper(number) => t!(worksheet_error_not_proper, number),
            Self::HasRemovals(number) => t!(worksheet_error_removals, number),
            Self::Undecided(number) => t!(worksheet_error_undecided, number),
            Self::NoClassSet(number) => t!(worksheet_error_no_class_set, number),
            Self::LinkTooLong(number) => t!(worksheet_error_link_too_long, number),
        })
    }
}

impl std::error::Error for WorksheetError {}
