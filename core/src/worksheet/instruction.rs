//! What a page tells its pupils to do.

use nonet_messages::t;

use super::lettering::Lettering;
use super::shapes::Length;
use super::{Exercise, Options};
use crate::grid::{Cell, Digit, HouseKind, Size, Symbols};
use crate::words::{paragraph, wrap};

/// The most lines for a puzzle's title, and for the words of its setter.
const BYLINE_LINES: usize = 2;
const SETTER_LINES: usize = 10;

/// The share of a page's height that its instruction may take from the grids.
const MOST_PERCENT: Length = 32;

pub(super) fn most_lines(options: &Options, lettering: &Lettering) -> usize {
    (options.page_lengths().1 * MOST_PERCENT / 100 / lettering.line_height()) as usize
}

/// The instruction for a page with these exercises, in lines. What holds for only one of them follows
/// its label.
pub(super) fn lines(
    exercises: &[Exercise],
    options: &Options,
    lettering: &Lettering,
    width: Length,
    label: impl Fn(&Exercise) -> String,
) -> Vec<String> {
    let fits = |line: &str| lettering.fonts.loose_width(line, lettering.small) <= width;
    // A stranger's text may have any letters. One that the fonts lack is a question mark.
    let printable = |text: &str, most_lines| {
        let known =
            |it: char| lettering.fonts.missing(it.encode_utf8(&mut [0; 4])).map_or(it, |_| '?');
        wrap(&text.chars().map(known).collect::<String>(), most_lines, fits)
    };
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
        let sentences = sentences.into_iter().map(|text| t!(worksheet_about_one, label, text));
        own.extend(sentences.flat_map(|sentence| wrap(&sentence, usize::MAX, fits)));
    }
    let letters = exercises.iter().find_map(|exercise| exercise.puzzle.rules().letter_values());
    let letters = letters.filter(|_| options.symbols == Symbols::Letters);
    let scan = options.site.is_some().then_some(t!(worksheet_scan));
    shared.extend(letters.into_iter().chain(scan).map(str::to_owned));
    let mut lines = [in_lines(shared, fits), own].concat();
    if let [only] = exercises
        && let Some(credits) = only.puzzle.rules().credits()
    {
        // The rules are stated already, so the setter's words for them give way to the grid.
        let words = printable(&paragraph(credits.paragraphs()), SETTER_LINES);
        if lines.len() + words.len() <= most_lines(options, lettering) {
            lines.extend(words);
        }
    }
    lines
}

/// Only a sentence that is longer than a line is parted.
fn in_lines(sentences: Vec<String>, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for sentence in sentences {
        match lines.last_mut().map(|last| (paragraph([&*last, &sentence]), last)) {
            Some((longer, last)) if fits(&longer) => *last = longer,
            _ if fits(&sentence) => lines.push(sentence),
            _ => lines.extend(wrap(&sentence, usize::MAX, &fits)),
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
