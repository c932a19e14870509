//! Traces a net's conclusions back to just the facts that they need.

use super::exact_cover::{Rule, Statement};
use super::net::{Net, Trace};
use super::proof::{Cause, Fact, Lemma, Proof};
use crate::grid::{Candidate, DigitSet};

/// How much some conclusions depend on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Support {
    /// The distinct facts, with the conclusions themselves.
    pub facts: u32,
    /// The sizes of the distinct lemmas.
    pub nested: u32,
}

impl Net<'_> {
    /// What the goals depend on, among the facts from `start` on.
    pub(super) fn support(&mut self, goals: &[Statement], start: usize) -> Support {
        let mut trace = std::mem::take(&mut self.trace);
        trace.places.clear();
        trace.lemmas.clear();
        goals.iter().filter_map(|&goal| self.place_of(goal)).for_each(|place| trace.need(place));
        let mut next = 0;
        while let Some(&place) = trace.places.get(next) {
            next += 1;
            match self.facts()[place].cause {
                Cause::Supposed => {}
                Cause::Rival(rival, _) => self.place_of(rival.on()).into_iter().for_each(|place| {
                    trace.need(place);
                }),
                Cause::Alone(premise, _) => self.place_of(premise).into_iter().for_each(|place| {
                    trace.need(place);
                }),
                Cause::Last(rule) => self.need_losses(rule, start, place, &mut trace),
                Cause::Sum(..) | Cause::BrokenSum(..) => {
                    self.premises(place, start).into_iter().for_each(|place| trace.need(place));
                }
                Cause::Lemma(number) if trace.lemmas.contains(&number) => {}
                Cause::Lemma(number) => {
                    trace.lemmas.push(number);
                    let Lemma { rules, known, .. } = self.lemma(number);
                    rules.iter().for_each(|&r| self.need_losses(r, start, *known, &mut trace));
                }
            }
        }
        trace.places.iter().for_each(|&place| trace.is_needed[place] = false);
        let nested = trace.lemmas.iter().map(|&number| self.lemma(number).size).sum();
        self.trace = trace;
        Support { facts: next as u32, nested }
    }

    #[inline]
    fn need_losses(&self, rule: Rule, start: usize, end: usize, trace: &mut Trace) {
        let forced = self.facts().get(end).map(|fact| fact.statement).filter(|s| s.is_on());
        for &member in self.matrix().members(rule) {
            let place = self.place_of(member.off()).filter(|place| (start..end).contains(place));
            if let Some(place) = place
                && forced != Some(member.on())
            {
                trace.need(place);
            }
        }
    }

    /// The places of a few facts, from `start` on, that are enough for a sum to give the fact at `place`.
    fn premises(&self, place: usize, start: usize) -> Vec<usize> {
        let (Fact { statement, cause }, matrix) = (self.facts()[place], self.matrix());
        let (Cause::Sum(number, known) | Cause::BrokenSum(number, known), Some(sums)) =
            (cause, self.sums())
        else {
            return Vec::new();
        };
        let (sum, known) = (sums.get(number), usize::from(known));
        let members = |cell| matrix.members(matrix.rule_of_cell(cell)).iter().copied();
        let before = sum.options(|cell| {
            let left =
                members(cell).filter(|node| self.place_of(node.off()).is_none_or(|at| at >= start));
            left.map(|node| matrix.candidate(node).digit).collect()
        });
        // Each fact about a cell of the sum: its place, which cell, and the digits that it takes away.
        let mut premises: Vec<(usize, usize, DigitSet)> = Vec::new();
        for (index, &cell) in sum.cells().iter().enumerate() {
            let facts = |is_on: bool| {
                members(cell).filter_map(move |node| {
                    let at = self.place_of(if is_on { node.on() } else { node.off() })?;
                    let own = DigitSet::of(matrix.candidate(node).digit);
                    (start..known).contains(&at).then_some((
                        at,
                        index,
                        if is_on { before[index] - own } else { own },
                    ))
                })
            };
            match facts(true).next() {
                Some(placed) => premises.push(placed),
                None => premises.extend(facts(false)),
            }
        }
        let Candidate { cell, digit } = matrix.candidate(statement.node());
        let target = sum.cells().iter().position(|&other| other == cell).unwrap_or_default();
        let mut doubted = before;
        match cause {
            Cause::BrokenSum(..) => {}
            _ if statement.is_on() => doubted[target].set(digit, false),
            _ => doubted[target] = DigitSet::of(digit),
        }
        // The latest facts rest on the most others, so they are the first to be done without.
        premises.sort_unstable();
        for spared in (0..premises.len()).rev() {
            let (premise, mut options) = (premises.remove(spared), doubted);
            premises.iter().for_each(|&(_, index, lost)| options[index] -= lost);
            if sums.has_filling(number, &options) {
                premises.insert(spared, premise);
            }
        }
        premises.into_iter().map(|(at, ..)| at).collect()
    }

    /// The proof of the goals from the supposition that is the fact at `start`.
    pub(super) fn proof(&mut self, goals: &[Statement], start: usize) -> Proof {
        let Support { facts: count, nested } = self.support(goals, start);
        self.trace.places.sort_unstable();
        let mut proof = Proof {
            facts: Vec::with_capacity(count as usize + 1),
            lemmas: Vec::new(),
            premises: Vec::new(),
            rules: Vec::new(),
            size: count + nested,
        };
        let later = self.trace.places.iter().filter(|&&place| place != start);
        for &place in [start].iter().chain(later) {
            let mut fact = self.facts()[place];
            match &mut fact.cause {
                Cause::Supposed | Cause::Rival(..) | Cause::Alone(..) => {}
                Cause::Last(rule) => proof.rules.push(*rule),
                Cause::Sum(number, known) | Cause::BrokenSum(number, known) => {
                    let premises = self.premises(place, start).into_iter();
                    *known = proof.premises.len() as u16;
                    proof.premises.push(premises.map(|at| self.facts()[at].statement).collect());
                    let cells = self.sums().into_iter().flat_map(|sums| sums.get(*number).cells());
                    proof.rules.extend(cells.map(|&cell| self.matrix().rule_of_cell(cell)));
                }
                Cause::Lemma(number) => {
                    let lemma = self.lemma(*number);
                    *number = proof.lemmas.len() as u16;
                    proof.rules.extend(&lemma.rules);
                    proof.lemmas.push(lemma.clone());
                }
            }
            proof.facts.push(fact);
        }
        proof.rules.sort_unstable();
        proof.rules.dedup();
        proof
    }

    /// The proof that the supposition at `start` ends in a clash, if it does.
    pub(super) fn refutation(&mut self, start: usize) -> Option<Proof> {
        Some(self.proof(&self.sides_of_clash()?, start))
    }
}
