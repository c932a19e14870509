//! A reading as the player has corrected it. It lives in the address, so that a reload keeps it.

use leptos::prelude::*;
use nonet_core::format::{position_code, read_position};
use nonet_core::game::{Board, Change};
use nonet_core::grid::{Cell, CellSet, Digit, Puzzle, Size};
use nonet_messages::t;
use nonet_routes::Route;
use nonet_scan::Reading;

use crate::navigation::{use_parameter, use_query};
use crate::pages::links::use_linked_puzzle;

#[derive(Clone, PartialEq)]
pub struct CorrectedReading {
    pub puzzle: Puzzle,
    /// The player's own digits.
    pub board: Board,
    /// The cells that the player has still to check.
    pub doubtful: CellSet,
    /// Tells the picture that it was read from.
    pub picture: Option<u32>,
}

/// The sheet in the address, or why it holds none. It is `None` without a parameter.
pub type Linked = Memo<Option<Result<CorrectedReading, String>>>;

pub fn use_linked() -> Linked {
    let (parameter, puzzle, query) = (use_parameter(), use_linked_puzzle(), use_query());
    let sheet = move |puzzle: Puzzle| {
        if puzzle.size() != Size::NINE || !puzzle.rules().is_classic() {
            return Err(t!(scan_link_not_classic).to_owned());
        }
        let query = query.read();
        let board = query.get_str("at").and_then(|code| read_position(code, Size::NINE).ok());
        let named = query.get("check").unwrap_or_default();
        Ok(CorrectedReading {
            puzzle,
            board: board.unwrap_or_else(|| Board::new(Size::NINE)),
            doubtful: Size::NINE.cells().filter(|cell| named.contains(&cell.to_string())).collect(),
            picture: query.get_str("picture").and_then(|id| id.parse().ok()),
        })
    };
    Memo::new(move |_| parameter.get().map(|_| puzzle.get().and_then(sheet)))
}

impl CorrectedReading {
    pub fn new(reading: &Reading, picture: u32) -> Self {
        let (puzzle, board) = (Puzzle::empty(Size::NINE), Board::new(Size::NINE));
        let mut sheet = Self { puzzle, board, doubtful: CellSet::EMPTY, picture: Some(picture) };
        for (cell, read) in Size::NINE.cells().zip(&reading.cells) {
            sheet.set(cell, read.digit, read.is_clue);
        }
        Self { doubtful: reading.doubtful().collect(), ..sheet }
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle.given(cell).or(self.board.square(cell).digit)
    }

    /// Says what a cell holds, which also settles any doubt about it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>, is_clue: bool) {
        self.puzzle.set_given(cell, digit.filter(|_| is_clue));
        let was = self.board.square(cell).digit;
        self.board.apply(&Change::Digit { cell, digit: digit.filter(|_| !is_clue), was });
        self.doubtful.set(cell, false);
    }

    pub fn entry_count(&self) -> usize {
        Size::NINE.cells().filter(|&cell| self.board.square(cell).digit.is_some()).count()
    }

    pub fn path(&self) -> String {
        let named: Vec<String> = self.doubtful.iter().map(|cell| cell.to_string()).collect();
        let parts = [
            (!self.board.is_blank()).then(|| format!("at={}", position_code(&self.board))),
            (!named.is_empty()).then(|| format!("check={}", named.join("-"))),
            self.picture.map(|id| format!("picture={id}")),
        ];
        let query: Vec<String> = parts.into_iter().flatten().collect();
        format!("{}?{}", Route::Scan.with(self.puzzle.code()), query.join("&"))
    }
}
