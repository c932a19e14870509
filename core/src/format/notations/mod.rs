//! The notations in which killers and jigsaws are passed round as one word.

pub(super) mod labels;
mod perfect;
mod pointers;
mod sumocue;

use nonet_messages::t;

use super::error::malformed;
use super::symbols::count_of;
use super::{ReadError, solo};
use crate::grid::{Puzzle, Size};

/// Each of them is for 9×9 only.
const SIZE: Size = Size::NINE;

/// Far longer than a puzzle in any of them, or than a Solo id.
pub(super) const MAX_BYTES: usize = 4 << 10;

/// How to know a notation, and how to read it.
#[derive(Debug)]
pub(super) struct Notation {
    /// Whether the word is in this notation, even if it is damaged.
    is_meant: fn(&str) -> bool,
    /// Whether the word may be its first line, when it is wrapped.
    is_start: fn(&str) -> bool,
    /// The characters that it has besides letters and digits.
    punctuation: &'static str,
    /// Whether the text has every cell.
    pub is_whole: fn(&str) -> bool,
    pub read: fn(&str) -> Result<Puzzle, ReadError>,
}

const NOTATIONS: [&Notation; 5] =
    [&perfect::NOTATION, &sumocue::NOTATION, &pointers::NOTATION, &SOLO, &CODE];

/// Solo's ids and Nonet's codes have readers that report their faults. These rows let them be
/// wrapped, and let an id stand among other words.
const SOLO: Notation = Notation {
    is_meant: |text| (SOLO.is_whole)(text),
    is_start: |text| solo::read(text).is_some(),
    punctuation: "_,",
    is_whole: |text| solo::read(text).is_some_and(|puzzle| puzzle.is_ok()),
    read: |text| solo::read(text).unwrap_or_else(|| Err(cell_count(0))),
};

const CODE: Notation = Notation {
    is_meant: |_| false,
    is_start: |text| resembles_code(text) && CODE.is_made_of(text),
    punctuation: "_-",
    is_whole: |text| Puzzle::from_code(text).is_ok(),
    read: |text| Puzzle::from_code(text).map_err(|cause| malformed(t!(read_bad_code, cause))),
};

impl Notation {
    /// The notation of which this line may be the start, but not the whole.
    pub(super) fn begun_by(line: &str) -> Option<&'static Self> {
        if line.len() > MAX_BYTES || !(may_hold_one(line) || Puzzle::has_code_mark(line)) {
            return None;
        }
        NOTATIONS.into_iter().find(|it| (it.is_start)(line) && !(it.is_whole)(line))
    }

    /// Whether the line may be the next of a wrapped word, and is not a puzzle of its own.
    pub(super) fn goes_on_with(&self, line: &str) -> bool {
        !line.is_empty()
            && self.is_made_of(line)
            && !((self.is_start)(line) && (self.is_whole)(line))
    }

    fn is_made_of(&self, text: &str) -> bool {
        text.chars().all(|c| c.is_ascii_alphanumeric() || self.punctuation.contains(c))
    }
}

/// The puzzle of the first word that is in one of the notations, and that word.
pub(super) fn find(line: &str) -> Option<(Result<Puzzle, ReadError>, &str)> {
    if !may_hold_one(line) {
        return None;
    }
    let words = line.split([' ', '\t', '"', ';']);
    let columns = words.clone().filter(|word| word.contains(',')).flat_map(|word| word.split(','));
    words.chain(columns).find_map(|word| {
        let notation = NOTATIONS.into_iter().find(|notation| (notation.is_meant)(word))?;
        Some(((notation.read)(word), word))
    })
}

/// Whether a word that is no code was meant as one. Words that start with `y` are common, so one
/// of those needs many capitals.
pub(super) fn resembles_code(word: &str) -> bool {
    let capitals = || word.bytes().filter(u8::is_ascii_uppercase).count();
    Puzzle::has_code_mark(word)
        && word.len() > 16
        && capitals() > if word.starts_with('y') { word.len() / 6 } else { 0 }
}

/// Whether it has a colon, a pointer, or the `V` of SumoCue's mark. Nearly every line of a classic
/// list stops here.
fn may_hold_one(line: &str) -> bool {
    count_of(line, *b":<>^`Vv") > 0
}

fn cell_count(count: usize) -> ReadError {
    malformed(t!(read_notation_cell_count, count))
}
