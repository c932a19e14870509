//! A fish, as both searches report it.

use crate::grid::{CellSet, Digit, House};
use crate::logic::Position;
use crate::logic::search_kind::FishShape;

/// Each base needs the digit once, and no two bases share a place that is not a fin. So unless a
/// fin is true, the bases use up the digit in all the covers. A cell that loses the digit that way,
/// and also sees every fin, loses it in either case.
#[derive(Clone, Debug)]
pub(crate) struct Fish {
    pub shape: FishShape,
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    pub fins: CellSet,
    /// The cells that lose the digit.
    pub cleared: CellSet,
}

/// The cells of these houses that have the digit as a candidate.
pub(super) fn places_in(position: &Position, digit: Digit, houses: &[House]) -> CellSet {
    let cells = houses.iter().map(|&house| *position.geometry().house_set(house));
    cells.fold(CellSet::EMPTY, |all, cells| all | cells) & *position.cells_with(digit)
}
