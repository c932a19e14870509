//! Decides what each line of the input is, and hands it to the reader of its family.

use super::block::{Block, Cut, Found};
use super::line::{self, Header};
use super::queue::Entries;
use super::row::{Gap, Row, is_rule, is_separator};
use super::stack::{Section, Stack, is_move};
use super::text::simplified;
use crate::format::error::{malformed, quoted};
use crate::format::symbols::slots;
use crate::format::{Entry, Fault, MAX_INPUT_BYTES, MAX_LINE_BYTES, ReadError};
use crate::format::{hodoku, json, links, opensudoku, solo};
use crate::grid::Size;
use crate::solve::Budget;

/// Rows kept before the first are decided: room for the largest grid twice, with all its rules.
const LOOKAHEAD: usize = 128;

/// Far longer than the parameters of any game of Solo.
const MAX_SOLO_PARAMETERS: usize = 100;

/// Everything that one line needs to know of those before it.
#[derive(Debug, Default)]
pub(super) struct Scanner {
    pub stack: Stack,
    /// The number of the latest line.
    line: usize,
    /// The best reason to give if no puzzle is found at all.
    pub excuse: Option<ReadError>,
    /// About the work of cutting rows into grids, in a budget's units, since it was last taken.
    pub row_work: u64,
    /// The lines with control characters, since this count was last taken.
    pub garbled_lines: usize,
    document: Option<Document>,
    rows: Vec<Row>,
    gap: Gap,
    section: Section,
    header: Option<Header>,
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
    intruders: Vec<ReadError>,
}

/// XML or JSON, gathered until its end.
#[derive(Debug)]
struct Document {
    text: String,
    line: usize,
    /// How many JSON objects are open; `None` in XML.
    depth: Option<isize>,
}

impl Scanner {
    pub(super) fn take(&mut self, text: &str, budget: &mut Budget) {
        self.line += 1;
        if self.document.is_none()
            && self.solo_parameters.is_none()
            && let Some(puzzle) = line::bare(text)
            && !is_sukaku_row(text)
        {
            self.end_rows(budget);
            return self.add_line(Ok(puzzle.into()), self.line);
        }
        if self.document.is_none() && (json::starts(text) || opensudoku::starts(text)) {
            self.end_rows(budget);
            let depth = json::starts(text).then_some(0);
            self.document = Some(Document { text: String::new(), line: self.line, depth });
        }
        if self.document.is_some() {
            self.extend_document(text, budget);
        } else if text.len() > MAX_LINE_BYTES {
            let cause = format!("it is longer than {} KiB", MAX_LINE_BYTES >> 10);
            self.add_lines(vec![Err(Fault::TooLarge.because(cause))], budget);
        } else {
            self.garbled_lines += usize::from(text.bytes().any(|byte| byte < b'\t'));
            let text = simplified(text);
            let text = text.strip_prefix("> ").unwrap_or(&text);
            self.take_text(text.trim_start_matches("[code]").trim_end_matches("[/code]"), budget);
        }
    }

    pub(super) fn is_in_document(&self) -> bool {
        self.document.is_some()
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) {
        self.end_document(budget);
        self.end_rows(budget);
        self.report_intruders();
        self.stack.release();
    }

    fn take_text(&mut self, text: &str, budget: &mut Budget) {
        let trimmed = text.trim();
        if text.is_empty() || trimmed.starts_with("```") {
            (self.gap, self.is_in_list) = (Gap::Blank, false);
        } else if let Some(comment) = comment(trimmed) {
            self.end_rows(budget);
            self.title = comment.map(str::to_owned).or(self.title.take());
        } else if let Some(section) = self.section.after(trimmed) {
            self.end_rows(budget);
            self.section = section;
        } else if is_move(trimmed) {
            self.end_rows(budget);
            if let Err(error) = self.stack.add_move(trimmed) {
                self.stack.add(Err(error.at(self.line)));
            }
        } else if is_rule(text) {
            self.gap = self.gap.max(Gap::Rule);
        } else {
            match self.entries_on(text, budget) {
                entries if entries.is_empty() => self.take_row(text, budget),
                entries => self.add_lines(entries, budget),
            }
        }
    }

    fn entries_on(&mut self, text: &str, budget: &mut Budget) -> Vec<Result<Entry, ReadError>> {
        if let Some(parameters) = solo::saved(text, "PARAMS") {
            // They are read again for each grid that follows.
            if parameters.len() > MAX_SOLO_PARAMETERS {
                return vec![Err(malformed("the parameters of Solo's game are too long"))];
            }
            self.solo_parameters = Some(parameters.to_owned());
        }
        if let (Some(parameters), Some(cells)) = (&self.solo_parameters, solo::saved(text, "DESC"))
        {
            return solo::read(&format!("{parameters}:{cells}")).into_iter().collect();
        }
        if let Some(entry) = hodoku::read(text).or_else(|| solo::read(text.trim())) {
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
            // It may be the source of the grid below it.
            Err(error) if error.fault == Fault::NoPuzzle => {
                self.excuse = Some(error.at(self.line));
                beside
            }
            entry => vec![entry],
        }
    }

    fn take_row(&mut self, mut text: &str, budget: &mut Budget) {
        if self.labelled_rows > 0 {
            self.labelled_rows -= 1;
            text = text.split_once([',', ';', '\t']).map_or(text, |(_, cells)| cells);
        }
        let row = Row::new(text, self.line, self.gap).filter(|_| self.solo_parameters.is_none());
        let Some(row) = row.filter(|_| !is_label(text)) else {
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
            self.cut_rows(true, budget);
        }
    }

    fn take_words(&mut self, text: &str, budget: &mut Budget) {
        self.end_rows(budget);
        let words = text.trim_matches(|c| is_separator(c) && c != ':');
        if let Some(header) = Header::of(text) {
            self.header = Some(header);
            return;
        }
        let is_remark = is_remark(words);
        if self.is_in_list && !is_remark {
            self.add_intruder(stray(words, self.line));
        }
        self.excuse.get_or_insert_with(|| stray(words, self.line));
        self.stated = words.parse().ok();
        if !is_remark && !self.is_in_list && self.stated.is_none() {
            self.title = Some(words.to_owned());
        }
    }

    fn add_lines(&mut self, entries: Vec<Result<Entry, ReadError>>, budget: &mut Budget) {
        self.end_rows(budget);
        entries.into_iter().for_each(|entry| self.add_line(entry, self.line));
    }

    fn add_line(&mut self, entry: Result<Entry, ReadError>, line: usize) {
        self.report_intruders();
        let title = self.title.take();
        (self.is_in_list, self.stated) = (title.is_none(), None);
        let entry = entry.map(|entry| Entry { line, ..entry.titled(title.as_deref()) });
        self.stack.add_line(entry.map_err(|error| error.at(line)));
    }

    fn add_intruder(&mut self, error: ReadError) {
        self.intruders.push(error);
        if self.intruders.len() > LOOKAHEAD {
            self.report_intruders();
        }
    }

    fn report_intruders(&mut self) {
        self.intruders.drain(..).for_each(|error| self.stack.add(Err(error)));
    }

    fn end_rows(&mut self, budget: &mut Budget) {
        while !self.rows.is_empty() {
            self.cut_rows(false, budget);
        }
    }

    fn cut_rows(&mut self, is_open: bool, budget: &mut Budget) {
        if self.section == Section::Other {
            return self.rows.clear();
        }
        self.row_work += self.rows.iter().map(|row| 20 + row.text.len() as u64).sum::<u64>();
        let is_marks = self.section == Section::PencilMarks;
        let block = Block { rows: &self.rows, is_open, stated: self.stated, is_marks };
        let Cut { used, found } = block.cut(budget);
        let first = self.rows.drain(..used).find(Row::is_solid);
        let line = first.as_ref().map_or(self.line, |row| row.line);
        match found {
            // A caption such as `xx1` passes for a row at first, but is words all the same.
            Found::Nothing => {
                let caption = first.filter(|_| self.row_in_list == Some(line));
                let words = caption.as_ref().map(|row| row.text.trim());
                if let Some(words) = words.filter(|words| !is_remark(words)) {
                    self.add_intruder(stray(words, line));
                }
            }
            Found::Line(entry) => self.add_line(entry, line),
            Found::Grid(sheet) => {
                self.intruders.clear();
                self.is_in_list = false;
                let title = self.title.take();
                // Further down, a lone number may just as well count the puzzles.
                let stated = self.stated.take().filter(|_| line <= 2);
                let place = |entry: Entry| Entry { line, ..entry.titled(title.as_deref()) };
                match sheet.and_then(|sheet| check_size(sheet.size(), stated).map(|()| sheet)) {
                    Ok(sheet) => self.stack.add_sheet(sheet, self.section, place),
                    Err(error) => self.stack.add(Err(error.at(line))),
                }
            }
        }
    }

    fn extend_document(&mut self, text: &str, budget: &mut Budget) {
        let Some(document) = &mut self.document else { return };
        if document.text.len() <= MAX_INPUT_BYTES {
            document.text.reserve(text.len() + 1);
            document.text.extend([text, "\n"]);
        }
        document.depth = document.depth.map(|depth| depth + json::depth_change(text));
        if document.depth.map_or_else(|| opensudoku::ends(text), |depth| depth <= 0) {
            self.end_document(budget);
        }
    }

    fn end_document(&mut self, budget: &mut Budget) {
        let Some(Document { mut text, line, depth }) = self.document.take() else { return };
        text.shrink_to_fit();
        let entries = if text.len() > MAX_INPUT_BYTES + 1 {
            let cause = format!("the document is larger than {} MiB", MAX_INPUT_BYTES >> 20);
            Err(Fault::TooLarge.because(cause))
        } else if depth.is_some() {
            json::read(text, line, budget)
        } else {
            opensudoku::read(&text, line).map(Entries::Xml)
        };
        self.stack.add_all(entries.unwrap_or_else(|error| Entries::One(Err(error.at(line)))));
    }
}

fn stray(words: &str, line: usize) -> ReadError {
    Fault::NoPuzzle.because(format!("{} is not a puzzle", quoted(words))).at(line)
}

/// Statistics and sentences are what solvers print after a puzzle.
fn is_remark(words: &str) -> bool {
    words.contains(':') || words.ends_with('.') || words.starts_with("sep=")
}

/// `Some` for a comment, with the title that it gives. `#` may also be a grid's blank.
fn comment(line: &str) -> Option<Option<&str>> {
    let is_words = |rest: &&str| rest.starts_with(' ') && rest.contains(char::is_lowercase);
    if let Some(words) = line.strip_prefix("//").or(line.strip_prefix('%').filter(is_words)) {
        return Some(Some(words));
    }
    let words = line.strip_prefix('#')?;
    let is_cells = line.chars().all(|c| c == '#' || c.is_ascii_digit() || is_separator(c));
    if is_cells && words.contains('#') {
        return None;
    }
    // The headers of `.sdk` are a letter each, and D is the description.
    Some(match words.split_at_checked(1) {
        Some(("D", description)) if !description.starts_with(char::is_lowercase) => {
            Some(description)
        }
        Some(("A" | "B" | "C" | "H" | "L" | "N" | "S" | "U", _)) => None,
        _ => Some(words.trim_start_matches('#')),
    })
}

/// Whether a line only states a size or numbers a puzzle: `9`, `9x9`, `12.` or `3)`.
fn is_label(text: &str) -> bool {
    let number = text.trim_end().trim_end_matches(['.', ')', ':']);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && text.len() < 4)
        || (text.contains(['x', '×']) && text.trim().parse::<Size>().is_ok())
}

/// Whether 81 characters may be the first of nine lines that make one sukaku.
fn is_sukaku_row(text: &str) -> bool {
    let is_cell = |cell| slots(cell, Size::NINE).is_some_and(|digits| !digits.is_empty());
    text.len() == Size::NINE.cell_count() && text.as_bytes().chunks(9).all(is_cell)
}

/// Some files state the side of a box instead of the side of the grid.
fn check_size(size: Size, stated: Option<Size>) -> Result<(), ReadError> {
    match stated {
        Some(stated) if stated != size && stated.cell_count() != size.get() => {
            Err(malformed(format!("the grid is {size}, but the line above it says {stated}")))
        }
        _ => Ok(()),
    }
}
