//! Turns a reason into the true literals behind it.

use super::clauses::Clauses;
use super::trail::{Literal, Reason, Trail};
use crate::solve::variant::bits::ones;
use crate::solve::variant::constraint::Constraint;

pub(super) struct CauseFinder {
    /// The literals that the last call found.
    pub(super) causes: Vec<Literal>,
    pub(super) work: u64,
}

impl CauseFinder {
    pub(super) fn new() -> Self {
        Self { causes: Vec::new(), work: 0 }
    }

    /// Finds literals, all earlier than the effect, from which it follows for this reason.
    /// With no effect, they are why a constraint fails.
    pub(super) fn find(
        &mut self,
        effect: Option<Literal>,
        reason: Reason,
        trail: &Trail,
        clauses: &Clauses,
    ) {
        self.causes.clear();
        match (reason, effect) {
            (Reason::Constraint { word, index }, _) => {
                let constraint = &trail.model.constraints[usize::from(word)][usize::from(index)];
                self.find_in_constraint(constraint, effect, trail);
            }
            (Reason::Assumed, _) | (_, None) => {}
            (Reason::Placed(placed), _) => self.causes.push(placed),
            (Reason::NakedSingle, Some(effect)) => {
                let others = (0..trail.model.side).filter(|&digit| digit != effect.digit());
                self.causes.extend(others.map(|digit| Literal::lacks(effect.cell(), digit)));
            }
            (Reason::HiddenSingle { house }, Some(effect)) => {
                let others =
                    trail.houses[usize::from(house)].iter().filter(|&&cell| cell != effect.cell());
                self.causes.extend(others.map(|&cell| Literal::lacks(cell, effect.digit())));
            }
            (Reason::Clause { start }, Some(effect)) => {
                let others = clauses.literals(start).iter().filter(|&&other| other != effect);
                self.causes.extend(others.map(|&other| !other));
            }
        }
        self.work += 1 + self.causes.len() as u64 / 3;
    }

    /// Any constraint's causes are the digits that its cells had lost by then. Those lost to a
    /// placement in the cell are summed up by it.
    fn find_in_constraint(
        &mut self,
        constraint: &Constraint,
        effect: Option<Literal>,
        trail: &Trail,
    ) {
        let time = match effect {
            Some(effect) if trail.is_true(effect) => trail.record(effect).position,
            _ => u16::MAX,
        };
        let is_earlier =
            |literal: &Literal| trail.is_true(*literal) && trail.record(*literal).position < time;
        // Only the loss of its partners can have removed a digit.
        let relevant = match (constraint, effect) {
            (Constraint::Partners(partners), Some(effect)) => {
                partners.supports(effect.cell(), effect.digit())
            }
            _ => trail.model.all_digits(),
        };
        for &cell in constraint.cells() {
            let digits = trail.candidates[usize::from(cell)];
            let placed = ones(digits).next().map(|digit| Literal::holds(cell, digit));
            if let Some(placed) = placed.filter(is_earlier) {
                self.causes.push(placed);
            } else {
                let lost = ones(relevant & !digits);
                self.causes
                    .extend(lost.map(|digit| Literal::lacks(cell, digit)).filter(is_earlier));
            }
            self.work += 2;
        }
    }
}
