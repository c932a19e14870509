//! Turns proofs into steps, by the conventions in this module's parent.

use super::exact_cover::{ExactCover, Rule, Statement};
use super::proof::{Cause, Fact, Proof};
use super::sums::Sums;
use crate::logic::{Branch, Claim, HouseRole, Link, Reason, Role, Shown, Step, Technique};

/// The step in which every member of the rule leads to the conclusion.
pub(super) fn by_cases(
    technique: Technique,
    matrix: &ExactCover,
    sums: &Sums,
    rule: Rule,
    conclusion: Statement,
    proofs: &[Proof],
) -> Step {
    let mut step = step(technique, matrix, sums, conclusion, proofs);
    if let Reason::House { house, .. } = matrix.reason(rule) {
        step.houses.push(Shown { item: house, role: HouseRole::Base });
    }
    step
}

/// The step in which the proof's supposition ends in a clash.
pub(super) fn by_contradiction(
    technique: Technique,
    matrix: &ExactCover,
    sums: &Sums,
    proof: &Proof,
) -> Step {
    let mut step =
        step(technique, matrix, sums, !proof.facts[0].statement, std::slice::from_ref(proof));
    // The clashing candidate is on as the last of a rule, and off too. That is easier to see as
    // the rule's having nothing left.
    let last = proof.facts[proof.facts.len() - 1];
    if matches!(last.cause, Cause::BrokenSum(..)) {
        return step;
    }
    let clash = last.statement.node();
    let is_on = claim(matrix, clash.on());
    let is_premise = step.branches[0].links.iter().any(|link| link.from.contains(&is_on));
    for (place, fact) in proof.facts.iter().enumerate() {
        if let Cause::Last(rule) = fact.cause
            && fact.statement == clash.on()
            && !is_premise
        {
            let from = losses(matrix, &proof.facts, &[rule]);
            let to = Claim { candidates: Vec::new(), holds: true };
            step.branches[0].links.remove(place - 1);
            step.branches[0].links.push(Link { from, to, reason: matrix.reason(rule) });
            return step;
        }
    }
    // In a chain through rules it may be on for another reason, or be off because it is on. Its cell
    // then has nothing left.
    let cell = matrix.rules_of(clash)[0];
    let (links, reason) = (&mut step.branches[0].links, matrix.reason(cell));
    let denials: Vec<Claim> =
        matrix.members(cell).iter().map(|it| claim(matrix, it.off())).collect();
    for to in &denials {
        if links.iter().all(|link| link.to != *to) {
            let from = vec![is_on.clone()];
            links.push(Link { from, to: to.clone(), reason: reason.clone() });
        }
    }
    links.push(Link { from: denials, to: Claim { candidates: Vec::new(), holds: true }, reason });
    step
}

/// The step for a refutation, named by whether it has inner nets.
pub(super) fn by_net(matrix: &ExactCover, sums: &Sums, proof: &Proof) -> Step {
    let is_plain = proof.lemmas.is_empty();
    let technique = if is_plain { Technique::ForcingNet } else { Technique::NestedForcingNet };
    by_contradiction(technique, matrix, sums, proof)
}

fn step(
    technique: Technique,
    matrix: &ExactCover,
    sums: &Sums,
    conclusion: Statement,
    proofs: &[Proof],
) -> Step {
    let mut step = matrix.blank_step(technique);
    let effect = if conclusion.is_on() { &mut step.place } else { &mut step.remove };
    effect.push(matrix.candidate(conclusion.node()));
    for proof in proofs {
        let supposed = proof.facts[0].statement;
        step.candidates.push(Shown { item: matrix.candidate(supposed.node()), role: Role::Pivot });
        let links =
            (1..proof.facts.len()).filter_map(|place| link(matrix, sums, proof, place)).collect();
        step.branches.push(Branch { suppose: claim(matrix, supposed), links });
    }
    step
}

fn link(matrix: &ExactCover, sums: &Sums, proof: &Proof, place: usize) -> Option<Link> {
    let (Fact { statement, cause }, earlier) = (proof.facts[place], &proof.facts[..place]);
    let (from, reason) = match cause {
        Cause::Supposed => return None,
        Cause::Rival(rival, rule) => (vec![claim(matrix, rival.on())], matrix.reason(rule)),
        Cause::Last(rule) => (losses(matrix, earlier, &[rule]), matrix.reason(rule)),
        Cause::Alone(_, number) | Cause::Sum(number, _) | Cause::BrokenSum(number, _) => {
            let premises = match &cause {
                Cause::Sum(_, place) | Cause::BrokenSum(_, place) => {
                    &proof.premises[usize::from(*place)]
                }
                Cause::Alone(premise, _) => std::slice::from_ref(premise),
                _ => &[],
            };
            let (mut to, mut inner) = (claim(matrix, statement), sums.evidence(number));
            match cause {
                Cause::BrokenSum(..) => to = Claim { candidates: Vec::new(), holds: true },
                _ if to.holds => inner.place.clone_from(&to.candidates),
                _ => inner.remove.clone_from(&to.candidates),
            }
            let from = premises.iter().map(|&premise| claim(matrix, premise)).collect();
            return Some(Link { from, to, reason: Reason::Step(Box::new(inner)) });
        }
        Cause::Lemma(number) => {
            let inner = proof.lemmas[usize::from(number)].proof.as_ref()?;
            (
                losses(matrix, earlier, &inner.rules),
                Reason::Step(Box::new(by_net(matrix, sums, inner))),
            )
        }
    };
    Some(Link { from, to: claim(matrix, statement), reason })
}

/// The facts that take a candidate from one of these sorted rules.
fn losses(matrix: &ExactCover, facts: &[Fact], rules: &[Rule]) -> Vec<Claim> {
    let is_loss = |statement: &Statement| {
        let own_rules = matrix.rules_of(statement.node());
        !statement.is_on() && own_rules.iter().any(|rule| rules.binary_search(rule).is_ok())
    };
    facts.iter().map(|fact| fact.statement).filter(is_loss).map(|s| claim(matrix, s)).collect()
}

fn claim(matrix: &ExactCover, statement: Statement) -> Claim {
    Claim::of(matrix.candidate(statement.node()), statement.is_on())
}
