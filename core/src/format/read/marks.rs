//! Grids of candidates: pencil-mark grids, SudoCue's `.sdx`, and sukaku.

use crate::format::entry::Content;
use crate::format::symbols::{Layout, number, slots};
use crate::format::{Entry, ReadError};
use crate::grid::{Cell, Digit, DigitSet, Rules, Size};

/// What the cells of a grid in rows turn out to be.
#[derive(Debug)]
pub(super) enum GridContent {
    /// At most one digit in each cell.
    Digits(Entry),
    /// Candidates, with no word on which lone digits are givens.
    Marks(Rules, Vec<DigitSet>),
    /// An entry that needs nothing from the grids around it.
    Whole(Entry),
}

impl GridContent {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Digits(entry) | Self::Whole(entry) => entry.puzzle.size(),
            Self::Marks(rules, _) => rules.size(),
        }
    }

    /// `is_framed` says whether bars part the boxes, which they never do in `.sdx`.
    pub(super) fn read(
        layout: Layout,
        cells: &[&str],
        rules: Rules,
        is_framed: bool,
    ) -> Result<Self, ReadError> {
        let size = layout.size;
        if let Some(slotted) =
            cells.iter().map(|c| slots(c.as_bytes(), size)).collect::<Option<Vec<_>>>()
        {
            return Ok(Self::Whole(sukaku(rules, &slotted)));
        }
        // Where ten is written as `A`, `12` is two candidates.
        let is_letter =
            |cell: &&str| cell.len() == 1 && group(cell, size).is_some() && number(cell).is_none();
        let top_number = if cells.iter().any(is_letter) { 9 } else { size.get() };
        let is_group = |cell: &&&str| {
            cell.chars().count() > 1 && number(cell).is_none_or(|value| value > top_number)
        };
        let groups = cells.iter().filter(is_group).count();
        let blanks = cells.iter().filter(|cell| number(cell) == Some(0)).count();
        // Among blanks, a number such as 12 is a slip and not two candidates.
        if groups <= blanks {
            return layout
                .read_cells(cells)
                .map(|puzzle| Self::Digits(puzzle.with_rules(rules).into()));
        }
        let marks = read_groups(layout, cells)?;
        let entered: Vec<bool> = cells.iter().map(|cell| cell.starts_with(['u', 'U'])).collect();
        let lone: Vec<Cell> = size.cells().filter(|&c| marks[size.index(c)].len() == 1).collect();
        let pending = lone.iter().filter(|&&cell| is_still_listed(&rules, &marks, cell)).count();
        if entered.contains(&true) || (!is_framed && pending > 0 && 2 * pending < lone.len()) {
            return Ok(Self::Whole(sdx(rules, &marks, &entered)));
        }
        Ok(Self::Marks(rules, marks))
    }
}

/// The candidates of each cell.
pub(super) fn read_groups(layout: Layout, cells: &[&str]) -> Result<Vec<DigitSet>, ReadError> {
    let read = |(index, cell): (usize, &&str)| {
        group(cell, layout.size).ok_or_else(|| layout.not_a_digit(index, cell))
    };
    cells.iter().enumerate().map(read).collect()
}

/// A cell's candidates, without the marks by which a step points at them.
pub(super) fn group(cell: &str, size: Size) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    if cell == "." || cell == "0" {
        return Some(digits);
    }
    for symbol in cell.chars() {
        match Digit::from_symbol(symbol).filter(|digit| digit.get() <= size.get()) {
            Some(digit) if !digits.contains(digit) => digits.set(digit, true),
            None if "*#@-+^%$&~()[]{}".contains(symbol) => {}
            None if symbol.is_ascii_alphabetic()
                && size.get() <= 9
                && cell.contains(char::is_numeric) => {}
            _ => return None,
        }
    }
    Some(digits)
}

/// A pencil-mark grid on its own, whose lone digits are its givens.
pub(super) fn pencil_marks(rules: Rules, marks: &[DigitSet]) -> Entry {
    let content =
        |&digits: &DigitSet| digits.single().map_or(Content::Open(digits), Content::Given);
    let entry = Entry::of_cells(rules.size(), marks.iter().map(content));
    Entry { puzzle: entry.puzzle.with_rules(rules), ..entry }
}

/// A puzzle of which every missing candidate is a part.
pub(super) fn sukaku(rules: Rules, marks: &[DigitSet]) -> Entry {
    let size = rules.size();
    let gone = |(cell, &listed): (Cell, &DigitSet)| {
        (size.digits() - listed).iter().map(move |digit| cell.with(digit))
    };
    pencil_marks(rules, marks).puzzle.with_removed(size.cells().zip(marks).flat_map(gone)).into()
}

fn sdx(rules: Rules, marks: &[DigitSet], entered: &[bool]) -> Entry {
    let size = rules.size();
    let content = |cell: Cell| {
        let digits = marks[size.index(cell)];
        match digits.single() {
            Some(digit) if entered[size.index(cell)] => Content::Placed(digit),
            Some(digit) if !is_still_listed(&rules, marks, cell) => Content::Given(digit),
            _ => Content::Open(digits),
        }
    };
    let entry = Entry::of_cells(size, size.cells().map(content));
    Entry { puzzle: entry.puzzle.with_rules(rules), ..entry }
}

/// Whether an open peer still lists a cell's lone digit, which therefore has not been placed.
fn is_still_listed(rules: &Rules, marks: &[DigitSet], cell: Cell) -> bool {
    let size = rules.size();
    let mut peers = rules.geometry().peer_cells(cell).iter().map(|&peer| marks[size.index(peer)]);
    peers.any(|listed| listed.len() > 1 && marks[size.index(cell)].is_subset(listed))
}
