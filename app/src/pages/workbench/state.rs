//! The workbench's state, and what the keys, the pointer and the buttons do to it.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::grid::{Candidate, Digit, Puzzle, Size, Symbols};
use nonet_jobs::Minimise;
use nonet_messages::t;

use super::analyser::Analyser;
use super::draft::Draft;

use super::wording;
use crate::board::{self, Gesture, Zoom};
use crate::browser::worker::Task;
use crate::input::{Command, Context, Key, Typed, Typing};
use crate::settings::{Settings, use_settings};
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct WorkbenchState {
    pub(super) draft: RwSignal<Draft>,
    pub(super) puzzle: Memo<Puzzle>,
    pub(super) size: Memo<Size>,
    pub(super) symbols: Memo<Symbols>,
    pub(super) analyser: Analyser,
    pub(super) pasting: PasteState,
    pub(super) minimising: Task,
    /// The grid that Minimise left, and its outcome in words.
    pub(super) minimised: RwSignal<Option<(Puzzle, String)>>,
    pub(super) zoom: Zoom,
    /// A phone can put the keypad away, to have room for the report.
    pub(super) shows_keypad: RwSignal<bool>,
    pub(super) announcer: Announcer,
    settings: RwSignal<Settings>,
    typing: Typing,
}

/// The text that is being pasted, which outlives its dialog.
#[derive(Clone, Copy)]
pub struct PasteState {
    pub task: Task,
    pub text: RwSignal<String>,
    /// Why the text could not be read.
    pub fault: RwSignal<Option<String>>,
}

impl WorkbenchState {
    pub(super) fn new(start: Puzzle) -> Self {
        let (draft, settings) = (RwSignal::new(Draft::new(start)), use_settings());
        let puzzle = Memo::new(move |_| draft.read().puzzle().clone());
        let minimising = Task::new();
        Effect::new(move || {
            puzzle.track();
            minimising.cancel();
        });
        Self {
            draft,
            puzzle,
            size: Memo::new(move |_| puzzle.read().size()),
            symbols: Memo::new(move |_| settings.get().symbols),
            analyser: Analyser::new(puzzle),
            pasting: PasteState {
                task: Task::new(),
                text: RwSignal::default(),
                fault: RwSignal::default(),
            },
            minimising,
            minimised: RwSignal::new(None),
            zoom: Zoom::new(),
            shows_keypad: RwSignal::new(true),
            announcer: use_announcer(),
            settings,
            typing: Typing::new(),
        }
    }

    /// Returns whether the key means anything here.
    pub(super) fn press(self, key: &Key) -> bool {
        let size = self.size.get_untracked();
        let context = Context::new(size, self.settings.get_untracked());
        let command = match key.key.as_str() {
            " " | "." if !key.control && !key.alt && !key.code.starts_with("Digit") => {
                self.typing.finish();
                Some(Command::Type(Typed::Numeral(0), None))
            }
            _ => key.command(context),
        };
        match command {
            // Ctrl with a digit is the browser's.
            Some(Command::Type(typed, _)) if !key.control => {
                self.typing.push(typed, context, move |value| self.enter_value(value));
            }
            Some(Command::Erase(_)) if key.key == "Backspace" => self.backspace(),
            Some(Command::Erase(_)) => self.edit(Draft::erase),
            Some(Command::Go { motion, extend }) => {
                self.edit(|draft| draft.select(|selection| selection.go(motion, extend, size)));
            }
            Some(Command::SelectAll) => {
                self.edit(|draft| draft.select(|all| all.cells = size.cells().collect()));
            }
            Some(Command::SelectSame) => self.edit(Draft::next_row),
            Some(Command::Undo) => self.undo(),
            Some(Command::Redo) => self.redo(),
            Some(Command::Zoom { closer }) => self.zoom.change(closer),
            _ => return false,
        }
        board::focus_cursor();
        true
    }

    pub(super) fn gesture(self, gesture: Gesture) {
        self.shows_keypad.set(true);
        self.edit(|draft| match gesture {
            Gesture::Press { cell, adds: false, .. } => draft.go_to(cell),
            Gesture::Press { cell, .. } | Gesture::DragOver(cell) => {
                draft.select(|selection| selection.set(cell, true));
            }
            Gesture::Hold(_) => {}
        });
    }

    /// A key of the keypad: a digit, or the blank.
    pub(super) fn tap(self, digit: Option<Digit>) {
        self.typing.finish();
        self.enter_value(digit.map_or(0, Digit::get));
    }

    pub(super) fn backspace(self) {
        self.edit(Draft::backspace);
        self.announcer.say(t!(workbench_erased));
    }

    pub(super) fn undo(self) {
        self.typing.finish();
        if self.draft.read_untracked().can_undo() {
            self.edit(Draft::undo);
            self.announcer.say(t!(workbench_undone));
        }
    }

    pub(super) fn redo(self) {
        self.typing.finish();
        if self.draft.read_untracked().can_redo() {
            self.edit(Draft::redo);
            self.announcer.say(t!(workbench_redone));
        }
    }

    pub(super) fn replace(self, puzzle: Puzzle) {
        self.edit(|draft| draft.replace(puzzle));
    }

    pub(super) fn clear_to_size(self, size: Size) {
        if self.puzzle.read_untracked().clue_count() > 0 {
            self.announcer.show(t!(workbench_cleared));
        }
        self.replace(Puzzle::empty(size));
    }

    pub(super) fn add_clue(self, Candidate { cell, digit }: Candidate) {
        self.edit(|draft| {
            draft.go_to(cell);
            draft.write(&[cell], Some(digit));
        });
        board::focus_cursor();
    }

    pub(super) fn minimise(self, keep: Symmetry) {
        let before = self.puzzle.get_untracked();
        self.minimising.start(Minimise { puzzle: before.clone(), keep }, move |answer| {
            let outcome = match answer.and_then(|found| found.map_err(|e| e.to_string())) {
                Ok(found) => {
                    let outcome = wording::minimised(&before, &found, keep);
                    self.replace(found.puzzle);
                    board::focus_cursor();
                    outcome
                }
                Err(cause) => cause,
            };
            self.announcer.say(outcome.clone());
            self.minimised.set(Some((self.puzzle.get_untracked(), outcome)));
        });
    }

    /// 0 is a blank.
    fn enter_value(self, value: usize) {
        let size = self.size.get_untracked();
        let digit = size.digit(value);
        if digit.is_none() && value > 0 {
            return self.announcer.show(t!(workbench_no_such_digit, size, value));
        }
        let cell = self.draft.read_untracked().selection().cursor;
        self.draft.write().enter(digit);
        let (cell, symbols) = (cell.in_words(), self.symbols.get_untracked());
        self.announcer.say(match digit {
            Some(digit) => t!(workbench_entered_digit, cell, digit = symbols.show(digit)),
            None => t!(workbench_entered_blank, cell),
        });
    }

    fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.typing.finish();
        self.draft.update(change);
    }
}
