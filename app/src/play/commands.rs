//! Carries out what the keys, the keypad and the pointer ask for.

use leptos::prelude::*;
use nonet_core::game::{Colour, Layer};
use nonet_core::grid::{Cell, CellSet, Digit, Geometry};
use nonet_messages::t;

use super::hint;
use crate::board::{self, Gesture, Scene};
use crate::browser;
use crate::dialogs::{Dialogs, Open, use_dialogs};
use crate::input::{Command, Mode, Selection, Typing};
use crate::session::{Session, speech};

#[derive(Clone, Copy)]
pub struct Commands {
    pub session: Session,
    pub scene: Memo<Scene>,
    dialogs: Dialogs,
    typing: Typing,
    /// The command that waits for a digit, as "where can it go?" does.
    awaiting: StoredValue<Option<Command>>,
    /// Whether the drag in progress selects cells or lets them go.
    drag_selects: StoredValue<bool>,
}

impl Commands {
    pub fn new(session: Session, scene: Memo<Scene>) -> Self {
        Self {
            session,
            scene,
            dialogs: use_dialogs(),
            typing: Typing::new(),
            awaiting: StoredValue::new(None),
            drag_selects: StoredValue::new(true),
        }
    }

    pub fn run(self, command: Command) {
        let Self { session, scene, .. } = self;
        if session.timer.is_paused.get_untracked()
            && !matches!(command, Command::Pause | Command::ListKeys)
        {
            return;
        }
        session.timer.set_waiting(false);
        if !matches!(command, Command::Type(..)) {
            self.typing.finish();
            self.awaiting.set_value(None);
        }
        let cursor = session.selection.read_untracked().cursor;
        // Tabbing onto the board gives a cell the focus without selecting it.
        let acts_on_cells =
            matches!(command, Command::Type(..) | Command::Erase(_) | Command::Go { .. });
        if acts_on_cells && session.selected().is_empty() && board::has_focus() {
            session.selection.set(Selection::only(cursor));
        }
        match command {
            Command::Type(typed, mode) => {
                self.typing
                    .push(typed, session.key_context(), move |value| self.enter(value, mode));
            }
            Command::Erase(mode) => self.erase(mode.unwrap_or(session.mode.get_untracked())),
            Command::Go { motion, extend } => {
                self.select(|selection| selection.go(motion, extend, session.size));
                board::focus_cursor();
            }
            Command::SelectAll => self.select(|all| all.cells = session.size.cells().collect()),
            Command::SelectSame => self.select_same(cursor),
            Command::Escape if session.hinting.is_open.get_untracked() => session.hinting.close(),
            Command::Escape => {
                session.held_digit.set(None);
                self.select(|selection| selection.cells = CellSet::EMPTY);
            }
            Command::SetMode(mode) => self.set_mode(mode),
            Command::NextMode => self.set_mode(session.mode.get_untracked().next()),
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Hint | Command::Walk { .. } | Command::Accept => hint::run(session, command),
            Command::ToggleCandidates => {
                session.settings.update(|all| all.show_candidates = !all.show_candidates);
            }
            Command::Pause => session.toggle_pause(),
            Command::ListKeys => self.dialogs.open(Open::Keys),
            Command::Read(kind) => {
                let scene = scene.read_untracked();
                if let Some(house) = scene.rules.geometry().houses_of(cursor).nth(kind as usize) {
                    session.announcer.say(speech::house(&scene, house));
                }
            }
            Command::AskWhere | Command::PickCandidate => {
                self.awaiting.set_value(Some(command));
                session.announcer.say(t!(speech_which_digit));
            }
            Command::GoToCombinations => browser::focus(".combinations [tabindex='0']"),
            Command::Zoom { closer } => session.zoom.change(closer),
        }
    }

    pub fn set_mode(self, mode: Mode) {
        self.session.mode.set(mode);
        self.session.announcer.say(t!(speech_mode, mode = mode.name()));
    }

    /// A key of the keypad. Unlike the keyboard, it takes back a digit that is pressed again.
    pub fn tap(self, value: usize) {
        let session = self.session;
        if session.timer.is_paused.get_untracked() {
            return;
        }
        session.timer.set_waiting(false);
        let mode = session.mode.get_untracked();
        let cells = self.cells_to_change(mode);
        let is_colour = mode == Mode::Colour;
        let is_open =
            |&cell: &Cell| is_colour || session.play.read_untracked().puzzle.given(cell).is_none();
        let has_pick = is_colour && session.picked.get_untracked().is_some();
        if !has_pick && (session.settings.get_untracked().digit_first || !cells.iter().any(is_open))
        {
            let digit = Digit::new(value);
            session.held_digit.update(|held| *held = if *held == digit { None } else { digit });
            self.select(|selection| selection.cells = CellSet::EMPTY);
        } else {
            self.write(&cells, value, mode, true);
        }
    }

    pub fn gesture(self, gesture: Gesture) {
        let session = self.session;
        self.typing.finish();
        session.timer.set_waiting(false);
        match gesture {
            _ if session.timer.is_paused.get_untracked() => {}
            Gesture::Press { cell, adds: true, .. } => {
                let selects = !session.selection.read_untracked().cells.contains(cell);
                self.drag_selects.set_value(selects);
                self.select(|selection| selection.set(cell, selects));
            }
            Gesture::Press { cell, picks, mark, .. } => self.press(cell, picks, mark),
            Gesture::DragOver(cell) => self.select(|s| s.set(cell, self.drag_selects.get_value())),
            Gesture::Hold(_) if self.digit_to_write().is_some() => {}
            Gesture::Hold(cell) => self.select_same(cell),
            Gesture::Release => {}
        }
    }

    fn press(self, cell: Cell, picks: bool, mark: Option<Digit>) {
        let session = self.session;
        let mode = session.mode.get_untracked();
        let is_second = session.selection.read_untracked().single() == Some(cell);
        let picked = session.picked.get_untracked().map(|picked| picked.digit);
        self.drag_selects.set_value(true);
        self.select(|selection| *selection = Selection::only(cell));
        let given = session.play.read_untracked().puzzle.given(cell);
        let held = if picks { None } else { self.digit_to_write().or(self.lone_note(cell)) };
        match held {
            Some(_) if given.is_some() && mode != Mode::Colour => session.held_digit.set(given),
            Some(held_digit) => self.write(&[cell], held_digit.get(), mode, true),
            // A finger can hardly hit one mark, so pressing again goes through them in turn.
            None if picks || (is_second && mode == Mode::Colour) => {
                let marks = self.scene.read_untracked().look(cell).marks();
                let mark = mark.filter(|&digit| marks.contains(digit));
                let next = marks.iter().find(|&digit| Some(digit) > picked);
                self.pick(cell, if picks || picked.is_none() { mark.or(next) } else { next });
            }
            None => session.held_digit.set(None),
        }
    }

    fn digit_to_write(self) -> Option<Digit> {
        let is_digit_first = self.session.settings.get_untracked().digit_first;
        if is_digit_first { self.session.held_digit.get_untracked() } else { None }
    }

    /// The one mark of a cell, if a tap is to place it.
    fn lone_note(self, cell: Cell) -> Option<Digit> {
        let session = self.session;
        let places = session.settings.get_untracked().tap_lone_note
            && session.mode.get_untracked() == Mode::Digit;
        if places { self.scene.read_untracked().look(cell).marks().single() } else { None }
    }

    /// The selected cells. But whoever double-taps a digit means to change at most that one, though
    /// it is selected everywhere.
    fn cells_to_change(self, mode: Mode) -> Vec<Cell> {
        let selection = self.session.selection.get_untracked();
        match selection.is_one_digit && mode != Mode::Colour {
            true => vec![selection.cursor],
            false => selection.list(),
        }
    }

    fn select(self, change: impl FnOnce(&mut Selection)) {
        self.session.selection.update(|selection| {
            selection.is_one_digit = false;
            change(selection);
        });
        self.session.picked.set(None);
    }

    fn select_same(self, cell: Cell) {
        let play = self.session.play.read_untracked();
        let cells: CellSet = match play.value(cell) {
            None => CellSet::of(cell),
            digit => {
                self.session.size.cells().filter(|&other| play.value(other) == digit).collect()
            }
        };
        self.select(|selection| *selection = Selection { cells, cursor: cell, is_one_digit: true });
        self.session
            .announcer
            .say(t!(speech_selected, cells = speech::cells(&self.session.selected())));
    }

    fn pick(self, cell: Cell, digit: Option<Digit>) {
        let session = self.session;
        let digit =
            digit.filter(|&digit| self.scene.read_untracked().look(cell).marks().contains(digit));
        session.picked.set(digit.map(|digit| cell.with(digit)));
        session.announcer.say(match digit {
            Some(digit) => t!(speech_picked, digit = session.symbols().show(digit)),
            None => t!(speech_none_picked).to_owned(),
        });
    }

    /// A number from the keyboard.
    fn enter(self, value: usize, mode: Option<Mode>) {
        let session = self.session;
        let (cursor, digit) =
            (session.selection.read_untracked().cursor, session.size.digit(value));
        let mode = mode.unwrap_or(session.mode.get_untracked());
        let awaiting = self.awaiting.write_value().take();
        match (awaiting, digit) {
            (Some(Command::AskWhere), Some(digit)) => {
                session.held_digit.set(Some(digit));
                let play = session.play.read_untracked();
                session.announcer.show(speech::places(&play, digit, cursor, session.symbols()));
            }
            (Some(Command::PickCandidate), _) => self.pick(cursor, digit),
            _ if value == 0 => self.erase(mode),
            _ if session.selected().is_empty() => session.held_digit.set(digit),
            _ => self.write(&self.cells_to_change(mode), value, mode, false),
        }
    }

    fn write(self, cells: &[Cell], value: usize, mode: Mode, takes_back: bool) {
        let session = self.session;
        let play = session.play.read_untracked();
        // One digit cannot go in cells that see each other, so there it is meant as a note.
        let is_note = mode == Mode::Digit && have_peers(play.puzzle.geometry(), cells);
        let changes = match (mode, session.size.digit(value), Colour::new(value)) {
            (Mode::Colour, _, Some(colour)) => match session.picked.get_untracked() {
                Some(candidate) => play.tint(candidate, colour),
                None => play.paint(cells, colour),
            },
            (Mode::Colour, _, None) | (_, None, _) => Vec::new(),
            (Mode::Digit, Some(digit), _) if is_note => {
                play.toggle(&session.shown_board(), cells, Layer::Corner, digit)
            }
            (Mode::Digit, digit, _) => match play.enter(cells, digit) {
                none if none.is_empty() && takes_back => play.enter(cells, None),
                changes => changes,
            },
            (_, Some(digit), _) if session.settings.get_untracked().strikes() => {
                let grid = play.grid();
                let open: Vec<Cell> =
                    cells.iter().copied().filter(|&c| grid.is_candidate(c, digit)).collect();
                play.toggle(&play.board, &open, Layer::Struck, digit)
            }
            (_, Some(digit), _) => {
                play.toggle(&session.shown_board(), cells, layer_of(mode), digit)
            }
        };
        drop(play);
        session.edit(changes, None);
    }

    /// Erases what the mode writes or, if there is none of that, whatever is on top.
    fn erase(self, mode: Mode) {
        let (cells, play) = (self.cells_to_change(mode), self.session.play.read_untracked());
        let mut changes = match mode {
            Mode::Digit => Vec::new(),
            Mode::Colour => play.erase_colours(&cells),
            _ => play.erase_notes(&cells, &[layer_of(mode)]),
        };
        if changes.is_empty() {
            changes = play.erase(&cells);
        }
        drop(play);
        self.session.edit(changes, None);
    }
}

fn have_peers(geometry: &Geometry, cells: &[Cell]) -> bool {
    cells.iter().any(|&cell| cells.iter().any(|&other| geometry.sees(cell, other)))
}

fn layer_of(note_mode: Mode) -> Layer {
    if note_mode == Mode::Centre { Layer::Centre } else { Layer::Corner }
}
