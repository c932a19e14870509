//! Any rules that are accepted come back the same from their code and from f-puzzles' JSON.
//! The first byte is the size, each six after it are a rule, and what follows a 255 is the credits.

#![no_main]

use nonet_core::format::{self, Format};
use nonet_core::grid::{Credits, Digit, Puzzle, Rule, RuleKind, Rules, Size};
use nonet_fuzz::within_bound;

/// Its cells take two steps by turns, which gives lines, dots, corners and whole rows.
fn rule(bytes: [u8; 6], size: Size) -> Rule {
    let [kind, start, count, first, second, number] = bytes.map(usize::from);
    let steps = [first, second].map(|step| ((step % 3) as isize - 1, (step / 3 % 3) as isize - 1));
    let mut steps = steps.into_iter().cycle();
    let start = size.cell(start % size.cell_count());
    let cells = std::iter::successors(Some(start), |&cell| size.moved(cell, steps.next()?));
    let digits = [number % 16, number / 16].into_iter().filter_map(Digit::new);
    Rule::new(RuleKind::ALL[kind % RuleKind::ALL.len()], cells.take(count))
        .with_number(u16::from(bytes[5]).checked_sub(1))
        .with_digits(digits)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&size, rest)) = bytes.split_first() else { return };
    let size = Size::ALL[usize::from(size) % Size::ALL.len()];
    let mut parts = rest.split(|&byte| byte == 255);
    let marks = parts.next().unwrap_or_default().as_chunks().0.iter().map(|&it| rule(it, size));
    let sound = marks.filter(|rule| Rules::new(size, [rule.clone()]).is_ok());
    let mut text = || String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    let credits = Credits { title: text(), setter: text(), text: text() };
    let Ok(rules) = Rules::new(size, sound).and_then(|it| it.with_credits(credits)) else { return };
    let puzzle = Puzzle::blank(rules);
    for format in [Format::Link, Format::Fpuzzles, Format::Sudokupad] {
        let text = format::write(format, &puzzle.clone().into()).unwrap();
        assert_eq!(
            within_bound(text.as_bytes(), || format::read_one(&text)).unwrap().puzzle,
            puzzle
        );
    }
});
