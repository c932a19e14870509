//! Masks over the cells of a house, and the search that subsets and fish share.

use crate::grid::{Cell, House};
use crate::logic::Position;
use crate::logic::bits::indexes;

/// Calls `visit` with each choice of `count` masks that have at most `width` bits between them:
/// first the choice, as a mask over the indexes, then their union. Returns the work done.
///
/// Masks of fewer than two bits are passed over, since they are solved or singles.
pub(crate) fn narrow_unions(
    masks: &[u32],
    count: usize,
    width: usize,
    visit: &mut dyn FnMut(u32, u32),
) -> u64 {
    let fits = |mask: &u32| (2..=width as u32).contains(&mask.count_ones());
    let usable = masks.iter().rev().fold(0, |usable, mask| usable << 1 | u32::from(fits(mask)));
    let mut search = UnionSearch { masks, width: width as u32, visit, tries: masks.len() as u64 };
    search.extend(usable, count as u32, 0, 0);
    search.tries / 3
}

struct UnionSearch<'a> {
    masks: &'a [u32],
    width: u32,
    visit: &'a mut dyn FnMut(u32, u32),
    tries: u64,
}

impl UnionSearch<'_> {
    fn extend(&mut self, mut usable: u32, missing: u32, chosen: u32, union: u32) {
        if missing == 0 {
            return (self.visit)(chosen, union);
        }
        while usable.count_ones() >= missing {
            let index = usable.trailing_zeros();
            usable &= usable - 1;
            self.tries += 1;
            let wider = union | self.masks[index as usize];
            if wider.count_ones() <= self.width {
                self.extend(usable, missing - 1, chosen | 1 << index, wider);
            }
        }
    }
}

/// The cells of a house that a mask stands for.
#[inline]
pub(crate) fn cells_at(
    position: &Position,
    house: House,
    mask: u32,
) -> impl Iterator<Item = Cell> + Clone {
    let cells = position.geometry().house_cells(house);
    indexes(mask).map(|index| cells[index])
}

/// The cells of a house that have a candidate, as a mask.
#[inline]
pub(crate) fn open_cells(position: &Position, house: House) -> u32 {
    position.places_by_digit(house).iter().fold(0, |open, places| open | places)
}
