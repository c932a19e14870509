//! `nonet print`.

use std::path::Path;
use std::time::Duration;

use nonet_core::analyse::Analysis;
use nonet_core::grid::Puzzle;
use nonet_core::worksheet::{MOST_BOOK_GRIDS, PictureFormat};
use nonet_messages::t;

use super::generate::{failure, make_all};
use super::worksheet::Output;
use crate::args::{Files, Print};
use crate::input::Input;
use crate::printer::Printer;
use crate::report::{Failure, Status, Stop, Style, print_note};
use crate::system;

pub fn print(args: Print, style: Style) -> Result<Status, Stop> {
    let mut options = args.sheet.options()?;
    options.is_book = true;
    options.sections = args.sections || args.recipe.as_ref().is_some_and(|it| it.0.len() > 1);
    options.keeps_order = args.recipe.is_some() && !args.sections;
    refuse_to_replace_input(&args.files, args.pdf.as_deref())?;
    let folders = [(PictureFormat::Svg, args.svg), (PictureFormat::Png, args.png)];
    let folders = folders.into_iter().filter_map(|(format, path)| Some((format, path?))).collect();
    // With --json it prints nothing but errors, so a PDF may have standard output.
    let output = Output::new(args.pdf, folders, options, Style::Plain)?;
    output.check(args.recipe.as_ref().map_or(1, |recipe| recipe.count()))?;
    let (status, puzzles) = match args.recipe {
        Some(recipe) => {
            recipe
                .0
                .iter()
                .try_for_each(|it| it.request().check())
                .map_err(|it| failure(it.into()))?;
            let (seed, count) = (args.seed.map_or_else(system::random, Ok)?, recipe.count() as u64);
            if args.seed.is_none() {
                print_note(&t!(worksheet_seed, seed));
            }
            make_all(recipe.requests(seed), count, &args.work, Style::Plain, true)?
        }
        None => (Status::Done, read_all(args.files, args.work.timeout, style)?),
    };
    if !puzzles.is_empty() {
        output.write(&puzzles)?;
    }
    Ok(status)
}

/// Any entry that cannot be printed stops the book, whose numbers would otherwise not be the file's.
fn read_all(files: Files, timeout: Option<Duration>, style: Style) -> Result<Vec<Puzzle>, Stop> {
    let (mut printer, mut puzzles) = (Printer::new(), Vec::new());
    for item in Input::open(files.paths)?.flat_map(|chunk| chunk.items) {
        match item {
            Ok(_) if puzzles.len() == MOST_BOOK_GRIDS => {
                return Err(Failure::bad_input(
                    "too-large",
                    t!(worksheet_too_long, most = MOST_BOOK_GRIDS),
                )
                .into());
            }
            Ok(item) => match why_unprintable(&item.entry.puzzle, timeout) {
                Some(cause) => printer
                    .print(Failure::bad_input("worksheet", item.message(&cause)).report(style))?,
                None => puzzles.push(item.entry.puzzle),
            },
            Err(failure) => printer.print(failure.report(style))?,
        }
    }
    match printer.finish()?.failed {
        0 => Ok(puzzles),
        count => {
            Err(Failure::bad_input("worksheet", t!(worksheet_unprintable_entries, count)).into())
        }
    }
}

fn why_unprintable(puzzle: &Puzzle, timeout: Option<Duration>) -> Option<String> {
    Analysis::solved(puzzle, &mut system::budget(timeout)).why_not_proper()
}

fn refuse_to_replace_input(files: &Files, pdf: Option<&Path>) -> Result<(), Failure> {
    let target = pdf.and_then(|path| path.canonicalize().ok());
    match files.paths.iter().find(|path| target.is_some() && path.canonicalize().ok() == target) {
        Some(path) => {
            Err(Failure::bad_input("output", t!(worksheet_file_is_input, file = path.display())))
        }
        None => Ok(()),
    }
}
