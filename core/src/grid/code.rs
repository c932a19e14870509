//! The code of a puzzle, which links, saves and the database all use.
//!
//! Version 1 is the mark `z`, which no line can hold, and then these bits in base64url, most
//! significant first and padded with zeros to a whole byte:
//!
//! | Bits | Meaning |
//! |---|---|
//! | 3 | the size, as its place among 4, 6, 8, 9, 12, 16 and 25 |
//! | 1 | whether candidates are removed |
//! | 1 a cell | whether it has a given |
//! | as needed | the givens in runs of 11, each run one number in base N, in the fewest bits |
//! | 1 a candidate | only with removals: whether each candidate that the givens allow is removed |
//!
//! A puzzle with rules has the mark `y`, and these bits after the size:
//!
//! | Bits | Meaning |
//! |---|---|
//! | a number | how many rules follow |
//! | 1, or 1 and 6 | for each rule: whether its kind is not that of the one before, and if so which |
//! | numbers | how many cells it has, and how far on in row order each lies, wrapping round. The first counts from the first cell of the rule before |
//! | a number | its number plus one, or 0 |
//! | 4 numbers | only for a quadruple: its digits, and then zeros |
//!
//! Credits count as one more rule, of the kind 63: three texts, each a length and that many bytes of UTF-8.
//!
//! These numbers are exponential Golomb codes, of the orders in `rules/code.rs`.
//!
//! The pattern of givens fixes the length, so a link that was cut short is never misread.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use nonet_messages::t;

use super::{Candidate, Cell, Digit, LineError, Puzzle, Rules, Size, rules};

const CLASSIC_MARK: char = 'z';
const RULES_MARK: char = 'y';
pub(super) const MARKS: [char; 2] = [CLASSIC_MARK, RULES_MARK];

/// Fits a `u64` in base 25, and wastes almost nothing in base 9.
const RUN: usize = 11;

/// Why some text is not a puzzle's code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It lacks a version mark, or has a rule of a later version.
    #[error("{}", t!(grid_code_version))]
    Version,
    /// It has a character outside base64url.
    #[error("{}", t!(grid_code_character, character = format_args!("{:?}", .0)))]
    Character(char),
    /// It ends too early.
    #[error("{}", t!(grid_code_cut_short))]
    CutShort,
    /// It has the right characters, but no puzzle is written so.
    #[error("{}", t!(grid_code_damaged))]
    Damaged,
    /// It was taken for a line, and is none.
    #[error(transparent)]
    Line(#[from] LineError),
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let mut bits = BitWriter::default();
    bits.push(Size::ALL.iter().take_while(|&&other| other != size).count() as u64, 3);
    let mark = if puzzle.rules().is_classic() { CLASSIC_MARK } else { RULES_MARK };
    if mark == RULES_MARK {
        rules::code::write(puzzle.rules(), &mut bits);
    }
    bits.push_flag(!puzzle.removed().is_empty());
    puzzle.values().iter().for_each(|given| bits.push_flag(given.is_some()));
    let digits: Vec<Digit> = puzzle.values().iter().flatten().copied().collect();
    for run in digits.chunks(RUN) {
        let number = run.iter().rfold(0, |high, d| high * size.get() as u64 + d.index() as u64);
        bits.push(number, run_width(size, run.len()));
    }
    if !puzzle.removed().is_empty() {
        for candidate in open_candidates(puzzle) {
            bits.push_flag(puzzle.removed().binary_search(&candidate).is_ok());
        }
    }
    format!("{mark}{}", URL_SAFE_NO_PAD.encode(bits.bytes))
}

pub(super) fn read(text: &str) -> Result<Puzzle, CodeError> {
    let body = text.strip_prefix(MARKS).ok_or(CodeError::Version)?;
    if let Some(stray) = body.chars().find(|&c| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
    {
        return Err(CodeError::Character(stray));
    }
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::CutShort)?;
    let mut bits = BitReader { bytes: &bytes, position: 0 };
    let size = *Size::ALL.get(bits.take(3)? as usize).ok_or(CodeError::Damaged)?;
    let rules = match text.starts_with(RULES_MARK) {
        true => rules::code::read(size, &mut bits)?,
        false => Rules::classic(size),
    };
    let has_removals = bits.take(1)? == 1;
    let given_cells: Vec<Cell> = bits.select(size.cells())?;
    let mut puzzle = Puzzle::blank(rules);
    for run in given_cells.chunks(RUN) {
        let mut number = bits.take(run_width(size, run.len()))?;
        for &cell in run {
            puzzle.set_given(cell, Some(Digit::from_index((number % size.get() as u64) as usize)));
            number /= size.get() as u64;
        }
    }
    if has_removals {
        let removed = bits.select(open_candidates(&puzzle))?;
        puzzle = puzzle.with_removed(removed);
    }
    // One puzzle has one code: this refuses spare bytes, stray padding and overfull runs.
    if write(&puzzle) == text { Ok(puzzle) } else { Err(CodeError::Damaged) }
}

fn run_width(size: Size, length: usize) -> u32 {
    ((size.get() as u64).pow(length as u32) - 1).ilog2() + 1
}

fn open_candidates(puzzle: &Puzzle) -> Vec<Candidate> {
    let grid = puzzle.grid();
    grid.empty_cells()
        .flat_map(|cell| grid.allowed(cell).iter().map(move |d| cell.with(d)))
        .collect()
}

#[derive(Default)]
pub(crate) struct BitWriter {
    pub bytes: Vec<u8>,
    position: usize,
}

impl BitWriter {
    pub(crate) fn push(&mut self, number: u64, width: u32) {
        (0..width).rev().for_each(|bit| self.push_flag(number >> bit & 1 == 1));
    }

    /// Writes a number in about twice as many bits as it has beyond the lowest `order`.
    pub(super) fn push_number(&mut self, number: usize, order: u32) {
        let shifted = number as u64 + (1 << order);
        self.push(shifted, 2 * shifted.ilog2() + 1 - order);
    }

    pub(crate) fn push_flag(&mut self, flag: bool) {
        self.bytes.resize(self.position / 8 + 1, 0);
        self.bytes[self.position / 8] |= u8::from(flag) << (7 - self.position % 8);
        self.position += 1;
    }
}

pub(crate) struct BitReader<'a> {
    pub bytes: &'a [u8],
    pub position: usize,
}

impl BitReader<'_> {
    pub(crate) fn take(&mut self, width: u32) -> Result<u64, CodeError> {
        (0..width).try_fold(0, |number, _| {
            let byte = self.bytes.get(self.position / 8).ok_or(CodeError::CutShort)?;
            let bit = byte >> (7 - self.position % 8) & 1;
            self.position += 1;
            Ok(number << 1 | u64::from(bit))
        })
    }

    /// Reads what [`BitWriter::push_number`] wrote.
    pub(super) fn take_number(&mut self, order: u32) -> Result<usize, CodeError> {
        for width in order..u16::BITS {
            if self.take(1)? == 1 {
                return Ok(((1 << width) - (1 << order) + self.take(width)?) as usize);
            }
        }
        Err(CodeError::Damaged)
    }

    /// Reads one bit for each item, and keeps the items whose bit is set.
    fn select<T>(&mut self, items: impl IntoIterator<Item = T>) -> Result<Vec<T>, CodeError> {
        let mut chosen = Vec::new();
        for item in items {
            if self.take(1)? == 1 {
                chosen.push(item);
            }
        }
        Ok(chosen)
    }
}
