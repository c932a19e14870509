//! Reads the pictures and puzzles in `boards.txt`, whose first lines say how they are written.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::grid::{Candidate, Cell, Digit, Puzzle, Rule, RuleKind, Rules, Size, Variant};

const BOARDS: &str = include_str!("boards.txt");

/// A puzzle, and the candidates that are drawn on it.
pub(super) struct Board {
    pub puzzle: Puzzle,
    pub left: Vec<Candidate>,
    pub barred: Vec<Candidate>,
}

/// A variant's `picture` or `puzzle`, unless its line is missing or faulty.
pub(super) fn board(variant: Variant, which: &str) -> Option<Board> {
    let start = format!("{variant} {which} ");
    let (side, parts) =
        BOARDS.lines().find_map(|line| line.strip_prefix(&start))?.split_once(": ")?;
    let (mut rules, mut given, mut left, mut barred) = (vec![], vec![], vec![], vec![]);
    for part in parts.split("; ") {
        match part.split_once(' ').unwrap_or((part, "")) {
            ("given", words) => given = candidates(words)?,
            ("left", words) => left = candidates(words)?,
            ("barred", words) => barred = candidates(words)?,
            (kind, words) => rules.push(rule(kind, words)?),
        }
    }
    let mut puzzle = Puzzle::blank(Rules::new(Size::new(side.parse().ok()?)?, rules).ok()?);
    given.iter().for_each(|clue| puzzle.set_given(clue.cell, Some(clue.digit)));
    Some(Board { puzzle, left, barred })
}

fn rule(kind: &str, words: &str) -> Option<Rule> {
    let kind = RuleKind::deserialize(StrDeserializer::<Error>::new(kind)).ok()?;
    let (words, listed) = words.split_once(" :").unwrap_or((words, ""));
    let (cells, number) = words.split_once(" =").unwrap_or((words, ""));
    let cells: Vec<Cell> = cells.split_whitespace().map(cell).collect::<Option<_>>()?;
    Some(Rule::new(kind, cells).with_number(number.parse().ok()).with_digits(digits(listed)?))
}

fn candidates(words: &str) -> Option<Vec<Candidate>> {
    let mut all: Vec<Candidate> = Vec::new();
    for word in words.split(' ') {
        let (name, listed) = word.split_once('=')?;
        let cell: Cell = cell(name)?;
        all.extend(digits(listed)?.into_iter().map(|digit| cell.with(digit)));
    }
    Some(all)
}

fn cell(name: &str) -> Option<Cell> {
    let [row, col] = digits(name)?[..] else { return None };
    Some(Cell::new(row.index(), col.index()))
}

fn digits(symbols: &str) -> Option<Vec<Digit>> {
    symbols.chars().map(Digit::from_symbol).collect()
}
