//! Games that start from the position of a link or a file.

use super::{Action, Board, Cause, Game};
use crate::grid::{Cell, Puzzle};

impl Board {
    /// The first edit of a game that starts from this board. `None` if the board is blank.
    pub fn import(&self) -> Option<Action> {
        let mut changes = Self::new(self.size()).changes_to(self);
        // With the digits first, none of them hides a note that the sender could see.
        changes.reverse();
        (!changes.is_empty()).then_some(Action::Edit { changes, cause: Some(Cause::Import) })
    }

    /// Whether its work lies mainly in strike-outs, which can be seen only among shown candidates.
    pub fn needs_candidates(&self, puzzle: &Puzzle) -> bool {
        let (mut noted, mut only_struck) = (0, 0);
        for square in self.open_cells(puzzle).map(|cell| self.square(cell)) {
            noted += usize::from(!square.notes().is_empty());
            only_struck += usize::from(square.notes().is_empty() && !square.struck.is_empty());
        }
        only_struck >= noted.max(1)
    }

    /// The cells with neither a given nor a digit. The sizes must agree.
    pub(crate) fn open_cells(&self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
        let is_open = |&cell: &Cell| puzzle.given(cell).or(self.square(cell).digit).is_none();
        self.size().cells().filter(is_open)
    }
}

impl Game {
    /// The position that the game started from, if that came from a link or a file.
    pub fn imported_board(&self) -> Option<Board> {
        let first = self.log.events().first()?.action();
        let Action::Edit { changes, cause: Some(Cause::Import) } = first else { return None };
        let mut board = Board::new(self.puzzle.size());
        changes.iter().for_each(|change| board.apply(change));
        Some(board)
    }

    /// Whether the player has done nothing in it but open a position and look at it.
    pub fn is_untouched(&self) -> bool {
        self.log.events().iter().all(|event| {
            let action = event.action();
            !action.is_move() || matches!(action, Action::Edit { cause: Some(Cause::Import), .. })
        })
    }
}
