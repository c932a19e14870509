//! One line that may be a row of a grid, and the ways to split it into cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::marks::group;
use crate::format::symbols::{is_blank, number, slots};
use crate::grid::Size;

/// Longer than a row of the largest pencil-mark grid.
const MAX_ROW_BYTES: usize = 2_000;

const BARS: [char; 3] = ['|', '!', ':'];

/// A line that is kept until the lines after it show what it is.
#[derive(Debug)]
pub(super) struct Row {
    pub text: String,
    pub line: usize,
    /// What parts it from the row before.
    pub gap: Gap,
    /// What stands between commas, semicolons, tabs or bars, with empty fields kept.
    fields: Vec<String>,
    is_from_table: bool,
    /// What stands between any separators.
    words: Vec<String>,
    /// Every character that is no separator.
    pub symbols: Vec<char>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Rule,
    Blank,
}

/// How a row splits into the cells of some size, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Fields,
    Words,
    Symbols,
    /// A sukaku's slots, with nothing between the cells.
    Slots,
    /// A table with empty columns to spare.
    Wide,
    /// Spaces stand for empty cells.
    Spaced,
}

impl Row {
    /// `None` if the line is made of words.
    pub(super) fn new(text: &str, line: usize, gap: Gap) -> Option<Self> {
        let text = without_label_or_remark(text);
        if text.len() > MAX_ROW_BYTES {
            return None;
        }
        let count = |&delimiter: &u8| text.bytes().filter(|&byte| byte == delimiter).count();
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(count).filter(|d| count(d) >= 3);
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        let row = Self {
            fields: delimiter
                .map_or_else(|| between_bars(text), |delimiter| fields(text, delimiter)),
            is_from_table: delimiter.is_some(),
            words: words.map(str::to_owned).collect(),
            symbols: text.chars().filter(|&symbol| !is_separator(symbol)).collect(),
            text: text.to_owned(),
            line,
            gap,
        };
        (!is_prose(text) || row.has_one_odd_field()).then_some(row)
    }

    /// Whether it must be cells. Any other row may be a rule, or a spreadsheet's empty row.
    pub(super) fn must_be_cells(&self) -> bool {
        self.symbols.iter().any(|&symbol| symbol.is_alphanumeric() || symbol == '.')
    }

    pub(super) fn is_framed(&self) -> bool {
        self.text.contains(BARS)
    }

    pub(super) fn fit(&self, size: Size) -> Option<Fit> {
        let side = size.get();
        let are_cells = |cells: &[String]| cells.iter().all(|cell| is_cell(cell, size));
        let filled = || self.fields.iter().filter(|field| !field.is_empty()).count();
        if self.fields.len() == side && (are_cells(&self.fields) || self.has_one_odd_field()) {
            Some(Fit::Fields)
        } else if self.words.len() == side && are_cells(&self.words) {
            Some(Fit::Words)
        } else if self.is_from_table
            && self.fields.len() > side
            && filled() < side
            && are_cells(&self.fields)
        {
            Some(Fit::Wide)
        } else if self.symbols.len() == side && !self.is_in_decimal(side) {
            Some(Fit::Symbols)
        } else if self.symbols.len() == size.cell_count() && self.slotted(size).is_some() {
            Some(Fit::Slots)
        } else {
            self.spaced(size).map(|_| Fit::Spaced)
        }
    }

    /// A fit that needs no guess: the row writes each cell, and no more.
    pub(super) fn plain_fit(&self, size: Size) -> Option<Fit> {
        self.fit(size).filter(|&fit| fit <= Fit::Symbols)
    }

    /// Into how many parts its bars divide it, or else its widest spaces.
    pub(super) fn stack_count(&self) -> usize {
        if self.is_framed() {
            unframed(&self.text).split(BARS).filter(|part| !part.is_empty()).count()
        } else if self.words.len() == self.symbols.len() && !self.is_from_table {
            self.text.split("  ").filter(|part| !part.trim().is_empty()).count()
        } else {
            self.words.len().max(self.fields.len())
        }
    }

    /// The first of its cells that is neither a digit nor a blank, and its column.
    pub(super) fn odd_cell(&self) -> Option<(usize, &str)> {
        let cells = if self.is_from_table { &self.fields } else { &self.words };
        cells.iter().map(String::as_str).enumerate().find(|(_, cell)| number(cell).is_none())
    }

    /// The cells by a [`fit`](Self::fit). A wide row has more than the size asks for.
    pub(super) fn cells(&self, fit: Fit, size: Size) -> Vec<String> {
        match fit {
            Fit::Fields | Fit::Wide => self.fields.clone(),
            Fit::Words => self.words.clone(),
            Fit::Symbols => self.symbols.iter().map(char::to_string).collect(),
            Fit::Slots => self.slotted(size).unwrap_or_default(),
            Fit::Spaced => self.spaced(size).unwrap_or_default(),
        }
    }

    /// Whether it leaves a cell empty by writing nothing there.
    pub(super) fn has_unwritten_cell(&self, fit: Fit, size: Size) -> bool {
        matches!(fit, Fit::Fields | Fit::Wide | Fit::Spaced) && self.words.len() < size.get()
    }

    /// How many cells it seems to have, for a message about a row that should have `side`.
    pub(super) fn width_near(&self, side: usize) -> usize {
        if self.is_from_table {
            return self.fields.len();
        }
        let counts = [self.symbols.len(), self.words.len()].into_iter().filter(|&n| n != side);
        counts.min_by_key(|count| count.abs_diff(side)).unwrap_or(side)
    }

    /// How many cells it seems to have, whatever the size.
    pub(super) fn width(&self) -> usize {
        match self.words.len() {
            _ if self.is_from_table => self.fields.len(),
            0..4 => self.symbols.len(),
            words => words,
        }
    }

    /// The size of the table, if it labels the columns and leaves room for labels of the rows.
    /// Labels from 1 could just as well be a row of the puzzle.
    pub(super) fn corner_of(&self) -> Option<Size> {
        let has_corner = self.is_from_table
            && self.fields.len() == self.words.len() + 1
            && self.fields[0].is_empty();
        let size = Size::new(self.words.len())?;
        (has_corner && self.words[0] != "1" && self.is_heading(size)).then_some(size)
    }

    /// Whether it only numbers or letters the columns, or states the size.
    pub(super) fn is_heading(&self, size: Size) -> bool {
        let is_label = |(word, number): (&String, u8)| {
            let label = word.to_ascii_uppercase();
            label.trim_start_matches(char::is_alphabetic) == number.to_string()
                || label.as_bytes() == [b'@' + number]
        };
        let counts_from = |first: u8| self.words.iter().zip(first..).all(is_label);
        (self.words.len() == size.get() && (counts_from(0) || counts_from(1)))
            || self.words == [size.get().to_string()]
    }

    /// Whether its cells stand apart and some may be numbers, whose two digits must stay together.
    fn is_in_decimal(&self, side: usize) -> bool {
        let is_number = |word: &String| number(word).is_some_and(|value| value > 9);
        side > 9 && 2 * self.words.len() > side && self.words.iter().any(is_number)
    }

    /// Whether it is a table's row of digits with one slip, which the message can then point at.
    fn has_one_odd_field(&self) -> bool {
        let odd = self.fields.iter().filter(|field| number(field).is_none()).count();
        let has_digit =
            self.fields.iter().any(|field| number(field).is_some_and(|value| value > 0));
        self.is_from_table && odd == 1 && has_digit && Size::new(self.fields.len()).is_some()
    }

    fn slotted(&self, size: Size) -> Option<Vec<String>> {
        let cells = self.symbols.chunks(size.get()).map(String::from_iter);
        let is_cell = |cell: &String| slots(cell.as_bytes(), size).is_some_and(|d| !d.is_empty());
        cells.map(|cell| is_cell(&cell).then_some(cell)).collect()
    }

    /// Cells at even steps across the row, or across each box.
    fn spaced(&self, size: Size) -> Option<Vec<String>> {
        if self.symbols.len() >= size.get() || self.is_from_table {
            return None;
        }
        let parts: Vec<&str> = unframed(&self.text).split(BARS).collect();
        let count = if parts.len() == 1 { size.get() } else { size.box_cols() };
        if parts.len() * count != size.get() {
            return None;
        }
        let mut cells = Vec::new();
        for part in parts {
            let symbols: Vec<char> = part.chars().collect();
            let steps =
                [(count, 0, 1), (2 * count - 1, 0, 2), (2 * count + 1, 1, 2), (3 * count, 1, 3)];
            let (_, first, step) = steps.into_iter().find(|&(width, ..)| width == symbols.len())?;
            let chosen = symbols.iter().skip(first).step_by(step);
            cells.extend(chosen.map(|symbol| symbol.to_string().trim().to_owned()));
        }
        let written = cells.iter().filter(|cell| !cell.is_empty()).count();
        (cells.len() == size.get() && written == self.symbols.len()).then_some(cells)
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '|' | '!' | ':')
}

/// Whether a line is the rule of a frame, whatever the grid's blank is.
pub(super) fn is_rule(line: &str) -> bool {
    let has = |symbols: &[char]| line.contains(symbols);
    !line.contains(char::is_alphanumeric)
        && (has(&['=', '[', ']', '{', '}']) && !has(&['.']) || has(&['-']) && has(&['+', '*', '.']))
}

/// The trimmed fields of one line of a table.
pub(super) fn fields(line: &str, delimiter: u8) -> Vec<String> {
    let trimmed = |field: &str| field.trim_matches([' ', '\t', '"', '\'', '|']).to_owned();
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(trimmed).collect();
    }
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut input, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut fields, mut length) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                fields.push(trimmed(&String::from_utf8_lossy(&output[..length])));
                length = 0;
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return fields,
        }
    }
}

fn is_cell(text: &str, size: Size) -> bool {
    text.chars().count() <= 1
        || number(text).is_some()
        || group(text, size).is_some_and(|digits| !digits.is_empty())
        || slots(text.as_bytes(), size).is_some()
}

/// The row without a label, a remark or a mark after it, or the brackets of a program's array.
fn without_label_or_remark(line: &str) -> &str {
    let mut text = line;
    if let Some((label, cells)) = text.split_once(':')
        && let Some((word, count)) = label.trim().split_at_checked(3)
        && word.eq_ignore_ascii_case("row")
        && number(count.trim()).is_some()
    {
        text = cells;
    }
    for remark in [" ED=", " //", " # "] {
        text = match text.split_once(remark) {
            Some((cells, words)) if remark == " ED=" || words.contains(char::is_alphabetic) => {
                cells
            }
            _ => text,
        };
    }
    // A semicolon may end a row of commas, and a full stop ends one of bars in LaTeX.
    match text.trim_end().split_at_checked(text.trim_end().len().saturating_sub(1)) {
        Some((cells, ";")) if cells.matches(',').count() >= 3 => text = cells,
        Some((cells, ".")) if cells.trim_start().starts_with('|') && cells.ends_with('|') => {
            text = cells
        }
        _ => {}
    }
    if let Some((_, inside)) = text.rsplit_once(['[', '{'])
        && let Some((inside, _)) = inside.split_once([']', '}'])
        && text.matches([']', '}']).count() <= 2
        && inside.matches([',', ' ']).count() >= 3
    {
        return inside;
    }
    // A label stands before a frame whose boxes each hold several cells.
    if let Some((label, rest)) = text.split_once('|')
        && rest.trim_end().ends_with('|')
        && label.trim().len() <= 3
        && label.trim().bytes().all(|byte| byte.is_ascii_alphanumeric())
        && rest.split('|').next().is_some_and(|first| first.trim().len() > 2)
        && label.len() < rest.find('|').unwrap_or(0)
    {
        return &text[label.len()..];
    }
    text
}

fn unframed(text: &str) -> &str {
    let inside = text.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    inside.unwrap_or(text)
}

/// The cells of a row that has a bar between every two.
fn between_bars(text: &str) -> Vec<String> {
    let inside = unframed(text);
    let is_padded = inside.contains(' ');
    let parts = inside.split(BARS).filter(|part| !is_padded || !part.is_empty()).map(str::trim);
    parts.map(str::to_owned).collect()
}

fn is_prose(text: &str) -> bool {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    if words.clone().all(|word| number(word).is_some()) && words.count() >= 4 {
        return false;
    }
    let is_letter = |c: &char| c.is_alphabetic() && !is_blank(*c);
    let letters: Vec<char> =
        text.chars().filter(is_letter).map(|c| c.to_ascii_uppercase()).collect();
    let mut pairs = text.chars().zip(text.chars().skip(1));
    if !pairs.any(|(a, b)| is_letter(&a) && is_letter(&b) && a != b) {
        return is_date(text.trim());
    }
    // Only the rows of large grids have letters side by side.
    let symbols = text.chars().filter(|&symbol| !is_separator(symbol)).count();
    let has_repeat = || (1..letters.len()).any(|end| letters[..end].contains(&letters[end]));
    let is_capitalised = text.split(is_separator).any(|word| {
        let mut chars = word.chars();
        word.len() > 2
            && chars.next().is_some_and(char::is_uppercase)
            && chars.all(char::is_lowercase)
    });
    let is_capitals_in_frame = text.trim().starts_with(BARS) && !text.contains(char::is_lowercase);
    let is_mostly_letters = 3 * letters.len() > 2 * symbols;
    symbols < 10
        || !text.is_ascii()
        || is_capitalised
        || (has_repeat() && is_mostly_letters && !is_capitals_in_frame)
}

fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T']).next().unwrap_or(text);
    let lengths =
        day.split(['-', '/', '.']).map(|part| part.parse::<u16>().ok().map(|_| part.len()));
    matches!(lengths.collect::<Option<Vec<_>>>().as_deref(), Some([4, 2, 2] | [2, 2, 4]))
}
