//! The game ids of Solo, from Simon Tatham's collection: `3x3:a2e9a5b6…`.
//!
//! The parameters are the boxes' height and width, or a side and `j` for a jigsaw. Then `x` adds both
//! diagonals, and `k` cages. After the colon come the givens, a jigsaw's walls, and a killer's walls
//! and totals, with commas between them.

mod numbers;
mod walls;

use nonet_messages::t;

use super::error::{malformed, playable, quoted};
use super::rules::{boxes, cage, diagonals, two_totals, with_rules};
use super::{Fault, ReadError};
use crate::grid::{Cell, Digit, Puzzle, Rule, RuleKind, Rules, Size};

/// `None` unless the text has the shape of an id or of a seed.
pub(super) fn read(id: &str) -> Option<Result<Puzzle, ReadError>> {
    let (parameters, cells) = id.split_once([':', '#'])?;
    let (box_rows, rest) = numbers::leading::<u8>(parameters)?;
    let (box_cols, flags) = match rest.strip_prefix('x').and_then(numbers::leading::<u8>) {
        Some(shape) => shape,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == ',';
    if !flags.chars().chain(cells.chars()).all(is_plain) {
        return None;
    }
    let puzzle = match id.contains(':') {
        true => puzzle(cells, [box_rows, box_cols].map(usize::from), flags),
        false => Err(Fault::Unsupported.because(t!(read_solo_seed))),
    };
    (cells.len() >= 4 || puzzle.is_ok()).then_some(puzzle)
}

/// The value of a line of Solo's save file, such as `PARAMS  :3:3x3`.
pub(super) fn saved<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (length, value) =
        line.strip_prefix(key)?.trim_start().strip_prefix(':')?.split_once(':')?;
    length.parse::<usize>().is_ok().then_some(value.trim())
}

/// Whether Solo plays these rules. It has both diagonals or neither, and no windows. Its regions are
/// connected. So are its cages, which cover a grid up to 9×9 and each have a total and several cells.
pub(super) fn holds(rules: &Rules) -> bool {
    let (size, cages) = (rules.size(), rules.cages());
    let count = |kind| rules.of_kind(kind).len();
    let regions = rules.of_kind(RuleKind::Region);
    let diagonals = count(RuleKind::FallingDiagonal) + count(RuleKind::RisingDiagonal);
    let is_solos = |cage: &Rule| cage.number().is_some() && cage.cells().len() > 1;
    diagonals != 1
        && regions.len() + diagonals + cages.len() == rules.list().len()
        && (regions.is_empty() || walls::can_draw(size, regions))
        && (cages.is_empty()
            || (size <= Size::NINE && cages.iter().all(is_solos) && walls::can_draw(size, cages)))
}

/// The id of a puzzle whose rules Solo [`holds`].
pub(super) fn write(puzzle: &Puzzle) -> String {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    let (regions, cages) = (rules.of_kind(RuleKind::Region), rules.cages());
    let mut parameters = format!("{}x{}", size.box_rows(), size.box_cols());
    let mut parts = vec![numbers::write(puzzle.values().iter().map(|given| given.map(Digit::get)))];
    if !regions.is_empty() {
        parameters = format!("{}j", size.get());
        parts.push(walls::write(size, regions));
    }
    if !rules.of_kind(RuleKind::FallingDiagonal).is_empty() {
        parameters.push('x');
    }
    if !cages.is_empty() {
        let total = |cell| cages.iter().find(|cage| cage.cells()[0] == cell)?.number();
        parameters.push('k');
        parts.push(walls::write(size, cages));
        parts.push(numbers::write(size.cells().map(|cell| total(cell).map(usize::from))));
    }
    format!("{parameters}:{}\n", parts.join(","))
}

fn puzzle(text: &str, [box_rows, box_cols]: [usize; 2], flags: &str) -> Result<Puzzle, ReadError> {
    // The letter after `d` names a difficulty.
    let has = |flag: char| flags.match_indices(flag).any(|(at, _)| !flags[..at].ends_with('d'));
    let size = playable(box_rows * box_cols)?;
    let mut parts = text.split(',');
    let mut part = || parts.next().ok_or_else(|| malformed(t!(read_solo_missing_part)));
    let mut puzzle = Puzzle::empty(size);
    for (cell, given) in numbers::read(part()?, size, size.get())? {
        puzzle.set_given(cell, Digit::new(given.into()));
    }
    let mut rules = Vec::new();
    if has('j') || box_cols == 1 {
        rules.extend(walls::read(part()?, size)?.into_iter().map(Rule::region));
    } else if box_rows != size.box_rows() {
        rules = boxes(size, box_rows);
    }
    if has('x') {
        rules.extend(diagonals());
    }
    if has('k') {
        let cages = walls::read(part()?, size)?;
        let totals = numbers::read(part()?, size, u16::MAX.into())?;
        for cells in cages {
            rules.extend(cage_with_total(cells, &totals)?);
        }
    }
    match parts.next() {
        Some(extra) => Err(malformed(t!(read_solo_extra_part, text = quoted(extra)))),
        None => with_rules(puzzle, rules),
    }
}

fn cage_with_total(cells: Vec<Cell>, totals: &[(Cell, u16)]) -> Result<Option<Rule>, ReadError> {
    let mut inside = totals.iter().filter(|(cell, _)| cells.contains(cell));
    match (inside.next(), inside.next()) {
        (Some(&(cell, total)), Some(&(second, other))) => {
            Err(two_totals(cell, second, [total, other]))
        }
        (only, _) => Ok(cage(cells, only.map(|&(_, total)| total))),
    }
}
