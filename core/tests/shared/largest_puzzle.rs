//! A puzzle that is at every limit at once.

use nonet_core::grid::{Credits, Puzzle, Rule, RuleKind, Rules, Size};

/// Its lines run backwards, which costs a code the most bits, and its letters take four bytes each.
/// They are whispers with a gap of their own, since f-puzzles needs a drawing and a label for those.
pub fn largest_puzzle() -> Puzzle {
    let size = Size::new(Rules::MAX_SIDE).unwrap();
    let line = |at: usize| {
        let last = 100 + at % 150;
        let cells = [at / 150, last + 4, last + 2, last].map(|index| size.cell(index));
        Rule::new(RuleKind::Whisper, cells).with_number(15)
    };
    let text = |count: usize| {
        (0..count as u32).filter_map(|at| char::from_u32(0x2_0000 + at * 7919 % 40_000)).collect()
    };
    let (title, setter) = (text(Credits::MAX_NAME), text(Credits::MAX_NAME));
    let credits = Credits { title, setter, text: text(Credits::MAX_TEXT) };
    let rules = Rules::new(size, (0..Rules::MAX_COUNT).map(line)).unwrap();
    let cell_count: usize = rules.list().iter().map(|rule| rule.cells().len()).sum();
    assert_eq!(cell_count, Rules::MAX_CELLS);
    let removed = size.cells().zip(size.digits().iter().cycle()).map(|(cell, it)| cell.with(it));
    Puzzle::blank(rules.with_credits(credits).unwrap()).with_removed(removed)
}
