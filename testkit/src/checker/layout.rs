//! A puzzle's houses and cages under the names that steps give them, and which cells see each other.

use std::collections::BTreeMap;

use super::step::{Cell, House, HouseKind, HouseRule};
use crate::plain;
use crate::rules::{Cage, Condition, Rules, falling_diagonal, rising_diagonal};

#[derive(Debug)]
pub(super) struct Layout {
    pub side: usize,
    /// The cells of each house and cage, in row order.
    houses: BTreeMap<House, Vec<Cell>>,
    /// The cages, in the order of their numbers.
    cages: Vec<Cage>,
    sees: Vec<Vec<bool>>,
    pub conditions: Vec<Condition>,
}

impl Layout {
    pub(super) fn new(rules: &Rules) -> Self {
        let side = rules.side;
        let mut cages: Vec<Cage> = rules.cages.clone();
        cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
        cages.sort();

        let mut houses: BTreeMap<House, Vec<Cell>> = BTreeMap::new();
        let mut add = |kind: HouseKind, rule: Option<HouseRule>, lists: &[Vec<usize>]| {
            for (number, indexes) in (1..).zip(lists) {
                let cell = |index: &usize| Cell { row: index / side + 1, col: index % side + 1 };
                houses.insert(House { kind, number, rule }, indexes.iter().map(cell).collect());
            }
        };
        let classic: Vec<Vec<usize>> = plain::houses(side);
        add(HouseKind::Row, None, &classic[..side]);
        add(HouseKind::Column, None, &classic[side..2 * side]);
        match &rules.regions {
            Some(regions) => add(HouseKind::Box, Some(HouseRule::Region), &in_row_order(regions)),
            None => add(HouseKind::Box, None, &classic[2 * side..]),
        }
        let mut windows: Vec<Vec<usize>> = in_row_order(&rules.extra_houses);
        for (rule, diagonal) in [
            (HouseRule::FallingDiagonal, falling_diagonal(side)),
            (HouseRule::RisingDiagonal, rising_diagonal(side)),
        ] {
            if windows.contains(&diagonal) {
                windows.retain(|cells| *cells != diagonal);
                add(HouseKind::Box, Some(rule), &[diagonal]);
            }
        }
        add(HouseKind::Box, Some(HouseRule::Windoku), &windows);
        let mut extra_regions: Vec<Vec<usize>> = in_row_order(&rules.extra_regions);
        extra_regions.retain(|cells| cells.len() == side);
        add(HouseKind::Box, Some(HouseRule::ExtraRegion), &extra_regions);
        add(HouseKind::Box, Some(HouseRule::Disjoint), &rules.disjoint_groups());
        let cage_cells: Vec<Vec<usize>> = cages.iter().map(|cage| cage.cells.clone()).collect();
        add(HouseKind::Box, Some(HouseRule::Cage), &cage_cells);
        let mut short_regions: Vec<Vec<usize>> = in_row_order(&rules.extra_regions);
        short_regions.retain(|cells| cells.len() < side);
        add(HouseKind::Box, Some(HouseRule::ShortRegion), &short_regions);
        let conditions: Vec<Condition> = rules.conditions();
        for (rule, name) in [
            (HouseRule::AntiKnight, "anti-knight"),
            (HouseRule::AntiKing, "anti-king"),
            (HouseRule::Thermo, "thermo"),
            (HouseRule::Renban, "renban"),
        ] {
            let named = conditions.iter().filter(|condition| condition.name == name);
            let mut groups: Vec<Vec<usize>> = named.map(|it| it.cells.clone()).collect();
            // A king's move along a row or a column needs no group of its own.
            groups.retain(|cells| {
                rule != HouseRule::AntiKing || ![1, side].contains(&cells[0].abs_diff(cells[1]))
            });
            groups.sort();
            add(HouseKind::Box, Some(rule), &groups);
        }
        Self { side, houses, cages, sees: rules.peer_table(), conditions }
    }

    /// The cells of a house or cage.
    pub(super) fn cells_of(&self, house: House) -> Result<&[Cell], String> {
        self.houses.get(&house).map(Vec::as_slice).ok_or_else(|| format!("there is no {house:?}"))
    }

    /// The cells of a house that must hold every digit. A cage only forbids a repeat.
    pub(super) fn cells_of_whole(&self, house: House) -> Result<&[Cell], String> {
        let cells: &[Cell] = self.cells_of(house)?;
        match self.is_whole(house, cells) {
            true => Ok(cells),
            false => Err(format!("{house:?} need not hold every digit")),
        }
    }

    /// Each house that must hold every digit, with its cells.
    pub(super) fn whole_houses(&self) -> impl Iterator<Item = (House, &[Cell])> {
        let all = self.houses.iter().map(|(&house, cells)| (house, cells.as_slice()));
        all.filter(|&(house, cells)| self.is_whole(house, cells))
    }

    /// Whether a cage has just these cells, and this total or none.
    pub(super) fn has_cage(&self, cells: &[Cell], total: Option<i64>) -> bool {
        let mut indexes: Vec<usize> = cells.iter().map(|&cell| self.index(cell)).collect();
        indexes.sort_unstable();
        let total_of = |cage: &Cage| cage.total.map(|total| total as i64);
        self.cages.iter().any(|cage| cage.cells == indexes && total_of(cage) == total)
    }

    /// For each cell in row order, whether it is a peer of this one.
    pub(super) fn seen_by(&self, cell: Cell) -> &[bool] {
        &self.sees[self.index(cell)]
    }

    /// Whether two cells are different, and may not hold the same digit.
    pub(super) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.seen_by(one)[self.index(other)]
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        (1..=self.side).contains(&cell.row) && (1..=self.side).contains(&cell.col)
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        (cell.row - 1) * self.side + cell.col - 1
    }

    fn is_whole(&self, house: House, cells: &[Cell]) -> bool {
        house.rule < Some(HouseRule::Cage) && cells.len() == self.side
    }
}

/// Sorts the cells of each list, and the lists by their first cells.
fn in_row_order(lists: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut lists: Vec<Vec<usize>> = lists.to_vec();
    lists.iter_mut().for_each(|cells| cells.sort_unstable());
    lists.sort();
    lists
}
