//! The jobs of a worksheet: solving and grading its puzzles, and then setting out pages or pictures.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nonet_core::solve::Budget;
use nonet_core::worksheet::{self, Exercise, MOST_GRIDS, Options, PictureFormat, Worksheet};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::Job;
use crate::collection::decoded;

/// The first pages that the screen shows. It also shows the last.
const FIRST_SHOWN_PAGES: usize = 3;

/// Makes puzzles into exercises. Of the options it heeds only the sections, their order and the pupils.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Prepare {
    /// Each with the number that the player knows it by.
    pub codes: Vec<(usize, String)>,
    pub options: Options,
}

/// They stay JSON, since the page only passes them from one worker to the other.
#[derive(Clone, Serialize, Deserialize)]
pub struct Exercises(Box<RawValue>);

impl Exercises {
    fn read(&self) -> Result<Vec<Exercise>, String> {
        serde_json::from_str(self.0.get()).map_err(|error| error.to_string())
    }
}

impl Job for Prepare {
    /// The error is whole sentences.
    type Output = Result<Exercises, String>;
    const SECONDS: u64 = 600;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let puzzles = self.codes.iter().map(|(number, code)| decoded(*number, code));
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        let numbered: Vec<_> = self.codes.iter().map(|(number, _)| *number).zip(&puzzles).collect();
        let exercises = worksheet::numbered_exercises(&numbered, &self.options, budget);
        let exercises = exercises.map_err(|error| error.to_string())?;
        Ok(Exercises(to_raw_value(&exercises).expect("every exercise is valid JSON")))
    }
}

/// A file's contents, in base64.
#[derive(Serialize, Deserialize)]
pub struct Bytes(String);

impl Bytes {
    pub fn decoded(&self) -> Vec<u8> {
        STANDARD.decode(&self.0).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Typeset {
    pub exercises: Exercises,
    pub options: Options,
}

/// A worksheet, for the browser to show and print, and as a file.
#[derive(Serialize, Deserialize)]
pub struct Printed {
    /// The pages as SVG. Of a long book there are only those that the screen shows.
    pub pages: Vec<String>,
    pub page_count: usize,
    /// The width of a cell, in tenths of a millimetre.
    pub cell: u32,
    pub has_small_cells: bool,
    pub falls_back_on_english: bool,
    pub pdf: Bytes,
}

impl Job for Typeset {
    /// The error is whole sentences.
    type Output = Result<Printed, String>;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let sheet = Worksheet::of_exercises(self.exercises.read()?, &self.options);
        let sheet = sheet.map_err(|error| error.to_string())?;
        let (is_short, page_count) = (sheet.exercises().len() <= MOST_GRIDS, sheet.page_count());
        let is_wanted = |place| is_short || place < FIRST_SHOWN_PAGES || place + 1 == page_count;
        Ok(Printed {
            pages: sheet.some_svg_pages(is_wanted),
            page_count,
            cell: (sheet.cell_millimetres() * 10.0) as u32,
            has_small_cells: sheet.has_small_cells(),
            falls_back_on_english: sheet.falls_back_on_english(),
            pdf: Bytes(STANDARD.encode(sheet.pdf())),
        })
    }
}

/// Draws each puzzle and answer, and packs the pictures as one ZIP file.
#[derive(Serialize, Deserialize)]
pub struct DrawPictures {
    pub exercises: Exercises,
    pub options: Options,
    pub format: PictureFormat,
}

impl Job for DrawPictures {
    type Output = Result<Bytes, String>;
    const SECONDS: u64 = 1;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let exercises = self.exercises.read()?;
        let share = budget.remaining()
            / (exercises.len() as u64 * (1 + u64::from(self.options.answers)) + 1);
        let mut pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in worksheet::pictures(&exercises, self.format, &self.options) {
                archive.start_file(name, SimpleFileOptions::default())?;
                archive.write_all(&bytes)?;
                // Drawing is no search, so the budget serves only to report progress.
                let _ = budget.spend(share);
            }
            Ok(archive.finish()?.into_inner())
        };
        pack().map(|bytes| Bytes(STANDARD.encode(bytes))).map_err(|error| error.to_string())
    }
}
