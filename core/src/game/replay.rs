//! Works out a game's state, and keeps it up as events are added.

use super::deletions::Deletions;
use super::edit_journal::EditJournal;
use super::history::History;
use super::taught::TaughtEliminations;
use super::{Action, Checkpoint, Digest, Event, EventId, Game, Play};

/// The replay of one game, for a caller that needs its state after every move.
///
/// [`Game::replay`] reads the whole log each time. This reads only what is new, so the
/// thousandth move costs no more than the first.
///
/// ```
/// use nonet_core::game::{Action, Actor, Game, GameId, Moment, Replay};
/// use nonet_core::grid::{Cell, Digit};
///
/// let mut game = Game::new(GameId::new(1), ".321..3..4..21..".parse()?);
/// let mut replay = Replay::of(&game);
///
/// let changes = replay.play().enter(&[Cell::new(0, 0)], Digit::new(4));
/// let event = game.record(Actor::new(7), Moment::default(), Action::edit(changes));
/// replay.follow(&game, &[event]);
/// assert_eq!(replay.play().value(Cell::new(0, 0)), Digit::new(4));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    play: Play,
    /// The digest of the events read so far.
    digest: Digest,
    history: History,
    journal: EditJournal,
    taught: TaughtEliminations,
    deletions: Deletions,
}

impl Replay {
    /// Reads the whole log.
    pub fn of(game: &Game) -> Self {
        let mut replay = Self {
            play: Play::start(game.puzzle.clone()),
            digest: Digest::default(),
            history: History::default(),
            journal: EditJournal::new(game.puzzle.clone()),
            taught: TaughtEliminations::default(),
            deletions: Deletions::default(),
        };
        replay.read(game, game.log.events());
        replay
    }

    /// The state that the log leads to.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// Catches up with the game, given the events that have just joined its log. If they did not
    /// join at its end, or are not all that is new, it reads the whole log again.
    pub fn follow(&mut self, game: &Game, new_events: &[Event]) {
        let digest = new_events.iter().map(Event::id).fold(self.digest, Digest::with);
        let is_appended = digest == game.log.digest() && game.log.events().ends_with(new_events);
        let has_forward_reference =
            self.history.names_later_edit() || self.deletions.names_later_move();
        if !is_appended || has_forward_reference || self.play.puzzle != game.puzzle {
            *self = Self::of(game);
        } else if !new_events.is_empty() {
            self.read(game, new_events);
        }
    }

    /// What [`Game::undo`] gives, for the game that this has followed.
    pub fn undo(&mut self, game: &Game) -> Option<Action> {
        let mut edits: Vec<EventId> = Vec::new();
        let (mut has_changed, mut is_whole) = (false, true);
        while !(has_changed && is_whole)
            && let Some(edit) = self.journal.take_back()
        {
            edits.push(edit);
            let action = game.log.position(edit).map(|place| game.log.events()[place].action());
            is_whole = !matches!(action, Some(Action::Combinations { joins_edit: true, .. }));
            has_changed = self.journal.board != self.play.board
                || self.journal.struck != self.play.struck_combinations
                || self.journal.tidy(self.play.puzzle.geometry()) != self.play.tidy;
        }
        edits.reverse();
        self.rewrite(game, *edits.first()?);
        has_changed.then_some(Action::Undo(edits))
    }

    /// What [`Game::redo`] gives, for the game that this has followed.
    pub fn redo(&self, game: &Game) -> Option<Action> {
        self.history.redo(&game.log).map(|edits| Action::Redo(edits.to_vec()))
    }

    /// Takes in the events at the end of the log.
    fn read(&mut self, game: &Game, new_events: &[Event]) {
        for event in new_events {
            self.play.tally(event);
            self.taught.read(event);
        }
        drop_checkpoints(&mut self.play.checkpoints, new_events);
        self.deletions.read(&game.log);
        if let Some(first_switched) = self.history.read(&game.log) {
            self.rewrite(game, first_switched);
            self.play.board.clone_from(&self.journal.board);
            self.play.tidy = self.journal.tidy(self.play.puzzle.geometry());
            self.play.struck_combinations.clone_from(&self.journal.struck);
            self.play.conflicts.clone_from(&self.journal.conflicts);
        }
        self.digest = game.log.digest();
        self.play.taught = self.taught.candidates();
        self.play.can_undo = self.journal.last_edit().is_some();
        self.play.can_redo = self.history.redo(&game.log).is_some();
        self.play.is_deleted = self.deletions.cover_every_move(&game.log);
    }

    /// Takes back the edits from this one on, and writes again those that are switched on.
    fn rewrite(&mut self, game: &Game, first: EventId) {
        while self.journal.last_edit() >= Some(first) {
            self.journal.take_back();
        }
        for event in self.history.live(&game.log, first) {
            match event.action() {
                Action::Edit { changes, .. } => self.journal.write(event.id(), changes),
                Action::Combinations { strike, restore, .. } => {
                    self.journal.write_combinations(event.id(), strike, restore);
                }
                _ => {}
            }
        }
    }
}

/// Takes off the list the checkpoints that these events drop, in one pass however many they are.
fn drop_checkpoints(checkpoints: &mut Vec<Checkpoint>, new_events: &[Event]) {
    let mut is_dropped = Vec::new();
    for event in new_events {
        if let Action::DropCheckpoint(id) = *event.action()
            && id < event.id()
            && let Ok(place) = checkpoints.binary_search_by_key(&id, |checkpoint| checkpoint.id)
        {
            is_dropped.resize(checkpoints.len(), false);
            is_dropped[place] = true;
        }
    }
    let mut is_dropped = is_dropped.into_iter();
    checkpoints.retain(|_| is_dropped.next() != Some(true));
}
