//! What a net keeps to besides the houses: the totals of cages, innies and outies, and the constraints
//! of other rules. All are called sums here.

use std::cell::Cell;

use super::exact_cover::{ExactCover, Node, Statement};
use super::proof::Fact;
use super::sum_cache::SumCache;
use crate::grid::{self, Candidate, DigitSet, RuleKind};
use crate::logic::cluster::Cluster;
use crate::logic::fillings::{self, Options};
use crate::logic::patterns::cages::OpenCage;
use crate::logic::patterns::rules::showing;
use crate::logic::patterns::totals::Balances;
use crate::logic::{AreaRole, Position, Step, Technique};

/// The most cells in the innies or outies, and in a difference, that a net follows.
const MOST_CELLS: usize = 5;
const MOST_IN_DIFFERENCE: usize = 4;

/// Empty cells that can be filled only in some ways.
#[derive(Debug)]
pub(super) enum Sum<'a> {
    Total(fillings::Sum),
    Rule(Cluster<'a>),
}

impl Sum<'_> {
    pub(super) fn cells(&self) -> &[grid::Cell] {
        match self {
            Self::Total(sum) => &sum.cells,
            Self::Rule(cluster) => &cluster.cells,
        }
    }

    pub(super) fn options(&self, of: impl Fn(grid::Cell) -> DigitSet) -> Options {
        match self {
            Self::Total(sum) => sum.options(of),
            Self::Rule(cluster) => cluster.options(of),
        }
    }

    fn fitting(&self, options: &Options, work: &mut u64) -> Options {
        match self {
            Self::Total(sum) => sum.fitting(options, work),
            Self::Rule(cluster) => cluster.fitting(options, work),
        }
    }
}

/// The sums of a position. A classic one has none.
#[derive(Debug, Default)]
pub(crate) struct Sums<'a> {
    /// Innies and outies come last, since they are the hardest to follow.
    all: Vec<Sum<'a>>,
    /// For each, a step with its evidence and no effect.
    evidence: Vec<Step>,
    /// For each cell, the sums that it is in.
    by_cell: Vec<Vec<u16>>,
    cache: SumCache,
    /// The work of tracing facts back through sums, which has yet to be charged to a budget.
    tracing_work: Cell<u64>,
}

impl<'a> Sums<'a> {
    pub(super) fn of(position: &'a Position, work: &mut u64) -> Self {
        let mut sums = Self::default();
        if position.rules().has_demands() {
            for part in position.rules().constraints().filter(|it| it.0.kind() != RuleKind::Cage) {
                let Some(cluster) = Cluster::new(position, [part]) else { continue };
                sums.all.push(Sum::Rule(cluster));
                sums.evidence.push(Step { under_rules: true, ..showing([part], position) });
            }
        }
        if !position.rules().cages().is_empty() {
            sums.add_totals(position, work);
        }
        if !sums.is_empty() {
            *work += 200 * sums.all.len() as u64;
            sums.by_cell = vec![Vec::new(); position.size().cell_count()];
        }
        for (number, sum) in (0..).zip(&sums.all) {
            sum.cells()
                .iter()
                .for_each(|&cell| sums.by_cell[position.size().index(cell)].push(number));
        }
        sums
    }

    fn add_totals(&mut self, position: &Position, work: &mut u64) {
        let blank = |technique| Step { under_rules: true, ..Step::new(technique) };
        for cage in OpenCage::all(position) {
            self.all.push(Sum::Total(cage.sum(position)));
            self.evidence.push(cage.shown_in(blank(Technique::CageCombination), position));
        }
        let balances = Balances::new(position, usize::MAX, work);
        for (technique, role, most_cells) in [
            (Technique::Innies, AreaRole::Innies, MOST_CELLS),
            (Technique::Outies, AreaRole::Outies, MOST_CELLS),
            (Technique::InnieOutieDifference, AreaRole::Difference, MOST_IN_DIFFERENCE),
        ] {
            for remainder in balances.remainders(role, most_cells) {
                let sum = remainder.sum(position);
                if self
                    .all
                    .iter()
                    .all(|known| !matches!(known, Sum::Total(it) if it.cells == sum.cells))
                {
                    self.all.push(Sum::Total(sum));
                    self.evidence.push(balances.shown_in(blank(technique), &remainder));
                }
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn get(&self, number: u16) -> &Sum<'a> {
        &self.all[usize::from(number)]
    }

    /// Those of the options that some filling of the sum uses.
    pub(super) fn fitting(&self, number: u16, options: &Options, work: &mut u64) -> Options {
        *work += self.tracing_work.take();
        let sum = self.get(number);
        self.cache
            .fitting(number, &options[..sum.cells().len()], work, |work| sum.fitting(options, work))
    }

    /// Whether the options allow any filling. The work is charged with the next [`fitting`](Self::fitting).
    pub(super) fn has_filling(&self, number: u16, options: &Options) -> bool {
        let mut work = 6;
        let fitting = self.fitting(number, options, &mut work);
        self.tracing_work.set(work);
        !fitting[0].is_empty()
    }

    /// What each sum makes of this one statement, with the sum's number.
    pub(super) fn consequences(
        &self,
        statement: Statement,
        matrix: &ExactCover,
        work: &mut u64,
    ) -> Vec<(Statement, u16)> {
        let Candidate { cell, digit } = matrix.candidate(statement.node());
        let members = |cell| matrix.members(matrix.rule_of_cell(cell)).iter().copied();
        let mut all = Vec::new();
        for &number in &self.by_cell[matrix.size().index(cell)] {
            let sum = self.get(number);
            let options = sum.options(|own| {
                let digits = members(own).map(|node| matrix.candidate(node).digit);
                digits.filter(|&it| own != cell || (it == digit) == statement.is_on()).collect()
            });
            *work += 10;
            let fitting = self.fitting(number, &options, work);
            for ((&own, options), left) in sum.cells().iter().zip(options).zip(fitting) {
                if own == cell || left == options {
                    continue;
                }
                for node in members(own) {
                    match left.contains(matrix.candidate(node).digit) {
                        true if left.len() == 1 => all.push((node.on(), number)),
                        false if left.len() != 1 => all.push((node.off(), number)),
                        _ => {}
                    }
                }
            }
        }
        all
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
