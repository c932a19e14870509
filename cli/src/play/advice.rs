//! A hint as the console gives it: a nudge, then the reason, then the move.

use nonet_core::game::{Change, Play};
use nonet_core::grid::{Candidate, CellSet, Symbols};
use nonet_core::hint::{Hint, Knowledge, Mistake, hint};
use nonet_core::logic::Step;

use crate::effort;

/// What is still to be told of one hint.
pub struct Advice {
    pub nudge: Option<String>,
    pub reason: Option<String>,
    /// Whether it is about mistakes, and not the next step.
    pub is_correction: bool,
    /// The cells that the reason is about.
    pub cells: CellSet,
    /// The candidates that the reason rules out.
    pub taught: Vec<Candidate>,
    pub changes: Vec<Change>,
}

impl Advice {
    /// The error says why there is none.
    pub fn of(play: &Play) -> Result<Self, String> {
        let known = Knowledge::of(play, &play.tidy, false);
        match hint(&play.puzzle, &known, Symbols::Letters, &mut effort::budget(None)) {
            Ok(Hint::Steps(lessons)) => {
                let steps = || lessons.iter().map(|lesson| &lesson.step);
                let reasons: Vec<String> = steps().map(reason).collect();
                Ok(Self {
                    nudge: lessons.first().map(|lesson| lesson.look.text.clone()),
                    reason: Some(reasons.join("\n")),
                    is_correction: false,
                    cells: steps()
                        .flat_map(|s| s.place.iter().chain(&s.remove))
                        .map(|c| c.cell)
                        .collect(),
                    taught: steps().flat_map(|step| step.remove.iter().copied()).collect(),
                    changes: known.changes_for(&lessons),
                })
            }
            Ok(Hint::Mistakes(mistakes)) => Ok(Self::mending(&mistakes, play)),
            Ok(Hint::Choice(Candidate { cell, digit })) => Ok(Self {
                nudge: None,
                reason: Some(format!(
                    "This puzzle has several solutions. One has {digit} in {cell}."
                )),
                is_correction: false,
                cells: CellSet::of(cell),
                taught: Vec::new(),
                changes: play.enter(&[cell], Some(digit)),
            }),
            Ok(Hint::Solved) => Err("The puzzle is solved.".into()),
            Ok(Hint::NoSolution) => Err("This puzzle has no solution.".into()),
            Err(_) => Err("No hint could be found in time.".into()),
        }
    }

    fn mending(mistakes: &[Mistake], play: &Play) -> Self {
        let sentence = |mistake: &Mistake| {
            let Candidate { cell, digit } = mistake.candidate;
            match play.value(cell) {
                Some(_) => format!("The {digit} in {cell} is wrong."),
                None => format!("{digit} should not have been ruled out in {cell}."),
            }
        };
        Self {
            nudge: Some("There is a mistake on the board.".to_owned()),
            reason: Some(mistakes.iter().map(sentence).collect::<Vec<_>>().join(" ")),
            is_correction: true,
            cells: mistakes.iter().map(|mistake| mistake.candidate.cell).collect(),
            taught: Vec::new(),
            changes: mistakes.iter().flat_map(|mistake| mistake.mend(&play.board)).collect(),
        }
    }
}

fn reason(step: &Step) -> String {
    format!("{}: {}", console::style(step.technique.name()).bold(), step.text(Symbols::Letters))
}
