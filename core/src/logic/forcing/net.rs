//! Follows a supposition breadth first, remembers why each fact holds, and can take it all back.

use super::exact_cover::{ExactCover, Node, Rule, Statement};
use super::proof::{Cause, Fact, Lemma};
use super::sums::{SumQueue, Sums};
use crate::grid::DigitSet;
use crate::solve::{Budget, Undecided};

const UNKNOWN: u16 = u16::MAX;

/// A rule's tally adds this, and the node's number, for each candidate that it has left. So a
/// tally below twice this names the last candidate.
const ONE_LEFT: u32 = 1 << 20;

/// What is known under the suppositions made so far.
#[derive(Debug)]
pub(crate) struct Net<'a> {
    matrix: &'a ExactCover,
    reach: Reach,
    tallies: Vec<u32>,
    /// For each statement, its place among the facts.
    places: Vec<u16>,
    facts: Vec<Fact>,
    /// How many of the facts have had their consequences drawn.
    followed: usize,
    lemmas: Vec<Lemma>,
    clash: Option<Node>,
    pub(super) trace: Trace,
    sums: Option<&'a Sums<'a>>,
    queue: SumQueue,
    /// In a chain, what the sums make of each statement that has come up.
    consequences: Vec<Option<Vec<(Statement, u16)>>>,
}

/// Which inferences a net may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Each fact comes from one earlier fact.
    Chain,
    /// Facts may combine, but only about the supposed digit.
    Digit,
    /// Any facts may combine.
    Net,
}

impl<'a> Net<'a> {
    pub(crate) fn new(matrix: &'a ExactCover, reach: Reach) -> Self {
        let tally = |rule| matrix.members(rule).iter().map(|&node| tally_of(node)).sum::<u32>();
        // A cage can do without a digit, so its tally is kept from ever naming a last candidate.
        let of_cages = matrix.cage_rules().map(|rule| tally(rule) + 2 * ONE_LEFT);
        Self {
            matrix,
            reach,
            tallies: matrix.rules().map(tally).chain(of_cages).collect(),
            places: vec![UNKNOWN; 2 * matrix.node_count()],
            facts: Vec::with_capacity(matrix.node_count() + 1),
            followed: 0,
            lemmas: Vec::new(),
            clash: None,
            trace: Trace::new(matrix),
            sums: None,
            queue: SumQueue::default(),
            consequences: Vec::new(),
        }
    }

    /// A net that also keeps to these sums.
    pub(super) fn with_sums(matrix: &'a ExactCover, reach: Reach, sums: &'a Sums<'a>) -> Self {
        let mut net = Self { sums: (!sums.is_empty()).then_some(sums), ..Self::new(matrix, reach) };
        match reach {
            Reach::Chain if !sums.is_empty() => {
                net.consequences = vec![None; 2 * matrix.node_count()]
            }
            _ => net.queue = SumQueue::new(matrix, sums),
        }
        net
    }

    pub(super) fn sums(&self) -> Option<&'a Sums<'a>> {
        self.sums
    }

    pub(crate) fn matrix(&self) -> &'a ExactCover {
        self.matrix
    }

    /// What is known, in the order in which it was found.
    pub(crate) fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub(super) fn lemma(&self, number: u16) -> &Lemma {
        &self.lemmas[usize::from(number)]
    }

    /// The candidate that the last fact made both on and off. Nothing is followed past it.
    pub(crate) fn clash(&self) -> Option<Node> {
        self.clash
    }

    /// The statement's place among the facts, if it is known.
    #[inline]
    pub(super) fn place_of(&self, statement: Statement) -> Option<usize> {
        let place = self.places[statement.index()];
        (place != UNKNOWN).then_some(usize::from(place))
    }

    /// Whether the candidate is neither on nor off.
    #[inline]
    pub(crate) fn is_open(&self, node: Node) -> bool {
        self.place_of(node.on()).is_none() && self.place_of(node.off()).is_none()
    }

    /// How many of the rule's members are not off.
    #[inline]
    pub(crate) fn left(&self, rule: Rule) -> usize {
        (self.tallies[rule.index()] / ONE_LEFT) as usize
    }

    /// Adds a supposition about an open candidate, and all that follows from it.
    pub(crate) fn suppose(
        &mut self,
        statement: Statement,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        self.add(statement, Cause::Supposed);
        if statement.is_on() {
            self.rule_out_rivals(statement.node());
        }
        self.follow(budget)
    }

    /// Turns candidates off on the strength of a lemma, and leaves the rest to [`Self::follow`].
    pub(crate) fn rule_out(&mut self, nodes: &[Node], lemma: Lemma) {
        let (cause, known) = (Cause::Lemma(self.lemmas.len() as u16), self.facts.len());
        nodes.iter().for_each(|node| self.add(node.off(), cause));
        if self.facts.len() > known {
            self.lemmas.push(lemma);
        }
    }

    /// Draws consequences until there are no more, or two clash.
    pub(crate) fn follow(&mut self, budget: &mut Budget) -> Result<(), Undecided> {
        let (start, mut work) = (self.followed, 2);
        loop {
            while self.clash.is_none() && self.followed < self.facts.len() {
                let statement = self.facts[self.followed].statement;
                self.followed += 1;
                if !statement.is_on() {
                    self.follow_denial(statement.node());
                }
                if !self.consequences.is_empty() {
                    self.follow_alone(statement, &mut work);
                }
            }
            let sums = self.sums.filter(|_| self.clash.is_none() && self.reach == Reach::Net);
            if !sums.is_some_and(|sums| self.follow_next_sum(sums, &mut work)) {
                return budget.spend(work + 2 * (self.facts.len() - start) as u64);
            }
        }
    }

    /// Adds what the sums make of one fact by itself.
    fn follow_alone(&mut self, statement: Statement, work: &mut u64) {
        let Some(sums) = self.sums else { return };
        let known = self.consequences[statement.index()].take();
        let all = known.unwrap_or_else(|| sums.consequences(statement, self.matrix, work));
        for &(next, number) in &all {
            let is_new = self.place_of(next).is_none();
            self.add(next, Cause::Alone(statement, number));
            if is_new && next.is_on() {
                self.rule_out_rivals(next.node());
            }
        }
        *work += all.len() as u64 / 2;
        self.consequences[statement.index()] = Some(all);
    }

    /// Adds what follows from the next sum that has changed. Returns whether there was one.
    fn follow_next_sum(&mut self, sums: &Sums, work: &mut u64) -> bool {
        let matrix = self.matrix;
        let Some((number, options)) = self.queue.next(&self.facts, matrix, sums) else {
            return false;
        };
        let (sum, known) = (sums.get(number), self.facts.len() as u16);
        let fitting = sums.fitting(number, &options, work);
        *work += 6;
        for ((&cell, options), fitting) in sum.cells().iter().zip(options).zip(fitting) {
            let nodes = |digits: DigitSet| {
                let members = matrix.members(matrix.rule_of_cell(cell)).iter().copied();
                members.filter(move |&node| digits.contains(matrix.candidate(node).digit))
            };
            if fitting.is_empty()
                && let Some(node) = nodes(options).next()
            {
                self.add(node.off(), Cause::BrokenSum(number, known));
                self.clash = Some(node);
                break;
            } else if fitting.len() > 1 {
                nodes(options - fitting)
                    .for_each(|node| self.add(node.off(), Cause::Sum(number, known)));
            } else if fitting != options
                && let Some(node) = nodes(fitting).next()
            {
                self.add(node.on(), Cause::Sum(number, known));
                self.rule_out_rivals(node);
            }
        }
        true
    }

    /// The statements that make up the clash. A broken sum needs only its own.
    pub(super) fn sides_of_clash(&self) -> Option<[Statement; 2]> {
        let node = self.clash?;
        let is_by_sum = matches!(self.facts.last()?.cause, Cause::BrokenSum(..));
        Some([if is_by_sum { node.off() } else { node.on() }, node.off()])
    }

    /// Forgets all but the first `kept` facts, which must have been followed to their end.
    pub(crate) fn take_back(&mut self, kept: usize) {
        self.queue.take_back(kept, &self.facts, self.matrix);
        for (place, &Fact { statement, cause }) in self.facts.iter().enumerate().skip(kept) {
            self.places[statement.index()] = UNKNOWN;
            if !statement.is_on() && place < self.followed && self.reach != Reach::Chain {
                for rule in self.rules_of(statement.node()) {
                    self.tallies[rule.index()] += tally_of(statement.node());
                }
            }
            if let Cause::Lemma(number) = cause {
                self.lemmas.truncate(usize::from(number));
            }
        }
        self.facts.truncate(kept);
        self.followed = kept;
        self.clash = None;
    }

    #[inline]
    fn rules_of(&self, node: Node) -> &'a [Rule] {
        &self.matrix.rules_of(node)[usize::from(self.reach == Reach::Digit)..]
    }

    #[inline]
    fn follow_denial(&mut self, node: Node) {
        let known = self.facts.len();
        for &rule in self.rules_of(node) {
            let tally = self.tallies[rule.index()] - tally_of(node);
            if self.reach != Reach::Chain {
                self.tallies[rule.index()] = tally;
            }
            if tally < 2 * ONE_LEFT {
                // With none left, the candidate was a single all along, and so it clashes.
                let last = tally.checked_sub(ONE_LEFT).map_or(node, |last| Node(last as u16));
                self.add(last.on(), Cause::Last(rule));
            }
        }
        for place in known..self.facts.len() {
            self.rule_out_rivals(self.facts[place].statement.node());
        }
    }

    fn rule_out_rivals(&mut self, node: Node) {
        for &rule in self.rules_of(node) {
            for &rival in self.matrix.members(rule) {
                if rival != node {
                    self.add(rival.off(), Cause::Rival(node, rule));
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, statement: Statement, cause: Cause) {
        if self.place_of(statement).is_none() && self.clash.is_none() {
            self.places[statement.index()] = self.facts.len() as u16;
            self.facts.push(Fact { statement, cause });
            if self.place_of(!statement).is_some() {
                self.clash = Some(statement.node());
            }
        }
    }
}

/// Working space for tracing, which a net keeps between uses.
#[derive(Debug, Default)]
pub(super) struct Trace {
    pub(super) is_needed: Vec<bool>,
    pub(super) places: Vec<usize>,
    pub(super) lemmas: Vec<u16>,
}

impl Trace {
    fn new(matrix: &ExactCover) -> Self {
        Self { is_needed: vec![false; matrix.node_count() + 1], ..Self::default() }
    }

    #[inline]
    pub(super) fn need(&mut self, place: usize) {
        if !std::mem::replace(&mut self.is_needed[place], true) {
            self.places.push(place);
        }
    }
}

/// What one candidate adds to the tally of each of its rules.
#[inline]
fn tally_of(node: Node) -> u32 {
    ONE_LEFT + u32::from(node.0)
}
