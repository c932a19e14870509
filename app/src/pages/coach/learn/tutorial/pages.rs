//! The tutorial's puzzle, and what each of its pages says and asks.

use nonet_core::grid::{Cell, Digit, HouseKind};
use nonet_messages::Message;

use crate::messages;

pub const PUZZLE: &str = "42.3..4.2...1...";
pub const SOLUTION: &str = "4213314224311324";

pub struct Page {
    pub heading: Message,
    pub text: Message,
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
        heading: messages::tutorial_rows_heading,
        text: messages::tutorial_rows_text,
        house: Some((HouseKind::Row, 1)),
        task: Task::Read,
    },
    Page {
        heading: messages::tutorial_columns_heading,
        text: messages::tutorial_columns_text,
        house: Some((HouseKind::Column, 2)),
        task: Task::Read,
    },
    Page {
        heading: messages::tutorial_boxes_heading,
        text: messages::tutorial_boxes_text,
        house: Some((HouseKind::Box, 2)),
        task: Task::Read,
    },
    Page {
        heading: messages::tutorial_fill_row_heading,
        text: messages::tutorial_fill_row_text,
        house: Some((HouseKind::Row, 0)),
        task: Task::Fill(Cell::new(0, 2)),
    },
    Page {
        heading: messages::tutorial_fill_column_heading,
        text: messages::tutorial_fill_column_text,
        house: Some((HouseKind::Column, 0)),
        task: Task::Fill(Cell::new(1, 0)),
    },
    Page {
        heading: messages::tutorial_fill_box_heading,
        text: messages::tutorial_fill_box_text,
        house: Some((HouseKind::Box, 0)),
        task: Task::Fill(Cell::new(1, 1)),
    },
    Page {
        heading: messages::tutorial_find_heading,
        text: messages::tutorial_find_text,
        house: Some((HouseKind::Box, 3)),
        task: Task::Find(Cell::new(2, 3), Digit::from_index(0)),
    },
    Page {
        heading: messages::tutorial_finish_heading,
        text: messages::tutorial_finish_text,
        house: None,
        task: Task::Finish,
    },
    Page {
        heading: messages::tutorial_solved_heading,
        text: messages::tutorial_solved_text,
        house: None,
        task: Task::Leave,
    },
];
