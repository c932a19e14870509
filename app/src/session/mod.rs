//! The state of the game on screen, and the one way to add to its log.

mod clock_record;
pub mod hint;
pub mod speech;
mod timer;

use leptos::prelude::*;
use nonet_core::game::{Action, Board, Cause, Change, EventId, GameId, Layer, Play};
use nonet_core::grid::{Candidate, Cell, Digit, Grid, Puzzle, Size, Symbols};
use nonet_jobs::{Assess, Assessment};
use nonet_messages::t;

use self::clock_record::Reading;
use self::hint::Hinting;
use self::timer::Timer;
use crate::board::Zoom;
use crate::browser::{self, storage_area::StorageArea, worker::Task};
use crate::input::{Context, Mode, Selection};
use crate::navigation::game_path;
use crate::navigation::{Router, use_router};
use crate::settings::{Settings, use_settings};
use crate::storage::{Arrival, Card, GameStore, SharedGame, use_games};
use crate::ui::{Announcer, use_announcer};

/// The edits whose conflicts this browser has reported, newest first.
const TOLD_KEY: &str = "nonet.conflicts-told.v1";
const MOST_TOLD: usize = 500;

#[derive(Clone, Copy)]
pub struct Session {
    game: StoredValue<SharedGame, LocalStorage>,
    store: GameStore,
    pub announcer: Announcer,
    pub settings: RwSignal<Settings>,
    pub id: GameId,
    pub size: Size,
    pub play: RwSignal<Play>,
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
        let session = Self {
            game: StoredValue::new_local(game),
            store,
            announcer: use_announcer(),
            settings: use_settings(),
            id,
            size: play.puzzle.size(),
            play: RwSignal::new(play),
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
        session.tell_of_conflicts();
        let router = use_router();
        store.on_arrival(move |Arrival { game, is_new }| match game == id {
            true => session.receive(),
            false if is_new => session.tell_of_duplicate(game, router),
            false => {}
        });
        if !session.is_saved() && session.settings.get_untracked().fill_notes_at_start {
            session.fill_notes();
        }
        session
    }

    pub fn game(self) -> SharedGame {
        self.game.get_value()
    }

    pub fn puzzle(self) -> Puzzle {
        self.play.read_untracked().puzzle.clone()
    }

    /// The board as the player sees it.
    pub fn shown_board(self) -> Board {
        self.settings.get_untracked().shown_board(&self.play.read_untracked()).clone()
    }

    pub fn symbols(self) -> Symbols {
        self.settings.get_untracked().symbols
    }

    pub fn key_context(self) -> Context {
        Context { size: self.size, symbols: self.symbols() }
    }

    pub fn selected(self) -> Vec<Cell> {
        self.selection.read_untracked().list()
    }

    /// Adds an event, and the finish if it solves the puzzle.
    pub fn record(self, action: Action) {
        let (game, was_saved) = (self.game(), self.is_saved());
        let mut play = self.store.record(&game, self.timer.take(), action);
        if let Some(finish) = play.finishing(play.time, &browser::today()) {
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
        if !changes.is_empty() {
            // The menu's tools can be used during a pause.
            self.timer.set_paused(false);
            self.record(Action::Edit { changes: changes.clone(), cause });
            let (play, solution) = (self.play.read_untracked(), self.solution.read_untracked());
            let settings = self.settings.get_untracked();
            self.announcer.say(speech::edit(&changes, &play, solution.as_ref(), settings));
        }
    }

    pub fn undo(self) {
        self.undo_or_redo(self.store.undo(&self.game()), |cells| t!(speech_undone, cells));
    }

    pub fn redo(self) {
        self.undo_or_redo(self.store.redo(&self.game()), |cells| t!(speech_redone, cells));
    }

    /// Goes back to a board, as one edit that can be undone.
    pub fn return_to(self, board: &Board) {
        let changes = self.play.read_untracked().board.changes_to(board);
        self.edit(changes, Some(Cause::Return));
    }

    pub fn fill_notes(self) {
        let in_corners =
            self.settings.get_untracked().fixed_marks && self.mode.get_untracked() != Mode::Centre;
        let layer = if in_corners { Layer::Corner } else { Layer::Centre };
        let changes = self.play.read_untracked().fill_notes(&self.shown_board(), layer);
        self.edit(changes, Some(Cause::Fill));
    }

    pub fn check_now(self) {
        let Some(solution) = self.solution_or_say_why_not() else { return };
        let grid = self.play.read_untracked().grid();
        let wrong: Vec<Candidate> = grid.wrong_digits(&solution).collect();
        self.record(Action::Check);
        self.announcer.show(match wrong.as_slice() {
            [] => t!(play_no_mistakes).to_owned(),
            [one] => t!(play_one_wrong_digit, cell = one.cell.in_words()),
            many => t!(play_wrong_digits, count = many.len()),
        });
        self.found_wrong.set(wrong);
    }

    pub fn reveal(self) {
        let Some(solution) = self.solution_or_say_why_not() else { return };
        let changes = self.play.read_untracked().reveal(&self.selected(), &solution);
        if changes.is_empty() {
            self.announcer.show(t!(play_select_to_reveal));
        }
        self.edit(changes, Some(Cause::Reveal));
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

    fn is_saved(self) -> bool {
        !self.game.read_value().borrow().log.is_empty()
    }

    fn show(self, play: Play) {
        let before = std::mem::replace(&mut *self.play.write(), play);
        if before.board != self.play.read_untracked().board {
            self.hinting.follow_board(|| (self.shown_board(), self.puzzle()));
        }
    }

    /// Undoes or redoes, and shows where.
    fn undo_or_redo(self, action: Option<Action>, say_done: fn(String) -> String) {
        if self.timer.is_paused.get_untracked() {
            return;
        }
        let Some(action) = action else { return self.announcer.say(t!(speech_nothing_more)) };
        let cells = self.game().borrow().cells_touched(&action);
        self.record(action);
        if cells.len() <= self.size.get()
            && let Some(&cursor) = cells.first()
        {
            self.selection.set(Selection { cells: cells.iter().copied().collect(), cursor });
        }
        self.announcer.say(say_done(speech::cells(&cells)));
    }

    fn receive(self) {
        let play = self.store.play(&self.game());
        self.timer.forgo(play.time.saturating_sub(self.play.read_untracked().time));
        if play.is_deleted != self.play.read_untracked().is_deleted {
            self.timer.set_paused(play.is_deleted);
            self.hinting.close();
            self.announcer.say(match play.is_deleted {
                true => t!(play_deleted_elsewhere),
                false => t!(play_is_back),
            });
        }
        self.show(play);
        self.tell_of_conflicts();
    }

    /// First games of a puzzle share an id, so two come about only where devices began it before
    /// they were linked, or each began it again.
    fn tell_of_duplicate(self, other: GameId, router: Router) {
        let is_duplicate = |card: Card| card.is_in_progress() && card.puzzle == self.puzzle();
        if self.store.card(other).is_some_and(is_duplicate) && !self.game().borrow().is_untouched()
        {
            let text = t!(play_begun_twice);
            let address = game_path(other);
            self.announcer.offer(text, t!(play_open_other), move || router.go(&address, false));
        }
    }

    /// The merge may have happened while the game was closed, so what was told is remembered.
    fn tell_of_conflicts(self) {
        let mut told: Vec<EventId> = StorageArea::Browser.read(TOLD_KEY).unwrap_or_default();
        let mut news = self.play.read_untracked().conflicts.clone();
        news.retain(|conflict| !told.contains(&conflict.edit));
        if let Some(latest) = news.last() {
            self.announcer.show(speech::conflict(latest, self.symbols()));
            told.splice(..0, news.iter().map(|conflict| conflict.edit));
            told.truncate(MOST_TOLD);
            StorageArea::Browser.write(TOLD_KEY, &told);
        }
    }

    fn assess(self) {
        Task::new().start(Assess(self.puzzle()), move |found| {
            let failed = |problem| Assessment { problem: Some(problem), ..Assessment::default() };
            self.assessment.set(found.unwrap_or_else(failed));
            self.note_level();
        });
    }

    fn note_level(self) {
        if let Some(level) = self.assessment.read_untracked().level {
            self.store.set_level(self.id, level);
        }
    }

    fn solution_or_say_why_not(self) -> Option<Grid> {
        let solution = self.solution.get_untracked();
        if solution.is_none() {
            let problem = self.assessment.read_untracked().problem.clone();
            self.announcer.show(problem.unwrap_or_else(|| t!(play_solution_pending).to_owned()));
        }
        solution
    }
}
