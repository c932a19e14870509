//! Puzzles set out for paper, as a worksheet or a book, with QR codes and an answer key.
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
mod error;
mod exercise;
mod fonts;
mod grid_shapes;
mod instruction;
mod layout;
mod lettering;
mod options;
mod page;
mod paper;
mod pdf;
mod pdf_fonts;
mod pictures;
mod png;
mod qr_link;
mod recipe;
mod rule_shapes;
mod sections;
mod shapes;
mod slot;
mod svg;

pub use error::WorksheetError;
pub use exercise::Exercise;
pub use fonts::{FontFile, MOST_FONT_BYTES};
pub use options::{
    MOST_ANSWERS_PER_PAGE, MOST_BOOK_GRIDS, MOST_FOOTER_CHARACTERS, MOST_GRIDS, MOST_PUPILS,
    MOST_TITLE_CHARACTERS, Options, PerPage,
};
pub use paper::{Distance, MeasureError, PageSize, Paper};
pub use pictures::{PictureFormat, pictures};
pub use recipe::{Portion, Recipe, RecipeError};

use self::fonts::Fonts;
use self::layout::Pages;
use crate::grid::Puzzle;
use crate::solve::Budget;

/// Solves and grades the puzzles, and sorts them into sections and copies them for a class if asked to.
pub fn exercises(
    puzzles: &[Puzzle],
    options: &Options,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    numbered_exercises(&(1..).zip(puzzles).collect::<Vec<_>>(), options, budget)
}

/// The same, for puzzles that have numbers of their own. Sorting into sections numbers them afresh.
pub fn numbered_exercises(
    puzzles: &[(usize, &Puzzle)],
    options: &Options,
    budget: &mut Budget,
) -> Result<Vec<Exercise>, WorksheetError> {
    options.check_numbers(puzzles.len())?;
    let each = puzzles.iter().map(|&(number, puzzle)| Exercise::new(number, puzzle, budget));
    let mut exercises = each.collect::<Result<Vec<_>, _>>()?;
    if options.sections && !options.keeps_order {
        sections::sort(&mut exercises);
    }
    match options.pupils {
        Some(pupils) => class_set::for_class(&exercises, pupils, budget),
        None => Ok(exercises),
    }
}

/// Pages that are ready to be written.
pub struct Worksheet {
    exercises: Vec<Exercise>,
    pages: Pages,
    font: Option<FontFile>,
    falls_back_on_english: bool,
}

impl Worksheet {
    /// Makes the puzzles into [`exercises`], and sets them out.
    pub fn new(
        puzzles: &[Puzzle],
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, WorksheetError> {
        options.check(puzzles.len())?;
        Self::of_exercises(exercises(puzzles, options, budget)?, options)
    }

    /// Sets out [`exercises`] that were made with the same sections and pupils. It runs no search.
    pub fn of_exercises(
        exercises: Vec<Exercise>,
        options: &Options,
    ) -> Result<Self, WorksheetError> {
        options.check_numbers(exercises.len() / options.pupils.unwrap_or(1).max(1))?;
        let fonts = options.checked_fonts()?;
        let lay_out = || layout::lay_out(&exercises, options, &fonts);
        let falls_back_on_english = !lettering::has_language(&fonts);
        let pages = match falls_back_on_english {
            true => nonet_messages::in_english(lay_out),
            false => lay_out(),
        }?;
        Ok(Self { exercises, pages, font: options.font.clone(), falls_back_on_english })
    }

    /// Whether it is labelled in English because its fonts lack the script of the reader's language.
    pub fn falls_back_on_english(&self) -> bool {
        self.falls_back_on_english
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

    /// Whether that is under 5 mm, which is hard to write in.
    pub fn has_small_cells(&self) -> bool {
        self.cell_millimetres() < 5.0
    }

    /// The whole document.
    pub fn pdf(&self) -> Vec<u8> {
        pdf::write(&self.pages, &self.fonts())
    }

    /// The same pages, a picture each.
    pub fn svg_pages(&self) -> Vec<String> {
        self.some_svg_pages(|_| true)
    }

    /// Those of them whose place, from 0, is wanted.
    pub fn some_svg_pages(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
        let (fonts, pages) = (self.fonts(), self.pages.shapes.iter().enumerate());
        let wanted = pages.filter(|&(place, _)| is_wanted(place));
        wanted.map(|(_, shapes)| svg::write(shapes, self.pages.size, &fonts)).collect()
    }

    fn fonts(&self) -> Fonts {
        Fonts::with(self.font.as_ref()).expect("the font was checked before the pages were set out")
    }
}
