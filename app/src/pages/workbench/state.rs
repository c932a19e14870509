//! The workbench's state, and what the keys, the pointer and the buttons do to it.

use leptos::prelude::*;
use nonet_core::analyse::{Slip, Symmetry};
use nonet_core::game::Board;
use nonet_core::grid::{Candidate, Digit, Puzzle, Rules, Size, Symbols};
use nonet_jobs::Minimise;
use nonet_messages::t;

use super::analyser::Analyser;
use super::auto_switch::AutoSwitch;
use super::draft::{Draft, Layer};
use super::tool::{RuleTools, Tool};
use super::unique_search::UniqueSearch;
use super::wording;
use crate::board::{self, Gesture, Zoom};
use crate::browser::worker::Task;
use crate::input::{Command, Context, Key, Typed, Typing};
use crate::settings::{Settings, use_settings};
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct WorkbenchState {
    /// Whether this is the guided path for a paper puzzle, and not the workbench itself.
    pub(super) is_guided: bool,
    pub(super) layer: Memo<Layer>,
    /// Whether the player has asked for the whole conflict, or for all the cells that differ.
    pub(super) wants_all_marks: RwSignal<bool>,
    /// The likely slips that are on show.
    pub(super) slips: Memo<Vec<Slip>>,
    pub(super) draft: RwSignal<Draft>,
    pub(super) puzzle: Memo<Puzzle>,
    pub(super) size: Memo<Size>,
    pub(super) symbols: Memo<Symbols>,
    pub(super) analyser: Analyser,
    pub(super) setting: RuleTools,
    pub(super) true_candidates: AutoSwitch,
    pub(super) solution: AutoSwitch,
    pub(super) unique: UniqueSearch,
    pub(super) pasting: PasteState,
    pub(super) minimising: Task,
    /// The grid that Minimise left, and its outcome in words.
    pub(super) minimised: RwSignal<Option<(Puzzle, String)>>,
    /// The same for the slip that was tried last.
    pub(super) tried: RwSignal<Option<(Puzzle, String)>>,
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
    pub(super) fn new(start: Draft, tool: Option<Tool>, is_guided: bool) -> Self {
        let (draft, settings) = (RwSignal::new(start), use_settings());
        let puzzle = Memo::new(move |_| draft.read().puzzle().clone());
        let minimising = Task::new();
        Effect::new(move || {
            puzzle.track();
            minimising.cancel();
        });
        let setting = RuleTools::new(tool);
        // Someone who only opens a puzzle here may still want to solve it.
        let is_setter = Memo::new(move |was: Option<&bool>| {
            !is_guided && (setting.is_open.get() || was.is_some_and(|&was| was))
        });
        let has_rules = move || !is_guided && !puzzle.read().rules().is_classic();
        let true_candidates = AutoSwitch::new(move || is_setter.get() || has_rules());
        let analyser = Analyser::new(puzzle, move || has_rules() || true_candidates.is_on.get());
        // A grid that is only half typed lacks clues, and that is no slip.
        let slips = Memo::new(move |_| match analyser.findings.read() {
            findings if findings.has_several_solutions() && draft.read().is_half_typed() => {
                Vec::new()
            }
            // Nor has a setter an original to compare it with.
            findings if findings.has_several_solutions() && is_setter.get() => Vec::new(),
            findings => findings.slips(),
        });
        Self {
            slips,
            is_guided,
            layer: Memo::new(move |_| draft.read().layer()),
            wants_all_marks: RwSignal::new(false),
            draft,
            puzzle,
            size: Memo::new(move |_| puzzle.read().size()),
            symbols: Memo::new(move |_| settings.get().symbols),
            analyser,
            setting,
            true_candidates,
            solution: AutoSwitch::new(move || is_setter.get()),
            unique: UniqueSearch::new(analyser.puzzle),
            pasting: PasteState {
                task: Task::new(),
                text: RwSignal::default(),
                fault: RwSignal::default(),
            },
            minimising,
            minimised: RwSignal::new(None),
            tried: RwSignal::new(None),
            zoom: Zoom::new(),
            shows_keypad: RwSignal::new(true),
            announcer: use_announcer(),
            settings,
            typing: Typing::new(),
        }
    }

    /// Whether the whole conflict, or every cell that differs, is marked. Those are for setters: to
    /// someone who looks for one slip, they point at most of the grid.
    pub(super) fn shows_all_marks(self) -> bool {
        !self.is_guided && (self.slips.read().is_empty() || self.wants_all_marks.get())
    }

    /// Whether the grid's rules can be changed now.
    pub(super) fn takes_rules(self) -> bool {
        self.size.get().get() <= Rules::MAX_SIDE && self.layer.get() == Layer::Clues
    }

    /// Whether the grid has neither a clue nor a rule.
    pub(super) fn is_blank(self) -> bool {
        *self.puzzle.read() == Puzzle::empty(self.size.get())
    }

    /// Returns whether the key means anything here.
    pub(super) fn press(self, key: &Key) -> bool {
        let size = self.size.get_untracked();
        let context = Context::new(size, self.settings.get_untracked());
        let tool = untrack(|| self.tool());
        if tool.is_some_and(|tool| self.press_with(tool, key, context)) {
            board::focus_cursor();
            return true;
        }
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
            Some(Command::Erase(_)) if key.key == "Backspace" => {
                if !self.erase_last() {
                    self.edit(Draft::step_back);
                }
            }
            Some(Command::Erase(_)) => self.edit(Draft::erase),
            Some(Command::Go { motion, extend }) => {
                self.edit(|draft| draft.select(|selection| selection.go(motion, extend, size)));
            }
            Some(Command::SelectAll) => {
                self.edit(|draft| draft.select(|all| all.cells = size.cells().collect()));
            }
            // Enter and K, whose commands are named for what they do in a game.
            Some(Command::SelectSame) => self.edit(Draft::next_row),
            Some(Command::GoToCombinations) if tool.is_some() => {
                self.shows_keypad.set(true);
                request_animation_frame(|| crate::browser::focus(".setting select"));
                return true;
            }
            Some(Command::GoToCombinations) if untrack(|| self.takes_rules()) => {
                self.toggle_tools()
            }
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
        if let Some(Tool::Draw(kind)) = untrack(|| self.tool()) {
            return self.draw(kind, gesture);
        }
        self.edit(|draft| match gesture {
            Gesture::Press { cell, adds: false, .. } => draft.go_to(cell),
            Gesture::Press { cell, .. } | Gesture::DragOver(cell) => {
                draft.select(|selection| selection.set(cell, true));
            }
            Gesture::Hold(_) | Gesture::Release => {}
        });
    }

    /// A key of the keypad: a digit, or the blank.
    pub(super) fn tap(self, digit: Option<Digit>) {
        self.typing.finish();
        self.enter_value(digit.map_or(0, Digit::get));
    }

    /// The Erase button.
    pub(super) fn erase(self) {
        match untrack(|| self.tool()) {
            Some(tool) => self.erase_with(tool),
            None => _ = self.erase_last(),
        }
    }

    /// Returns whether there was anything to erase.
    pub(super) fn erase_last(self) -> bool {
        let mut has_erased = false;
        self.edit(|draft| has_erased = draft.erase_last());
        self.announcer.say(if has_erased {
            t!(workbench_erased)
        } else {
            t!(workbench_nothing_to_erase)
        });
        has_erased
    }

    pub(super) fn undo(self) {
        self.typing.finish();
        if self.draft.read_untracked().can_undo() {
            self.edit(Draft::undo);
            self.announcer.withdraw();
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
        self.replace_with_digits(puzzle, None);
    }

    pub(super) fn replace_with_digits(self, puzzle: Puzzle, own: Option<&Board>) {
        self.edit(|draft| draft.replace(puzzle, own));
    }

    /// Empties the layer that is being typed.
    pub(super) fn clear(self) {
        if self.layer.get_untracked() == Layer::Clues {
            return self.clear_to_size(self.size.get_untracked());
        }
        if self.draft.read_untracked().own_count() > 0 {
            self.announcer.show(t!(paper_digits_cleared));
        }
        self.replace(self.puzzle.get_untracked());
    }

    pub(super) fn try_slip(self, slip: Slip) {
        let mended = slip.mend(&self.puzzle.read_untracked());
        self.edit(|draft| {
            draft.go_to(slip.cell);
            draft.change_clues(mended.clone());
        });
        board::focus_cursor();
        let outcome = t!(workbench_slip_tried, cell = slip.cell.in_words());
        self.announcer.say(outcome.clone());
        self.tried.set(Some((mended, outcome)));
    }

    pub(super) fn clear_to_size(self, size: Size) {
        if !untrack(|| self.is_blank()) {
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
        if untrack(|| self.tool()).is_some_and(|tool| self.enter_with(tool, value)) {
            return;
        }
        let (cell, is_past_end, is_open) = self.draft.with_untracked(|draft| {
            (draft.selection().cursor, draft.is_past_end(), draft.is_on_open_cell())
        });
        if is_past_end {
            return self.announcer.show(t!(workbench_past_end));
        }
        if !is_open && digit.is_some() {
            return self.announcer.show(t!(paper_cell_is_clue));
        }
        self.draft.write().enter(digit);
        let (cell, symbols) = (cell.in_words(), self.symbols.get_untracked());
        self.announcer.say(match digit {
            Some(digit) => t!(workbench_entered_digit, cell, digit = symbols.show(digit)),
            None => t!(workbench_entered_blank, cell),
        });
    }

    pub(super) fn edit(self, change: impl FnOnce(&mut Draft)) {
        self.typing.finish();
        self.draft.update(change);
    }
}
