//! A puzzle's rules as the searches need them: houses, peers and constraints.

use super::agenda::Agenda;
use super::balance::Difference;
use super::bits::{CellList, Cells, Digits, MAX_CELLS};
use super::cage::Cage;
use super::constraint::Constraint;
use super::hidden_houses::hidden_houses;

pub(super) struct Model {
    pub(super) side: usize,
    /// Rows, columns, boxes or regions, and then any others, hidden ones included.
    pub(super) houses: Vec<Cells>,
    /// The puzzle's own cages that have a total, and other cells that differ and have one.
    pub(super) totals: Vec<(Cells, i32)>,
    /// What the other rules say of totals.
    pub(super) differences: Vec<Difference>,
    /// The constraints, by the word of an [`Agenda`] that stands for them.
    pub(super) constraints: [Vec<Constraint>; Agenda::WORDS],
    /// For each cell, the constraints to revise when it loses a digit.
    pub(super) watchers: Box<[Agenda; MAX_CELLS]>,
    pub(super) peer_sets: Box<[Cells; MAX_CELLS]>,
    /// Each cell's peers, one cell after another.
    peers: Vec<u8>,
    peer_starts: Vec<usize>,
}

impl Model {
    /// `houses` begins with the rows, the columns, and the boxes or regions.
    pub(super) fn new(side: usize, mut houses: Vec<Cells>, cages: &[(Cells, Option<i32>)]) -> Self {
        houses.extend(hidden_houses(side, &houses));
        let mut peer_sets = Box::new([Cells::NONE; MAX_CELLS]);
        for group in houses.iter().copied().chain(cages.iter().map(|cage| cage.0)) {
            for cell in group.iter().map(usize::from) {
                peer_sets[cell] = peer_sets[cell] | group;
            }
        }
        let (mut peers, mut peer_starts) = (Vec::with_capacity(3 * side * side * side), vec![0]);
        for (cell, set) in peer_sets[..side * side].iter_mut().enumerate() {
            set.set(cell as u8, false);
            peers.extend(set.iter());
            peer_starts.push(peers.len());
        }
        let mut model = Self {
            side,
            houses,
            totals: cages.iter().filter_map(|&(cells, total)| Some((cells, total?))).collect(),
            differences: Vec::new(),
            constraints: Default::default(),
            watchers: Box::new([Agenda::EMPTY; MAX_CELLS]),
            peer_sets,
            peers,
            peer_starts,
        };
        for index in 0..model.houses.len() {
            model.add(Constraint::House(CellList::of(model.houses[index])));
        }
        for (cells, total) in model.totals.clone() {
            model.add(Constraint::Cage(Cage::new(&model, cells, total)));
        }
        model
    }

    pub(super) fn add(&mut self, constraint: Constraint) {
        let word = match constraint {
            Constraint::Cage(_) | Constraint::Partners(_)
                if self.constraints[Agenda::CAGES].len() < 64 =>
            {
                Agenda::CAGES
            }
            Constraint::Cage(_) | Constraint::Partners(_) => Agenda::MORE_CAGES,
            Constraint::House(_) => Agenda::HOUSES,
            _ => Agenda::OTHERS,
        };
        for &cell in constraint.cells() {
            self.watchers[usize::from(cell)].insert(word, self.constraints[word].len());
        }
        self.constraints[word].push(constraint);
    }

    #[inline]
    pub(super) fn cell_count(&self) -> usize {
        self.side * self.side
    }

    #[inline]
    pub(super) fn all_digits(&self) -> Digits {
        Digits::MAX >> (Digits::BITS as usize - self.side)
    }

    #[inline]
    pub(super) fn peers(&self, cell: u8) -> &[u8] {
        let cell = usize::from(cell);
        &self.peers[self.peer_starts[cell]..self.peer_starts[cell + 1]]
    }

    /// Whether each of the cells sees all the others.
    pub(super) fn all_differ(&self, cells: Cells) -> bool {
        cells.iter().all(|cell| {
            let mut unseen = cells - self.peer_sets[usize::from(cell)];
            unseen.set(cell, false);
            unseen.is_empty()
        })
    }

    /// Whether the rules only say which cells differ, so that renaming the digits of a solution
    /// gives another.
    pub(super) fn ignores_values(&self) -> bool {
        self.constraints.iter().flatten().all(|each| matches!(each, Constraint::House(_)))
    }
}
