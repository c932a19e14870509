//! Going back to an earlier board, with the same notes on show as it had.

use super::{Board, Change, EventId, Game, Layer, Play};
use crate::grid::{Cell, DigitSet};

impl Game {
    /// The state just before this event.
    pub fn replay_before(&self, id: EventId) -> Play {
        let earlier = self.log.events().iter().take_while(|event| event.id() < id);
        Self { id: self.id, puzzle: self.puzzle.clone(), log: earlier.cloned().collect() }.replay()
    }
}

impl Play {
    /// The changes that bring back a board. Of its notes whose digit a peer holds, only those that
    /// `tidy` has will show.
    ///
    /// A note is hidden by a digit that is written after it, so the changes write some digits and
    /// notes again that are there already.
    pub fn return_to(&self, board: &Board, tidy: &Board) -> Vec<Change> {
        let mut changes = self.board.changes_to(board);
        if board.size() != self.board.size() {
            return changes;
        }
        let overwritten = |change: &Change| match *change {
            Change::Digit { was, .. } => was,
            _ => None,
        };
        let removed: DigitSet = changes.iter().filter_map(overwritten).collect();
        let mut shown_again = Vec::new();
        for placed in board.size().cells() {
            let Some(digit) = board.square(placed).digit else { continue };
            let has = |board: &Board, (cell, layer): (Cell, Layer)| {
                board.square(cell).layer(layer).contains(digit)
            };
            let peers = self.puzzle.geometry().peer_cells(placed).iter();
            let notes = peers.flat_map(|&peer| [(peer, Layer::Corner), (peer, Layer::Centre)]);
            let (shown, hidden): (Vec<_>, Vec<_>) =
                notes.filter(|&note| has(board, note)).partition(|&note| has(tidy, note));
            let is_hidden_now = |note| has(&self.board, note) && !has(&self.tidy, note);
            let stays = self.board.square(placed).digit == Some(digit);
            // A note may be hidden only by a digit that is about to go.
            let stays_hidden = |note| is_hidden_now(note) && !removed.contains(digit);
            let is_repeated = stays && !hidden.into_iter().all(stays_hidden);
            if is_repeated {
                changes.push(Change::Digit { cell: placed, digit: Some(digit), was: Some(digit) });
            }
            for (cell, layer) in shown {
                if !stays || is_repeated || is_hidden_now((cell, layer)) {
                    let digits = DigitSet::of(digit);
                    shown_again.push(Change::Notes { cell, layer, digits, on: true });
                }
            }
        }
        changes.extend(shown_again);
        changes
    }
}
