//! What a page tells its pupils to do.

use nonet_messages::t;

use super::{Exercise, Options};
use crate::grid::{Cell, Digit, HouseKind, Size, Symbols, Variant};
use crate::words::paragraph;

/// So many characters of small print fit between the margins.
const LINE_CHARACTERS: usize = 130;

/// The instruction for a page with these exercises, in lines. No sentence is parted.
pub(super) fn lines(exercises: &[Exercise], options: &Options) -> Vec<String> {
    let is_used = |variant: &&Variant| exercises.iter().any(|it| it.puzzle.rules().has(**variant));
    let rules = Variant::ALL.iter().filter(is_used).map(|variant| variant.summary());
    let letters = exercises.iter().find_map(|exercise| exercise.puzzle.rules().letter_values());
    let rules = rules.chain(letters.filter(|_| options.symbols == Symbols::Letters));
    let mut lines = vec![houses_rule(exercises, options.symbols)];
    for sentence in rules.chain(options.site.is_some().then_some(t!(worksheet_scan))) {
        let last = lines.len() - 1;
        match paragraph([lines[last].as_str(), sentence]) {
            longer if longer.chars().count() <= LINE_CHARACTERS => lines[last] = longer,
            _ => lines.push(sentence.to_owned()),
        }
    }
    lines
}

fn houses_rule(exercises: &[Exercise], symbols: Symbols) -> String {
    let size = exercises[0].puzzle.size();
    let noun = |exercise: &Exercise| exercise.puzzle.geometry().box_of(Cell::new(0, 0)).noun();
    let block = match noun(&exercises[0]) {
        first if exercises.iter().all(|other| noun(other) == first) => first,
        _ => HouseKind::Box.name_message().text(),
    };
    let last = symbols.show(Digit::from_index(size.get() - 1));
    if exercises.iter().any(|exercise| exercise.puzzle.size() != size) {
        t!(worksheet_rule_mixed, block)
    } else if symbols == Symbols::Letters && size > Size::NINE {
        t!(worksheet_rule_letters, block, last)
    } else {
        t!(worksheet_rule_numbers, block, last)
    }
}
