//! Reads a game's log for its frames, stalls, mistakes and hints.

use super::{Frame, Mark, MarkKind};
use crate::coach::why_not::has_solution_with;
use crate::game::{Action, Board, Cause, Change, Game, Layer, Replay};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid};
use crate::hint::Knowledge;
use crate::solve::{Budget, Undecided};

/// A stall lasts at least this long, in milliseconds...
const SHORTEST_STALL: u64 = 30_000;
/// ...and this many times as long as the player's median wait for progress.
const STALL_FACTOR: u64 = 3;

pub(super) struct Timeline {
    pub frames: Vec<Frame>,
    pub marks: Vec<Mark>,
    /// Each right digit, when it was first on the board.
    pub entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub digit: Candidate,
    /// The mark to make if it was a leap. A digit that the player did not find cannot be one.
    pub as_leap: Option<Mark>,
}

pub(super) fn read(
    game: &Game,
    solution: &Grid,
    is_proper: bool,
    budget: &mut Budget,
) -> Result<Timeline, Undecided> {
    let size = game.puzzle.size();
    let mut reader = LogReader {
        game,
        solution,
        is_proper,
        timeline: Timeline {
            frames: vec![Frame { events: 0, time: 0 }],
            marks: Vec::new(),
            entries: Vec::new(),
        },
        time: 0,
        board: Board::new(size),
        sound: game.puzzle.grid(),
        found: game.puzzle.clues().map(|clue| clue.cell).collect(),
        dismissed: vec![DigitSet::EMPTY; size.cell_count()],
        taught: Vec::new(),
        has_complete_notes: false,
        waits: Vec::new(),
        waiting_since: 0,
        longest_look: None,
        noted: vec![DigitSet::EMPTY; size.cell_count()],
        last_noted: None,
    };
    let mut so_far = Game::new(game.id, game.puzzle.clone());
    let mut replay = Replay::of(&so_far);
    for (index, event) in game.log.events().iter().enumerate() {
        budget.spend(20 * size.cell_count() as u64)?;
        reader.time += u64::from(event.moment().played);
        match event.action() {
            Action::Finish(_) => break,
            Action::Hint => reader.note(MarkKind::Hint),
            Action::Check => reader.note(MarkKind::Check),
            Action::NotesComplete(answer) => reader.has_complete_notes = *answer,
            Action::Taught(removed) => reader.taught.extend(removed),
            Action::Edit { changes, cause } => reader.edit(index + 1, changes, *cause, budget)?,
            Action::Undo(_) | Action::Redo(_) => {
                let news = &game.log.events()[so_far.log.len()..=index];
                so_far.log.merge(news.iter().cloned());
                replay.follow(&so_far, news);
                reader.show(index + 1, replay.play().board.clone(), false);
            }
            _ => {}
        }
    }
    Ok(reader.into_timeline())
}

struct LogReader<'a> {
    game: &'a Game,
    solution: &'a Grid,
    is_proper: bool,
    timeline: Timeline,
    time: u64,
    board: Board,
    /// What is right of the board, with the candidates that the player has rightly ruled out.
    sound: Grid,
    /// The cells that have held their right digit.
    found: CellSet,
    /// For each cell, the notes that the player took out of it while leaving others.
    dismissed: Vec<DigitSet>,
    taught: Vec<Candidate>,
    has_complete_notes: bool,
    /// Each wait for progress, with its mark if it may be a stall.
    waits: Vec<(u64, Option<Mark>)>,
    waiting_since: u64,
    /// The board that has been on show longest in this wait, and for how long.
    longest_look: Option<(u64, Mark)>,
    /// For each cell, every note that the player has written in it.
    noted: Vec<DigitSet>,
    /// When they last wrote a new one.
    last_noted: Option<u64>,
}

impl LogReader<'_> {
    fn edit(
        &mut self,
        events: usize,
        changes: &[Change],
        cause: Option<Cause>,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let mut board = self.board.clone();
        let size = board.size();
        let is_open = |change: &&Change| {
            size.contains(change.cell()) && self.game.puzzle.given(change.cell()).is_none()
        };
        let changes: Vec<&Change> = changes.iter().filter(is_open).collect();
        changes.iter().for_each(|change| board.apply(change));
        self.has_complete_notes |= cause == Some(Cause::Fill);
        if cause == Some(Cause::Reveal) {
            self.note(MarkKind::Reveal);
        }
        let (mut has_chosen, mut has_erred, mut has_new_note) = (false, false, false);
        for change in changes {
            let (cell, by_hand) = (change.cell(), cause.is_none());
            let square = board.square(cell);
            match *change {
                Change::Digit { digit: Some(digit), .. } if square.digit == Some(digit) => {
                    let entry = cell.with(digit);
                    if self.is_possible(entry, budget)? {
                        has_chosen |= !self.solution.holds(entry);
                    } else if by_hand && !has_erred || cause == Some(Cause::Import) {
                        // One gesture is one mistake, as in `Game::mistakes`.
                        has_erred = true;
                        self.note(MarkKind::WrongDigit(entry));
                    }
                }
                Change::Notes {
                    layer: Layer::Corner | Layer::Centre, digits, on: true, ..
                } => {
                    let noted = &mut self.noted[size.index(cell)];
                    has_new_note |= !digits.is_subset(*noted);
                    *noted |= digits;
                }
                Change::Notes { layer: Layer::Struck, digits, on: true, .. } if by_hand => {
                    self.note_if_lost(cell, digits);
                }
                Change::Notes {
                    layer: Layer::Corner | Layer::Centre, digits, on: false, ..
                } if by_hand && !square.notes().is_empty() => {
                    let digits = digits - square.notes();
                    self.dismissed[size.index(cell)] |= digits;
                    if self.has_complete_notes {
                        self.note_if_lost(cell, digits);
                    }
                }
                _ => {}
            }
        }
        self.show(events, board, cause.is_none());
        // A digit of another solution than the one that the player ended with is progress too.
        if has_chosen {
            self.end_wait();
        }
        if has_new_note {
            self.follow_marking();
        }
        Ok(())
    }

    /// Writing one new note after another is work, so the time between them is no wait. A lone note
    /// does not end a stall.
    fn follow_marking(&mut self) {
        let before = self.last_noted.replace(self.time);
        let Some(before) = before.filter(|before| self.time - before < SHORTEST_STALL) else {
            return;
        };
        if before.saturating_sub(self.waiting_since) >= SHORTEST_STALL {
            self.end_wait_at(before);
        }
        (self.waiting_since, self.longest_look) = (self.time, None);
    }

    fn is_possible(&self, digit: Candidate, budget: &mut Budget) -> Result<bool, Undecided> {
        Ok(self.solution.holds(digit)
            || !self.is_proper && has_solution_with(&self.game.puzzle.grid(), digit, budget)?)
    }

    fn note_if_lost(&mut self, cell: Cell, ruled_out: DigitSet) {
        if let Some(truth) = self.solution.value(cell).filter(|&truth| ruled_out.contains(truth)) {
            self.note(MarkKind::LostCandidate(cell.with(truth)));
        }
    }

    fn note(&mut self, kind: MarkKind) {
        let mark = self.mark(kind);
        self.timeline.marks.push(mark);
    }

    /// A mark on the board that is on show.
    fn mark(&self, kind: MarkKind) -> Mark {
        let is_wrong = |&cell: &Cell| {
            self.board.square(cell).digit.is_some() && self.sound.value(cell).is_none()
        };
        let cells = self.board.size().cells();
        Mark {
            kind,
            time: self.time,
            frame: self.timeline.frames.len() - 1,
            known: Knowledge::of_grid(&self.sound),
            wrong_digits: if self.is_proper { cells.filter(is_wrong).count() } else { 0 },
            way_on: None,
        }
    }

    /// Goes on to the next frame.
    fn show(&mut self, events: usize, board: Board, by_hand: bool) {
        let look = self.time - self.timeline.frames.last().map_or(0, |frame| frame.time);
        if self.longest_look.as_ref().is_none_or(|&(longest, _)| look > longest) {
            self.longest_look = Some((look, self.mark(MarkKind::Stall(0))));
        }
        let sound = self.sound_part(&board);
        let new_digits: Vec<Candidate> =
            sound.filled().filter(|entry| !self.found.contains(entry.cell)).collect();
        let is_narrower = |cell: Cell| {
            sound.value(cell).is_none()
                && !self.sound.candidates(cell).is_subset(sound.candidates(cell))
        };
        let is_progress = !new_digits.is_empty() || board.size().cells().any(is_narrower);
        for digit in new_digits {
            self.found.set(digit.cell, true);
            let as_leap = by_hand.then(|| self.mark(MarkKind::Leap(digit)));
            self.timeline.entries.push(Entry { digit, as_leap });
        }
        if is_progress {
            self.end_wait();
        }
        (self.board, self.sound) = (board, sound);
        self.timeline.frames.push(Frame { events, time: self.time });
    }

    fn sound_part(&self, board: &Board) -> Grid {
        let (size, mut grid) = (board.size(), self.game.puzzle.grid());
        let mut ruled_out = self.taught.clone();
        for cell in size.cells().filter(|&cell| self.game.puzzle.given(cell).is_none()) {
            let square = board.square(cell);
            if let Some(digit) = square.digit.filter(|&digit| self.solution.holds(cell.with(digit)))
            {
                grid.place(cell, digit);
            }
            let gone = square.struck | (self.dismissed[size.index(cell)] - square.notes());
            ruled_out.extend(gone.iter().map(|digit| cell.with(digit)));
        }
        for gone in
            ruled_out.into_iter().filter(|&c| size.contains(c.cell) && !self.solution.holds(c))
        {
            grid.set_candidate(gone.cell, gone.digit, false);
        }
        grid
    }

    fn end_wait(&mut self) {
        self.end_wait_at(self.time);
    }

    fn end_wait_at(&mut self, end: u64) {
        let (time, length) = (self.waiting_since, end - self.waiting_since);
        let stall = match self.longest_look.take() {
            Some((_, mark)) if length >= SHORTEST_STALL => {
                Some(Mark { kind: MarkKind::Stall(length), time, ..mark })
            }
            _ => None,
        };
        self.waits.push((length, stall));
        self.waiting_since = self.time;
    }

    fn into_timeline(mut self) -> Timeline {
        self.waits.sort_by_key(|&(length, _)| length);
        let middle = self.waits.len().saturating_sub(1) / 2;
        let usual = self.waits.get(middle).map_or(0, |&(length, _)| length);
        let long = self.waits.into_iter().filter(|&(length, _)| length >= STALL_FACTOR * usual);
        self.timeline.marks.extend(long.filter_map(|(_, stall)| stall));
        self.timeline
    }
}
