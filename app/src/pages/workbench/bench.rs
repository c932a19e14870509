//! The workbench's state, and what the keys, the pointer and the buttons do to it.

use leptos::prelude::*;
use nonet_core::analyse::Symmetry;
use nonet_core::grid::{Candidate, Digit, Puzzle, Size, Symbols};
use nonet_jobs::Minimise;

use super::draft::Draft;
use super::examiner::Examiner;
use super::paste::Pasting;
use super::wording;
use crate::board::{self, Gesture, Zoom};
use crate::browser::worker::Task;
use crate::input::{Command, Context, Key, Typed, Typing};
use crate::settings::use_settings;
use crate::ui::{Announcer, use_announcer, words};

#[derive(Clone, Copy)]
pub struct Bench {
    pub(super) draft: RwSignal<Draft>,
    pub(super) puzzle: Memo<Puzzle>,
    pub(super) size: Memo<Size>,
    pub(super) symbols: Memo<Symbols>,
    pub(super) examiner: Examiner,
    pub(super) pasting: Pasting,
    pub(super) minimising: Task,
    /// What Minimise came to, and the grid of which that is true.
    pub(super) minimised: RwSignal<Option<(Puzzle, String)>>,
    pub(super) zoom: Zoom,
    /// A phone can put the keypad away, to have room for the report.
    pub(super) shows_keypad: RwSignal<bool>,
    pub(super) announcer: Announcer,
    typing: Typing,
}

impl Bench {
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
            examiner: Examiner::new(puzzle),
            pasting: Pasting::new(),
            minimising,
            minimised: RwSignal::new(None),
            zoom: Zoom::new(),
            shows_keypad: RwSignal::new(true),
            announcer: use_announcer(),
            typing: Typing::new(),
        }
    }

    /// Returns whether the key means anything here.
    pub(super) fn press(self, key: &Key) -> bool {
        let size = self.size.get_untracked();
        let context = Context { size, symbols: self.symbols.get_untracked() };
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
            Some(Command::Undo) => self.travel(false),
            Some(Command::Redo) => self.travel(true),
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
        self.announcer.say("Erased.");
    }

    pub(super) fn travel(self, forward: bool) {
        self.typing.finish();
        if self.draft.read_untracked().can_travel(forward) {
            self.edit(|draft| draft.travel(forward));
            self.announcer.say(if forward { "Redone." } else { "Undone." });
        }
    }

    pub(super) fn replace(self, puzzle: Puzzle) {
        self.edit(|draft| draft.replace(puzzle));
    }

    pub(super) fn start_afresh(self, size: Size) {
        if self.puzzle.read_untracked().clue_count() > 0 {
            self.announcer.show("The grid is cleared. Undo brings it back.");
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
            return self.announcer.show(format!("A {size} grid has no {value}."));
        }
        let cell = self.draft.read_untracked().selection().cursor;
        self.draft.write().enter(digit);
        let entered = digit.map_or("blank".to_owned(), |d| self.symbols.get_untracked().show(d));
        self.announcer.say(words::sentence(format!("{}: {entered}", cell.in_words())));
    }

    fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.typing.finish();
        self.draft.update(change);
    }
}
