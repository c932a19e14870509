//! The flags of worksheets, books and pictures. The comments on the fields are the text of `--help`.

use std::path::PathBuf;

use clap::{ArgGroup, ValueHint};
use nonet_core::worksheet::{Distance, PageSize, Paper, PerPage, Recipe};

use super::values::{paper, per_page};
use super::{Files, Work};

#[derive(clap::Args)]
#[command(group = ArgGroup::new("output").required(true).multiple(true))]
pub struct Print {
    #[command(flatten)]
    pub files: Files,
    /// Make new puzzles in place of reading any, such as '30 easy, 40 medium, 10 hard killer'
    #[arg(long, value_name = "TEXT", conflicts_with = "paths")]
    pub recipe: Option<Recipe>,
    /// The same seed gives the same puzzles of a recipe [default: random]
    #[arg(long, value_name = "U64", requires = "recipe")]
    pub seed: Option<u64>,
    /// Write a PDF to this file, or with - to standard output
    #[arg(long, group = "output", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pdf: Option<PathBuf>,
    /// Write each puzzle and answer as an SVG file in this folder
    #[arg(long, group = "output", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub svg: Option<PathBuf>,
    /// The same as PNG files
    #[arg(long, group = "output", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub png: Option<PathBuf>,
    /// Sort the puzzles into a section for each kind, size and level. A recipe of several parts has them
    #[arg(long)]
    pub sections: bool,
    #[command(flatten)]
    pub work: Work,
    #[command(flatten)]
    pub sheet: WorksheetFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Worksheet")]
#[group(requires = "output")]
pub struct WorksheetFlags {
    /// How many puzzles share a page [default: 4, or 1 in large print]
    #[arg(long, value_name = "N", value_parser = per_page())]
    pub per_page: Option<PerPage>,
    /// The size of the pages [default: a4]
    #[arg(long, value_parser = paper(), ignore_case = true)]
    pub paper: Option<Paper>,
    /// Another size, such as 140x216mm or 5.5x8.5in
    #[arg(long, value_name = "SIZE", conflicts_with = "paper")]
    pub page_size: Option<PageSize>,
    /// The margin on every side, such as 12mm or 0.5in [default: to suit the page]
    #[arg(long, value_name = "DISTANCE")]
    pub margin: Option<Distance>,
    /// More margin at the spine, on the left of odd pages and the right of even ones
    #[arg(long, value_name = "DISTANCE")]
    pub gutter: Option<Distance>,
    /// Words of at least 16 points, larger digits and heavier lines
    #[arg(long)]
    pub large_print: bool,
    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Your own words for the foot of each page, beside its number
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub footer: Option<String>,
    /// Leave out the footer, and the pages' numbers
    #[arg(long, conflicts_with = "footer")]
    pub no_footer: bool,
    /// A .ttf, .otf or .ttc file, for letters other than Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub font: Option<PathBuf>,
    /// Give each of this many pupils a different-looking copy of every puzzle
    #[arg(long, value_name = "PUPILS")]
    pub class: Option<usize>,
    /// Draw dashed lines between the puzzles of a page
    #[arg(long)]
    pub cut_lines: bool,
    /// The Nonet server that the QR codes lead to [default: http://127.0.0.1:3000]
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url)]
    pub site: Option<String>,
    /// Leave out the QR codes
    #[arg(long, conflicts_with = "site")]
    pub no_qr: bool,
    /// How many answers share a page [default: to suit the grids]
    #[arg(long, value_name = "N", conflicts_with = "no_answers")]
    pub answers_per_page: Option<usize>,
    /// Leave out the answers
    #[arg(long)]
    pub no_answers: bool,
    /// Print 10, 11, 12 in place of A, B, C
    #[arg(long)]
    pub numbers: bool,
}
