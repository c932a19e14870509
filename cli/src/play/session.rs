//! One game at the console. Every move is an event in the game's log, as it is in the page.

use std::path::PathBuf;
use std::time::Instant;

use nonet_core::analyse::{Analysis, SolutionCount};
use nonet_core::format::Entry;
use nonet_core::game::{Action, Actor, Cause, Change, Game, Layer, Play};
use nonet_core::grid::{Cell, CellSet, Digit};
use nonet_core::record::Solved;

use super::advice::Advice;
use super::store;
use crate::board::{self, Extras};
use crate::effort;
use crate::report::{Failure, counted};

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
    advice: Option<Advice>,
    /// The save file that the game came from or last went to.
    file: Option<PathBuf>,
    pub has_unsaved_moves: bool,
}

impl Session {
    /// The session, and what the player should know of its puzzle before the first move.
    pub fn start(entry: &Entry, file: Option<PathBuf>) -> Result<(Self, Option<String>), Failure> {
        let analysis = Analysis::solved(&entry.puzzle, &mut effort::budget(None));
        let warning = analysis.why_not_proper();
        if analysis.solutions == SolutionCount::None {
            return Err(Failure::not_solved("unsolvable", warning.unwrap_or_default()));
        }
        let game = effort::game_of(entry)?;
        let play = game.replay();
        let session = Self {
            shows_candidates: entry.shows_candidates
                || !play.puzzle.removed().is_empty()
                || play.tidy.needs_candidates(&play.puzzle),
            play,
            game,
            actor: Actor::new(effort::random()?),
            last_event: Instant::now(),
            lit: CellSet::EMPTY,
            advice: None,
            file: file.filter(|_| entry.game.is_some()),
            has_unsaved_moves: false,
        };
        Ok((session, warning))
    }

    pub fn draw(&self) -> String {
        let grid = self.play.grid();
        let notes = |cell| match self.play.tidy.square(cell) {
            square if self.shows_candidates && square.notes().is_empty() => {
                grid.candidates(cell) - square.struck
            }
            square => square.notes(),
        };
        board::draw(&grid, &Extras { has_labels: true, lit: self.lit, notes: Some(&notes) })
    }

    pub fn enter(&mut self, cell: Cell, digit: Digit) -> Reply {
        self.check_open(cell)?;
        self.edit(self.play.enter(&[cell], Some(digit)), None, "That digit is there already.")
    }

    pub fn erase(&mut self, cell: Cell) -> Reply {
        self.check_open(cell)?;
        self.edit(self.play.erase(&[cell]), None, "That cell is empty.")
    }

    pub fn note(&mut self, cell: Cell, digits: &[Digit]) -> Reply {
        self.check_open(cell)?;
        let shown = &self.play.tidy;
        let toggle = |&digit: &Digit| {
            let is_in_corner = shown.square(cell).corner.contains(digit);
            let layer = if is_in_corner { Layer::Corner } else { Layer::Centre };
            self.play.toggle(shown, &[cell], layer, digit)
        };
        self.edit(digits.iter().flat_map(toggle).collect(), None, "Erase that cell's digit first.")
    }

    pub fn fill(&mut self) -> Reply {
        let reply = self.edit(
            self.play.fill_notes(&self.play.tidy, Layer::Centre),
            Some(Cause::Fill),
            "The notes are complete.",
        );
        self.lit = CellSet::EMPTY;
        reply
    }

    pub fn restart(&mut self) -> Reply {
        self.edit(self.play.restart(), Some(Cause::Return), "The board is clear.")?;
        self.lit = CellSet::EMPTY;
        Ok("The board is cleared. Undo brings it back.".into())
    }

    pub fn undo(&mut self) -> Reply {
        Ok(self.make(self.game.undo().ok_or("There is nothing to undo.")?))
    }

    pub fn redo(&mut self) -> Reply {
        Ok(self.make(self.game.redo().ok_or("There is nothing to redo.")?))
    }

    pub fn hint(&mut self) -> Reply {
        let mut advice = match self.advice.take() {
            Some(advice) => advice,
            None => Advice::of(&self.play).inspect(|_| self.record(Action::Hint))?,
        };
        let text = if let Some(nudge) = advice.nudge.take() {
            self.lit = CellSet::EMPTY;
            format!("{nudge}\nType hint again for the reason.")
        } else if let Some(reason) = advice.reason.take() {
            if !advice.taught.is_empty() {
                self.record(Action::Taught(std::mem::take(&mut advice.taught)));
            }
            self.lit = advice.cells;
            format!("{reason}\nType hint again to have it done.")
        } else {
            return self.edit(advice.changes, Some(Cause::Hint), "There is nothing to change.");
        };
        self.advice = Some(advice);
        Ok(text)
    }

    pub fn check(&mut self) -> Reply {
        let advice = Advice::of(&self.play)?;
        self.record(Action::Check);
        let correction = Some(advice).filter(|advice| advice.is_correction);
        self.lit = correction.as_ref().map_or(CellSet::EMPTY, |advice| advice.cells);
        Ok(correction.and_then(|advice| advice.reason).unwrap_or("No mistakes so far.".into()))
    }

    pub fn save(&mut self, file: Option<PathBuf>) -> Reply {
        let file = file.or(self.file.clone()).unwrap_or(DEFAULT_FILE.into());
        self.record(Action::Time);
        store::save(&self.game, &file)?;
        self.has_unsaved_moves = false;
        Ok(format!("Saved in {}.", self.file.insert(file).display()))
    }

    fn check_open(&self, cell: Cell) -> Result<(), String> {
        match self.play.puzzle.given(cell) {
            Some(digit) => Err(format!("The {digit} in {cell} is a given, and stays.")),
            None => Ok(()),
        }
    }

    fn edit(&mut self, changes: Vec<Change>, cause: Option<Cause>, if_none: &str) -> Reply {
        if changes.is_empty() {
            return Err(if_none.to_owned());
        }
        Ok(self.make(Action::Edit { changes, cause }))
    }

    /// Changes the board, and says what there is to say about the result.
    fn make(&mut self, action: Action) -> String {
        self.lit = self.game.cells_touched(&action).into_iter().collect();
        (self.advice, self.has_unsaved_moves) = (None, true);
        self.record(action);
        let today = chrono::Local::now().date_naive().to_string();
        if let Some(finish) = self.play.finishing(self.play.time, &today) {
            self.record(finish);
            self.has_unsaved_moves = false;
            let (seconds, hints) = (self.play.time / 1000, counted(self.play.hints, "hint"));
            let text = match Solved::own(&self.game, &self.play) {
                Some(_) => format!(
                    "Solved in {}:{:02}, with {hints}. Well done!",
                    seconds / 60,
                    seconds % 60
                ),
                None => "Finished. Most of the digits came with the position.".to_owned(),
            };
            return format!(
                "{}\nType new for another puzzle, or quit.",
                console::style(text).green().bold()
            );
        }
        let grid = self.play.grid();
        let is_removed = |c: &&_| self.play.puzzle.removed().contains(*c);
        match (grid.clashes().next(), grid.filled().collect::<Vec<_>>().iter().find(is_removed)) {
            (Some(clash), _) if grid.is_full() => format!("The board is full, but {clash}."),
            (Some(clash), _) => format!("Careful: {clash}."),
            (None, Some(gone)) => {
                format!("Careful: the puzzle rules out {} in {}.", gone.digit, gone.cell)
            }
            (None, None) => String::new(),
        }
    }

    fn record(&mut self, action: Action) {
        let played = std::mem::replace(&mut self.last_event, Instant::now()).elapsed();
        self.game.record(self.actor, effort::moment(played), action);
        self.play = self.game.replay();
    }
}
