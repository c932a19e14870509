//! KSudoku's saves. They write the givens as letters, column by column, and then list the player's moves.

use nonet_messages::t;
use roxmltree::Node;

use super::ksudoku_rules;
use crate::format::entry::Content;
use crate::format::error::malformed;
use crate::format::symbols::Layout;
use crate::format::{Entry, ReadError};
use crate::grid::{LineError, Size};

pub(super) fn read(root: Node) -> Result<Entry, ReadError> {
    let named = |name: &'static str| root.descendants().filter(move |node| node.has_tag_name(name));
    named("graph").try_for_each(ksudoku_rules::check_kind)?;
    let letters = named("values").find_map(|values| values.text());
    let letters = letters.ok_or_else(|| malformed(t!(read_xml_no_data)))?.trim();
    let count = letters.chars().count();
    let size = Size::with_cell_count(count)
        .ok_or_else(|| malformed(LineError::Length(count).to_string()))?;
    let transposed = |index: usize| index % size.get() * size.get() + index / size.get();
    let given = |(index, letter): (usize, char)| match letter {
        '_' => Ok(Content::BLANK),
        // `b` is 1.
        _ => (size.digit((letter as usize).saturating_sub('a' as usize)).map(Content::Given))
            .ok_or_else(|| {
                Layout::on_one_line(size).not_a_digit(transposed(index), &letter.to_string())
            }),
    };
    let mut cells: Vec<Content> =
        letters.chars().enumerate().map(given).collect::<Result<_, _>>()?;
    for event in named("simple-event") {
        let number = |key| event.attribute(key)?.parse::<usize>().ok();
        let Some(cell) = number("index").and_then(|index| cells.get_mut(index)) else { continue };
        let marks =
            size.digits().iter().zip(event.attribute("markers").unwrap_or_default().chars());
        let noted = marks.filter(|&(_, mark)| mark != '0').map(|(digit, _)| digit);
        *cell = match number("value").and_then(|value| size.digit(value)) {
            _ if matches!(cell, Content::Given(_)) => continue,
            Some(digit) if event.attribute("given") == Some("true") => Content::Given(digit),
            Some(digit) => Content::Placed(digit),
            None => Content::Open(noted.collect()),
        };
    }
    let rules = named("graph").next().map(|graph| ksudoku_rules::read(graph, size)).transpose()?;
    Entry::of_cells(size, (0..count).map(|index| cells[transposed(index)]))
        .with_rules(rules.unwrap_or_default())
}
