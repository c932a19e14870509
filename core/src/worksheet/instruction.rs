//! What a page tells its pupils to do.

use nonet_messages::t;

use super::shapes::win_ansi;
use super::{Exercise, Options};
use crate::grid::{Cell, Digit, HouseKind, Size, Symbols};
use crate::words::{paragraph, wrap};

/// So many characters of small print fit between the margins.
const LINE_CHARACTERS: usize = 130;

/// The most lines for a puzzle's title, and for the words of its setter.
const BYLINE_LINES: usize = 2;
const SETTER_LINES: usize = 10;

/// The instruction for a page with these exercises, in lines. What holds for only one of them follows
/// its label.
pub(super) fn lines(
    exercises: &[Exercise],
    options: &Options,
    label: impl Fn(&Exercise) -> String,
) -> Vec<String> {
    let keys: Vec<_> = exercises.iter().map(|exercise| exercise.puzzle.rules().key()).collect();
    let is_in_all = |text: &String| keys.iter().all(|key| key.iter().any(|it| it.1 == *text));
    // A mark shows which grids its rule is for.
    let (mut shared, mut own) = (vec![houses_rule(exercises, options.symbols)], Vec::new());
    for (exercise, key) in exercises.iter().zip(&keys) {
        let mut sentences = Vec::new();
        for (rule, statement) in key {
            if !rule.kind().is_marked() && !is_in_all(statement) {
                sentences.push(statement.clone());
            } else if !shared.contains(statement) {
                shared.push(statement.clone());
                shared.extend(rule.kind().look_in_words().filter(|it| !shared.contains(it)));
            }
        }
        let label = label(exercise);
        if let Some(text) = exercise.puzzle.rules().credits().and_then(|it| it.byline()) {
            own.extend(printable(&t!(worksheet_about_one, label, text), BYLINE_LINES));
        }
        own.extend(sentences.into_iter().map(|text| t!(worksheet_about_one, label, text)));
    }
    let letters = exercises.iter().find_map(|exercise| exercise.puzzle.rules().letter_values());
    let letters = letters.filter(|_| options.symbols == Symbols::Letters);
    let scan = options.site.is_some().then_some(t!(worksheet_scan));
    shared.extend(letters.into_iter().chain(scan).map(str::to_owned));
    if let [only] = exercises
        && let Some(credits) = only.puzzle.rules().credits()
    {
        own.extend(printable(&paragraph(credits.paragraphs()), SETTER_LINES));
    }
    [in_lines(shared), own].concat()
}

/// No sentence is parted.
fn in_lines(sentences: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for sentence in sentences {
        match lines.last_mut().map(|last| (paragraph([&*last, &sentence]), last)) {
            Some((longer, last)) if longer.chars().count() <= LINE_CHARACTERS => *last = longer,
            _ => lines.push(sentence),
        }
    }
    lines
}

/// A stranger's text in lines that fit, whatever its letters. One that the fonts lack is a question mark.
fn printable(text: &str, most_lines: usize) -> Vec<String> {
    // The line is 60 times as long as its font's size, and these are at least the widths in tenths of that.
    let tenths = |character| match character {
        ' ' | ',' | '.' | 'f' | 'i' | 'j' | 'l' | 't' => 3,
        'm' | 'w' => 9,
        'a'..='z' | '0'..='9' => 6,
        _ => 10,
    };
    let known: String =
        text.chars().map(|it| if win_ansi(it).is_some() { it } else { '?' }).collect();
    wrap(&known, most_lines, |line| line.chars().map(tenths).sum::<usize>() <= 600)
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
