//! Finds a hint for the console, and puts each of its stages into words.

use nonet_core::game::Play;
use nonet_core::grid::{Candidate, CellSet, Symbols};
use nonet_core::hint::{Hint, Knowledge, Mistake, MistakeKind, Pace, StagedHint, hint};
use nonet_core::words;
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
pub fn nudge(staged: &StagedHint) -> &str {
    staged.lesson().map_or(t!(hint_mistake), |lesson| &lesson.look.text)
}

/// The words of the last stage.
pub fn reason(staged: &StagedHint) -> String {
    match staged.hint() {
        Hint::Steps(lessons) => {
            lessons.iter().map(|lesson| named_reason(&lesson.step)).collect::<Vec<_>>().join("\n")
        }
        Hint::Mistakes(mistakes) => words::paragraph(mistakes.iter().map(describe_mistake)),
        Hint::Choice(choice) => t!(hint_choice, digit = choice.digit, cell = choice.cell),
        Hint::Solved => t!(hint_solved).to_owned(),
        Hint::NoSolution => t!(hint_no_solution).to_owned(),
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

fn describe_mistake(mistake: &Mistake) -> String {
    let Candidate { cell, digit } = mistake.candidate;
    match mistake.kind {
        MistakeKind::WrongDigit => t!(hint_wrong_digit, digit, cell),
        MistakeKind::RuledOut => t!(hint_ruled_out, digit, cell),
    }
}
