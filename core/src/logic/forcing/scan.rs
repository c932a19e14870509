//! Supposes every candidate in turn, and finds what clashes and what all cases agree on.

use std::ops::Range;

use super::exact_cover::{ExactCover, Node, Rule, Statement};
use super::net::{Net, Reach};
use super::proof::{Cause, Proof};
use crate::solve::{Budget, Undecided};

/// Adds further facts to a net that has run out of plain consequences.
pub(crate) type Extension<'a> = &'a dyn Fn(&mut Net, &mut Budget) -> Result<(), Undecided>;

/// One way to search for forcing chains or nets.
#[derive(Clone, Copy)]
pub(crate) struct SuppositionScan<'a> {
    pub reach: Reach,
    pub forms: &'a [Form],
    /// Whether a fact on the way to both sides of a clash counts twice.
    pub counts_both_sides: bool,
    pub extension: Option<Extension<'a>>,
}

/// The shape of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A candidate cannot be on.
    OnClashes,
    /// A candidate cannot be off.
    OffClashes,
    /// The same follows whether a candidate is on or off.
    OnOrOff,
    /// The same follows from each candidate of a cell.
    Cell,
    /// The same follows from each place for a digit in a house.
    House,
    /// As `House`, but only where the first of the places has more than two candidates.
    HouseFromCrowdedCell,
}

/// A conclusion, and where its argument starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub conclusion: Statement,
    pub(super) basis: Basis,
    /// How many facts it takes, summed over its cases.
    pub size: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Basis {
    /// The conclusion's opposite clashes.
    Clash,
    OnOrOff(Node),
    Cases(Rule),
}

impl SuppositionScan<'_> {
    /// The smallest argument for each conclusion that has one, smallest first.
    pub(crate) fn run(
        &self,
        matrix: &ExactCover,
        budget: &mut Budget,
    ) -> Result<Vec<Finding>, Undecided> {
        self.run_in(&mut Net::new(matrix, self.reach), budget)
    }

    /// The same in a net that is there already. It must have this scan's reach.
    pub(super) fn run_in(
        &self,
        net: &mut Net,
        budget: &mut Budget,
    ) -> Result<Vec<Finding>, Undecided> {
        let matrix = net.matrix();
        let has = |form| self.forms.contains(&form);
        let has_cases = has(Form::Cell) || has(Form::House) || has(Form::HouseFromCrowdedCell);
        let is_crowded = |node| matrix.members(matrix.rules_of(node)[0]).len() > 2;
        let mut table = ConsequenceTable::new(matrix);
        for &node in matrix.nodes() {
            let with_off = has(Form::OffClashes) || has(Form::OnOrOff);
            for supposed in [node.on()].into_iter().chain(with_off.then_some(node.off())) {
                self.suppose(net, supposed, budget)?;
                if has(if supposed.is_on() { Form::OnClashes } else { Form::OffClashes })
                    && let Some(size) = self.clash_size(net)
                {
                    table.offer(Finding { conclusion: !supposed, basis: Basis::Clash, size });
                }
                if has(Form::OnOrOff) || has_cases && supposed.is_on() {
                    table.record(supposed, net, budget)?;
                }
            }
            // With two candidates in the cell, this would repeat the cell's own cases.
            if has(Form::OnOrOff) && is_crowded(node) {
                table.compare(Basis::OnOrOff(node), &[node.on(), node.off()], budget)?;
            }
        }
        let mut cases = Vec::new();
        for rule in matrix.rules() {
            let is_wanted = match *matrix.members(rule) {
                [] | [_] => false,
                _ if matrix.is_cell(rule) => has(Form::Cell),
                [first, ..] => {
                    has(Form::House) || has(Form::HouseFromCrowdedCell) && is_crowded(first)
                }
            };
            if is_wanted {
                cases.clear();
                cases.extend(matrix.members(rule).iter().map(|node| node.on()));
                table.compare(Basis::Cases(rule), &cases, budget)?;
            }
        }
        let mut findings: Vec<Finding> = table.best.into_iter().flatten().collect();
        findings.sort_by_key(|finding| finding.size);
        Ok(findings)
    }

    /// The rules whose few candidates a finding rests on.
    pub(crate) fn rules_behind(
        &self,
        net: &mut Net,
        finding: Finding,
        budget: &mut Budget,
    ) -> Result<Vec<Rule>, Undecided> {
        let proofs = self.prove(net, finding, budget)?;
        let mut rules: Vec<Rule> = proofs.into_iter().flat_map(|proof| proof.rules).collect();
        if let Basis::Cases(rule) = finding.basis {
            rules.push(rule);
        }
        Ok(rules)
    }

    /// The proof of each case of a finding. The net must have this scan's reach.
    pub(super) fn prove(
        &self,
        net: &mut Net,
        finding: Finding,
        budget: &mut Budget,
    ) -> Result<Vec<Proof>, Undecided> {
        let cases = match finding.basis {
            Basis::Clash => {
                self.suppose(net, !finding.conclusion, budget)?;
                return Ok(net.refutation(0).into_iter().collect());
            }
            Basis::OnOrOff(node) => vec![node.on(), node.off()],
            Basis::Cases(rule) => net.matrix().members(rule).iter().map(|node| node.on()).collect(),
        };
        let prove = |case| {
            self.suppose(net, case, budget)?;
            Ok(net.proof(&[finding.conclusion], 0))
        };
        cases.into_iter().map(prove).collect()
    }

    fn suppose(
        &self,
        net: &mut Net,
        statement: Statement,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        net.take_back(0);
        net.suppose(statement, budget)?;
        self.extension.map_or(Ok(()), |extend| extend(net, budget))
    }

    fn clash_size(&self, net: &mut Net) -> Option<u32> {
        let sides = net.sides_of_clash()?;
        let both = net.support(&sides, 0);
        let facts = if self.counts_both_sides {
            sides.iter().map(|&side| net.support(&[side], 0).facts).sum()
        } else {
            both.facts
        };
        Some(facts + both.nested)
    }
}

/// What follows from each supposition, and the best finding for each conclusion.
struct ConsequenceTable {
    /// Statements with the sizes of their proofs, in one run for each supposition.
    consequences: Vec<(Statement, u32)>,
    runs: Vec<Range<usize>>,
    /// For each statement, the last case that gave it and its size over the cases until then.
    agreement: Vec<(u32, u32)>,
    case_number: u32,
    best: Vec<Option<Finding>>,
}

impl ConsequenceTable {
    fn new(matrix: &ExactCover) -> Self {
        let statements = 2 * matrix.node_count();
        Self {
            consequences: Vec::new(),
            runs: vec![0..0; statements],
            agreement: vec![(0, 0); statements],
            case_number: 0,
            best: vec![None; statements],
        }
    }

    fn offer(&mut self, finding: Finding) {
        let best = &mut self.best[finding.conclusion.index()];
        if best.is_none_or(|best| finding.size < best.size) {
            *best = Some(finding);
        }
    }

    fn record(
        &mut self,
        supposed: Statement,
        net: &mut Net,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let (start, matrix) = (self.consequences.len(), net.matrix());
        let count = net.facts().len() - usize::from(net.clash().is_some());
        let mut work = count as u64 / 2;
        for place in 0..count {
            let fact = net.facts()[place];
            let only_parent = match fact.cause {
                Cause::Rival(rival, _) => Some(rival.on()),
                Cause::Alone(premise, _) => Some(premise),
                Cause::Last(rule) => match *matrix.members(rule) {
                    [a, b] => Some(if a.on() == fact.statement { b.off() } else { a.off() }),
                    _ => None,
                },
                Cause::Supposed | Cause::Lemma(_) | Cause::Sum(..) | Cause::BrokenSum(..) => None,
            };
            let size = match only_parent.and_then(|parent| net.place_of(parent)) {
                Some(parent) => self.consequences[start + parent].1 + 1,
                None => {
                    let support = net.support(&[fact.statement], 0);
                    work += u64::from(support.facts);
                    support.facts + support.nested
                }
            };
            self.consequences.push((fact.statement, size));
        }
        self.runs[supposed.index()] = start..self.consequences.len();
        budget.spend(work)
    }

    /// Offers whatever follows in every one of the cases.
    fn compare(
        &mut self,
        basis: Basis,
        cases: &[Statement],
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        for (index, case) in cases.iter().enumerate() {
            let run = self.runs[case.index()].clone();
            budget.spend(1 + run.len() as u64 / 4)?;
            self.case_number += 1;
            let mut any_agree = false;
            for place in run {
                let (conclusion, own_size) = self.consequences[place];
                let (last_case, size) = &mut self.agreement[conclusion.index()];
                if index == 0 || *last_case + 1 == self.case_number {
                    let total = own_size + if index == 0 { 0 } else { *size };
                    (*last_case, *size, any_agree) = (self.case_number, total, true);
                    if index + 1 == cases.len() {
                        self.offer(Finding { conclusion, basis, size: total });
                    }
                }
            }
            if !any_agree {
                break;
            }
        }
        Ok(())
    }
}
