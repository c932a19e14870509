//! The forcing stages, from Nishio up: which arguments each tries, and what its nets may use.

use super::chain_kind::Wanted;
use super::chains;
use super::deduction::{Deduction, rate_length};
use super::pairs::{self, Shapes};
use crate::logic::Position;
use crate::logic::forcing::{ExactCover, Finding, Form, Lemma, Net, Node, Reach, SuppositionScan};
use crate::logic::patterns::layouts::promising_digits;
use crate::solve::{Budget, Undecided};

/// One forcing stage.
pub(super) struct Forcing {
    /// Its rating, before length is added.
    pub floor: u8,
    reach: Reach,
    forms: &'static [Form],
    /// What a net turns to when it has no plain consequence left, in order.
    aids: &'static [&'static [Aid]],
}

enum Aid {
    Intersections,
    Pairs(Shapes),
    Chains,
    Forcing(&'static Forcing),
}

const PATTERNS: &[Aid] = &[
    Aid::Intersections,
    Aid::Pairs(pairs::HIDDEN_PAIR),
    Aid::Pairs(pairs::NAKED_PAIR),
    Aid::Pairs(pairs::X_WING),
];

pub(super) const NISHIO: Forcing = Forcing {
    floor: 75,
    reach: Reach::Digit,
    forms: &[Form::OnClashes, Form::OffClashes],
    aids: &[],
};
pub(super) const STATIC: Forcing = Forcing {
    floor: 80,
    reach: Reach::Chain,
    forms: &[Form::Cell, Form::HouseFromCrowdedCell],
    aids: &[],
};
pub(super) const DYNAMIC: Forcing = dynamic(85, &[]);
pub(super) const DYNAMIC_PLUS: Forcing = dynamic(90, &[PATTERNS]);
pub(super) const WITH_CHAINS: Forcing = dynamic(95, &[PATTERNS, &[Aid::Chains]]);
pub(super) const WITH_STATIC: Forcing =
    dynamic(100, &[PATTERNS, &[Aid::Chains, Aid::Forcing(&STATIC)]]);
pub(super) const WITH_DYNAMIC: [Forcing; 4] = [
    dynamic(105, &[PATTERNS, &[Aid::Forcing(&DYNAMIC)]]),
    dynamic(105, &[PATTERNS, &[Aid::Forcing(&DYNAMIC_PLUS)]]),
    dynamic(105, &[PATTERNS, &[Aid::Forcing(&WITH_CHAINS)]]),
    dynamic(105, &[PATTERNS, &[Aid::Forcing(&WITH_STATIC)]]),
];

const fn dynamic(floor: u8, aids: &'static [&'static [Aid]]) -> Forcing {
    let forms = &[Form::OnClashes, Form::OffClashes, Form::OnOrOff, Form::Cell, Form::House];
    Forcing { floor, reach: Reach::Net, forms, aids }
}

impl Forcing {
    /// The shortest deduction for each conclusion, without the rules that it rests on.
    pub(super) fn find(
        &self,
        position: &Position,
        matrix: &ExactCover,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction>, Undecided> {
        let extend = |net: &mut Net, budget: &mut Budget| self.extend(net, budget);
        let findings = if self.reach == Reach::Digit {
            let digits = promising_digits(position, budget)?;
            let narrowed = matrix.narrowed(|node| digits.contains(matrix.candidate(node).digit));
            self.scan(&extend).run(&narrowed, budget)?
        } else {
            self.scan(&extend).run(matrix, budget)?
        };
        Ok(findings.into_iter().map(|finding| self.deduction(finding, matrix)).collect())
    }

    /// The deductions that rule out something that no shorter one does, with their rules.
    fn find_inner(
        &self,
        matrix: &ExactCover,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction>, Undecided> {
        let extend = |net: &mut Net, budget: &mut Budget| self.extend(net, budget);
        let scan = self.scan(&extend);
        let mut net = Net::new(matrix, self.reach);
        let mut is_gone = vec![false; matrix.node_count()];
        let mut found = Vec::new();
        for finding in scan.run(matrix, budget)? {
            let mut deduction = self.deduction(finding, matrix);
            deduction.remove.retain(|node| !std::mem::replace(&mut is_gone[node.index()], true));
            if !deduction.remove.is_empty() {
                deduction.rules = scan.rules_behind(&mut net, finding, budget)?;
                found.push(deduction);
            }
        }
        Ok(found)
    }

    fn scan<'a>(
        &self,
        extend: &'a dyn Fn(&mut Net, &mut Budget) -> Result<(), Undecided>,
    ) -> SuppositionScan<'a> {
        let extension = (!self.aids.is_empty()).then_some(extend);
        SuppositionScan { reach: self.reach, forms: self.forms, counts_both_sides: true, extension }
    }

    /// To place a digit is to rule out the rest of its cell.
    fn deduction(
        &self,
        Finding { conclusion, size, .. }: Finding,
        matrix: &ExactCover,
    ) -> Deduction {
        let (node, is_on) = (conclusion.node(), conclusion.is_on());
        let cell = matrix.members(matrix.classic_rules_of(node)[0]).iter().copied();
        let remove: Vec<Node> = cell.filter(|&other| (other == node) != is_on).collect();
        Deduction { remove, tenths: rate_length(self.floor, size), size, rules: Vec::new() }
    }

    /// Adds all that the first useful aid finds, and follows it, until none finds anything.
    fn extend(&self, net: &mut Net, budget: &mut Budget) -> Result<(), Undecided> {
        while net.clash().is_none() {
            budget.spend(200)?;
            let rest = net.matrix().narrowed(|node| net.is_open(node));
            let mut found = Vec::new();
            for aid in self.aids.iter().copied().flatten() {
                if found.is_empty() {
                    found = aid.find(&rest, budget)?;
                }
            }
            if found.is_empty() {
                break;
            }
            found.sort_by_key(|deduction| (deduction.tenths, deduction.size));
            let known = net.facts().len();
            for Deduction { remove, size, rules, .. } in found {
                net.rule_out(&remove, Lemma { rules, known, size, proof: None });
            }
            net.follow(budget)?;
        }
        Ok(())
    }
}

impl Aid {
    fn find(&self, matrix: &ExactCover, budget: &mut Budget) -> Result<Vec<Deduction>, Undecided> {
        budget.spend(matrix.nodes().len() as u64)?;
        match self {
            Self::Intersections => Ok(pairs::intersections(matrix)),
            Self::Pairs(shapes) => Ok(pairs::pairs(matrix, shapes)),
            Self::Chains => chains::find(matrix, Wanted::All, budget),
            Self::Forcing(forcing) => forcing.find_inner(matrix, budget),
        }
    }
}
