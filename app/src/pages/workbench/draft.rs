//! The grid as it is being typed, with its cursor and its history.

use nonet_core::grid::{Cell, Digit, Puzzle};

use crate::input::Selection;

#[derive(Clone, Debug)]
pub struct Draft {
    puzzle: Puzzle,
    selection: Selection,
    /// Whether typing brought the cursor here, so that Backspace means the cell before it.
    is_typing: bool,
    undone: Vec<Version>,
    done: Vec<Version>,
}

/// A grid to return to, and where its cursor was.
type Version = (Puzzle, Cell);

const FIRST_CELL: Cell = Cell::new(0, 0);

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        let selection = Selection::only(FIRST_CELL);
        Self { puzzle, selection, is_typing: false, undone: Vec::new(), done: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn select(&mut self, change: impl FnOnce(&mut Selection)) {
        change(&mut self.selection);
        self.is_typing = false;
    }

    /// Writes a digit or a blank, and moves on in reading order.
    pub fn enter(&mut self, digit: Option<Digit>) {
        let (size, cursor) = (self.puzzle.size(), self.selection.cursor);
        self.write(&[cursor], digit);
        let next = size.cells().nth(size.index(cursor) + 1);
        self.go_to(next.unwrap_or(cursor));
        self.is_typing = next.is_some();
    }

    /// Erases the digits that were chosen or, as in a text, the cell before the cursor.
    pub fn backspace(&mut self) {
        let has_chosen = self.selection.cells.iter().any(|cell| self.puzzle.given(cell).is_some());
        if self.is_typing || !has_chosen {
            let size = self.puzzle.size();
            self.go_to(size.cell(size.index(self.selection.cursor).saturating_sub(1)));
        }
        self.erase();
    }

    pub fn erase(&mut self) {
        self.write(&self.selection.list(), None);
    }

    /// Skips the rest of the row.
    pub fn next_row(&mut self) {
        self.go_to(Cell::new((self.selection.cursor.row() + 1) % self.puzzle.size().get(), 0));
    }

    pub fn write(&mut self, cells: &[Cell], digit: Option<Digit>) {
        let mut puzzle = self.puzzle.clone();
        cells.iter().for_each(|&cell| puzzle.set_given(cell, digit));
        self.record(puzzle);
    }

    /// Takes another grid, of any size.
    pub fn replace(&mut self, puzzle: Puzzle) {
        self.record(puzzle);
        self.go_to(FIRST_CELL);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.done.pop() {
            let current = self.swap_version(earlier);
            self.undone.push(current);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            let current = self.swap_version(later);
            self.done.push(current);
        }
    }

    pub fn go_to(&mut self, cell: Cell) {
        self.select(|selection| *selection = Selection::only(cell));
    }

    /// Returns the version that was replaced.
    fn swap_version(&mut self, (puzzle, cursor): Version) -> Version {
        let replaced = (std::mem::replace(&mut self.puzzle, puzzle), self.selection.cursor);
        self.go_to(cursor);
        replaced
    }

    fn record(&mut self, puzzle: Puzzle) {
        if puzzle != self.puzzle {
            self.done.push((std::mem::replace(&mut self.puzzle, puzzle), self.selection.cursor));
            self.undone.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Types on a 4×4 grid. `<` is Backspace, `^` goes to the top, `u` and `r` undo and redo, and
    /// `N` changes to 9×9. The expected line may leave out the blanks at its end.
    #[track_caller]
    fn check(keys: &str, line: &str, cursor: usize) {
        let mut draft = Draft::new(".".repeat(16).parse().unwrap());
        for key in keys.chars() {
            match key {
                '<' => draft.backspace(),
                '^' => draft.go_to(FIRST_CELL),
                '\n' => draft.next_row(),
                'u' => draft.undo(),
                'r' => draft.redo(),
                'N' => draft.replace(Puzzle::empty(nonet_core::grid::Size::NINE)),
                digit => draft.enter(Digit::from_symbol(digit)),
            }
        }
        assert_eq!(draft.puzzle.to_string().trim_end_matches('.'), line);
        assert_eq!(draft.puzzle.size().index(draft.selection.cursor), cursor);
    }

    #[test]
    fn digits_and_blanks_move_on_and_stop_at_the_end() {
        check("1.2.3", "1.2.3", 5);
        check("1\n2", "1...2", 5);
        check("\n\n\n1234", "............1234", 15);
    }

    #[test]
    fn backspace_takes_back_what_was_typed_last() {
        check("123<<", "1", 1);
        check("1<<<", "", 0);
        check("123^4<", ".23", 0);
        check("\n\n\n1234<", "............123", 15);
    }

    #[test]
    fn backspace_erases_a_digit_that_was_chosen() {
        check("12^<", ".2", 0);
    }

    #[test]
    fn undo_skips_what_changed_nothing_and_an_edit_ends_redo() {
        check("1..2uu", "", 0);
        check("12uurr", "12", 2);
        check("12u3r", "13", 2);
    }

    #[test]
    fn a_change_of_size_is_undone_with_its_cursor() {
        check("12N\n\n\n\n\nu", "12", 2);
        check("12N\n\n\n\n\nur", "", 45);
    }
}
