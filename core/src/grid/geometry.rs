//! Houses, and the tables that say which cells they hold.

use std::fmt;
use std::sync::OnceLock;

use nonet_messages::{Message, t};
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Size};
use crate::messages;

/// The houses and peers of one size of grid, from [`Size::geometry`].
#[derive(Debug)]
pub struct Geometry {
    size: Size,
    cells: Vec<Cell>,
    house_cells: Vec<Vec<Cell>>,
    house_sets: Vec<CellSet>,
    peer_cells: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
}

impl Geometry {
    #[inline]
    pub(super) fn of(size: Size) -> &'static Self {
        const SLOTS: usize = Size::MAX_SIDE + 1;
        static BY_SIDE: [OnceLock<Geometry>; SLOTS] = [const { OnceLock::new() }; SLOTS];
        BY_SIDE[size.get()].get_or_init(|| Self::build(size))
    }

    fn build(size: Size) -> Self {
        let cells: Vec<Cell> = (0..size.cell_count()).map(|index| size.cell(index)).collect();
        let mut house_sets = vec![CellSet::EMPTY; 3 * size.get()];
        for &cell in &cells {
            for house in size.houses_of(cell) {
                house_sets[size.house_index(house)].set(cell, true);
            }
        }
        let peers_of = |&cell: &Cell| {
            let [row, col, block] = size.houses_of(cell).map(|h| house_sets[size.house_index(h)]);
            (row | col | block).without(cell)
        };
        let peer_sets: Vec<CellSet> = cells.iter().map(peers_of).collect();
        let lists = |sets: &[CellSet]| sets.iter().map(|set| set.iter().collect()).collect();
        let (house_cells, peer_cells) = (lists(&house_sets), lists(&peer_sets));
        Self { size, cells, house_cells, house_sets, peer_cells, peer_sets }
    }

    /// Every cell, in row order.
    #[inline]
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells of a house, in row order.
    #[inline]
    pub fn house_cells(&self, house: House) -> &[Cell] {
        &self.house_cells[self.size.house_index(house)]
    }

    /// The cells of a house, as a set.
    #[inline]
    pub(crate) fn house_set(&self, house: House) -> &CellSet {
        &self.house_sets[self.size.house_index(house)]
    }

    /// The other cells of the cell's row, column and box, in row order.
    #[inline]
    pub fn peer_cells(&self, cell: Cell) -> &[Cell] {
        &self.peer_cells[self.size.index(cell)]
    }

    /// The other cells of the cell's row, column and box, as a set.
    #[inline]
    pub(crate) fn peer_set(&self, cell: Cell) -> &CellSet {
        &self.peer_sets[self.size.index(cell)]
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peer_set(cell).contains(other)
    }

    /// The row, column or box that holds both cells, tried in that order.
    pub fn shared_house(&self, cell: Cell, other: Cell) -> Option<House> {
        self.size.houses_of(cell).into_iter().find(|&house| self.house_set(house).contains(other))
    }
}

/// Row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HouseKind {
    /// Across.
    Row,
    /// Down.
    Column,
    /// A block, counted in reading order.
    Box,
}

impl HouseKind {
    /// The three kinds.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// The kind's name in a sentence.
    pub const fn name(self) -> &'static str {
        self.name_message().english()
    }

    pub(crate) const fn name_message(self) -> Message {
        match self {
            Self::Row => messages::grid_kind_row,
            Self::Column => messages::grid_kind_column,
            Self::Box => messages::grid_kind_box,
        }
    }
}

/// Cells that must hold every digit once: `{"kind":"row","number":1}` in JSON.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "HouseJson", into = "HouseJson")]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The house at this place, from 0, among those of its kind.
    #[inline]
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        debug_assert!(index < Size::MAX_SIDE);
        Self { kind, index: index as u8 }
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// In words: `row 1`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.index + 1;
        f.write_str(&match self.kind {
            HouseKind::Row => t!(grid_row, number),
            HouseKind::Column => t!(grid_column, number),
            HouseKind::Box => t!(grid_box, number),
        })
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Serialize, Deserialize)]
struct HouseJson {
    kind: HouseKind,
    number: usize,
}

impl TryFrom<HouseJson> for House {
    type Error = String;

    fn try_from(HouseJson { kind, number }: HouseJson) -> Result<Self, String> {
        if (1..=Size::MAX_SIDE).contains(&number) {
            Ok(Self::new(kind, number - 1))
        } else {
            Err(format!("no grid has a {} {number}", kind.name()))
        }
    }
}

impl From<House> for HouseJson {
    fn from(house: House) -> Self {
        Self { kind: house.kind, number: house.index() + 1 }
    }
}
