//! Forcing chains and nets.

use super::search::Want;
use super::words::Words;
use super::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(
    _technique: Technique,
    _position: &Position,
    _want: Want,
    _budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    Ok(Vec::new())
}

pub(super) fn explain(step: &Step, words: Words) -> String {
    words.effect(step)
}
