//! The state of the game on screen, and the one way to add to its log.

mod arrivals;
mod checking;
mod clock_record;
pub mod hint;
pub mod speech;
mod timer;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::{
    Action, Actor, Board, Cause, Change, Combination, GameId, Layer, Moment, Play,
};
use nonet_core::grid::{Candidate, Cell, Digit, Grid, Puzzle, Rules, Size, Symbols};
use nonet_jobs::{Assess, Assessment};
use nonet_messages::t;
use nonet_routes::Route;

use self::clock_record::Reading;
use self::hint::Hinting;
use self::timer::Timer;
use crate::board::Zoom;
use crate::browser::{late, worker::Task};
use crate::input::{Context, Mode, Selection};
use crate::settings::{Settings, use_settings};
use crate::storage::finishing::finish_of;
use crate::storage::{GameStore, SharedGame, use_games};
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct Session {
    game: StoredValue<SharedGame, LocalStorage>,
    store: GameStore,
    pub announcer: Announcer,
    pub settings: RwSignal<Settings>,
    pub id: GameId,
    pub size: Size,
    pub play: RwSignal<Play>,
    /// A finished game takes no more moves.
    pub is_finished: Memo<bool>,
    /// The changes of the last move that was made on this screen. Going back is not one.
    pub edited: RwSignal<Vec<Change>>,
    /// The notes that a new game starts with. They join the log with the first move, so that a
    /// puzzle which was only looked at is not saved.
    opening: StoredValue<Option<Action>>,
    pub assessment: RwSignal<Assessment>,
    /// Known only for a proper puzzle.
    pub solution: Memo<Option<Grid>>,
    pub timer: Timer,
    /// What `clock_record` was last given.
    kept_clock: StoredValue<Reading>,
    pub hinting: Hinting,
    pub zoom: Zoom,
    pub selection: RwSignal<Selection>,
    pub mode: RwSignal<Mode>,
    /// The digit in hand: it is lit everywhere, and with "digit first" a tap writes it.
    pub held_digit: RwSignal<Option<Digit>>,
    /// One candidate in one cell, which is lit and takes colours.
    pub picked: RwSignal<Option<Candidate>>,
    /// The wrong digits that "check now" found.
    pub found_wrong: RwSignal<Vec<Candidate>>,
}

impl Session {
    pub fn new(game: SharedGame) -> Self {
        let store = use_games();
        let (id, play) = (game.borrow().id, store.play(&game));
        let clock = clock_record::read(&game.borrow());
        let timer =
            Timer::new(clock.time.saturating_sub(play.time), clock.is_paused || play.is_deleted);
        let assessment = RwSignal::new(Assessment::default());
        let (size, play) = (play.puzzle.size(), RwSignal::new(as_finished(play)));
        let session = Self {
            game: StoredValue::new_local(game),
            store,
            announcer: use_announcer(),
            settings: use_settings(),
            id,
            size,
            play,
            is_finished: Memo::new(move |_| play.read().finish.is_some()),
            edited: RwSignal::default(),
            opening: StoredValue::new(None),
            assessment,
            solution: Memo::new(move |_| assessment.read().solution.as_ref()?.parse().ok()),
            timer,
            kept_clock: StoredValue::new(clock),
            hinting: Hinting::new(),
            zoom: Zoom::new(),
            selection: RwSignal::default(),
            mode: RwSignal::new(Mode::Digit),
            held_digit: RwSignal::default(),
            picked: RwSignal::default(),
            found_wrong: RwSignal::default(),
        };
        session.assess();
        session.follow_arrivals();
        if !session.is_saved() && session.settings.get_untracked().fill_notes_at_start {
            session.open_with_notes();
        }
        session
    }

    pub fn game(self) -> SharedGame {
        self.game.get_value()
    }

    pub fn puzzle(self) -> Puzzle {
        self.play.read_untracked().puzzle.clone()
    }

    pub fn rules(self) -> Rules {
        self.play.read_untracked().puzzle.rules().clone()
    }

    /// The board as the player sees it.
    pub fn shown_board(self) -> Board {
        self.settings.get_untracked().shown_board(&self.play.read_untracked()).clone()
    }

    pub fn symbols(self) -> Symbols {
        self.settings.get_untracked().symbols
    }

    pub fn key_context(self) -> Context {
        Context::new(self.size, self.settings.get_untracked())
    }

    /// The address of a page of help with this game. It names the puzzle too, since a game is not
    /// saved before its first move.
    pub fn help_path(self, route: Route) -> String {
        format!("{}?puzzle={}", route.with(self.id), self.puzzle().code())
    }

    pub fn selected(self) -> Vec<Cell> {
        self.selection.read_untracked().list()
    }

    /// Adds an event, and the finish if it solves the puzzle.
    pub fn record(self, action: Action) {
        let (game, was_saved) = (self.game(), self.is_saved());
        self.timer.set_waiting(false);
        if let (false, Some(opening)) = (was_saved, self.opening.write_value().take()) {
            self.store.record(&game, 0, opening);
        }
        let mut play = self.store.record(&game, self.timer.take(), action);
        if let Some(finish) = finish_of(&play) {
            play = self.store.record(&game, 0, finish);
            self.selection.write().cells = Default::default();
            self.held_digit.set(None);
        }
        if !was_saved {
            self.note_level();
        }
        self.show(play);
    }

    /// Makes one edit, if there is anything to change, and says what it did.
    pub fn edit(self, changes: Vec<Change>, cause: Option<Cause>) {
        if !changes.is_empty() && !self.is_finished.get_untracked() {
            // The menu's tools can be used during a pause.
            self.timer.set_paused(false);
            self.record(Action::Edit { changes: changes.clone(), cause });
            let (play, solution) = (self.play.read_untracked(), self.solution.read_untracked());
            let settings = self.settings.get_untracked();
            self.announcer.say(speech::edit(&changes, &play, solution.as_ref(), settings));
            if !matches!(cause, Some(Cause::Return | Cause::Fill)) {
                self.edited.set(changes);
            }
        }
    }

    pub fn undo(self) {
        self.undo_or_redo(self.store.undo(&self.game()), |cells| t!(speech_undone, cells));
    }

    pub fn redo(self) {
        self.undo_or_redo(self.store.redo(&self.game()), |cells| t!(speech_redone, cells));
    }

    /// Goes back to a board and its struck combinations, as one move that can be undone. `tidy` is
    /// how the board was shown. Returns whether anything changed.
    pub fn return_to(self, board: &Board, tidy: &Board, struck: &[Combination]) -> bool {
        let play = self.play.get_untracked();
        let changes = play.return_to(board, tidy);
        let strikes = play.return_to_combinations(struck, !changes.is_empty());
        let has_changed = !changes.is_empty() || strikes.is_some();
        self.edit(changes, Some(Cause::Return));
        if let (Some(strikes), None) = (strikes, play.finish) {
            self.record(strikes);
        }
        has_changed
    }

    pub fn fill_notes(self) {
        self.edit(self.notes_to_fill(), Some(Cause::Fill));
        if self.play.read_untracked().notes_complete == Some(false) {
            self.hinting.close();
            self.record(Action::NotesComplete(true));
        }
    }

    fn open_with_notes(self) {
        let opening = Action::Edit { changes: self.notes_to_fill(), cause: Some(Cause::Fill) };
        let mut copy = self.game().borrow().clone();
        copy.record(Actor::new(0), Moment::default(), opening.clone());
        let mut play = copy.replay();
        play.can_undo = false;
        self.opening.set_value(Some(opening));
        self.show(play);
    }

    fn notes_to_fill(self) -> Vec<Change> {
        let in_corners =
            self.settings.get_untracked().fixed_marks && self.mode.get_untracked() != Mode::Centre;
        let layer = if in_corners { Layer::Corner } else { Layer::Centre };
        self.play.read_untracked().fill_notes(&self.shown_board(), layer)
    }

    pub fn toggle_pause(self) {
        if !self.play.read_untracked().is_deleted {
            self.set_paused(!self.timer.is_paused.get_untracked());
            crate::board::focus_cursor();
        }
    }

    /// Goes on from a pause, or brings back a game that was deleted elsewhere.
    pub fn resume(self) {
        if self.play.read_untracked().is_deleted {
            self.record(Action::Restore);
        }
        self.toggle_pause();
    }

    pub fn set_paused(self, pauses: bool) {
        self.timer.set_paused(pauses);
        self.hinting.close();
        self.save_time();
        self.keep_clock();
        self.announcer.say(if pauses { t!(speech_paused) } else { t!(speech_resumed) });
    }

    /// Notes what the clock shows, where it survives a crash.
    pub fn keep_clock(self) {
        let play = self.play.read_untracked();
        let unsaved = if play.finish.is_some() { 0 } else { self.timer.unsaved() };
        let is_paused = self.timer.is_paused.get_untracked() && !play.is_deleted;
        let reading = Reading { time: play.time + u64::from(unsaved), is_paused };
        if reading != self.kept_clock.get_value() && !self.store.is_erased() {
            self.kept_clock.set_value(reading);
            clock_record::write(&self.game().borrow(), reading);
        }
    }

    /// Stores the time played since the last event.
    pub fn save_time(self) {
        if let Some(play) = self.write_time() {
            self.show(play);
        }
    }

    /// Saves the game even if it has no move yet, so that another device can open it.
    pub fn save_now(self) {
        match self.is_saved() {
            true => self.save_time(),
            false => self.record(Action::Time),
        }
    }

    /// Stores the time in a way that survives the page closing right now.
    pub fn save_before_unload(self) {
        self.save_time();
        self.keep_clock();
        if self.is_saved() {
            self.store.save_before_unload(&self.game());
        }
    }

    /// Stores the time as the screen goes. Nothing is redrawn, since its state goes with it.
    pub fn end(self) {
        self.keep_clock();
        self.write_time();
    }

    fn write_time(self) -> Option<Play> {
        let is_counting = self.is_saved() && self.play.read_untracked().finish.is_none();
        (is_counting && self.timer.unsaved() > 0)
            .then(|| self.store.record(&self.game(), self.timer.take(), Action::Time))
    }

    pub fn is_saved(self) -> bool {
        !self.game.read_value().borrow().log.is_empty()
    }

    /// Calls `then` with a late function, or with what to say of its not coming, unless the player
    /// has left the game meanwhile.
    pub fn when_here<F>(
        self,
        function: impl Future<Output = Result<F, late::Unloaded>> + 'static,
        then: impl FnOnce(Result<F, &'static str>) + 'static,
    ) {
        spawn_local(async move {
            let function = function.await.map_err(|_| late::UNLOADED.text());
            if !self.play.is_disposed() {
                then(function);
            }
        });
    }

    fn show(self, play: Play) {
        let before = std::mem::replace(&mut *self.play.write(), as_finished(play));
        if before.board != self.play.read_untracked().board {
            self.hinting.follow_board(|| (self.shown_board(), self.puzzle()));
        }
    }

    /// Undoes or redoes, and shows where.
    fn undo_or_redo(self, action: Option<Action>, say_done: fn(String) -> String) {
        if self.timer.is_paused.get_untracked() || self.is_finished.get_untracked() {
            return;
        }
        let Some(action) = action else { return self.announcer.say(t!(speech_nothing_more)) };
        let cells = self.game().borrow().cells_touched(&action);
        self.record(action);
        if cells.len() <= self.size.get()
            && let Some(&cursor) = cells.first()
        {
            self.selection.set(Selection {
                cells: cells.iter().copied().collect(),
                ..Selection::only(cursor)
            });
        }
        self.announcer.say(say_done(speech::cells(&cells)));
    }

    fn assess(self) {
        let (task, start) =
            (Task::new(), late::function!(in hints: fn(Session, Task), Session::start_assessing));
        self.when_here(start, move |start| match start {
            Ok(start) => start(self, task),
            Err(cause) => self.take_assessment(Err(cause.to_owned())),
        });
    }

    fn start_assessing(self, task: Task) {
        task.start(Assess(self.puzzle()), move |found| self.take_assessment(found));
    }

    fn take_assessment(self, found: Result<Assessment, String>) {
        let failed = |problem| Assessment { problem: Some(problem), ..Assessment::default() };
        self.assessment.set(found.unwrap_or_else(failed));
        self.note_level();
    }

    fn note_level(self) {
        if let Some(level) = self.assessment.read_untracked().level {
            self.store.set_level(self.id, level);
        }
    }
}

/// A finished game shows the digits that it was finished with, whatever another device or an
/// earlier version has written since.
fn as_finished(mut play: Play) -> Play {
    let line = play.finish.as_ref().map_or("", |finish| &finish.board);
    for (cell, symbol) in play.puzzle.size().cells().zip(line.chars()) {
        if let (None, digit @ Some(_)) = (play.puzzle.given(cell), Digit::from_symbol(symbol)) {
            let change = Change::Digit { cell, digit, was: None };
            play.board.apply(&change);
            play.tidy.apply(&change);
        }
    }
    play
}
