//! What the player does to a reading: choosing a cell, and saying what it holds.

use leptos::prelude::*;
use nonet_core::grid::{Cell, Digit, Size};
use nonet_messages::t;

use super::sheet::{CorrectedReading, Linked};
use super::state::{is_newest_reading, scanned_for};
use crate::input::Selection;
use crate::navigation::Navigator;
use crate::pages::lesson_board::LessonBoard;
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct Editor {
    pub sheet: Memo<CorrectedReading>,
    pub board: LessonBoard,
    /// The sheets before each correction.
    past: RwSignal<Vec<CorrectedReading>>,
    /// Whether a digit typed in an empty cell is a clue.
    adds_clues: RwSignal<bool>,
    navigator: Navigator,
    announcer: Announcer,
}

impl Editor {
    pub fn new(linked: Linked) -> Self {
        // The screen closes when the address holds no sheet, and shows the last one until then.
        let sheet = Memo::new(move |before: Option<&CorrectedReading>| {
            let sheet = linked.get().and_then(Result::ok).or_else(|| before.cloned());
            sheet.expect("the screen opens on a sheet")
        });
        let editor = Self {
            sheet,
            board: LessonBoard::new(Size::NINE),
            past: RwSignal::default(),
            adds_clues: RwSignal::new(true),
            navigator: Navigator::new(),
            announcer: use_announcer(),
        };
        Effect::watch(move || sheet.get(), move |now, before, _| editor.follow(now, before), true);
        editor
    }

    /// Reading the same picture again can be undone. Another picture starts afresh.
    fn follow(self, now: &CorrectedReading, before: Option<&CorrectedReading>) {
        match before {
            Some(before) if before.picture == now.picture => return,
            Some(before) if scanned_for(before).is_some() && is_newest_reading(now) => {
                if untrack(|| self.can_undo()) {
                    self.announcer.show(t!(scan_read_again));
                }
                self.past.write().push(before.clone());
            }
            Some(before) if scanned_for(before).is_some() => self.announcer.withdraw(),
            _ => self.past.set(Vec::new()),
        }
        self.board.selection.set(now.doubtful.first().map(Selection::only).unwrap_or_default());
    }

    pub fn selected(self) -> Option<Cell> {
        self.board.selection.read().cells.first()
    }

    /// Whether the selected cell's digit is a clue, or one that is typed there will be.
    pub fn is_clue(self) -> bool {
        let sheet = self.sheet.read();
        match self.selected().filter(|&cell| sheet.digit(cell).is_some()) {
            Some(cell) => sheet.puzzle.given(cell).is_some(),
            None => self.adds_clues.get(),
        }
    }

    pub fn enter(self, digit: Option<Digit>) {
        let Some(cell) = self.selected() else { return self.announcer.show(t!(scan_choose_cell)) };
        let is_clue = self.is_clue();
        self.edit(|sheet| sheet.set(cell, digit, is_clue));
    }

    pub fn set_is_clue(self, is_clue: bool) {
        let held = self.selected().and_then(|cell| Some(cell.with(self.sheet.read().digit(cell)?)));
        match held {
            Some(held) => self.edit(|sheet| sheet.set(held.cell, Some(held.digit), is_clue)),
            None => self.adds_clues.set(is_clue),
        }
    }

    pub fn make_all_clues(self) {
        self.edit(|sheet| {
            let doubtful = sheet.doubtful;
            Size::NINE.cells().for_each(|cell| sheet.set(cell, sheet.digit(cell), true));
            sheet.doubtful = doubtful;
        });
    }

    pub fn is_on_doubt(self) -> bool {
        self.selected().is_some_and(|cell| self.sheet.read().doubtful.contains(cell))
    }

    /// Accepts the selected cell as it was read, and selects the next doubtful one.
    pub fn go_to_next_doubt(self) {
        let here = self.selected();
        self.edit(|sheet| here.into_iter().for_each(|cell| sheet.doubtful.set(cell, false)));
        let doubtful = self.sheet.read().doubtful;
        match doubtful.iter().find(|&cell| Some(cell) > here).or(doubtful.first()) {
            Some(next) => {
                self.board.selection.set(Selection::only(next));
                let digit = self.sheet.read().digit(next).map_or(0, Digit::get);
                self.announcer.say(t!(scan_at_doubt, cell = next.in_words(), digit));
            }
            None => self.announcer.say(t!(scan_no_doubt_left)),
        }
    }

    pub fn can_undo(self) -> bool {
        !self.past.read().is_empty()
    }

    pub fn undo(self) {
        if let Some(sheet) = self.past.write().pop() {
            self.navigator.replace(&sheet.path());
        }
    }

    fn edit(self, change: impl FnOnce(&mut CorrectedReading)) {
        let (before, mut after) = (self.sheet.get(), self.sheet.get());
        change(&mut after);
        if after != before {
            self.past.write().push(before);
            self.navigator.replace(&after.path());
        }
    }
}
