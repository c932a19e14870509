//! `nonet scan`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use nonet_core::grid::Cell;
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};
use nonet_core::words::with_commas;
use nonet_messages::t;
use nonet_scan::{MAX_MEGABYTES, Picture, Reading, Refusal};
use serde::Serialize;

use crate::args::Scan;
use crate::board;
use crate::printer::Printer;
use crate::report::{Failure, Report, Status, Stop, Style, print_note};

#[derive(Serialize)]
struct Scanned {
    puzzle: String,
    digits: String,
    doubtful: Vec<Cell>,
}

pub fn scan(args: Scan, style: Style) -> Result<Status, Stop> {
    let mut printer = Printer::new();
    for path in &args.pictures {
        let file = (path != Path::new("-")).then(|| path.display().to_string());
        let about = |text: String| match &file {
            Some(file) => t!(scan_in_file, file, text),
            None => text,
        };
        let read = bytes_of(path).map_err(|error| Failure::unreadable(file.as_deref(), &error));
        let reading = read.and_then(|bytes| {
            let scan = Picture::from_file(&bytes).and_then(|picture| nonet_scan::scan(&picture));
            scan.map(|scan| scan.reading).map_err(|why| failure(why, about(why.to_string())))
        });
        match reading {
            Ok(reading) => {
                printer.print(report(&reading, style))?;
                printer.flush()?;
                let doubtful: Vec<String> =
                    reading.doubtful().map(|cell| cell.to_string()).collect();
                if style != Style::Json && !doubtful.is_empty() {
                    print_note(&about(t!(scan_doubtful, cells = with_commas(doubtful))));
                }
                let solutions =
                    puzzle_solutions(&reading.puzzle(), &mut Budget::new(Budget::SECOND));
                if matches!(solutions, Solutions::None | Solutions::Multiple(..)) {
                    print_note(&about(t!(scan_not_proper).to_owned()));
                }
            }
            Err(failure) => printer.print(failure.report(style))?,
        }
    }
    Ok(printer.finish()?.status)
}

/// Reads one byte more than a picture may have, so that a larger file is refused.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn failure(refusal: Refusal, message: String) -> Failure {
    let code = match refusal {
        Refusal::NoGrid | Refusal::NoDigits => "no-grid",
        Refusal::OtherSize(_) | Refusal::Cages => "unsupported-grid",
        Refusal::TooManyPixels(_) | Refusal::TooManyBytes => "too-large",
        _ => "unreadable-picture",
    };
    Failure::bad_input(code, message)
}

fn report(reading: &Reading, style: Style) -> Report {
    let (puzzle, digits) = (reading.puzzle(), reading.digits());
    match style {
        Style::Json => Report::json(&Scanned {
            puzzle: puzzle.to_string(),
            digits: digits.to_string(),
            doubtful: reading.doubtful().collect(),
        }),
        Style::Plain => Report::text(format!("{puzzle}\n")),
        Style::Terminal => {
            let mut grid = puzzle.grid();
            digits.clues().for_each(|digit| grid.set_value(digit.cell, Some(digit.digit)));
            let mut lines = vec![board::plain(&grid) + &t!(scan_clues, line = puzzle.to_string())];
            lines.extend((digits != puzzle).then(|| t!(scan_digits, line = digits.to_string())));
            Report::text(lines.join("\n") + "\n")
        }
    }
}
