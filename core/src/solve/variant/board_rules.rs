//! Which cells differ, and what is known of their totals. It is all that a constraint may read.

use super::bits::{Cells, Digits, MAX_CELLS};
use super::hidden_houses::hidden_houses;

pub(super) struct BoardRules {
    pub(super) side: usize,
    /// Rows, columns, boxes or regions, and then any others, hidden ones included.
    pub(super) houses: Vec<Cells>,
    /// The puzzle's own cages that have a total, and other cells that differ and have one.
    pub(super) totals: Vec<(Cells, i32)>,
    /// What the other rules say of totals.
    pub(super) differences: Vec<Difference>,
    pub(super) peer_sets: Box<[Cells; MAX_CELLS]>,
    /// Each cell's peers, one cell after another.
    peers: Vec<u8>,
    peer_starts: Vec<usize>,
}

/// What a rule says of the total of some cells less that of others.
#[derive(Clone, Copy)]
pub(super) struct Difference {
    pub(super) added: Cells,
    pub(super) subtracted: Cells,
    pub(super) least: i32,
    /// One that is not exact is between two cells.
    pub(super) is_exact: bool,
}

impl BoardRules {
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
        let totals = cages.iter().filter_map(|&(cells, total)| Some((cells, total?))).collect();
        Self { side, houses, totals, differences: Vec::new(), peer_sets, peers, peer_starts }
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
}
