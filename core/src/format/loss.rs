//! What a format leaves out of an entry, so that whoever saves it can be told.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Entry, Format};
use crate::game::Colours;
use crate::grid::Cell;

/// Something in an entry that a format drops or changes. It prints as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// All that the player has written.
    Everything,
    /// All that the player has written, but for the digits.
    Marks,
    /// The candidates that the puzzle removes from the start.
    Removals,
    /// The player's digits are written as givens.
    DigitsBecomeClues,
    /// Each of the player's digits is written as its cell's only centre mark.
    DigitsBecomeMarks,
    /// Notes that are not their cell's candidates.
    PartialNotes,
    /// The colours of cells and of candidates.
    Colours,
    /// The game's time and undo history.
    History,
    /// The title, the setter's name and the rules text.
    Credits,
}

impl Format {
    /// What this format drops or changes of the entry, the gravest first.
    pub fn losses(self, entry: &Entry) -> Vec<Loss> {
        let (board, grid) = (entry.board(), entry.grid());
        // A board of another size than its puzzle has no marks that could be lost.
        let cell_count = if board.size() == grid.size() { grid.size().cell_count() } else { 0 };
        let cells = || board.size().cells().take(cell_count);
        let has_partial_notes = cells().any(|cell: Cell| {
            let notes = board.square(cell).notes();
            !notes.is_empty() && !grid.candidates(cell).is_subset(notes)
        });
        let has_colours = cells().map(|cell| board.square(cell)).any(|square| {
            square.colours != Colours::default() || square.tints.iter().any(Option::is_some)
        });
        let has_small_digits = cells().any(|cell| {
            let square = board.square(cell);
            grid.value(cell).is_none() && !(square.notes() | square.struck).is_empty()
        });
        let (has_digits, has_removals) =
            (!entry.placed.is_empty(), !entry.puzzle.removed().is_empty());
        let has_history = entry.game.as_ref().is_some_and(|game| !game.log.is_empty());
        let possible: &[(bool, Loss)] = match self {
            Self::Save => &[],
            Self::Link => &[(has_history, Loss::History)],
            Self::Line
            | Self::Grid
            | Self::Rows
            | Self::Csv
            | Self::Sdm
            | Self::Opensudoku
            | Self::Solo => &[
                (!board.is_blank(), Loss::Everything),
                (has_removals, Loss::Removals),
                (entry.puzzle.rules().credits().is_some(), Loss::Credits),
            ],
            Self::Svg => {
                &[(has_small_digits || has_colours, Loss::Marks), (has_removals, Loss::Removals)]
            }
            Self::Sdk
            | Self::PencilMarks
            | Self::Sukaku
            | Self::Hodoku
            | Self::Fpuzzles
            | Self::Sudokupad
            | Self::Sudokuwiki => &[
                (has_digits && self == Self::Sukaku, Loss::DigitsBecomeClues),
                (has_digits && self == Self::Sudokupad, Loss::DigitsBecomeMarks),
                (has_partial_notes, Loss::PartialNotes),
                (has_colours, Loss::Colours),
                (has_history, Loss::History),
            ],
        };
        possible.iter().filter(|(happens, _)| *happens).map(|&(_, loss)| loss).collect()
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Everything => t!(format_loss_everything),
            Self::Marks => t!(format_loss_marks),
            Self::Removals => t!(format_loss_removals),
            Self::DigitsBecomeClues => t!(format_loss_digits_become_clues),
            Self::DigitsBecomeMarks => t!(format_loss_digits_become_marks),
            Self::PartialNotes => {
                t!(format_loss_partial_notes)
            }
            Self::Colours => t!(format_loss_colours),
            Self::History => t!(format_loss_history),
            Self::Credits => t!(format_loss_credits),
        })
    }
}
