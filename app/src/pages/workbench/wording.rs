//! The report's sentences.

use nonet_core::analyse::{Ambiguity, Minimised, SolutionCount, Symmetry};
use nonet_core::grid::{Clash, Puzzle, Symbols};

use super::examiner::{Findings, Verdict};
use crate::ui::words::{count, sentence};

/// The verdict in two or three words.
pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Empty => "Empty grid",
        Verdict::Awaited => "Checking…",
        Verdict::Clash(_) | Verdict::Found(SolutionCount::None) => "No solution",
        Verdict::Found(SolutionCount::Unique) => "Proper puzzle",
        Verdict::Found(SolutionCount::Multiple) => "Several solutions",
        Verdict::Found(SolutionCount::Undecided) => "Undecided",
    }
}

pub fn solutions(findings: &Findings, symbols: Symbols) -> String {
    let ambiguity = findings.report.as_ref().and_then(|report| report.ambiguity.as_ref());
    match (findings.verdict(), ambiguity) {
        (Verdict::Clash(Clash { house, digit, cells: [first, second] }), _) => {
            sentence(format!("{house} has {} twice: at {first} and {second}", symbols.show(digit)))
        }
        (Verdict::PROPER, _) => "Exactly one, so the puzzle is proper.".to_owned(),
        (Verdict::Found(SolutionCount::None), _) => {
            "None. No two givens clash, but they cannot all be right.".to_owned()
        }
        (Verdict::Found(SolutionCount::Multiple), _) => {
            let (number, is_exact) = ambiguity.map_or((2, false), |a| (a.count, a.count_exact));
            sentence(format!(
                "{}{number} solutions, so the puzzle is not proper",
                at_least(is_exact)
            ))
        }
        _ => findings.unknown().to_owned(),
    }
}

pub fn conflict(givens: usize) -> String {
    match givens {
        0 => "The candidates removed from the start leave no solution by themselves.".to_owned(),
        1 => "This given cannot stand with the candidates removed from the start.".to_owned(),
        _ => format!("These {givens} givens cannot stand together: the smallest such set found."),
    }
}

pub fn differing(Ambiguity { differing, differing_exact, .. }: &Ambiguity) -> String {
    let cells = count(differing.len(), "cell");
    sentence(format!("{}{cells} differ between the solutions", at_least(*differing_exact)))
}

pub fn suggestion(ambiguity: &Ambiguity) -> String {
    let effect = match ambiguity.suggestion.leaves {
        Some(1) => "makes the puzzle proper".to_owned(),
        Some(left) => format!("leaves {left} solutions"),
        None => "leaves fewer solutions".to_owned(),
    };
    format!("The suggested clue {effect}.")
}

pub fn redundant(clues: usize, is_exact: bool) -> String {
    let spare =
        if clues == 1 { "clue is redundant" } else { "clues are redundant. Any one can go" };
    format!("No: {}{clues} {spare}.", at_least(is_exact))
}

pub fn minimised(before: &Puzzle, found: &Minimised, kept: Symmetry) -> String {
    let removed = count(before.clue_count() - found.puzzle.clue_count(), "clue");
    let remaining = match found.redundant.len() {
        1 => "1 redundant clue remains".to_owned(),
        clues => format!("{clues} redundant clues remain"),
    };
    let state = match found.minimal {
        Some(true) => "The puzzle is now minimal.".to_owned(),
        Some(false) if kept != Symmetry::None => format!("With the symmetry kept, {remaining}."),
        Some(false) => format!("The search reached its limit, and at least {remaining}."),
        None => "The search reached its limit before it could tell whether more can go.".to_owned(),
    };
    format!("Removed {removed}. {state}")
}

fn at_least(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "at least " }
}
