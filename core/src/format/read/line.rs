//! Puzzles that stand on one line, among names, ratings, solutions and other columns.

use nonet_messages::t;

use super::marks::sukaku;
use super::row::{fields, is_separator};
use crate::format::error::{malformed, quoted};
use crate::format::notations::{self, labels, resembles_code};
use crate::format::symbols::{Layout, is_blank, number, slots};
use crate::format::{Entry, ReadError};
use crate::grid::{Digit, DigitSet, LineError, Puzzle, Rules, Size};

/// Longer than a row of any grid, even with a slip in it.
const SHORTEST_RUN: usize = 30;

const SMALLEST: Size = Size::ALL[0];

/// The columns that a table's header names.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub delimiter: u8,
    puzzle: usize,
    title: Option<usize>,
    regions: Option<usize>,
}

impl Header {
    pub(super) fn of(line: &str) -> Option<Self> {
        const PUZZLES: [&str; 9] = [
            "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "givens", "sudoku",
            "grid",
        ];
        let delimiter = [b'\t', b',', b';'].into_iter().find(|d| line.as_bytes().contains(d))?;
        let names = fields(&line.to_ascii_lowercase(), delimiter);
        let column = |known: &[&str]| known.iter().find_map(|k| names.iter().position(|n| n == k));
        let (title, regions) = (column(&["title", "name"]), column(&["regions", "region_map"]));
        Some(Self { delimiter, puzzle: column(&PUZZLES)?, title, regions })
    }
}

/// The puzzles on a line. There are none if it is a row of a grid, or words.
pub(super) fn read(line: &str, header: Option<Header>) -> Vec<Result<Entry, ReadError>> {
    // A long code has enough digits and dashes to pass for cells.
    let code = code(line.trim());
    if let Some(Ok(entry)) = code {
        return vec![Ok(entry)];
    }
    if let Some((puzzle, word)) = notations::find(line) {
        return vec![puzzle.map(|puzzle| Entry::from(puzzle).titled(title(line, &[word])))];
    }
    let words: Vec<&str> =
        line.split(is_boundary).map(uncommented).filter(|w| !w.is_empty()).collect();
    if header.is_none_or(|header| header.regions.is_none())
        && let Some(jigsaw) = jigsaw(line, &words)
    {
        return vec![jigsaw];
    }
    if let Some(number) = words.iter().find(|word| is_rounded(word))
        && !words.iter().any(|word| is_run(word) && word.contains(is_blank))
    {
        return vec![Err(malformed(t!(read_rounded, text = quoted(number))))];
    }
    let is_alone = words.len() == 1 || words.get(1) == Some(&"ED");
    let mut runs: Vec<&str> = words.iter().copied().filter(|word| is_run(word)).collect();
    if runs.is_empty() && !is_alone {
        runs.extend(words.iter().filter(|word| small_line(word).is_some()));
        // Sixteen such words are the row of a sukaku or of a pencil-mark grid.
        runs.retain(|_| words.len() < SMALLEST.cell_count());
    }
    if runs.is_empty() {
        return spread_out(line).or(code).into_iter().collect();
    }
    if code.is_some() && read_run(runs[0]).is_err() {
        return code.into_iter().collect();
    }
    if let Some(header) = header.filter(|header| line.contains(char::from(header.delimiter))) {
        let columns = fields(line, header.delimiter);
        let title = header.title.and_then(|title| columns.get(title)).map(String::as_str);
        let mut entry = read_run(columns.get(header.puzzle).map_or("", String::as_str));
        if let Some(text) = header.regions.and_then(|regions| columns.get(regions)) {
            entry = entry.and_then(|entry| with_regions_in_column(entry, text));
        }
        return vec![entry.map(|entry| entry.titled(title))];
    }
    choose(line, &runs)
}

/// A line of just the 81 cells of a 9×9 puzzle, with only dots or only zeros for the empty ones.
/// Long lists are made of these, and [`read`] takes longer over one than the solver does.
pub(super) fn bare(line: &str) -> Option<Puzzle> {
    let cells: &[u8; Size::NINE.cell_count()] = line.as_bytes().try_into().ok()?;
    let is_made_of = |blank: u8| {
        cells.iter().fold(true, |all, &cell| all & ((cell == blank) | matches!(cell, b'1'..=b'9')))
    };
    if !is_made_of(b'.') && !is_made_of(b'0') {
        return None;
    }
    let value = |&cell: &u8| Digit::new(cell.saturating_sub(b'0').into());
    Puzzle::from_values(cells.iter().map(value).collect())
}

/// Whether any word of the line is meant as a whole grid.
pub(super) fn has_run(line: &str) -> bool {
    let mut words = line.split(is_boundary).map(|word| word.trim_matches(['{', '}']));
    words.any(|word| is_run(word) && Puzzle::from_code(word).is_err())
}

/// A 4×4 line, which could also be a row of a 16×16 grid.
pub(super) fn small_line(text: &str) -> Option<Puzzle> {
    let is_small = |symbol: char| is_blank(symbol) || ('1'..='4').contains(&symbol);
    if text.chars().count() != SMALLEST.cell_count()
        || !text.chars().all(is_small)
        || !has_cells(text)
    {
        return None;
    }
    read_run(text).ok().map(|entry| entry.puzzle)
}

/// A 9×9 line that may have spaces for its blanks, or could also be a row of candidates.
pub(super) fn with_spaces(text: &str) -> Option<Puzzle> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b" .".contains(&byte));
    let mixes_blanks = text.contains(' ') && text.contains(['0', '.']);
    if !is_plain || mixes_blanks || text.len() != Size::NINE.cell_count() {
        return None;
    }
    read_run(text).ok().map(|entry| entry.puzzle).filter(|puzzle| puzzle.clash().is_none())
}

/// Reads a run of cells with nothing between them.
pub(super) fn read_run(run: &str) -> Result<Entry, ReadError> {
    let symbols: Vec<char> = run.chars().collect();
    if let Some(size) = Size::with_cell_count(symbols.len()) {
        return Layout::on_one_line(size).read_symbols(&symbols).map(Entry::from);
    }
    let wrong_length = || Err(malformed(LineError::Length(symbols.len()).to_string()));
    if !run.is_ascii() {
        return wrong_length();
    }
    for size in Size::ALL {
        let is_sukaku = run.len() == size.get() * size.cell_count();
        let cells = run.as_bytes().chunks(size.get()).map(|cell| slots(cell, size));
        if is_sukaku && let Some(cells) = cells.collect::<Option<Vec<DigitSet>>>() {
            return Ok(sukaku(Rules::classic(size), &cells));
        }
        if size.get() > 9 && run.len() == 2 * size.cell_count() {
            let pairs = (0..run.len()).step_by(2).map(|start| &run[start..start + 2]);
            let cells: Vec<&str> = pairs.map(|pair| pair.trim_start_matches(['.', '_'])).collect();
            return Layout::on_one_line(size).read_numbers(&cells).map(Entry::from);
        }
        if is_sukaku && size == Size::NINE {
            return Err(malformed(t!(read_sukaku_slots)));
        }
    }
    wrong_length()
}

/// A jigsaw's givens with the labels of its regions after them, in the next word or in the same.
fn jigsaw(line: &str, words: &[&str]) -> Option<Result<Entry, ReadError>> {
    const NINE_CELLS: usize = Size::NINE.cell_count();
    let joined = words.iter().filter(|word| word.len() == 2 * NINE_CELLS);
    let halves = joined.filter_map(|word| word.split_at_checked(NINE_CELLS));
    let mut pairs = words.windows(2).map(|pair| (pair[0], pair[1])).chain(halves);
    pairs.find_map(|(givens, labels)| {
        let (_, regions) = (givens.len() == labels.len()).then(|| labels::read(labels))??;
        let entry = read_run(givens).and_then(|entry| entry.with_rules(regions));
        Some(entry.map(|entry| entry.titled(title(line, &[givens, labels]))))
    })
}

/// The column is empty for a classic puzzle, and a few words in it may name a place.
fn with_regions_in_column(entry: Entry, text: &str) -> Result<Entry, ReadError> {
    let size = entry.puzzle.size();
    match labels::read(text) {
        Some((found, regions)) if found == size => entry.with_rules(regions),
        _ if is_rounded(text) => Err(malformed(t!(read_rounded, text = quoted(text)))),
        _ if text.len() < SMALLEST.cell_count() => Ok(entry),
        _ => Err(malformed(t!(read_regions_size, size))),
    }
}

/// Tells puzzles from solutions, and from long columns that are neither.
fn choose(line: &str, runs: &[&str]) -> Vec<Result<Entry, ReadError>> {
    let read: Vec<Result<Entry, ReadError>> = runs.iter().map(|run| read_run(run)).collect();
    let title = title(line, runs);
    let is_open = |entry: &&Entry| entry.puzzle.values().contains(&None);
    let size = read.iter().flatten().map(|entry| entry.puzzle.size()).max();
    let puzzles = read.iter().flatten().filter(is_open).filter(|e| Some(e.puzzle.size()) == size);
    let puzzles: Vec<_> = puzzles.map(|entry| Ok(entry.clone().titled(title))).collect();
    if !puzzles.is_empty() {
        return puzzles;
    }
    if let Some(error) = read.iter().find_map(|entry| entry.as_ref().err()) {
        return vec![Err(error.clone())];
    }
    let before = line.split(runs[0]).next().unwrap_or_default();
    if runs.len() == 1 && before.contains([',', ';', '\t']) {
        return vec![Err(malformed(t!(read_only_solution)))];
    }
    read.into_iter().take(1).map(|entry| entry.map(|entry| entry.titled(title))).collect()
}

/// The words after the runs, or else before them, unless they are the columns of a table.
fn title<'a>(line: &'a str, runs: &[&str]) -> Option<&'a str> {
    // The runs are parts of the line. Searching for them would take as long as reading them.
    let start = |run: &str| run.as_ptr().addr() - line.as_ptr().addr();
    let (first, last) = (runs.first()?, runs.last()?);
    let (before, after) = (&line[..start(first)], &line[start(last) + last.len()..]);
    let words = [after, before].map(|text| text.trim_matches(|c| is_boundary(c) || c == '#'));
    words.into_iter().find(|words| !words.is_empty() && words.matches([',', '\t']).count() < 3)
}

/// A whole grid with separators between its cells, its rows or its boxes.
fn spread_out(line: &str) -> Option<Result<Entry, ReadError>> {
    let is_gap = |c: char| is_separator(c) || "/[]{}()".contains(c);
    // A program's `board = [[…]]` has a name in front.
    let line = line.find('[').map_or(line, |start| &line[start..]);
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let by_commas = || line.split([',', ';', '\t']).map(str::trim).collect();
    let is_cell = |cell: &&str| cell.chars().count() <= 1 || number(cell).is_some();
    let large = |count: usize| Size::with_cell_count(count).filter(|&size| size != SMALLEST);
    for cells in [words.clone(), by_commas()] {
        if let Some(size) = large(cells.len())
            && cells.iter().all(is_cell)
            && has_cells(line)
        {
            return Some(Layout::on_one_line(size).read_cells(&cells).map(Entry::from));
        }
    }
    let joined = words.concat();
    let size = large(joined.len())?;
    let has_width = |width: usize| words.iter().all(|word| word.len() == width);
    let is_sukaku_row = words.iter().all(|word| slots(word.as_bytes(), size).is_some());
    let is_grid = has_width(size.get()) || (size == Size::NINE && (has_width(3) || has_width(27)));
    (is_grid && !is_sukaku_row && is_run(&joined)).then(|| read_run(&joined))
}

/// A puzzle's code. A word that merely starts as one does is none.
fn code(text: &str) -> Option<Result<Entry, ReadError>> {
    let is_code = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    if !Puzzle::has_code_mark(text) || !text.bytes().all(is_code) {
        return None;
    }
    match Puzzle::from_code(text) {
        Ok(puzzle) => Some(Ok(puzzle.into())),
        Err(error) => {
            resembles_code(text).then(|| Err(malformed(t!(read_bad_code, cause = error))))
        }
    }
}

fn is_boundary(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, '=' | '[' | ']' | '(' | ')' | '<' | '>' | '`')
}

/// `#` starts a comment, unless it is the blank.
fn uncommented(word: &str) -> &str {
    match word.split_once('#') {
        Some((cells, comment)) if !comment.contains('#') && cells.len() >= 16 => cells,
        _ => word,
    }
}

/// Whether a word is meant as a whole grid, whatever its length.
fn is_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN || word.contains('/') || !has_cells(word) {
        return false;
    }
    let length = word.chars().count();
    let plain = word.chars().filter(|&c| c.is_ascii_digit() || is_blank(c)).count();
    let is_one_symbol_with_digits = || {
        let mut others = word.chars().filter(|c| !c.is_ascii_digit());
        others.next().is_some_and(|first| others.all(|other| other == first))
    };
    length >= SHORTEST_RUN
        && (4 * plain >= 3 * length
            || (length > 100 && (4 * plain >= length || Size::with_cell_count(length).is_some()))
            || (plain > 0 && is_one_symbol_with_digits()))
}

/// Whether there is more to the text than a rule of dashes or stars.
fn has_cells(text: &str) -> bool {
    text.contains(char::is_alphanumeric) || (text.contains('.') && !text.contains(['-', '=']))
}

/// Whether a word is a long number in exponent form, such as `4.3E+78`.
fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.rsplit_once('+') else { return false };
    let mantissa = mantissa.strip_suffix(['e', 'E']);
    mantissa.is_some_and(|text| {
        !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit() || b == b'.')
    }) && exponent.parse::<usize>().is_ok_and(|exponent| exponent >= SHORTEST_RUN)
}

#[cfg(test)]
mod tests {
    use nonet_testkit::grids;

    use super::{bare, read};

    #[test]
    fn a_bare_line_is_read_as_any_other_line_would_be() {
        let edges = [".".repeat(81), "5".repeat(81), "12345678.".repeat(9), "1".repeat(80) + "."];
        for dots in grids::nine().take(100).chain(edges) {
            for line in [dots.replace('.', "0"), dots] {
                assert_eq!(vec![Ok(bare(&line).expect("it is bare").into())], read(&line, None));
            }
        }
        for end in ["", "0", "A", "-", " ", "..", "é"] {
            assert_eq!(bare(&(".".repeat(80) + end)), None, "{end}");
        }
    }
}
