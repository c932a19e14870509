//! Death Blossom.
//!
//! Each candidate of one cell (the stem) takes its digit from an almost locked set (a petal),
//! which then holds all its other digits. Whatever every petal would rule out is false.

use super::best_steps::BestSteps;
use super::chain::{StrongLink, weak_link};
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
    best_steps: &mut BestSteps,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let graph = Graph::new(position, Links::Sets, budget)?;
    let victim_cells = |node| graph.victims(node).map(|v| graph.candidate(v).cell).collect();
    let victims = (0..graph.node_count() as NodeId).map(victim_cells).collect();
    budget.spend(6 * graph.node_count() as u64)?;
    let search = BlossomSearch { graph: &graph, victims };
    for stem in position.size().cells() {
        if (2..=MAX_PETALS).contains(&position.candidates(stem).len()) {
            search.try_stem(stem, best_steps, budget)?;
        }
    }
    Ok(())
}

struct BlossomSearch<'a> {
    graph: &'a Graph<'a>,
    /// For each node, the cells from which it takes its digit.
    victims: Vec<CellSet>,
}

/// Petals for the stem's first digits, with their weight and the cells that they all clear.
#[derive(Clone)]
struct PartialBlossom {
    petals: Vec<StrongLink>,
    weight: usize,
    victims: CellSet,
}

impl BlossomSearch<'_> {
    fn try_stem(
        &self,
        stem: Cell,
        best_steps: &mut BestSteps,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let (graph, position) = (self.graph, self.graph.position);
        let stem_digits = position.candidates(stem);
        let mut targets = position.size().digits() - stem_digits;
        let mut removable: Vec<CellSet> =
            position.size().digits().iter().map(|digit| *position.cells_with(digit)).collect();
        let mut petals_by_digit = Vec::new();
        for digit in stem_digits {
            let petals = self.petals(stem.with(digit), targets);
            budget.spend(30 + 2 * petals.len() as u64)?;
            let mut reached = vec![CellSet::EMPTY; removable.len()];
            for petal in &petals {
                reached[graph.digit(petal.held).index()] |= self.victims[petal.held as usize];
            }
            for target in targets {
                removable[target.index()] &= reached[target.index()];
                targets.set(target, !removable[target.index()].is_empty());
            }
            if targets.is_empty() {
                return Ok(());
            }
            petals_by_digit.push(petals);
        }
        for target in targets {
            let mut blossoms = vec![PartialBlossom {
                petals: Vec::new(),
                weight: 0,
                victims: removable[target.index()],
            }];
            for petals in &petals_by_digit {
                budget.spend((blossoms.len() * petals.len()) as u64)?;
                blossoms = self.add_petal(&blossoms, petals, target);
            }
            blossoms.iter().for_each(|blossom| self.offer(stem, blossom, best_steps));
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

    /// The lightest partial blossoms with one more petal, for each set of victims.
    fn add_petal(
        &self,
        blossoms: &[PartialBlossom],
        petals: &[StrongLink],
        target: Digit,
    ) -> Vec<PartialBlossom> {
        let mut extended: Vec<PartialBlossom> = Vec::new();
        for &petal in petals.iter().filter(|petal| self.graph.digit(petal.held) == target) {
            for blossom in blossoms {
                let victims = blossom.victims & self.victims[petal.held as usize];
                let weight =
                    blossom.weight + self.graph.choices[petal.choice as usize].weight as usize;
                let is_beaten =
                    |known: &PartialBlossom| known.victims == victims && known.weight <= weight;
                if !victims.is_empty() && !extended.iter().any(is_beaten) {
                    extended.retain(|known| known.victims != victims);
                    extended.push(PartialBlossom {
                        petals: [&blossom.petals[..], &[petal]].concat(),
                        weight,
                        victims,
                    });
                }
            }
        }
        extended
    }

    /// The petals may share more digits than the one for which they were picked.
    fn offer(&self, stem: Cell, blossom: &PartialBlossom, best_steps: &mut BestSteps) {
        let (position, mut remove) = (self.graph.position, Vec::new());
        for digit in position.size().digits() - position.candidates(stem) {
            let victims =
                blossom.petals.iter().try_fold(*position.cells_with(digit), |all, petal| {
                    Some(all & self.victims[self.node_in(petal, digit)? as usize])
                });
            remove.extend(victims.into_iter().flatten().map(|cell| cell.with(digit)));
        }
        best_steps
            .offer(remove, blossom.weight, &|step| self.add_evidence(step, stem, &blossom.petals));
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
