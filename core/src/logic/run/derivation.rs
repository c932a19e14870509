//! Makes all the steps of a position at once, round after round, and notes what each rests on.

use std::rc::Rc;

use super::plan::{Goal, Plan, Planned};
use super::{area, reading, reliance};
use crate::grid::{Candidate, DigitSet};
use crate::logic::patterns::every_single;
use crate::logic::{Ladder, Level, Position, Step, Technique, all_steps};
use crate::solve::{Budget, Undecided};

/// The work of finding what one step rests on.
const STEP_WORK: u64 = 150;

pub(super) struct Derivation<'a> {
    start: &'a Position,
    /// The start with every step applied.
    position: Position,
    steps: Vec<Rc<Planned>>,
    /// For each step, the cheapest set found of those that it rests on, and itself. Sorted.
    proofs: Vec<Vec<usize>>,
    /// For each candidate, the steps that take it away.
    causes: Vec<Vec<usize>>,
}

impl<'a> Derivation<'a> {
    pub(super) fn new(start: &'a Position) -> Self {
        let causes = vec![Vec::new(); start.size().cell_count() * start.size().get()];
        Self { start, position: start.clone(), steps: Vec::new(), proofs: Vec::new(), causes }
    }

    /// Adds rounds until the goal is reached, the ladder is stuck, or its level's work is done.
    pub(super) fn towards(
        goal: Goal,
        ladder: &Ladder,
        start: &'a Position,
        budget: &mut Budget,
    ) -> Self {
        let work = match ladder.top() {
            Level::Extreme => Budget::SECOND / 3,
            Level::Master => Budget::SECOND / 8,
            _ => Budget::SECOND / 50 * area(start),
        };
        let mut derivation = Self::new(start);
        // The rounds that were done stay useful when the work runs out.
        let _ = budget.at_most(work, |budget| derivation.grow(goal, ladder, budget));
        if goal == Goal::Digit {
            derivation.add_round(every_single(&derivation.position, budget).unwrap_or_default());
        }
        derivation
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// A plan for each step that reaches the goal.
    pub(super) fn plans(&self, goal: Goal) -> Vec<Plan> {
        let reaches = |&index: &usize| goal.is_reached_by(&self.steps[index].step, self.start);
        (0..self.steps.len()).filter(reaches).map(|index| self.plan(index)).collect()
    }

    /// A plan for each step that rests on no other.
    pub(super) fn first_steps(&self) -> impl Iterator<Item = Plan> {
        self.steps.iter().filter(|planned| planned.needs.is_empty()).map(|it| vec![it.clone()])
    }

    /// Takes in steps that were all found in the present position, and applies them.
    pub(super) fn add_round(&mut self, steps: Vec<Step>) {
        let first = self.steps.len();
        for step in steps {
            let needs = reliance::of(&step, self.start, &self.position);
            let mut proof = self.cheapest_cause_of(&needs);
            proof.push(self.steps.len());
            self.proofs.push(proof);
            self.steps.push(Rc::new(Planned { cost: reading::cost(&step), step, needs }));
        }
        for index in first..self.steps.len() {
            for gone in self.taken_by(&self.steps[index].step) {
                let slot = self.slot(gone);
                self.causes[slot].push(index);
            }
        }
        self.steps[first..].iter().for_each(|planned| self.position.apply(&planned.step));
    }

    fn grow(&mut self, goal: Goal, ladder: &Ladder, budget: &mut Budget) -> Result<(), Undecided> {
        while !self.steps.iter().any(|planned| goal.is_reached_by(&planned.step, self.start)) {
            let mut round = every_single(&self.position, budget)?;
            if goal == Goal::Digit && !round.is_empty() {
                break;
            }
            round.retain(|single| single.level() <= ladder.top());
            let searched = self.find_more(ladder, &mut round, budget);
            let count = round.len() as u64;
            self.add_round(round);
            searched.and(budget.spend(STEP_WORK * count))?;
            if count == 0 {
                break;
            }
        }
        Ok(())
    }

    /// After the first round, the costly levels are searched only if the easier ones find nothing.
    fn find_more(
        &self,
        ladder: &Ladder,
        round: &mut Vec<Step>,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        // Listing all nested nets would take seconds.
        let is_wanted = |it: &Technique| !it.is_single() && *it != Technique::NestedForcingNet;
        let mut searched = Level::Hard;
        for technique in ladder.techniques_for(self.position.rules()).filter(is_wanted) {
            if technique.level() > searched && !self.steps.is_empty() && !round.is_empty() {
                break;
            }
            searched = searched.max(technique.level());
            round.extend(all_steps(technique, &self.position, budget)?);
        }
        Ok(())
    }

    /// For each candidate in turn, takes the step that adds least for each one that it takes away.
    fn cheapest_cause_of(&self, needs: &[Candidate]) -> Vec<usize> {
        let mut chosen: Vec<usize> = Vec::new();
        let mut left: Vec<&[usize]> = needs.iter().map(|&c| &*self.causes[self.slot(c)]).collect();
        while let Some(causes) = left.pop() {
            let price = |&&cause: &&usize| {
                let new = self.proofs[cause].iter().filter(|index| !chosen.contains(index));
                let also = left.iter().filter(|others| others.binary_search(&cause).is_ok());
                100 * new.map(|&index| self.steps[index].cost).sum::<usize>() / (1 + also.count())
            };
            chosen
                .extend(causes.iter().min_by_key(price).into_iter().flat_map(|&i| &self.proofs[i]));
            chosen.sort_unstable();
            chosen.dedup();
            left.retain(|causes| !causes.iter().any(|cause| chosen.binary_search(cause).is_ok()));
        }
        chosen
    }

    /// What the step removes, and every candidate in the way of a digit that it places.
    fn taken_by(&self, step: &Step) -> Vec<Candidate> {
        let (position, mut gone) = (self.start, step.remove.clone());
        for &Candidate { cell, digit } in &step.place {
            let peers = position.geometry().peer_cells(cell).iter().copied();
            gone.extend(position.candidates_among([cell], position.size().digits()));
            gone.extend(position.candidates_among(peers, DigitSet::of(digit)));
        }
        gone
    }

    fn plan(&self, index: usize) -> Plan {
        self.proofs[index].iter().map(|&index| self.steps[index].clone()).collect()
    }

    fn slot(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.start.size().index(cell) * self.start.size().get() + digit.index()
    }
}
