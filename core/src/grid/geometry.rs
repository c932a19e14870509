//! The tables that say which cells each house holds, and which cells see each other.

use std::sync::OnceLock;

use super::{Cell, CellSet, House, HouseKind, Rule, RuleKind, Size};

/// The houses and peers of a grid, from [`Size::geometry`] or [`Rules::geometry`](super::Rules::geometry).
///
/// A *group* is any cells that may not repeat a digit: a house, or a cage.
#[derive(Debug)]
pub struct Geometry {
    size: Size,
    cells: Vec<Cell>,
    /// Rows, columns, boxes, other houses, and then the groups that are not whole. A group's place
    /// in this list is its *slot*.
    groups: Vec<House>,
    house_count: usize,
    first_slots: [usize; RuleKind::ALL.len()],
    group_cells: Vec<Vec<Cell>>,
    group_sets: Vec<CellSet>,
    memberships: Vec<Vec<Membership>>,
    peer_cells: Vec<Vec<Cell>>,
    peer_sets: Vec<CellSet>,
}

/// A cell's place in one of its groups.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Membership {
    pub group: House,
    pub slot: u16,
    /// Which of the group's cells it is, from 0.
    pub place: u8,
}

impl Geometry {
    #[inline]
    pub(super) fn of(size: Size) -> &'static Self {
        const SLOTS: usize = Size::MAX_SIDE + 1;
        static BY_SIDE: [OnceLock<Geometry>; SLOTS] = [const { OnceLock::new() }; SLOTS];
        BY_SIDE[size.get()].get_or_init(|| Self::build(size, &[]))
    }

    /// The rules must be checked, and in order.
    pub(super) fn build(size: Size, rules: &[Rule]) -> Self {
        let cells: Vec<Cell> = (0..size.cell_count()).map(|index| size.cell(index)).collect();
        let mut groups: Vec<House> = size.houses().collect();
        let mut group_sets = vec![CellSet::EMPTY; groups.len()];
        for &cell in &cells {
            for house in size.houses_of(cell) {
                group_sets[size.house_index(house)].set(cell, true);
            }
        }
        if rules.first().is_some_and(|rule| rule.kind() == RuleKind::Region) {
            groups.truncate(2 * size.get());
            group_sets.truncate(2 * size.get());
        }
        let mut first_slots = [usize::MAX; RuleKind::ALL.len()];
        for rule in rules {
            let first_slot = &mut first_slots[rule.kind() as usize];
            *first_slot = groups.len().min(*first_slot);
            for set in rule.groups(size) {
                groups.push(House::of_rule(rule.kind(), groups.len() - *first_slot));
                group_sets.push(set);
            }
        }
        let mut memberships = vec![Vec::new(); cells.len()];
        let mut peer_sets = vec![CellSet::EMPTY; cells.len()];
        for (slot, (&group, &set)) in groups.iter().zip(&group_sets).enumerate() {
            for (place, cell) in set.iter().enumerate() {
                let membership = Membership { group, slot: slot as u16, place: place as u8 };
                memberships[size.index(cell)].push(membership);
                peer_sets[size.index(cell)] |= set.without(cell);
            }
        }
        let lists = |sets: &[CellSet]| sets.iter().map(|set| set.iter().collect()).collect();
        Self {
            size,
            cells,
            house_count: groups.iter().filter(|group| group.is_whole()).count(),
            groups,
            first_slots,
            group_cells: lists(&group_sets),
            group_sets,
            memberships,
            peer_cells: lists(&peer_sets),
            peer_sets,
        }
    }

    /// Every cell, in row order.
    #[inline]
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every house: rows, columns, boxes or regions, and then those that rules add.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.groups[..self.house_count]
    }

    /// The houses, and then the cages.
    #[inline]
    pub fn groups(&self) -> &[House] {
        &self.groups
    }

    /// The rows, the columns, or the boxes or regions.
    #[inline]
    pub(crate) fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        &self.groups[kind as usize * self.size.get()..][..self.size.get()]
    }

    /// The houses that lie over the rows, columns and boxes: diagonals and windows.
    #[inline]
    pub fn extra_houses(&self) -> &[House] {
        &self.houses()[3 * self.size.get()..]
    }

    /// Whether the boxes are the size's own rectangles, and not a jigsaw's regions.
    #[inline]
    pub fn has_plain_boxes(&self) -> bool {
        self.groups[2 * self.size.get()].rule().is_none()
    }

    /// Whether the houses are just the rows, the columns and the plain boxes. There may be cages.
    #[inline]
    pub(crate) fn has_classic_houses(&self) -> bool {
        self.has_plain_boxes() && self.extra_houses().is_empty()
    }

    /// The group's place among [`groups`](Self::groups).
    #[inline]
    pub(crate) fn slot(&self, group: House) -> usize {
        match group.rule() {
            None => self.size.house_index(group),
            Some(kind) => self.first_slots[kind as usize] + group.index(),
        }
    }

    /// The cell's row, column and box, and then its other groups.
    #[inline]
    pub(crate) fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.memberships[self.size.index(cell)]
    }

    /// The cell's row, column and box or region, then its other houses, and then its cages.
    #[inline]
    pub fn groups_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.memberships(cell).iter().map(|membership| membership.group)
    }

    /// The same without the cages.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.groups_of(cell).take_while(|group| group.is_whole())
    }

    /// The box or region that holds the cell.
    #[inline]
    pub fn box_of(&self, cell: Cell) -> House {
        self.memberships(cell)[HouseKind::Box as usize].group
    }

    /// The cells of a house or cage, in row order.
    #[inline]
    pub fn house_cells(&self, house: House) -> &[Cell] {
        &self.group_cells[self.slot(house)]
    }

    /// The cells of a house or cage, as a set.
    #[inline]
    pub(crate) fn house_set(&self, house: House) -> &CellSet {
        &self.group_sets[self.slot(house)]
    }

    /// The other cells of the cell's houses and cages, in row order.
    #[inline]
    pub fn peer_cells(&self, cell: Cell) -> &[Cell] {
        &self.peer_cells[self.size.index(cell)]
    }

    /// The other cells of the cell's houses and cages, as a set.
    #[inline]
    pub(crate) fn peer_set(&self, cell: Cell) -> &CellSet {
        &self.peer_sets[self.size.index(cell)]
    }

    /// Whether two different cells share a house or a cage.
    #[inline]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peer_set(cell).contains(other)
    }

    /// The first of the cell's [groups](Self::groups_of) that holds the other cell too.
    pub fn shared_house(&self, cell: Cell, other: Cell) -> Option<House> {
        self.groups_of(cell).find(|&group| self.house_set(group).contains(other))
    }
}
