//! Death Blossom.
//!
//! Each candidate of one cell (the stem) takes its digit from an almost locked set (a petal),
//! which then holds all its other digits. Whatever every petal would rule out is false.

use super::chain::{StrongLink, weak_link};
use super::finds::Finds;
use super::graph::{Basis, Graph, NodeId};
use super::sets;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::search_kind::Links;
use crate::logic::{Branch, Position, Role, Step};
use crate::solve::{Budget, Undecided};

/// The most candidates in a stem.
const MAX_PETALS: usize = 5;

pub(super) fn find(
    position: &Position,
    finds: &mut Finds,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let graph = Graph::new(position, Links::Sets, budget)?;
    let victim_cells = |node| graph.victims(node).map(|v| graph.candidate(v).cell).collect();
    let victims = (0..graph.node_count() as NodeId).map(victim_cells).collect();
    budget.spend(6 * graph.node_count() as u64)?;
    let garden = Garden { graph: &graph, victims };
    for stem in position.size().cells() {
        if (2..=MAX_PETALS).contains(&position.candidates(stem).len()) {
            garden.grow(stem, finds, budget)?;
        }
    }
    Ok(())
}

struct Garden<'a> {
    graph: &'a Graph<'a>,
    /// For each node, the cells from which it takes its digit.
    victims: Vec<CellSet>,
}

/// Petals for the stem's first digits, with their weight and the victims that they all share.
#[derive(Clone)]
struct Bud {
    petals: Vec<StrongLink>,
    weight: usize,
    victims: CellSet,
}

impl Garden<'_> {
    fn grow(&self, stem: Cell, finds: &mut Finds, budget: &mut Budget) -> Result<(), Undecided> {
        let (graph, position) = (self.graph, self.graph.position);
        let stem_digits = position.candidates(stem);
        let mut targets = position.size().digits() - stem_digits;
        let mut doomed: Vec<CellSet> =
            position.size().digits().iter().map(|digit| *position.cells_with(digit)).collect();
        let mut petals_by_digit = Vec::new();
        for digit in stem_digits {
            let petals = self.petals(stem.with(digit), targets);
            budget.spend(30 + 2 * petals.len() as u64)?;
            let mut reached = vec![CellSet::EMPTY; doomed.len()];
            for petal in &petals {
                reached[graph.digit(petal.held).index()] |= self.victims[petal.held as usize];
            }
            for target in targets {
                doomed[target.index()] &= reached[target.index()];
                targets.set(target, !doomed[target.index()].is_empty());
            }
            if targets.is_empty() {
                return Ok(());
            }
            petals_by_digit.push(petals);
        }
        for target in targets {
            let mut buds =
                vec![Bud { petals: Vec::new(), weight: 0, victims: doomed[target.index()] }];
            for petals in &petals_by_digit {
                budget.spend((buds.len() * petals.len()) as u64)?;
                buds = self.add_petal(&buds, petals, target);
            }
            buds.iter().for_each(|bud| self.offer(stem, bud, finds));
        }
        Ok(())
    }

    /// The ways in which the candidate makes a set hold one of the target digits.
    fn petals(&self, candidate: Candidate, targets: DigitSet) -> Vec<StrongLink> {
        let (graph, mut petals) = (self.graph, Vec::new());
        for &denied in graph.weak(graph.node_of(candidate)) {
            for &choice in graph.choices_of(denied) {
                let members = graph.members(&graph.choices[choice as usize]).iter();
                let useful = members.filter(|&&held| targets.contains(graph.digit(held)));
                petals.extend(useful.map(|&held| StrongLink { denied, choice, held }));
            }
        }
        petals
    }

    /// The lightest buds with one more petal, for each set of victims.
    fn add_petal(&self, buds: &[Bud], petals: &[StrongLink], target: Digit) -> Vec<Bud> {
        let mut grown: Vec<Bud> = Vec::new();
        for &petal in petals.iter().filter(|petal| self.graph.digit(petal.held) == target) {
            for bud in buds {
                let victims = bud.victims & self.victims[petal.held as usize];
                let weight = bud.weight + self.graph.choices[petal.choice as usize].weight as usize;
                let is_beaten = |known: &Bud| known.victims == victims && known.weight <= weight;
                if !victims.is_empty() && !grown.iter().any(is_beaten) {
                    grown.retain(|known| known.victims != victims);
                    grown.push(Bud {
                        petals: [&bud.petals[..], &[petal]].concat(),
                        weight,
                        victims,
                    });
                }
            }
        }
        grown
    }

    /// The petals may share more digits than the one for which they were picked.
    fn offer(&self, stem: Cell, bud: &Bud, finds: &mut Finds) {
        let (position, mut remove) = (self.graph.position, Vec::new());
        for digit in position.size().digits() - position.candidates(stem) {
            let victims = bud.petals.iter().try_fold(*position.cells_with(digit), |all, petal| {
                Some(all & self.victims[self.node_in(petal, digit)? as usize])
            });
            remove.extend(victims.into_iter().flatten().map(|cell| cell.with(digit)));
        }
        finds.offer(remove, bud.weight, &|step| self.add_evidence(step, stem, &bud.petals));
    }

    fn node_in(&self, petal: &StrongLink, digit: Digit) -> Option<NodeId> {
        let members = self.graph.members(&self.graph.choices[petal.choice as usize]);
        members.iter().copied().find(|&node| self.graph.digit(node) == digit)
    }

    fn add_evidence(&self, step: &mut Step, stem: Cell, petals: &[StrongLink]) {
        let (graph, position) = (self.graph, self.graph.position);
        let targets: DigitSet = step.remove.iter().map(|gone| gone.digit).collect();
        sets::show(step, position, [stem], Role::Pivot);
        for (number, petal) in (0..).zip(petals) {
            if let Basis::Set(set) = graph.choices[petal.choice as usize].basis {
                sets::show(step, position, set.cells(position), Role::Set(number));
            }
            let supposed = graph.node_of(stem.with(graph.digit(petal.denied)));
            let mut links = vec![weak_link(graph, supposed, petal.denied)];
            let held = targets.iter().filter_map(|digit| self.node_in(petal, digit));
            links.extend(held.map(|held| StrongLink { held, ..*petal }.evidence(graph)));
            step.branches.push(Branch { suppose: graph.claim(supposed, true), links });
        }
    }
}
