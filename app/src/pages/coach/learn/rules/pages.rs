//! The tutorial's puzzle, and what each of its pages says and asks.

use nonet_core::grid::{Cell, Digit, HouseKind};

pub const PUZZLE: &str = "42.3..4.2...1...";
pub const SOLUTION: &str = "4213314224311324";

pub struct Page {
    pub heading: &'static str,
    pub text: &'static str,
    /// The row, column or box to light.
    pub house: Option<(HouseKind, usize)>,
    pub task: Task,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Look at a solved grid.
    Read,
    Fill(Cell),
    /// Find the cell for this digit, whose copies on the board are ringed.
    Find(Cell, Digit),
    Finish,
    Leave,
}

pub const PAGES: [Page; 9] = [
    Page {
        heading: "Rows",
        text: "This small Sudoku is solved. Every row has 1, 2, 3 and 4, once each. There is no arithmetic: they could as well be four colours.",
        house: Some((HouseKind::Row, 1)),
        task: Task::Read,
    },
    Page {
        heading: "Columns",
        text: "Every column has 1, 2, 3 and 4 too, once each.",
        house: Some((HouseKind::Column, 2)),
        task: Task::Read,
    },
    Page {
        heading: "Boxes",
        text: "And so has every box: the four squares inside the thick lines. Those are all the rules.",
        house: Some((HouseKind::Box, 2)),
        task: Task::Read,
    },
    Page {
        heading: "Your turn",
        text: "A puzzle gives you some digits, and you work out the rest. Which digit does the top row lack? Press it on the keypad.",
        house: Some((HouseKind::Row, 0)),
        task: Task::Fill(Cell::new(0, 2)),
    },
    Page {
        heading: "Now a column",
        text: "Yes, it was 1. Which digit does the first column lack?",
        house: Some((HouseKind::Column, 0)),
        task: Task::Fill(Cell::new(1, 0)),
    },
    Page {
        heading: "And a box",
        text: "Right. Each digit that you write helps with the next: this box now has only one gap.",
        house: Some((HouseKind::Box, 0)),
        task: Task::Fill(Cell::new(1, 1)),
    },
    Page {
        heading: "Where can it go?",
        text: "This box needs a 1, but not in a row or column that already has one. Choose the only cell that is left, and press 1.",
        house: Some((HouseKind::Box, 3)),
        task: Task::Find(Cell::new(2, 3), Digit::from_index(0)),
    },
    Page {
        heading: "Finish it",
        text: "That is the main trick, and you never need to guess. Fill in the rest: choose a cell, and then its digit.",
        house: None,
        task: Task::Finish,
    },
    Page {
        heading: "Solved",
        text: "The usual Sudoku is the same, with 1 to 9 in every row, column and box. If you get stuck, Hint shows where to look.",
        house: None,
        task: Task::Leave,
    },
];
