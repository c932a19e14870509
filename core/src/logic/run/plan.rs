//! What a run aims at, and the steps that are meant to get there.

use std::rc::Rc;

use crate::grid::Candidate;
use crate::logic::{Position, Step};

/// What ends a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Any digit is placed.
    Digit,
    /// This candidate is removed, or a rival of it is placed.
    Against(Candidate),
}

impl Goal {
    pub(super) fn is_reached_by(self, step: &Step, position: &Position) -> bool {
        let Self::Against(target) = self else { return !step.place.is_empty() };
        let is_rival = |placed: &Candidate| {
            placed.cell == target.cell
                || placed.digit == target.digit
                    && position.geometry().sees(placed.cell, target.cell)
        };
        step.remove.contains(&target) || step.place.iter().any(is_rival)
    }
}

/// A step as it was found, in a position that may have lost more than its run will take away.
#[derive(PartialEq)]
pub(super) struct Planned {
    pub step: Step,
    pub cost: usize,
    /// The candidates that earlier steps must take away.
    pub needs: Vec<Candidate>,
}

/// Steps of which each rests only on those before it.
pub(super) type Plan = Vec<Rc<Planned>>;
