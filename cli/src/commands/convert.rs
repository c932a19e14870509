//! `nonet convert`.

use nonet_core::format::{Format, ListWriter};
use nonet_core::grid::Size;
use serde::Serialize;

use crate::args::Convert;
use crate::input::{Input, Item};
use crate::printer::Printer;
use crate::report::{Failure, Report, Status, Stop, Style, show};
use crate::system;

#[derive(Serialize)]
struct Converted {
    puzzle: String,
    size: Size,
    /// A whole file in the format asked for, unless that is the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

pub fn convert(args: Convert, style: Style) -> Result<Status, Stop> {
    let format =
        args.to.unwrap_or(if style == Style::Terminal { Format::Grid } else { Format::Line });
    let input = Input::open(args.files.paths)?;
    let (mut printer, mut list) = (Printer::new(), ListWriter::new(format));
    for chunk in input {
        printer.set_total(chunk.total);
        for item in chunk.items {
            let report = item.and_then(|item| match style {
                Style::Json => in_json(item, format),
                _ => written(item, format, &mut list).map(Report::text),
            });
            printer.print(report.unwrap_or_else(|failure| failure.report(style)))?;
        }
    }
    let totals = printer.finish()?;
    show(list.finish())?;
    Ok(totals.status)
}

fn in_json(item: Item, format: Format) -> Result<Report, Failure> {
    let (puzzle, size) = (item.entry.puzzle.to_string(), item.entry.puzzle.size());
    let mut file = ListWriter::new(format);
    let text = (format != Format::Line).then(|| written(item, format, &mut file)).transpose()?;
    Ok(Report::json(&Converted { puzzle, size, text: text.map(|text| text + file.finish()) }))
}

fn written(mut item: Item, format: Format, list: &mut ListWriter) -> Result<String, Failure> {
    if format == Format::Save {
        item.entry.game = Some(system::game_of(&item.entry)?);
    }
    let text = list.add(&item.entry);
    text.map_err(|error| Failure::bad_input("cannot-write", item.message(&error.to_string())))
}
