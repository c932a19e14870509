//! Joins what belongs to one puzzle: its regions, its solution, the player's digits, candidates and moves.

use nonet_messages::t;

use super::answers::{EarlierPuzzles, added, extends, is_solution};
use super::entries::Entries;
use super::marks::{GridContent, pencil_marks};
use super::queue::Queue;
use crate::format::error::{malformed, quoted};
use crate::format::notations::labels;
use crate::format::{Entry, ReadError};
use crate::grid::{DigitSet, Puzzle, Rule, Rules, Size};

/// The part of a `.sdk` file that is being read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Section {
    /// The file has no sections.
    #[default]
    None,
    Puzzle,
    State,
    PencilMarks,
    /// Colours, a solution, or anything else that looks like a grid and is none.
    Other,
}

impl Section {
    /// The section that this line opens.
    pub(super) fn after(self, line: &str) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        match name.as_str() {
            "puzzle" => Some(Self::Puzzle),
            _ if self == Self::None || !name.bytes().all(|byte| byte.is_ascii_alphabetic()) => None,
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::PencilMarks),
            _ => Some(Self::Other),
        }
    }
}

/// The entries read so far. The last grids are held back, since what follows may add to them.
#[derive(Debug, Default)]
pub(super) struct Joiner {
    pub done: Queue,
    /// A grid, and perhaps a second one that has all its digits.
    held: Vec<Entry>,
    /// The latest line, which a line of regions would make a jigsaw.
    line: Option<Entry>,
    /// The same, if it had to be handed over before the next line came.
    released_line: Option<Entry>,
    has_jigsaw_pair: bool,
    /// The line before, while every earlier line of the list was followed by its solution.
    awaiting_solution: Option<Puzzle>,
    has_lone_line: bool,
    earlier: EarlierPuzzles,
    /// Whether a heading has announced solutions.
    pub is_past_heading: bool,
}

impl Joiner {
    pub(super) fn add(&mut self, entry: Result<Entry, ReadError>) {
        self.add_all(Entries::One(entry));
    }

    pub(super) fn add_all(&mut self, entries: Entries) {
        self.flush();
        self.done.push(entries);
    }

    /// Adds an array, unless it is the solution of an earlier puzzle.
    pub(super) fn add_array(&mut self, entry: Entry) {
        if !self.earlier.have_answer(&entry.puzzle) {
            self.earlier.keep(&entry.puzzle);
            self.add(Ok(entry));
        }
    }

    /// Adds a line, unless it is a solution. In a plain list each line has its place, so a line is
    /// one only below a heading that says so, or if the list alternates puzzles with solutions.
    pub(super) fn add_line(&mut self, entry: Result<Entry, ReadError>) {
        if let Ok(Entry { puzzle, .. }) = &entry {
            if self.is_past_heading && self.earlier.have_answer(puzzle) {
                return;
            }
            self.earlier.keep(puzzle);
        }
        match (self.awaiting_solution.take(), &entry) {
            (Some(before), Ok(entry)) if is_solution(&entry.puzzle, &before) => return,
            (None, Ok(entry)) if !self.has_lone_line => {
                self.awaiting_solution = Some(entry.puzzle.clone())
            }
            _ => self.has_lone_line = true,
        }
        self.flush();
        match entry {
            Ok(entry) if entry.puzzle.rules().is_classic() => self.line = Some(entry),
            entry => self.done.push(Entries::One(entry)),
        }
    }

    /// Makes a jigsaw of the latest line or grid. Returns whether there was one of this size.
    pub(super) fn add_regions(&mut self, size: Size, regions: Vec<Rule>, line: usize) -> bool {
        let fits = |entry: &mut Entry| entry.puzzle.size() == size;
        let givens = self.line.take_if(fits).or_else(|| self.released_line.take_if(fits));
        let Some(mut givens) = givens.or_else(|| self.held.pop_if(fits)) else { return false };
        // The gaps between its rows may have passed for tall boxes.
        givens.puzzle = givens.puzzle.with_rules(Rules::classic(size));
        let jigsaw = givens.with_rules(regions).map_err(|error| error.at(line));
        if let (Some(awaited), Ok(jigsaw)) = (&mut self.awaiting_solution, &jigsaw) {
            awaited.clone_from(&jigsaw.puzzle);
        }
        self.has_jigsaw_pair = true;
        self.add(jigsaw);
        true
    }

    /// Hands over the latest line, since its writer may wait for an answer before it sends another.
    /// A list of jigsaws is still read in pairs.
    pub(super) fn release_line(&mut self) {
        if !self.has_jigsaw_pair
            && let Some(line) = self.line.clone()
        {
            self.flush();
            self.released_line = Some(line);
        }
    }

    /// `place` gives an entry its line and title.
    pub(super) fn add_grid(
        &mut self,
        content: GridContent,
        section: Section,
        place: impl Fn(Entry) -> Entry,
    ) {
        match (content, self.held.last_mut()) {
            (GridContent::Digits(state), Some(entry)) if section == Section::State => {
                if extends(&state.puzzle, &entry.puzzle) {
                    entry.placed = added(&state.puzzle, &entry.puzzle);
                } else {
                    let error = malformed(t!(read_state_lacks_givens));
                    self.add(Err(error.at(place(state).line)));
                }
            }
            (GridContent::Marks(rules, marks), Some(entry))
                if section == Section::PencilMarks && rules.size() == entry.puzzle.size() =>
            {
                list_open_cells(entry, marks);
            }
            // The fault in the puzzle's own section has been reported.
            _ if matches!(section, Section::State | Section::PencilMarks) => {}
            (GridContent::Digits(entry), _) => self.add_digits(place(entry), section),
            (GridContent::Marks(rules, marks), _) => self.add_marks(rules, marks, place),
            (GridContent::Whole(entry), _) => self.add(Ok(place(entry))),
        }
    }

    /// Applies one of Simple Sudoku's moves: `I388` enters a digit, and `E78007` rules one out.
    pub(super) fn add_move(&mut self, text: &str) -> Result<(), ReadError> {
        let entry = self.held.last_mut().filter(|entry| entry.puzzle.size() == Size::NINE);
        let index = text[1..3].parse().ok().filter(|&index| index < Size::NINE.cell_count());
        let (Some(entry), Some(index), Ok(value @ 0..=9)) = (entry, index, text[3..].parse())
        else {
            return Err(malformed(t!(read_not_a_move, text = quoted(text))));
        };
        let (cell, digit) = (Size::NINE.cell(index), Size::NINE.digit(value));
        if text.starts_with('I') {
            entry.placed.retain(|placed| placed.cell != cell);
            if entry.puzzle.given(cell).is_none() {
                entry.placed.extend(digit.map(|digit| cell.with(digit)));
            }
            entry.placed.sort_unstable();
        } else if let Some(digit) = digit {
            let mut grid = entry.grid();
            grid.set_candidate(cell, digit, false);
            entry.list_candidates_of(&grid);
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) {
        self.released_line = None;
        if let Some(line) = self.line.take() {
            self.done.push(Entries::One(Ok(line)));
        }
        self.held.drain(..).for_each(|entry| self.done.push(Entries::One(Ok(entry))));
    }

    fn add_digits(&mut self, entry: Entry, section: Section) {
        let size = entry.puzzle.size();
        // The blanks of a nearly full grid can pass for a region. As digits, real labels would clash
        // far more often than a player's mistakes do.
        let is_continued = |held: &Entry| {
            extends(&entry.puzzle, &held.puzzle)
                && entry.puzzle.grid().clashes().count() < 2 * size.get()
        };
        if size.cell_count() - entry.puzzle.clue_count() <= labels::largest(size)
            && self.held.last().is_some_and(|held| !is_continued(held))
            && let Some(regions) = labels::of_cells(size, entry.puzzle.values())
            && self.add_regions(size, regions, entry.line)
        {
            return;
        }
        let before = match section {
            Section::None => self.held.last().map(|held| &held.puzzle),
            _ => None,
        };
        if before.is_some_and(|before| is_solution(&entry.puzzle, before))
            || (section == Section::None && self.earlier.have_answer(&entry.puzzle))
        {
            return;
        }
        self.earlier.keep(&entry.puzzle);
        if !before.is_some_and(|before| extends(&entry.puzzle, before)) {
            self.flush();
        } else if self.held.len() == 2 {
            self.done.push(Entries::One(Ok(self.held.remove(0))));
        }
        self.held.push(entry);
    }

    /// Simple Sudoku and HoDoKu stack the givens, perhaps the digits so far, and the candidates.
    fn add_marks(&mut self, rules: Rules, marks: Vec<DigitSet>, place: impl Fn(Entry) -> Entry) {
        let alone = pencil_marks(rules, &marks);
        let Some(above) = self.held.pop_if(|above| extends(&alone.puzzle, &above.puzzle)) else {
            return self.add(Ok(place(alone)));
        };
        let mut entry = match self.held.pop() {
            Some(givens) => Entry { placed: added(&above.puzzle, &givens.puzzle), ..givens },
            None => above,
        };
        list_open_cells(&mut entry, marks);
        self.add(Ok(entry));
    }
}

/// Whether a line has the shape of one of Simple Sudoku's moves.
pub(super) fn is_move(line: &str) -> bool {
    let is_shaped =
        matches!((line.as_bytes().first(), line.len()), (Some(b'I'), 4) | (Some(b'E'), 6));
    is_shaped && line.bytes().skip(1).all(|byte| byte.is_ascii_digit())
}

fn list_open_cells(entry: &mut Entry, mut marks: Vec<DigitSet>) {
    let size = entry.puzzle.size();
    entry.grid().filled().for_each(|filled| marks[size.index(filled.cell)] = DigitSet::EMPTY);
    entry.candidates = marks.iter().any(|listed| !listed.is_empty()).then_some(marks);
}
