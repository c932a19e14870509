//! The bits that hold the rules in a puzzle's code. `grid/code.rs` has the table of them.

use super::{Credits, Layout, Rule, RuleKind, Rules};
use crate::grid::{BitReader, BitWriter, CodeError, Digit, Size};

const KIND_WIDTH: u32 = 6;
/// The credits follow the rules, as one more with this mark.
const CREDITS_MARK: u64 = 63;

// How many low bits a number of each sort always has. They suit a killer's usual cages.
const COUNT_ORDER: u32 = 2;
const GAP_ORDER: u32 = 2;
const NUMBER_ORDER: u32 = 4;

pub(in crate::grid) fn write(rules: &Rules, bits: &mut BitWriter) {
    let (size, cell_count) = (rules.size(), rules.size().cell_count());
    bits.push_number(rules.list().len() + usize::from(rules.credits().is_some()), NUMBER_ORDER);
    let (mut kind, mut start) = (None, 0);
    for rule in rules.list() {
        let is_new_kind = kind.replace(rule.kind()) != Some(rule.kind());
        bits.push_flag(is_new_kind);
        if is_new_kind {
            bits.push(rule.kind().mark(), KIND_WIDTH);
        }
        bits.push_number(rule.cells().len(), COUNT_ORDER);
        let mut last = start;
        for index in rule.cells().iter().map(|&cell| size.index(cell)) {
            bits.push_number((index + cell_count - last) % cell_count, GAP_ORDER);
            last = index;
        }
        start = rule.cells().first().map_or(start, |&cell| size.index(cell));
        bits.push_number(rule.number().map_or(0, |number| usize::from(number) + 1), NUMBER_ORDER);
        if rule.kind().layout() == Layout::Corner {
            let digits = rule.digits().map(Digit::get).chain([0; 4]);
            digits.take(4).for_each(|digit| bits.push_number(digit, COUNT_ORDER));
        }
    }
    if let Some(credits) = rules.credits() {
        bits.push_flag(true);
        bits.push(CREDITS_MARK, KIND_WIDTH);
        for part in credits.parts() {
            bits.push_number(part.len(), NUMBER_ORDER);
            part.bytes().for_each(|byte| bits.push(byte.into(), u8::BITS));
        }
    }
}

pub(in crate::grid) fn read(size: Size, bits: &mut BitReader) -> Result<Rules, CodeError> {
    let (mut rules, mut kind, mut start) = (Vec::new(), None, 0);
    let mut credits = Credits::default();
    for _ in 0..bits.take_number(NUMBER_ORDER)?.min(Rules::MAX_COUNT + 1) {
        if bits.take(1)? == 1 {
            let mark = bits.take(KIND_WIDTH)?;
            if mark == CREDITS_MARK {
                credits = Credits { title: text(bits)?, setter: text(bits)?, text: text(bits)? };
                break;
            }
            // A later version may have more kinds.
            let known = RuleKind::ALL.iter().copied().find(|kind| kind.mark() == mark);
            kind = Some(known.ok_or(CodeError::Version)?);
        }
        let (mut cells, mut last) = (Vec::new(), start);
        for _ in 0..bits.take_number(COUNT_ORDER)? {
            last = (last + bits.take_number(GAP_ORDER)?) % size.cell_count();
            cells.push(size.cell(last));
        }
        start = cells.first().map_or(start, |&cell| size.index(cell));
        let number = bits.take_number(NUMBER_ORDER)?.checked_sub(1).map(|number| number as u16);
        let mut rule = Rule::new(kind.ok_or(CodeError::Damaged)?, cells).with_number(number);
        if rule.kind().layout() == Layout::Corner {
            let mut digit = || bits.take_number(COUNT_ORDER).map(Digit::new);
            rule = rule.with_digits([digit()?, digit()?, digit()?, digit()?].into_iter().flatten());
        }
        rules.push(rule);
    }
    Rules::new(size, rules).and_then(|it| it.with_credits(credits)).map_err(|_| CodeError::Damaged)
}

fn text(bits: &mut BitReader) -> Result<String, CodeError> {
    let mut bytes = Vec::new();
    for _ in 0..bits.take_number(NUMBER_ORDER)? {
        bytes.push(bits.take(u8::BITS)? as u8);
    }
    String::from_utf8(bytes).map_err(|_| CodeError::Damaged)
}
