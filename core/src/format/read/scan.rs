//! Decides what each line of the input is, and hands it to the reader of its family.

use std::ops::Range;

use nonet_messages::t;

use super::block::{Block, FirstItem, Found};
use super::entries::Entries;
use super::joiner::{Joiner, Section, is_move};
use super::line::{self, Header};
use super::marks::GridContent;
use super::named_rules::NamedRules;
use super::passage::{Fit, Passage};
use super::prose::{comment, is_label, is_remark};
use super::row::{Gap, Row, is_rule, is_separator};
use super::structured::{Claims, Reading};
use super::text::simplified;
use super::wide::WideLine;
use super::{answers, arrangement, latex};
use crate::format::error::{malformed, quoted};
use crate::format::notations::{self, labels};
use crate::format::symbols::{count_of, slots};
use crate::format::{Entry, Fault, MAX_LINE_BYTES, ReadError};
use crate::format::{hodoku, links, solo};
use crate::grid::Size;
use crate::solve::Budget;

/// Rows kept before the first are decided: room for the largest grid twice, with all its rules.
const LOOKAHEAD: usize = 128;

/// Far longer than the parameters of any game of Solo.
const MAX_SOLO_PARAMETERS: usize = 100;

/// Everything that one line needs to know of those before it.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    pub joiner: Joiner,
    /// The number of the latest line.
    line: usize,
    /// The best reason to give if no puzzle is found at all.
    pub no_puzzle_reason: Option<ReadError>,
    /// About the work of cutting rows into grids, in a budget's units, since it was last taken.
    pub row_work: u64,
    /// The lines with control characters, since this count was last taken.
    pub binary_lines: usize,
    passage: Option<Passage>,
    rows: Vec<Row>,
    gap: Gap,
    section: Section,
    header: Option<Header>,
    /// The columns of a table that has one for each cell.
    cell_columns: Option<Range<usize>>,
    named_rules: NamedRules,
    /// Whether a named array has been read, so that odd lines are the rest of a program.
    is_in_program: bool,
    title: Option<String>,
    stated: Option<Size>,
    /// How many rows are still to come of a table whose first column labels them.
    labelled_rows: usize,
    solo_parameters: Option<String>,
    /// Whether the line before was an untitled puzzle, so that this one should be a puzzle too.
    is_in_list: bool,
    /// The line of a row that came straight after such a puzzle.
    row_in_list: Option<usize>,
    /// Words in a list of lines. They are a fault, unless a grid follows whose title they are.
    stray_lines: Vec<ReadError>,
}

impl Scanner {
    pub(super) fn take(&mut self, text: &str, budget: &mut Budget) {
        self.line += 1;
        if self.extend_passage(text, budget) || self.take_regions(text, budget) {
            return;
        }
        if self.solo_parameters.is_none()
            && let Some(puzzle) = line::bare(text)
            && !is_sukaku_row(text)
        {
            self.end_rows_above_line(budget);
            return self.add_line(Ok(puzzle.into()), self.line);
        }
        if self.solo_parameters.is_none() && comment(text.trim()).is_none() {
            self.passage = Passage::starting(text, self.line);
        }
        if !self.extend_passage(text, budget) {
            self.take_ordinary(text, budget);
        }
    }

    pub(super) fn is_in_document(&self) -> bool {
        self.passage.as_ref().is_some_and(Passage::is_document)
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) {
        self.end_passage(budget);
        self.end_rows(budget);
        self.report_stray_lines();
        self.joiner.flush();
        if let Some(error) = self.named_rules.unused(self.joiner.done.count) {
            self.joiner.add(Err(error));
        }
    }

    /// Returns whether the line holds the regions of the givens above it.
    fn take_regions(&mut self, text: &str, budget: &mut Budget) -> bool {
        let Some((size, regions)) = labels::read(text.trim()) else { return false };
        self.end_rows(budget);
        let is_taken = self.joiner.add_regions(size, regions, self.line);
        if is_taken {
            self.stray_lines.clear();
        }
        is_taken
    }

    fn take_claims(&mut self, claims: Claims, budget: &mut Budget) {
        self.end_rows(budget);
        self.joiner.flush();
        let rule = self.named_rules.add(claims, self.line, self.joiner.done.count);
        self.joiner.done.push_named_rule(rule);
    }

    /// Returns whether a passage took the line.
    fn extend_passage(&mut self, text: &str, budget: &mut Budget) -> bool {
        let Some(passage) = &mut self.passage else { return false };
        let fit = passage.take(text);
        if fit != Fit::Inside {
            self.end_passage(budget);
        }
        fit != Fit::Outside
    }

    fn end_passage(&mut self, budget: &mut Budget) {
        let Some(passage) = self.passage.take() else { return };
        let (line, has_keys, is_named) = (passage.line, passage.has_keys(), passage.is_named());
        let entries =
            match passage.read(self.title.as_deref(), budget) {
                // The entries of all its lines would be made at once, so their number must be bounded.
                Reading::Ordinary(text) if text.len() > MAX_LINE_BYTES => Err(Fault::NoPuzzle
                    .because(t!(read_passage_no_puzzle, count = text.lines().count()))),
                Reading::Ordinary(text) => {
                    let latest = self.line;
                    for (text, number) in text.lines().zip(line..) {
                        self.line = number;
                        self.take_ordinary(text, budget);
                    }
                    self.line = latest;
                    return;
                }
                Reading::Done(entries) => entries,
            };
        self.end_rows(budget);
        self.stray_lines.clear();
        let title = self.title.take();
        (self.is_in_list, self.stated) = (false, None);
        match entries.unwrap_or_else(|error| Entries::one(Err(error), line)).alone() {
            Entries::One(Ok(entry)) if !has_keys => {
                self.is_in_program |= is_named;
                self.joiner.add_array(entry.titled(title.as_deref()));
            }
            entries => self.joiner.add_all(entries),
        }
    }

    /// Takes a line that is part of no passage.
    fn take_ordinary(&mut self, text: &str, budget: &mut Budget) {
        if text.len() > MAX_LINE_BYTES {
            let cause = t!(read_line_too_long, limit = MAX_LINE_BYTES >> 10);
            return self.add_lines(vec![Err(Fault::TooLarge.because(cause))], budget);
        }
        self.binary_lines += usize::from(text.bytes().any(|byte| byte < b'\t'));
        let text = simplified(text);
        let text = text.strip_prefix("> ").unwrap_or(&text);
        let text = text.trim_start_matches("[code]").trim_end_matches("[/code]");
        match (count_of(text, *b"\\&") > 0).then(|| latex::row(text)).flatten() {
            Some(row) if row.is_empty() => self.gap = self.gap.max(Gap::Rule),
            row => self.take_text(row.as_deref().unwrap_or(text), budget),
        }
    }

    fn take_text(&mut self, text: &str, budget: &mut Budget) {
        let trimmed = text.trim();
        if text.is_empty() || trimmed.starts_with("```") {
            (self.gap, self.is_in_list) = (Gap::Blank, false);
        } else if let Some(comment) = comment(trimmed) {
            self.end_rows(budget);
            self.joiner.is_past_heading |=
                comment.is_some_and(|words| answers::is_heading(words.trim()));
            self.title = comment.map(str::to_owned).or(self.title.take());
        } else if let Some(section) = self.section.after(trimmed) {
            self.end_rows(budget);
            self.section = section;
        } else if is_move(trimmed) {
            self.end_rows(budget);
            if let Err(error) = self.joiner.add_move(trimmed) {
                self.joiner.add(Err(error.at(self.line)));
            }
        } else if is_rule(text) {
            self.gap = self.gap.max(Gap::Rule);
        } else if !self.take_regions(text, budget) && !self.take_wide(text, budget) {
            let mut entries = self.entries_on(text, budget);
            if self.header.is_some() {
                let check = |entry: Result<Entry, ReadError>| {
                    self.named_rules.apply_columns(entry?, text, budget)
                };
                entries = entries.into_iter().map(check).collect();
            }
            if entries.is_empty() {
                self.take_row(text, budget)
            } else {
                self.add_lines(entries, budget)
            }
        }
    }

    /// Returns whether the line belongs to a table that has a column for each cell.
    fn take_wide(&mut self, text: &str, budget: &mut Budget) -> bool {
        let Some(wide) = WideLine::of(text).filter(|_| notations::find(text).is_none()) else {
            return false;
        };
        if let Some(columns) = wide.numbered_columns() {
            self.cell_columns = Some(columns);
            return true;
        }
        let entry = match self.cell_columns.clone() {
            Some(columns) if wide.has_digit() => wide.read_columns(columns),
            None if wide.has_digit() => wide.read(budget),
            _ => return wide.is_margin(),
        };
        entry.map(|entry| self.add_lines(vec![entry], budget)).is_some()
    }

    fn entries_on(&mut self, text: &str, budget: &mut Budget) -> Vec<Result<Entry, ReadError>> {
        if let Some(parameters) = solo::saved(text, "PARAMS") {
            // The parameters are parsed again for each grid that follows, so their length is bounded.
            if parameters.len() > MAX_SOLO_PARAMETERS {
                return vec![Err(malformed(t!(read_solo_parameters)))];
            }
            self.solo_parameters = Some(parameters.to_owned());
        }
        if let (Some(parameters), Some(cells)) = (&self.solo_parameters, solo::saved(text, "DESC"))
        {
            let puzzle = solo::read(&format!("{parameters}:{cells}"));
            return puzzle.into_iter().map(|puzzle| puzzle.map(Entry::from)).collect();
        }
        let solo = || Some(solo::read(text.trim())?.map(Entry::from));
        if let Some(entry) = hodoku::read(text).or_else(solo) {
            return vec![entry];
        }
        if self.solo_parameters.is_some() || is_sukaku_row(text.trim()) {
            return Vec::new();
        }
        let Some(link) = text.contains('/').then(|| links::find(text)).flatten() else {
            return line::read(text, self.header);
        };
        let beside = line::read(&text.replacen(link, "", 1), self.header);
        if beside.iter().any(Result::is_ok) {
            return beside;
        }
        match links::read(link, budget) {
            // A link with no grid inside is no fault yet: it may name the source of a grid below it.
            Err(error) if error.fault == Fault::NoPuzzle => {
                self.no_puzzle_reason = Some(error.at(self.line));
                beside
            }
            entry => vec![entry],
        }
    }

    fn take_row(&mut self, mut text: &str, budget: &mut Budget) {
        if let Some(claims) = NamedRules::claims_on(text) {
            return self.take_claims(claims, budget);
        }
        if let Some(claims) = Claims::of_kudoku(text.trim()) {
            self.take_claims(claims, budget);
            self.is_in_list = false;
            return self.take_words(text, budget);
        }
        if self.labelled_rows > 0 {
            self.labelled_rows -= 1;
            text = text.split_once([',', ';', '\t']).map_or(text, |(_, cells)| cells);
        }
        if self.solo_parameters.is_some() || is_label(text) {
            return self.take_words(text, budget);
        }
        let Some(row) = Row::new(text, self.line, self.gap) else {
            return self.take_words(text, budget);
        };
        if let Some(size) = row.corner_of() {
            (self.labelled_rows, self.gap) = (size.get(), Gap::Blank);
            return;
        }
        if self.is_in_list && self.rows.is_empty() {
            self.row_in_list = Some(self.line);
        }
        self.gap = Gap::None;
        self.rows.push(row);
        if self.rows.len() >= LOOKAHEAD {
            self.read_first_rows(true, budget);
        }
    }

    fn take_words(&mut self, text: &str, budget: &mut Budget) {
        self.end_rows(budget);
        let words = text.trim_matches(|c| is_separator(c) && c != ':');
        if let Some(header) = Header::of(text) {
            self.header = Some(header);
            self.named_rules.take_header(text, header.delimiter);
            return;
        }
        let is_heading = answers::is_heading(words);
        self.joiner.is_past_heading |= is_heading;
        let is_remark = is_heading || is_remark(words);
        if self.is_in_list && !is_remark {
            self.add_stray_line(not_a_puzzle(words, self.line));
        }
        self.no_puzzle_reason.get_or_insert_with(|| not_a_puzzle(words, self.line));
        self.stated = words.parse().ok();
        if !is_remark && !self.is_in_list && self.stated.is_none() {
            self.title = Some(words.to_owned());
        }
    }

    fn add_lines(&mut self, entries: Vec<Result<Entry, ReadError>>, budget: &mut Budget) {
        self.end_rows_above_line(budget);
        entries.into_iter().for_each(|entry| self.add_line(entry, self.line));
    }

    fn add_line(&mut self, mut entry: Result<Entry, ReadError>, line: usize) {
        self.report_stray_lines();
        let title = self.title.take();
        (self.is_in_list, self.stated) = (title.is_none(), None);
        // An entry is large, and long lists are read noticeably faster if it is not moved about.
        match &mut entry {
            Ok(entry) => {
                entry.line = line;
                entry.add_title(title.as_deref());
            }
            Err(error) => _ = error.line.get_or_insert(line),
        }
        self.joiner.add_line(entry);
    }

    fn add_stray_line(&mut self, error: ReadError) {
        self.stray_lines.push(error);
        if self.stray_lines.len() > LOOKAHEAD {
            self.report_stray_lines();
        }
    }

    fn report_stray_lines(&mut self) {
        self.stray_lines.drain(..).for_each(|error| self.joiner.add(Err(error)));
    }

    /// A number at the top of a list of lines counts them, however long it is.
    fn end_rows_above_line(&mut self, budget: &mut Budget) {
        if let [Row { line: 1, text, .. }] = &self.rows[..]
            && text.trim().parse::<u32>().is_ok_and(|count| count < 100_000_000)
        {
            self.rows.clear();
        }
        self.end_rows(budget);
    }

    fn end_rows(&mut self, budget: &mut Budget) {
        while !self.rows.is_empty() {
            self.read_first_rows(false, budget);
        }
    }

    fn read_first_rows(&mut self, is_open: bool, budget: &mut Budget) {
        if self.section == Section::Other {
            return self.rows.clear();
        }
        self.row_work += self.rows.iter().map(|row| 20 + row.text.len() as u64).sum::<u64>();
        arrangement::remove_labels(&mut self.rows);
        let is_marks = self.section == Section::PencilMarks;
        let block = Block { rows: &self.rows, is_open, stated: self.stated, is_marks };
        let FirstItem { used, found } = block.first_item(budget);
        let first = self.rows.drain(..used).find(Row::must_be_cells);
        let line = first.as_ref().map_or(self.line, |row| row.line);
        match found {
            // A caption such as `xx1` passes for a row at first, but is words all the same.
            Found::Nothing => {
                if self.row_in_list == Some(line)
                    && let Some(words) = first.as_ref().map(|row| row.text.trim())
                    && !is_remark(words)
                {
                    self.add_stray_line(not_a_puzzle(words, line));
                }
            }
            Found::Line(Err(_)) | Found::Grid(Err(_)) if self.is_in_program && used < 4 => {}
            Found::Line(entry) => self.add_line(entry, line),
            Found::Grid(content) => self.add_grid(content, line),
            Found::SideBySide(grids) => {
                grids
                    .into_iter()
                    .for_each(|grid| self.add_grid(Ok(GridContent::Digits(grid)), line));
            }
        }
    }

    fn add_grid(&mut self, content: Result<GridContent, ReadError>, line: usize) {
        self.stray_lines.clear();
        self.is_in_list = false;
        let title = self.title.take();
        // A lone number states the size only above the only grid. Otherwise it counts or numbers them.
        let is_only_grid = line <= 2 && !self.rows.iter().any(Row::must_be_cells);
        let stated = self.stated.take().filter(|_| is_only_grid);
        let place = |entry: Entry| Entry { line, ..entry.titled(title.as_deref()) };
        match content.and_then(|content| check_size(content.size(), stated).map(|()| content)) {
            Ok(content) => self.joiner.add_grid(content, self.section, place),
            Err(error) => self.joiner.add(Err(error.at(line))),
        }
    }
}

fn not_a_puzzle(words: &str, line: usize) -> ReadError {
    Fault::NoPuzzle.because(t!(read_not_a_puzzle, text = quoted(words))).at(line)
}

/// Whether 81 characters may be the first of nine lines that make one sukaku.
fn is_sukaku_row(text: &str) -> bool {
    let is_cell = |cell| slots(cell, Size::NINE).is_some_and(|digits| !digits.is_empty());
    text.len() == Size::NINE.cell_count() && text.as_bytes().chunks(9).all(is_cell)
}

/// Refuses a grid of another size than the one stated. Some files state the side of a box instead,
/// which is accepted.
fn check_size(size: Size, stated: Option<Size>) -> Result<(), ReadError> {
    match stated {
        Some(stated) if stated != size && stated.cell_count() != size.get() => {
            Err(malformed(t!(read_size_differs, size, stated)))
        }
        _ => Ok(()),
    }
}
