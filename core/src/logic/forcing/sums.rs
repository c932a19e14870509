//! The totals that a net keeps to: those of the cages, and of innies and outies.

use std::cell::Cell;

use super::exact_cover::{ExactCover, Node, Statement};
use super::proof::Fact;
use super::sum_cache::SumCache;
use crate::grid::{Candidate, DigitSet};
use crate::logic::fillings::{Options, Sum};
use crate::logic::patterns::cages::OpenCage;
use crate::logic::patterns::totals::Balances;
use crate::logic::{AreaRole, Position, Step, Technique};

/// The most cells in the innies or outies, and in a difference, that a net follows.
const MOST_CELLS: usize = 5;
const MOST_IN_DIFFERENCE: usize = 4;

/// The totals of a position. A classic one has none.
#[derive(Debug, Default)]
pub(crate) struct Sums {
    /// The cages come first, since they are the easiest to follow.
    all: Vec<Sum>,
    /// For each, a step with its evidence and no effect.
    evidence: Vec<Step>,
    /// For each cell, the sums that it is in.
    by_cell: Vec<Vec<u16>>,
    cache: SumCache,
    /// The work of tracing facts back through sums, which has yet to be charged to a budget.
    tracing_work: Cell<u64>,
}

impl Sums {
    pub(super) fn of(position: &Position, work: &mut u64) -> Self {
        let mut sums = Self::default();
        if position.rules().cages().is_empty() {
            return sums;
        }
        let blank = |technique| Step { under_rules: true, ..Step::new(technique) };
        for cage in OpenCage::all(position) {
            sums.all.push(cage.sum(position));
            sums.evidence.push(cage.shown_in(blank(Technique::CageCombination), position));
        }
        let balances = Balances::new(position, usize::MAX, work);
        for (technique, role, most_cells) in [
            (Technique::Innies, AreaRole::Innies, MOST_CELLS),
            (Technique::Outies, AreaRole::Outies, MOST_CELLS),
            (Technique::InnieOutieDifference, AreaRole::Difference, MOST_IN_DIFFERENCE),
        ] {
            for remainder in balances.remainders(role, most_cells) {
                let sum = remainder.sum(position);
                if sums.all.iter().all(|known| known.cells != sum.cells) {
                    sums.all.push(sum);
                    sums.evidence.push(balances.shown_in(blank(technique), &remainder));
                }
            }
        }
        *work += 200 * sums.all.len() as u64;
        sums.by_cell = vec![Vec::new(); position.size().cell_count()];
        for (number, sum) in (0..).zip(&sums.all) {
            sum.cells
                .iter()
                .for_each(|&cell| sums.by_cell[position.size().index(cell)].push(number));
        }
        sums
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn get(&self, number: u16) -> &Sum {
        &self.all[usize::from(number)]
    }

    /// Those of the options that some filling of the sum uses.
    pub(super) fn fitting(&self, number: u16, options: &Options, work: &mut u64) -> Options {
        *work += self.tracing_work.take();
        self.cache.fitting(number, self.get(number), options, work)
    }

    /// Whether the options allow any filling. The work is charged with the next [`fitting`](Self::fitting).
    pub(super) fn has_filling(&self, number: u16, options: &Options) -> bool {
        let mut work = 6;
        let fitting = self.fitting(number, options, &mut work);
        self.tracing_work.set(work);
        !fitting[0].is_empty()
    }

    pub(super) fn evidence(&self, number: u16) -> Step {
        self.evidence[usize::from(number)].clone()
    }
}

/// What a net's facts leave of each cell, and the sums that it has yet to look at again.
#[derive(Debug, Default)]
pub(super) struct SumQueue {
    options: Vec<DigitSet>,
    /// How many of the facts have been read into `options`.
    read: usize,
    is_waiting: Vec<bool>,
}

impl SumQueue {
    pub(super) fn new(matrix: &ExactCover, sums: &Sums) -> Self {
        if sums.is_empty() {
            return Self::default();
        }
        let mut options = vec![DigitSet::EMPTY; matrix.size().cell_count()];
        for Candidate { cell, digit } in matrix.nodes().iter().map(|&node| matrix.candidate(node)) {
            options[matrix.size().index(cell)].set(digit, true);
        }
        Self { options, read: 0, is_waiting: vec![false; sums.all.len()] }
    }

    /// The first sum that has lost a candidate since it was last given, with what it has left.
    pub(super) fn next(
        &mut self,
        facts: &[Fact],
        matrix: &ExactCover,
        sums: &Sums,
    ) -> Option<(u16, Options)> {
        for (index, candidate) in denied(&facts[self.read..], matrix) {
            self.options[index].set(candidate.digit, false);
            sums.by_cell[index]
                .iter()
                .for_each(|&number| self.is_waiting[usize::from(number)] = true);
        }
        self.read = facts.len();
        let number = self.is_waiting.iter().position(|&is_waiting| is_waiting)?;
        self.is_waiting[number] = false;
        Some((
            number as u16,
            sums.all[number].options(|cell| self.options[matrix.size().index(cell)]),
        ))
    }

    /// Forgets all but the first `kept` facts.
    pub(super) fn take_back(&mut self, kept: usize, facts: &[Fact], matrix: &ExactCover) {
        if self.read > kept {
            for (index, candidate) in denied(&facts[kept..self.read], matrix) {
                self.options[index].set(candidate.digit, true);
            }
            self.read = kept;
            self.is_waiting.fill(false);
        }
    }
}

/// The candidates that the facts turn off, each with the index of its cell.
fn denied(facts: &[Fact], matrix: &ExactCover) -> impl Iterator<Item = (usize, Candidate)> {
    let statements = facts.iter().map(|fact| fact.statement);
    let nodes = statements.filter(|it| !it.is_on()).map(Statement::node);
    nodes.map(|node: Node| {
        (matrix.size().index(matrix.candidate(node).cell), matrix.candidate(node))
    })
}
