//! The sets of houses that a player would add up together.

use crate::grid::{Geometry, House, HouseKind, Size};
use crate::logic::bits::indexes;

/// The most rows, columns or boxes that are added up. A larger grid has far more sets of boxes.
const MOST_HOUSES: usize = 4;
const MOST_BOXES_ABOVE_NINE: usize = 3;

/// Houses that share no cell: lines side by side, boxes that touch, or one diagonal or window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Union {
    first_slot: usize,
    /// The houses, by how far their slots lie after the first.
    mask: u32,
}

impl Union {
    /// Every one of at most so many houses, the smallest first.
    pub(super) fn all(size: Size, geometry: &Geometry, most_houses: usize) -> Vec<Self> {
        let side = size.get();
        let extra = 3 * side..geometry.houses().len();
        let mut all: Vec<Self> = extra.map(|first_slot| Self { first_slot, mask: 1 }).collect();
        let touching = touching_boxes(size, geometry);
        let mut boxes: Vec<u32> = (0..side).map(|index| 1 << index).collect();
        // More than half of the houses say the same as the rest do.
        for count in 1..=most_houses.min(MOST_HOUSES).min(side / 2) {
            if count > 1 {
                boxes = grown(&boxes, &touching);
            }
            if size <= Size::NINE || count <= MOST_BOXES_ABOVE_NINE {
                all.extend(boxes.iter().map(|&mask| Self { first_slot: 2 * side, mask }));
            }
            for kind in [HouseKind::Row, HouseKind::Column] {
                let starts = kind as usize * side..=(kind as usize + 1) * side - count;
                all.extend(starts.map(|first_slot| Self { first_slot, mask: (1 << count) - 1 }));
            }
        }
        all
    }

    pub(super) fn slots(self) -> impl Iterator<Item = usize> + Clone {
        indexes(self.mask).map(move |index| self.first_slot + index)
    }

    pub(super) fn houses(self, geometry: &Geometry) -> impl Iterator<Item = House> + Clone {
        self.slots().map(|slot| geometry.houses()[slot])
    }
}

/// For each box, those with which it shares an edge.
fn touching_boxes(size: Size, geometry: &Geometry) -> Vec<u32> {
    let mut touching = vec![0; size.get()];
    for cell in size.cells() {
        let around = size.neighbours(cell).map(|other| geometry.box_of(other).index());
        touching[geometry.box_of(cell).index()] |= around.fold(0, |all, index| all | 1 << index);
    }
    touching
}

/// Each of the sets with one more box that touches it.
fn grown(sets: &[u32], touching: &[u32]) -> Vec<u32> {
    let with_one_more = |&set: &u32| {
        let around = indexes(set).fold(0, |all, index| all | touching[index]) & !set;
        indexes(around).map(move |index| set | 1 << index)
    };
    let mut larger: Vec<u32> = sets.iter().flat_map(with_one_more).collect();
    larger.sort_unstable();
    larger.dedup();
    larger
}
