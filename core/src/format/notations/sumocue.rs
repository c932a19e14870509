//! SumoCue's killers and jigsaws: `SumoCueV1`, `D` for diagonals, and an entry for each cell.
//!
//! `=12` opens a cage with that total, and `+0` joins the first cage. `J3` after either names the
//! cell's region. If no cell joins a cage, `=5` is a given and `=0` is empty.

use nonet_messages::t;

use super::{Notation, SIZE, cell_count};
use crate::format::ReadError;
use crate::format::error::{malformed, quoted};
use crate::format::rules::{by_label, cage, diagonals, with_rules};
use crate::format::symbols::Layout;
use crate::grid::{Cell, Puzzle, Rule};

const MARK: &str = "SumoCueV1";
const SIGNS: [char; 2] = ['=', '+'];

pub(super) const NOTATION: Notation = Notation {
    is_meant: |text| body(text).is_some_and(|body| body.contains(SIGNS)),
    is_start: |text| body(text).is_some(),
    punctuation: "=+",
    is_whole: |text| {
        let count = text.matches(SIGNS).count();
        let last = text.rsplit(SIGNS).next().unwrap_or_default();
        count >= SIZE.cell_count()
            && last.ends_with(|c: char| c.is_ascii_digit())
            && last.contains('J') == text.contains('J')
    },
    read,
};

struct Item {
    opens: bool,
    number: u16,
    region: Option<u8>,
}

fn read(text: &str) -> Result<Puzzle, ReadError> {
    let body = body(text).unwrap_or_default();
    let (flags, entries) = body.split_at(body.find(SIGNS).unwrap_or(body.len()));
    let mut rules = match flags {
        "" => Vec::new(),
        "D" | "d" => diagonals().into(),
        _ => return Err(not_a_cage(SIZE.cell(0), flags)),
    };
    let count = entries.matches(SIGNS).count();
    if count != SIZE.cell_count() {
        return Err(cell_count(count));
    }
    let written = entries.matches(SIGNS).zip(entries.split(SIGNS).skip(1));
    let items: Vec<Item> = (SIZE.cells().zip(written))
        .map(|(cell, (sign, text))| item(sign, text).ok_or_else(|| not_a_cage(cell, text)))
        .collect::<Result<_, _>>()?;
    let regions = by_label(SIZE, items.iter().map(|item| item.region));
    rules.extend(
        regions.into_iter().filter_map(|(label, cells)| label.map(|_| Rule::region(cells))),
    );
    if items.iter().all(|item| item.opens) {
        let givens: Vec<String> = items.iter().map(|item| item.number.to_string()).collect();
        let givens: Vec<&str> = givens.iter().map(String::as_str).collect();
        return with_rules(Layout::on_one_line(SIZE).read_numbers(&givens)?, rules);
    }
    let mut cages: Vec<(Vec<Cell>, u16)> = Vec::new();
    for (cell, &Item { opens, number, .. }) in SIZE.cells().zip(&items) {
        match cages.get_mut(usize::from(number)) {
            _ if opens => cages.push((vec![cell], number)),
            Some((cells, _)) => cells.push(cell),
            None => return Err(malformed(t!(read_no_such_cage, place = cell.in_words(), number))),
        }
    }
    rules.extend(cages.into_iter().filter_map(|(cells, total)| cage(cells, Some(total))));
    with_rules(Puzzle::empty(SIZE), rules)
}

fn body(text: &str) -> Option<&str> {
    let (mark, body) = text.split_at_checked(MARK.len())?;
    mark.eq_ignore_ascii_case(MARK).then_some(body)
}

fn item(sign: &str, text: &str) -> Option<Item> {
    let (number, region) = match text.split_once(['J', 'j']) {
        Some((number, region)) => (number, Some(region.parse().ok()?)),
        None => (text, None),
    };
    Some(Item { opens: sign == "=", number: number.parse().ok()?, region })
}

fn not_a_cage(cell: Cell, text: &str) -> ReadError {
    malformed(t!(read_not_a_cage, place = cell.in_words(), text = quoted(text)))
}
