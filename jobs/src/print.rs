//! The job of setting out a worksheet.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nonet_core::grid::Puzzle;
use nonet_core::solve::Budget;
use nonet_core::worksheet::{Options, Worksheet};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct Typeset {
    pub puzzles: Vec<Puzzle>,
    pub options: Options,
}

/// A worksheet, for the browser to print and as a file.
#[derive(Serialize, Deserialize)]
pub struct Printed {
    /// Each page as SVG.
    pub pages: Vec<String>,
    /// The width of a cell, in tenths of a millimetre.
    pub cell: u32,
    pdf_base64: String,
}

impl Printed {
    pub fn pdf(&self) -> Vec<u8> {
        STANDARD.decode(&self.pdf_base64).unwrap_or_default()
    }
}

impl Job for Typeset {
    /// The error is whole sentences.
    type Output = Result<Printed, String>;
    const SECONDS: u64 = 600;

    fn run(self, budget: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let sheet = Worksheet::new(&self.puzzles, &self.options, budget);
        let sheet = sheet.map_err(|error| error.to_string())?;
        Ok(Printed {
            pages: sheet.svg_pages(),
            cell: (sheet.cell_millimetres() * 10.0) as u32,
            pdf_base64: STANDARD.encode(sheet.pdf()),
        })
    }
}
