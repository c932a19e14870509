//! Sets of 9×9 cells in one word, for the stages that compare thousands of them.

use std::sync::LazyLock;

use crate::grid::{Candidate, Cell, Size};

/// A bit for each cell, in row order.
pub(super) type Cells = u128;

static PEERS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let peers = |cell| set_of(Size::NINE.geometry().peer_cells(cell).iter().copied());
    Size::NINE.cells().map(peers).collect()
});

#[inline]
pub(super) fn only(cell: Cell) -> Cells {
    1 << Size::NINE.index(cell)
}

pub(super) fn set_of(cells: impl Iterator<Item = Cell>) -> Cells {
    cells.fold(0, |set, cell| set | only(cell))
}

/// For each digit, the cells that have it among these candidates.
pub(super) fn holders(candidates: impl Iterator<Item = Candidate>) -> [Cells; Size::NINE.get()] {
    let mut holders = [0; Size::NINE.get()];
    candidates.for_each(|Candidate { cell, digit }| holders[digit.index()] |= only(cell));
    holders
}

#[inline]
pub(super) fn seen_from(cell: Cell) -> Cells {
    PEERS[Size::NINE.index(cell)]
}

#[inline]
pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(Size::NINE.cell(index))
    })
}

/// The cells that see every one of these.
pub(super) fn seen_from_all(cells: &[Cell]) -> impl Iterator<Item = Cell> {
    members(cells.iter().map(|&cell| seen_from(cell)).reduce(|all, one| all & one).unwrap_or(0))
}
