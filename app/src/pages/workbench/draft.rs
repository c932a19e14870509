//! The grid as it is being typed, with its cursor and its history.

use nonet_core::game::{Board, Change};
use nonet_core::grid::{Candidate, Cell, Credits, Digit, DigitSet, Puzzle, RuleError, Rules};

use super::sketch::Sketch;
use crate::input::Selection;

#[derive(Clone, Debug)]
pub struct Draft {
    grid: Digits,
    layer: Layer,
    selection: Selection,
    arrival: Arrival,
    undone: Vec<Version>,
    done: Vec<Version>,
    /// The rule in hand. Any other edit lets go of it.
    sketch: Option<Sketch>,
    /// What the last step of the history was, if more of the same is to join it.
    open_step: Option<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Sketch,
    Credits,
}

/// What typing writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Clues,
    /// The digits that the player has written on the paper.
    Own,
}

#[derive(Clone, Debug, PartialEq)]
struct Digits {
    clues: Puzzle,
    /// Of the same size, with nothing in a clue's cell.
    own: Puzzle,
    /// A puzzle forgets these when it loses its last rule, and they come back with the next.
    credits: Credits,
    /// Likewise, it forgets the removal of a candidate for as long as a given rules that out.
    removed: Vec<Candidate>,
}

/// What brought the cursor to its cell. Enter and Backspace depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    Chosen,
    Typing,
    /// Typing has just filled the row above.
    RowFilled,
    /// Typing has gone past the last cell, where the cursor stays.
    GridFilled,
}

/// A grid to return to, and where its cursor was.
type Version = (Digits, Cell);

const FIRST_CELL: Cell = Cell::new(0, 0);

impl Draft {
    pub fn new(clues: Puzzle, own: Option<&Board>) -> Self {
        Self {
            grid: Digits::of(clues, own),
            layer: Layer::Clues,
            selection: Selection::only(FIRST_CELL),
            arrival: Arrival::Chosen,
            undone: Vec::new(),
            done: Vec::new(),
            sketch: None,
            open_step: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.grid.clues
    }

    /// The player's own digits.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.puzzle().size());
        for own in self.grid.own.clues() {
            board.apply(&Change::Digit { cell: own.cell, digit: Some(own.digit), was: None });
        }
        board
    }

    pub fn own_count(&self) -> usize {
        self.grid.own.clue_count()
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    pub fn set_layer(&mut self, layer: Layer) {
        if std::mem::replace(&mut self.layer, layer) != layer {
            self.go_to(self.open_cells().first().copied().unwrap_or(FIRST_CELL));
        }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// Whether typing has more cells to go.
    pub fn is_half_typed(&self) -> bool {
        matches!(self.arrival, Arrival::Typing | Arrival::RowFilled)
    }

    pub fn is_past_end(&self) -> bool {
        self.arrival == Arrival::GridFilled
    }

    /// Whether typing can change the cursor's cell.
    pub fn is_on_open_cell(&self) -> bool {
        self.open_cells().contains(&self.selection.cursor)
    }

    pub fn select(&mut self, change: impl FnOnce(&mut Selection)) {
        change(&mut self.selection);
        self.arrival = Arrival::Chosen;
    }

    /// Writes a digit or a blank, and moves on in reading order.
    pub fn enter(&mut self, digit: Option<Digit>) {
        if !self.is_past_end() {
            let cursor = self.selection.cursor;
            self.write(&[cursor], digit);
            self.move_on(|cell| cell > cursor);
            if self.selection.cursor.row() != cursor.row() {
                self.arrival = Arrival::RowFilled;
            }
        }
    }

    /// Skips the rest of the row. A row that was typed in full has no rest.
    pub fn next_row(&mut self) {
        let row = self.selection.cursor.row();
        match self.arrival {
            Arrival::RowFilled => self.arrival = Arrival::Typing,
            _ => self.move_on(|cell| cell.row() > row),
        }
    }

    /// Takes back the cell that was typed last, as in a text, or else erases the chosen cells.
    /// Returns whether there was anything to take back or erase.
    pub fn erase_last(&mut self) -> bool {
        let (before, cursor) = (self.grid.clone(), self.selection.cursor);
        let arrival = self.arrival;
        if self.is_half_typed() {
            self.step_back();
        }
        self.erase();
        if arrival != Arrival::Chosen {
            self.arrival = Arrival::Typing;
        }
        self.grid != before || self.selection.cursor != cursor
    }

    /// Moves to the cell before the cursor.
    pub fn step_back(&mut self) {
        let cursor = self.selection.cursor;
        self.go_to(self.open_cells().into_iter().rfind(|&cell| cell < cursor).unwrap_or(cursor));
    }

    pub fn erase(&mut self) {
        self.write(&self.selection.list(), None);
    }

    pub fn write(&mut self, cells: &[Cell], digit: Option<Digit>) {
        let mut grid = self.grid.clone();
        let layer = if self.layer == Layer::Own { &mut grid.own } else { &mut grid.clues };
        cells.iter().for_each(|&cell| layer.set_given(cell, digit));
        self.record(grid);
    }

    /// Changes the clues, and keeps the player's digits beside them.
    pub fn change_clues(&mut self, clues: Puzzle) {
        self.record(Digits { clues, ..self.grid.clone() });
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle().rules()
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.record(self.grid.with_rules(rules));
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    /// Lets go of the rule in hand, perhaps for another. The grid stays as it is.
    pub fn take_up(&mut self, sketch: Option<Sketch>) {
        (self.sketch, self.open_step) = (sketch, None);
    }

    /// Changes the rule in hand, and the grid with it. All such changes are undone together.
    pub fn amend_sketch(&mut self, change: impl FnOnce(&mut Sketch)) {
        let Some(mut sketch) = self.sketch.take() else { return };
        change(&mut sketch);
        if let Some(rules) = sketch.shown_rules() {
            self.record_in_step(Step::Sketch, self.grid.with_rules(rules));
        }
        self.sketch = Some(sketch).filter(|sketch| !sketch.cells().is_empty());
    }

    pub fn set_credits(&mut self, credits: Credits) -> Result<(), RuleError> {
        self.rules().clone().with_credits(credits.clone())?;
        self.record_in_step(Step::Credits, Digits { credits, ..self.grid.clone() });
        Ok(())
    }

    /// The digits that the setter allows in the cell, unless that is all of them.
    pub fn given_candidates(&self, cell: Cell) -> Option<DigitSet> {
        let removed = self.grid.removed.iter().filter(|gone| gone.cell == cell);
        let removed: DigitSet = removed.map(|gone| gone.digit).collect();
        (!removed.is_empty()).then(|| self.puzzle().size().digits() - removed)
    }

    /// Adds the digit to the given candidates of the empty cells that are selected, or takes it from
    /// them if they all have it. A cell that is left with none may hold any digit again.
    pub fn toggle_candidate(&mut self, digit: Digit) {
        let mut cells = self.selection.list();
        cells.retain(|&cell| self.puzzle().given(cell).is_none());
        let listed = |cell| self.given_candidates(cell).unwrap_or_default();
        let adds = cells.iter().any(|&cell| !listed(cell).contains(digit));
        let mut grid = self.grid.clone();
        for cell in cells {
            let mut digits = listed(cell);
            digits.set(digit, adds);
            grid.limit(cell, digits);
        }
        self.record(grid);
    }

    pub fn free_candidates(&mut self) {
        let mut grid = self.grid.clone();
        self.selection.cells.iter().for_each(|cell| grid.limit(cell, DigitSet::EMPTY));
        self.record(grid);
    }

    /// Takes another grid, of any size.
    pub fn replace(&mut self, clues: Puzzle, own: Option<&Board>) {
        self.record(Digits::of(clues, own));
        self.go_to(self.open_cells().first().copied().unwrap_or(FIRST_CELL));
    }

    /// While the player's digits are typed, the clues stay as they are.
    pub fn can_undo(&self) -> bool {
        self.done.last().is_some_and(|version| self.may_return_to(version))
    }

    pub fn can_redo(&self) -> bool {
        self.undone.last().is_some_and(|version| self.may_return_to(version))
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

    /// The cells that typing can change, in reading order.
    fn open_cells(&self) -> Vec<Cell> {
        let is_open =
            |&cell: &Cell| self.layer == Layer::Clues || self.puzzle().given(cell).is_none();
        self.puzzle().size().cells().filter(is_open).collect()
    }

    /// Moves to the first open cell of this kind, or past the end if there is none.
    fn move_on(&mut self, is_next: impl Fn(Cell) -> bool) {
        let open = self.open_cells();
        let next = open.iter().copied().find(|&cell| is_next(cell));
        self.go_to(next.or(open.last().copied()).unwrap_or(FIRST_CELL));
        self.arrival = if next.is_some() { Arrival::Typing } else { Arrival::GridFilled };
    }

    fn may_return_to(&self, (grid, _): &Version) -> bool {
        self.layer == Layer::Clues || grid.clues == self.grid.clues
    }

    /// Returns the version that was replaced.
    fn swap_version(&mut self, (grid, cursor): Version) -> Version {
        let replaced = (std::mem::replace(&mut self.grid, grid), self.selection.cursor);
        self.go_to(cursor);
        self.take_up(None);
        replaced
    }

    fn record_in_step(&mut self, step: Step, grid: Digits) {
        if self.open_step == Some(step)
            && let Some((before, _)) = self.done.pop()
        {
            self.grid = before;
        }
        let steps = self.done.len();
        self.record(grid);
        self.open_step = (self.done.len() > steps).then_some(step);
    }

    fn record(&mut self, mut grid: Digits) {
        self.take_up(None);
        grid.settle();
        if grid != self.grid {
            self.done.push((std::mem::replace(&mut self.grid, grid), self.selection.cursor));
            self.undone.clear();
        }
    }
}

impl Digits {
    fn of(clues: Puzzle, board: Option<&Board>) -> Self {
        let mut own = Puzzle::empty(clues.size());
        if let Some(board) = board.filter(|board| board.size() == clues.size()) {
            let open = clues.size().cells().filter(|&cell| clues.given(cell).is_none());
            open.for_each(|cell| own.set_given(cell, board.square(cell).digit));
        }
        let credits = clues.rules().credits().cloned().unwrap_or_default();
        Self { removed: clues.removed().to_vec(), clues, own, credits }
    }

    fn with_rules(&self, rules: Rules) -> Self {
        Self { clues: self.clues.clone().with_rules(rules), ..self.clone() }
    }

    /// Allows only these digits in the cell, or with none, all of them.
    fn limit(&mut self, cell: Cell, digits: DigitSet) {
        self.removed.retain(|gone| gone.cell != cell);
        if !digits.is_empty() {
            let others = self.clues.size().digits() - digits;
            self.removed.extend(others.iter().map(|digit| cell.with(digit)));
        }
    }

    /// Makes the parts agree after one of them has changed.
    fn settle(&mut self) {
        self.clues.clues().for_each(|clue| self.own.set_given(clue.cell, None));
        let rules = self.clues.rules().clone();
        let rules = rules.clone().with_credits(self.credits.clone()).unwrap_or(rules);
        self.clues =
            self.clues.clone().with_rules(rules).with_removed(self.removed.iter().copied());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Types on a 4×4 grid. `<` is Backspace, `^` goes to the top, `>` to the right, `u` and `r`
    /// undo and redo, `N` changes to 9×9, and `o` goes on to one's own digits. The expected line may leave out the blanks at its end.
    #[track_caller]
    fn check(keys: &str, line: &str, cursor: usize) {
        let mut draft = Draft::new(".".repeat(16).parse().unwrap(), None);
        for key in keys.chars() {
            match key {
                '<' => drop(draft.erase_last()),
                'o' => draft.set_layer(Layer::Own),
                '>' => draft.go_to(Cell::new(0, draft.selection.cursor.col() + 1)),
                '^' => draft.go_to(FIRST_CELL),
                '\n' => draft.next_row(),
                'u' => draft.undo(),
                'r' => draft.redo(),
                'N' => draft.replace(Puzzle::empty(nonet_core::grid::Size::NINE), None),
                digit => draft.enter(Digit::from_symbol(digit)),
            }
        }
        assert_eq!(draft.board().grid(draft.puzzle()).to_string().trim_end_matches('.'), line);
        assert_eq!(draft.puzzle().size().index(draft.selection.cursor), cursor);
    }

    #[test]
    fn digits_and_blanks_move_on_and_stop_at_the_end() {
        check("1.2.3", "1.2.3", 5);
        check("1\n2", "1...2", 5);
        check("\n\n\n1234", "............1234", 15);
    }

    #[test]
    fn enter_after_a_full_row_skips_nothing_and_never_wraps() {
        check("1234\n3412\n", "12343412", 8);
        check("1234\n\n1", "1234....1", 9);
        check("1\n2\n3\n4\n1 ", "1...2...3...4", 15);
        check("\n\n\n1234 1", "............1234", 15);
    }

    #[test]
    fn erasing_an_empty_cell_that_was_chosen_changes_nothing() {
        check("1^><", "1", 1);
    }

    #[test]
    fn own_digits_go_between_the_clues_and_never_over_them() {
        check("1..4.1o233", "123431", 6);
        check("1..4o23\n4<<", "12.4", 2);
        check("1o^2", "1", 1);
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
    fn credits_and_given_candidates_outlast_what_hides_them() {
        use nonet_core::grid::{Rule, RuleKind, Size};

        let rules = Rules::new(Size::NINE, [Rule::new(RuleKind::AntiKing, [])]).unwrap();
        let mut draft = Draft::new(Puzzle::blank(rules.clone()), None);
        draft.set_credits(Credits { title: "Kings".to_owned(), ..Credits::default() }).unwrap();
        draft.toggle_candidate(Digit::from_index(0));
        let before = draft.puzzle().clone();
        assert_eq!(before.removed().len(), 8);
        draft.set_rules(Rules::classic(Size::NINE));
        draft.write(&[Cell::new(0, 5)], Digit::new(5));
        draft.write(&[Cell::new(0, 5)], None);
        draft.set_rules(rules);
        assert_eq!(*draft.puzzle(), before);
    }

    #[test]
    fn a_change_of_size_is_undone_with_its_cursor() {
        check("12N\n\n\n\n\nu", "12", 2);
        check("12N\n\n\n\n\nur", "", 45);
    }
}
