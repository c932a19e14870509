//! `nonet convert`.

use nonet_core::analyse::canonical;
use nonet_core::format::{Format, ListWriter};
use nonet_core::grid::{Puzzle, Size, VariantKeys};
use nonet_messages::t;
use serde::Serialize;

use crate::args::{Convert, List, Target, Work};
use crate::input::{Input, Item};
use crate::printer::Printer;
use crate::report::{Failure, Report, Status, Stop, Style, show};
use crate::{board, parallel, system};

#[derive(Serialize)]
struct Converted {
    puzzle: String,
    #[serde(flatten)]
    variant: Option<VariantKeys>,
    size: Size,
    /// A whole file in the format asked for, unless that is the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

pub fn convert(args: Convert, style: Style) -> Result<Status, Stop> {
    let to = match args.to {
        Some(Target::Canonical) => {
            let list = List { files: args.files, work: Work { timeout: None, threads: None } };
            let work = move |item: &Item| in_canonical_form(item, style);
            return Ok(parallel::each_puzzle(list, style, 256, work)?.status);
        }
        Some(Target::Format(format)) => Some(format),
        None => None,
    };
    let format = to.unwrap_or(if style == Style::Terminal { Format::Grid } else { Format::Line });
    let input = Input::open(args.files.paths)?;
    let (mut printer, mut list) = (Printer::new(), ListWriter::new(format));
    for chunk in input {
        printer.set_total(chunk.total);
        for item in chunk.items {
            let report = item.and_then(|item| match style {
                Style::Json => in_json(item, to),
                Style::Terminal if to.is_none() && !item.entry.puzzle.rules().is_classic() => {
                    Ok(drawn(&item.entry.puzzle))
                }
                _ => written(item, format, &mut list).map(Report::text),
            });
            printer.print(report.unwrap_or_else(|failure| failure.report(style)))?;
        }
    }
    let totals = printer.finish()?;
    show(list.finish())?;
    Ok(totals.status)
}

fn in_canonical_form(item: &Item, style: Style) -> Report {
    let puzzle = &item.entry.puzzle;
    match canonical(puzzle).map(|form| format!("{form}\n")) {
        None => Failure::bad_input("cannot-write", item.message(t!(list_no_canonical_form)))
            .report(style),
        text if style == Style::Json => Report::json(&Converted {
            puzzle: puzzle.to_string(),
            variant: None,
            size: puzzle.size(),
            text,
        }),
        Some(line) => Report::text(line),
    }
}

/// The format `grid` has no way to show rules, but the terminal's own board has.
fn drawn(puzzle: &Puzzle) -> Report {
    let board = board::plain(&puzzle.grid());
    Report::text(format!("{board}{}\n", puzzle.code()))
}

fn in_json(item: Item, format: Option<Format>) -> Result<Report, Failure> {
    let puzzle = &item.entry.puzzle;
    let (puzzle, size, variant) = (puzzle.to_string(), puzzle.size(), VariantKeys::of(puzzle));
    let file = |format| {
        let mut file = ListWriter::new(format);
        written(item, format, &mut file).map(|text| text + file.finish())
    };
    let text = format.map(file).transpose()?.filter(|_| format != Some(Format::Line));
    Ok(Report::json(&Converted { puzzle, variant, size, text }))
}

fn written(mut item: Item, format: Format, list: &mut ListWriter) -> Result<String, Failure> {
    if format == Format::Save {
        item.entry.game = Some(system::game_of(&item.entry)?);
    }
    let text = list.add(&item.entry);
    text.map_err(|error| Failure::bad_input("cannot-write", item.message(&error.to_string())))
}
