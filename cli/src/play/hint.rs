//! Finds a hint for the console, and puts each of its stages into words.

use nonet_core::game::Play;
use nonet_core::grid::{CellSet, Symbols};
use nonet_core::hint::{Hint, Knowledge, Pace, StagedHint, hint};
use nonet_messages::t;

use crate::commands::named_reason;
use crate::system;

/// A hint that has something to apply. The error says why there is none.
pub fn find(play: &Play) -> Result<StagedHint, String> {
    let mut known = Knowledge::of(play, &play.tidy, false);
    let found = hint(&play.puzzle, &known, Symbols::Letters, &mut system::budget(None));
    let found = found.map_err(|_| t!(hint_undecided))?;
    if matches!(found, Hint::Mistakes(_)) {
        // A lost candidate is noted again even in a cell whose other notes are all hidden.
        known.board = play.board.clone();
    }
    let staged = StagedHint::new(found, known, Pace::Brief);
    match staged.next() {
        Some(_) => Ok(staged),
        None => Err(reason(&staged)),
    }
}

/// The words of the first stage, which give nothing away.
pub fn nudge(staged: &StagedHint) -> String {
    match staged.lessons() {
        [] => t!(hint_mistake).to_owned(),
        _ => staged.hint().summary(staged.known().board.size()),
    }
}

/// The words of the last stage.
pub fn reason(staged: &StagedHint) -> String {
    match staged.hint() {
        Hint::Steps(lessons) => {
            lessons.iter().map(|lesson| named_reason(&lesson.step)).collect::<Vec<_>>().join("\n")
        }
        other => other.summary(staged.known().board.size()),
    }
}

/// The cells that the reason is about.
pub fn cells(staged: &StagedHint) -> CellSet {
    match staged.hint() {
        Hint::Steps(lessons) => lessons.iter().flat_map(|l| l.step.changed_cells()).collect(),
        Hint::Mistakes(mistakes) => mistakes.iter().map(|mistake| mistake.candidate.cell).collect(),
        Hint::Choice(choice) => CellSet::of(choice.cell),
        Hint::Solved | Hint::NoSolution => CellSet::EMPTY,
    }
}
