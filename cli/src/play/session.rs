//! One game at the console. Every move is an event in the game's log, as it is in the page.

use std::path::PathBuf;
use std::time::Instant;

use nonet_core::analyse::{Analysis, SolutionCount};
use nonet_core::format::Entry;
use nonet_core::game::{Action, Actor, Cause, Change, Game, Layer, Play};
use nonet_core::grid::{Cell, CellSet, Digit};
use nonet_core::hint::{Next, Stage, StagedHint};
use nonet_core::record::Solved;
use nonet_core::words::clock;
use nonet_messages::t;

use super::{cage, hint, save_file};
use crate::board::{self, Extras};
use crate::report::Failure;
use crate::system;

const DEFAULT_FILE: &str = "nonet-save.json";

/// What to tell the player after a command. An error leaves the board as it was.
pub type Reply = Result<String, String>;

pub struct Session {
    game: Game,
    pub play: Play,
    actor: Actor,
    /// Whether cells without notes show their candidates, as the puzzle or its position may need.
    shows_candidates: bool,
    last_event: Instant,
    /// The cells that the last command touched or spoke of.
    lit: CellSet,
    /// The hint that is being told. Any move ends it.
    hint: Option<StagedHint>,
    /// The save file that the game came from or last went to.
    file: Option<PathBuf>,
    pub has_unsaved_moves: bool,
}

impl Session {
    /// The session, and what the player should know of its puzzle before the first move.
    pub fn start(entry: &Entry, file: Option<PathBuf>) -> Result<(Self, Option<String>), Failure> {
        let analysis = Analysis::solved(&entry.puzzle, &mut system::budget(None));
        let warning = analysis.why_not_proper();
        if analysis.solutions == SolutionCount::None {
            return Err(Failure::not_solved("unsolvable", warning.unwrap_or_default()));
        }
        let game = system::game_of(entry)?;
        let play = game.replay();
        let session = Self {
            shows_candidates: entry.shows_candidates
                || !play.puzzle.removed().is_empty()
                || play.tidy.needs_candidates(&play.puzzle),
            play,
            game,
            actor: Actor::new(system::random()?),
            last_event: Instant::now(),
            lit: CellSet::EMPTY,
            hint: None,
            file: if entry.game.is_some() { file } else { None },
            has_unsaved_moves: false,
        };
        Ok((session, warning))
    }

    pub fn draw(&self) -> String {
        let grid = self.play.grid();
        let notes = |cell| match self.play.tidy.square(cell) {
            square if self.shows_candidates && square.notes().is_empty() => {
                self.play.tidy.candidates_left(&grid, cell)
            }
            square => square.notes(),
        };
        board::draw(&grid, &Extras { has_labels: true, lit: self.lit, notes: Some(&notes) })
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Reply {
        self.check_not_given(cell)?;
        self.edit(self.play.enter(&[cell], Some(digit)), None, t!(play_digit_already_there))
    }

    pub fn erase(&mut self, cell: Cell) -> Reply {
        self.check_not_given(cell)?;
        self.edit(self.play.erase(&[cell]), None, t!(play_cell_already_empty))
    }

    pub fn note(&mut self, cell: Cell, digits: &[Digit]) -> Reply {
        self.check_not_given(cell)?;
        let shown = &self.play.tidy;
        let toggle = |&digit: &Digit| {
            let is_in_corner = shown.square(cell).corner.contains(digit);
            let layer = if is_in_corner { Layer::Corner } else { Layer::Centre };
            self.play.toggle(shown, &[cell], layer, digit)
        };
        self.edit(digits.iter().flat_map(toggle).collect(), None, t!(play_note_under_digit))
    }

    pub fn fill(&mut self) -> Reply {
        let reply = self.edit(
            self.play.fill_notes(&self.play.tidy, Layer::Centre),
            Some(Cause::Fill),
            t!(play_notes_already_complete),
        );
        self.lit = CellSet::EMPTY;
        reply
    }

    /// Points at the cell's cage, and lists its combinations.
    pub fn cage(&mut self, cell: Cell) -> Reply {
        let text = cage::combinations(&self.play.grid(), cell)?;
        let cages = self.play.puzzle.rules().cages_at(cell);
        self.lit = cages.flat_map(|cage| cage.cells()).copied().collect();
        Ok(text)
    }

    pub fn restart(&mut self) -> Reply {
        self.edit(self.play.restart(), Some(Cause::Return), t!(play_board_already_clear))?;
        self.lit = CellSet::EMPTY;
        Ok(t!(play_restarted).into())
    }

    pub fn undo(&mut self) -> Reply {
        Ok(self.make_move(self.game.undo().ok_or(t!(play_nothing_to_undo))?))
    }

    pub fn redo(&mut self) -> Reply {
        Ok(self.make_move(self.game.redo().ok_or(t!(play_nothing_to_redo))?))
    }

    /// Gives a hint, tells more of the one in hand, or applies it once all is told.
    pub fn hint(&mut self) -> Reply {
        let staged = match self.hint.take() {
            None => hint::find(&self.play)?,
            Some(staged) if staged.next() == Some(Next::Apply) => {
                let changes = staged.changes(&self.play);
                return self.edit(changes, Some(Cause::Hint), t!(hint_changes_nothing));
            }
            Some(mut staged) => {
                staged.advance();
                staged
            }
        };
        if !self.game.has_hint_on_this_board() {
            self.record(Action::Hint);
        }
        let text = if staged.stage() == Stage::Reason {
            self.lit = hint::cells(&staged);
            format!("{}\n{}", hint::reason(&staged), t!(hint_again_to_apply))
        } else {
            self.lit = CellSet::EMPTY;
            format!("{}\n{}", hint::nudge(&staged), t!(hint_again_for_reason))
        };
        self.hint = Some(staged);
        Ok(text)
    }

    pub fn check(&mut self) -> Reply {
        let staged = hint::find(&self.play)?;
        self.record(Action::Check);
        if staged.mistakes().is_empty() {
            self.lit = CellSet::EMPTY;
            return Ok(t!(hint_no_mistakes).into());
        }
        self.lit = hint::cells(&staged);
        Ok(hint::reason(&staged))
    }

    pub fn save(&mut self, file: Option<PathBuf>) -> Reply {
        let file = file.or(self.file.clone()).unwrap_or(DEFAULT_FILE.into());
        self.record(Action::Time);
        save_file::save(&self.game, &file)?;
        self.has_unsaved_moves = false;
        Ok(t!(play_saved, file = self.file.insert(file).display()))
    }

    fn check_not_given(&self, cell: Cell) -> Result<(), String> {
        match self.play.puzzle.given(cell) {
            Some(digit) => Err(t!(play_given_stays, digit, cell)),
            None => Ok(()),
        }
    }

    fn edit(&mut self, changes: Vec<Change>, cause: Option<Cause>, if_none: &str) -> Reply {
        if changes.is_empty() {
            return Err(if_none.to_owned());
        }
        Ok(self.make_move(Action::Edit { changes, cause }))
    }

    /// Records an action that changes the board. Returns the result of the game, a warning, or
    /// nothing.
    fn make_move(&mut self, action: Action) -> String {
        self.lit = self.game.cells_touched(&action).into_iter().collect();
        self.has_unsaved_moves = true;
        self.record(action);
        if let Some(taught) = self.hint.take().and_then(|hint| hint.to_record(&self.play)) {
            self.record(taught);
        }
        let today = chrono::Local::now().date_naive().to_string();
        if let Some(finish) = self.play.finishing(self.play.time, &today) {
            self.record(finish);
            self.has_unsaved_moves = false;
            let result = console::style(self.result()).green().bold();
            return format!("{result}\n{}", t!(play_after_finish));
        }
        match (self.play.grid().clashes().next(), self.play.excluded_digit()) {
            (Some(clash), _) if self.play.is_full() => t!(play_full_with_clash, clash),
            (Some(clash), _) => t!(play_clash, clash),
            (None, Some(gone)) => t!(play_excluded_digit, digit = gone.digit, cell = gone.cell),
            (None, None) => cage::broken_rule(&self.play.grid()).unwrap_or_default(),
        }
    }

    /// What to say of a game that has just been finished.
    fn result(&self) -> String {
        if Solved::own(&self.game, &self.play).is_none() {
            return t!(play_finished_imported).to_owned();
        }
        t!(play_solved, time = clock(self.play.time), hints = self.play.hints)
    }

    fn record(&mut self, action: Action) {
        let played = std::mem::replace(&mut self.last_event, Instant::now()).elapsed();
        self.game.record(self.actor, system::moment(played), action);
        self.play = self.game.replay();
    }
}
