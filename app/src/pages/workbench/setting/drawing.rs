//! What the pointer and the keys do while the tools are out.

use leptos::prelude::*;
use nonet_core::grid::{Cell, Layout, RuleKind};
use nonet_messages::t;

use super::words;
use crate::board::Gesture;
use crate::input::{Command, Context, Key, Motion, Typed};
use crate::pages::workbench::sketch::{Lack, Sketch, rule_to_erase, takes_number};
use crate::pages::workbench::state::WorkbenchState;
use crate::pages::workbench::tool::{Stroke, Tool};

impl WorkbenchState {
    /// A press is a tap or the start of a drag, which only its sequel tells.
    pub fn draw(self, kind: RuleKind, gesture: Gesture) {
        let stroke = self.setting.stroke;
        match (gesture, stroke.get_value()) {
            (Gesture::Press { cell, .. }, _) => {
                stroke.set_value(Some(Stroke { cell, has_moved: false }));
                self.edit(|draft| draft.go_to(cell));
            }
            (Gesture::DragOver(cell), Some(Stroke { cell: from, has_moved })) => {
                stroke.set_value(Some(Stroke { cell, has_moved: true }));
                self.drag(kind, from, cell, has_moved);
            }
            (Gesture::Release, Some(Stroke { cell, has_moved })) => {
                stroke.set_value(None);
                if has_moved { self.amend(Sketch::end_drag) } else { self.tap_cell(kind, cell) }
            }
            _ => {}
        }
    }

    /// Returns whether the key was the tool's. The others do what they always do.
    pub fn press_with(self, tool: Tool, key: &Key, context: Context) -> bool {
        let command = key.command(context);
        let cursor = self.draft.read_untracked().selection().cursor;
        match (tool, command) {
            (_, Some(Command::Escape)) if self.in_hand().is_some() => {
                self.put_down();
                self.say_prompt();
            }
            (_, Some(Command::Escape)) => self.toggle_tools(),
            (Tool::Candidates, Some(Command::Erase(_))) => self.erase_with(tool),
            (Tool::Candidates, Some(Command::NextMode | Command::SelectSame)) => {}
            (Tool::Draw(kind), _) => match (command, step_of(key, command)) {
                (_, Some(step)) if key.shift || key.control => {
                    if let Some(to) = context.size.moved(cursor, step) {
                        self.drag(kind, cursor, to, false);
                    }
                }
                (
                    Some(Command::Go { motion: Motion::RowStart | Motion::RowEnd, .. }) | None,
                    Some(step),
                ) => {
                    self.edit(|draft| {
                        draft.go_to(context.size.moved(cursor, step).unwrap_or(cursor))
                    });
                }
                (Some(Command::NextMode), _) => self.tap_cell(kind, cursor),
                (Some(Command::SelectSame), _) => self.finish(),
                (Some(Command::Erase(_)), _) if key.key == "Backspace" => self.take_back(),
                (Some(Command::Erase(_)), _) => self.erase_with(tool),
                (Some(Command::Type(typed, _)), _)
                    if !key.control && kind.layout() != Layout::Corner =>
                {
                    if let Typed::Numeral(numeral) = typed {
                        self.type_into(kind, numeral);
                    }
                }
                _ => match words::number_of_letter(kind, context.size, &key.key)
                    .filter(|_| !key.control)
                {
                    Some(number) => self.give_number(number),
                    None => return false,
                },
            },
            _ => return false,
        }
        true
    }

    /// Takes a numeral or a digit, unless the tool leaves those to the givens. 0 is no digit.
    pub fn enter_with(self, tool: Tool, value: usize) -> bool {
        let digit = self.size.get_untracked().digit(value);
        match (tool, digit) {
            (Tool::Draw(kind), Some(_)) => self.type_into(kind, value),
            (Tool::Draw(_), None) => {}
            (Tool::Candidates, None) => self.erase_with(tool),
            (Tool::Candidates, Some(digit)) => {
                self.draft.update(|draft| draft.toggle_candidate(digit));
                self.say_prompt();
            }
            _ => return false,
        }
        true
    }

    pub fn erase_with(self, tool: Tool) {
        let (puzzle, in_hand) = (self.puzzle.get_untracked(), self.in_hand());
        let cursor = self.draft.read_untracked().selection().cursor;
        match tool {
            Tool::Draw(kind) => match rule_to_erase(puzzle.rules(), cursor, kind, in_hand.as_ref())
            {
                Some(rule) => self.remove(rule),
                None => {
                    self.edit(|draft| draft.take_up(None));
                    self.announcer.say(t!(setting_no_rule_here));
                }
            },
            Tool::Candidates => {
                self.edit(|draft| draft.free_candidates());
                self.say_prompt();
            }
            _ => _ = self.erase_last(),
        }
    }

    pub(super) fn type_into(self, kind: RuleKind, value: usize) {
        if kind.layout() == Layout::Corner || takes_number(kind, self.size.get_untracked()) {
            self.amend_entry(|sketch| sketch.push(value));
        } else {
            self.announcer.show(t!(setting_takes_no_number));
        }
    }

    pub(super) fn give_number(self, number: u16) {
        self.amend_entry(|sketch| sketch.set_number(number));
    }

    pub(super) fn take_back(self) {
        self.amend(Sketch::take_back);
    }

    /// Done: ends the rule in hand, unless it still lacks something.
    pub(super) fn finish(self) {
        let Some(mut sketch) = self.in_hand() else { return self.say_prompt() };
        let has_copy_to_place = sketch.go_on_to_copy();
        let is_whole = sketch.rules().is_ok() || sketch.cells().is_empty();
        self.amend(|in_hand| *in_hand = sketch);
        if is_whole {
            self.edit(|draft| draft.take_up(None));
        } else if !has_copy_to_place {
            self.announcer.show(untrack(|| self.prompt().0));
        }
    }

    /// Lets go of the rule in hand. If the board does not show it as it was drawn, that is said.
    pub(super) fn put_down(self) {
        let Some(sketch) = self.in_hand() else { return };
        let is_lost = match sketch.rules() {
            Err(Lack::Refused(_)) => true,
            Err(Lack::Number) => sketch.has_entry(),
            _ => false,
        };
        if is_lost {
            self.announcer.show(t!(setting_left_out, prompt = untrack(|| self.prompt().0)));
        }
        self.draft.update(|draft| draft.take_up(None));
    }

    pub(super) fn say_prompt(self) {
        self.announcer.say(untrack(|| self.prompt().0));
    }

    fn tap_cell(self, kind: RuleKind, cell: Cell) {
        match self.in_hand().and_then(|mut sketch| sketch.tap(cell).then_some(sketch)) {
            Some(tapped) => self.amend(|sketch| *sketch = tapped),
            None => self.begin(Sketch::tapped(kind, cell, self.puzzle.get_untracked().rules())),
        }
    }

    fn drag(self, kind: RuleKind, from: Cell, to: Cell, is_under_way: bool) {
        self.edit(|draft| draft.go_to(to));
        if self.in_hand().is_some_and(|sketch| is_under_way || sketch.goes_on_from(from)) {
            return self.amend(|sketch| sketch.drag(from, to));
        }
        let mut sketch = Sketch::begun(kind, from, self.puzzle.get_untracked().rules());
        sketch.drag(from, to);
        self.begin(sketch);
    }

    fn begin(self, sketch: Sketch) {
        self.put_down();
        let sketch = sketch.following(self.setting.last_number.get_value());
        self.draft.update(|draft| draft.take_up(Some(sketch)));
        self.amend(|_| {});
    }

    fn amend_entry(self, change: impl FnOnce(&mut Sketch)) {
        if self.in_hand().is_none() {
            return self.announcer.show(t!(setting_cells_first));
        }
        self.amend(change);
        if let Some(sketch) = self.in_hand().filter(|sketch| sketch.rules().is_ok()) {
            self.setting.last_number.set_value(sketch.number());
        }
    }

    fn amend(self, change: impl FnOnce(&mut Sketch)) {
        self.draft.update(|draft| draft.amend_sketch(change));
        self.say_prompt();
    }

    fn in_hand(self) -> Option<Sketch> {
        self.draft.read_untracked().sketch().cloned()
    }
}

/// The rows and columns by which a key moves. Diagonal steps lie as on a number pad.
fn step_of(key: &Key, command: Option<Command>) -> Option<(isize, isize)> {
    match (key.key.as_str(), command) {
        (_, Some(Command::Type(..))) => None,
        _ if key.alt => None,
        ("Home", _) => Some((-1, -1)),
        ("End", _) => Some((1, -1)),
        ("PageUp", _) if !key.control => Some((-1, 1)),
        ("PageDown", _) if !key.control => Some((1, 1)),
        (_, Some(Command::Go { motion: Motion::Up, .. })) => Some((-1, 0)),
        (_, Some(Command::Go { motion: Motion::Down, .. })) => Some((1, 0)),
        (_, Some(Command::Go { motion: Motion::Left, .. })) => Some((0, -1)),
        (_, Some(Command::Go { motion: Motion::Right, .. })) => Some((0, 1)),
        _ => None,
    }
}
