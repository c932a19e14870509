//! Traces a net's conclusions back to just the facts that they need.

use super::exact_cover::{Rule, Statement};
use super::net::{Net, Trace};
use super::proof::{Cause, Lemma, Proof};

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
                Cause::Last(rule) => self.need_losses(rule, start, place, &mut trace),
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

    /// The proof of the goals from the supposition that is the fact at `start`.
    pub(super) fn proof(&mut self, goals: &[Statement], start: usize) -> Proof {
        let Support { facts: count, nested } = self.support(goals, start);
        self.trace.places.sort_unstable();
        let mut proof = Proof {
            facts: Vec::with_capacity(count as usize + 1),
            lemmas: Vec::new(),
            rules: Vec::new(),
            size: count + nested,
        };
        let later = self.trace.places.iter().filter(|&&place| place != start);
        for &place in [start].iter().chain(later) {
            let mut fact = self.facts()[place];
            match &mut fact.cause {
                Cause::Supposed | Cause::Rival(..) => {}
                Cause::Last(rule) => proof.rules.push(*rule),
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
        let clash = self.clash()?;
        Some(self.proof(&[clash.on(), clash.off()], start))
    }
}
