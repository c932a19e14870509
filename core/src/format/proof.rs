//! Whether the rules that were read from a file are all of its puzzle's.
//!
//! Setters write rules in words and drawings too, and borrow fields for other meanings. A puzzle
//! that lacks such a rule has several solutions, and one with a borrowed field has none or another.

use nonet_messages::t;

use super::entry::solve_within;
use super::error::quoted;
use super::{Fault, ReadError};
use crate::grid::{Digit, Puzzle};
use crate::solve::{Budget, Solutions};

/// Why a file may mean other rules than those that were read.
#[derive(Clone, Copy)]
pub(super) enum Doubt<'a> {
    /// It has rules in these words.
    Words(&'a str),
    /// It has drawings, with these names.
    Drawings(&'a str),
    /// The rules were guessed from this name.
    Guess(&'a str),
}

impl<'a> Doubt<'a> {
    /// The doubt about a puzzle with this rules text and these drawings, if there is any.
    pub(super) fn of(words: &'a str, drawings: Option<&'a str>) -> Option<Self> {
        drawings.map(Self::Drawings).or((!words.trim().is_empty()).then_some(Self::Words(words)))
    }

    /// The refusal of a puzzle of which the clause `outcome` is true.
    pub(super) fn refusal(self, outcome: &str) -> ReadError {
        Fault::Unsupported.because(match self {
            Self::Words(text) => t!(read_written_rules, outcome, text = quoted(text.trim())),
            Self::Drawings(drawings) => t!(read_drawn_rules, outcome, drawings),
            Self::Guess(name) => t!(read_guessed_rules, outcome, text = quoted(name)),
        })
    }
}

/// Refuses the puzzle unless it has one solution, with the digits that are `stated` in row order.
pub(super) fn prove(
    puzzle: &Puzzle,
    doubt: Doubt,
    stated: &[Option<Digit>],
    budget: &mut Budget,
) -> Result<(), ReadError> {
    let is_classic = puzzle.rules().is_classic();
    // The copy keeps the solver's tables out of the entry, which may be one of a long list.
    let mut copy = puzzle.clone();
    copy.drop_geometry();
    // A variant that is left undecided is refused, so it gets longer.
    let work = if is_classic { Budget::SECOND / 2 } else { 2 * Budget::SECOND };
    let outcome = match solve_within(work, &copy.grid(), budget) {
        Solutions::Unique(solution) => {
            let mut pairs = stated.iter().zip(solution.values());
            if pairs.all(|(stated, digit)| stated.is_none() || stated == digit) {
                return Ok(());
            }
            t!(read_proof_other_solution)
        }
        Solutions::Undecided if is_classic && !matches!(doubt, Doubt::Drawings(_)) => return Ok(()),
        Solutions::Undecided => return Err(Fault::TooLarge.because(t!(read_rules_undecided))),
        _ if is_classic => t!(read_proof_givens),
        Solutions::None => t!(read_proof_none),
        Solutions::Multiple(..) => t!(read_proof_several),
    };
    Err(doubt.refusal(outcome))
}
