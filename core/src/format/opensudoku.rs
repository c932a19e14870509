//! OpenSudoku's XML, in its three versions.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::{iter, vec};

use nonet_messages::t;
use roxmltree::{Document, Node};

use super::entry::{Content, plain_title};
use super::error::malformed;
use super::symbols::Layout;
use super::{Entry, Fault, ReadError};
use crate::grid::{DigitSet, Size};

const SIZE: Size = Size::NINE;

pub(super) const CLOSING: &str = "</opensudoku>\n";

/// The games of a document, each made into an entry when it is asked for.
pub(super) type XmlGames =
    iter::Map<vec::IntoIter<Element>, fn(Element) -> Result<Entry, ReadError>>;

/// What a `<game>` element says.
#[derive(Debug)]
pub(super) struct Element {
    line: usize,
    data: Option<Box<str>>,
    title: Option<Arc<str>>,
}

/// Reads a document that starts on `first_line`.
pub(super) fn read(document: &Document, first_line: usize) -> Result<XmlGames, ReadError> {
    let (text, root) = (document.input_text(), document.root_element());
    let shortened = |name: &str| Arc::<str>::from(plain_title(name));
    let name = root.children().find(|node| node.has_tag_name("name")).and_then(|node| node.text());
    let name = name.map(shortened);
    // A name may be very long, so it is shortened once for all the games of its folder.
    let mut folder_names: BTreeMap<u32, Arc<str>> = BTreeMap::new();
    let (mut line, mut counted) = (first_line, 0);
    let element = |node: Node| {
        line += text[counted..node.range().start].matches('\n').count();
        counted = node.range().start;
        let folder_name = node.parent().and_then(|folder| {
            let name = folder.attribute("name")?;
            Some(folder_names.entry(folder.id().get()).or_insert_with(|| shortened(name)).clone())
        });
        let data =
            ["cells_data", "data", "original_values"].iter().find_map(|&key| node.attribute(key));
        Element { line, data: data.map(Box::from), title: folder_name.or_else(|| name.clone()) }
    };
    let games = root.descendants().filter(|node| node.has_tag_name("game"));
    let mut elements = Vec::with_capacity(games.clone().count());
    elements.extend(games.map(element));
    if elements.is_empty() {
        return Err(Fault::NoPuzzle.because(t!(read_xml_no_game)));
    }
    Ok(elements.into_iter().map(|Element { line, data, title }| {
        let entry = game(data.as_deref()).map_err(|error| error.at(line))?;
        Ok(Entry { line, ..entry.titled(title.as_deref()) })
    }))
}

/// The start of a file with no version, which every release of OpenSudoku imports.
pub(super) fn opening(title: Option<&str>) -> String {
    let name = plain_title(title.unwrap_or("Nonet"));
    let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let name = name.replace(['\u{fffe}', '\u{ffff}'], "");
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>{name}</name>\n")
}

/// The givens, which must be 9×9.
pub(super) fn write_game(entry: &Entry) -> String {
    format!("  <game data=\"{}\" />\n", entry.puzzle.to_string().replace('.', "0"))
}

fn game(data: Option<&str>) -> Result<Entry, ReadError> {
    let data = data.ok_or_else(|| malformed(t!(read_xml_no_data)))?.trim();
    if let Some(rest) = data.strip_prefix("version:") {
        let (version, records) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest, ""));
        return read_records(version, records);
    }
    let count = data.chars().count();
    let size =
        Size::with_cell_count(count).ok_or_else(|| malformed(t!(read_xml_cell_count, count)))?;
    let symbols: Vec<char> = data.chars().collect();
    Layout::on_one_line(size).read_symbols(&symbols).map(Entry::from)
}

/// Each record is a value, notes, perhaps more, and whether the cell can be edited.
fn read_records(version: &str, records: &str) -> Result<Entry, ReadError> {
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Fault::Unsupported.because(t!(read_xml_newer))),
    };
    let fields = records.split('|').map(str::trim).filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.take(width * SIZE.cell_count() + 1).collect();
    if fields.len() != width * SIZE.cell_count() {
        return Err(malformed(t!(read_xml_record_count)));
    }
    let content = |record: &[&str]| {
        let notes = match version {
            "1" => record[1].split(',').filter_map(|note| SIZE.digit(note.parse().ok()?)).collect(),
            "2" | "3" => DigitSet::from_bits(record[1].parse().ok()?),
            // What the later versions keep between value and flag is not documented.
            _ => DigitSet::EMPTY,
        };
        match (record[0].parse().ok()?, record[width - 1]) {
            (0, _) => Some(Content::Open(notes)),
            (value, "0") => SIZE.digit(value).map(Content::Given),
            (value, "1") => SIZE.digit(value).map(Content::Placed),
            _ => None,
        }
    };
    let cells = fields.chunks(width).enumerate().map(|(index, record)| {
        content(record)
            .ok_or_else(|| Layout::on_one_line(SIZE).not_a_digit(index, &record.join("|")))
    });
    Ok(Entry::of_cells(SIZE, cells.collect::<Result<Vec<_>, _>>()?))
}
