//! The bits that hold the rules in a puzzle's code. `grid/code.rs` has the table of them.

use super::{Rule, RuleKind, Rules};
use crate::grid::{BitReader, BitWriter, CodeError, Size};

const KIND_WIDTH: u32 = 6;

// How many low bits a number of each sort always has. They suit a killer's usual cages.
const COUNT_ORDER: u32 = 2;
const GAP_ORDER: u32 = 2;
const NUMBER_ORDER: u32 = 4;

pub(in crate::grid) fn write(rules: &Rules, bits: &mut BitWriter) {
    let (size, cell_count) = (rules.size(), rules.size().cell_count());
    bits.push_number(rules.list().len(), NUMBER_ORDER);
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
    }
}

pub(in crate::grid) fn read(size: Size, bits: &mut BitReader) -> Result<Rules, CodeError> {
    let (mut rules, mut kind, mut start) = (Vec::new(), None, 0);
    for _ in 0..bits.take_number(NUMBER_ORDER)?.min(Rules::MAX_COUNT + 1) {
        if bits.take(1)? == 1 {
            let mark = bits.take(KIND_WIDTH)?;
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
        // Only what the constructors of `Rule` can make has a code.
        rules.push(match kind.ok_or(CodeError::Damaged)? {
            RuleKind::Cage => Rule::new(RuleKind::Cage, cells, number),
            RuleKind::Region => Rule::new(RuleKind::Region, cells, None),
            fixed => Rule::new(fixed, Vec::new(), None),
        });
    }
    Rules::new(size, rules).map_err(|_| CodeError::Damaged)
}
