//! The kinds of constraint, and what both searches ask of one.
//!
//! A constraint keeps no state and changes nothing: it reads candidates and lists those that must
//! go. So a new kind needs only its cells and a `revise`, and clause learning takes the digits that
//! those cells have lost as the cause of each removal.

use super::bits::{Candidates, CellList, Cells, Digits, MAX_CELLS, if_single};
use super::cage::Cage;
use super::model::Model;
use super::sum::Sum;
use crate::grid::{self, Demand, DigitSet, Relation, Rules, Size};

pub(super) enum Constraint {
    /// Every digit occurs in these cells. That none occurs twice is left to the peers.
    House(CellList),
    Cage(Cage),
    Sum(Sum),
    Pair([u8; 2], Relation),
    /// One that has no quicker form here, with its cells.
    Other(Vec<u8>, grid::Constraint),
}

/// The candidates allow no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DeadEnd;

impl Constraint {
    /// The quickest form of what a rule asks.
    pub(super) fn of(asked: &grid::Constraint, size: Size, model: &Model) -> Self {
        let cells: Vec<u8> = asked.cells.iter().map(|&cell| size.index(cell) as u8).collect();
        match &asked.demand {
            Demand::Relation(relation) => Self::Pair([cells[0], cells[1]], *relation),
            Demand::Sum { weights, total } if weights.iter().all(|weight| weight.abs() == 1) => {
                let [added, subtracted]: [Cells; 2] = [1, -1].map(|sign| {
                    cells.iter().zip(weights).filter(|it| *it.1 == sign).map(|it| *it.0).collect()
                });
                let is_cage = subtracted.is_empty()
                    && model.all_differ(added)
                    && size.digits().totals(added.len()).contains(&(*total as usize));
                match is_cage {
                    true => Self::Cage(Cage::new(model, added, *total)),
                    false => Self::Sum(Sum::new(added, subtracted, *total)),
                }
            }
            _ => Self::Other(cells, asked.clone()),
        }
    }

    /// The cells whose candidates it reads.
    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        match self {
            Self::House(cells) => cells,
            Self::Cage(cage) => cage.cells(),
            Self::Sum(sum) => sum.cells(),
            Self::Pair(cells, _) => cells,
            Self::Other(cells, _) => cells,
        }
    }

    /// Lists candidates that cannot be right. It may miss some, but once its cells are solved with
    /// no clash between peers, it must fail unless it holds. No cell may be without candidates.
    #[inline(always)]
    pub(super) fn revise(
        &self,
        model: &Model,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        removals.clear();
        match self {
            Self::House(cells) => hidden_singles(cells, model.all_digits(), candidates, removals),
            Self::Cage(cage) => cage.revise(model, candidates, 0, removals),
            Self::Sum(sum) => sum.revise(model, candidates, removals),
            Self::Pair(cells, relation) => {
                let [first, second] = cells.map(|cell| candidates[usize::from(cell)]);
                let partners = |place, digits: Digits| {
                    relation.partners(place, DigitSet::from_bits(digits.into())).bits() as Digits
                };
                removals.push(cells[0], first & !partners(1, second));
                removals.push(cells[1], second & !partners(0, first));
                Ok(())
            }
            Self::Other(cells, asked) => narrow(cells, asked, candidates, removals),
        }
    }

    /// The cost of revising it, in units of the budget.
    #[inline]
    pub(super) fn work(&self) -> u64 {
        match self {
            Self::House(_) => 2,
            Self::Cage(cage) => cage.work(),
            Self::Sum(_) => 3,
            Self::Pair(..) => 1,
            Self::Other(cells, asked) => match &asked.demand {
                Demand::Fillings(fillings) => 4 + fillings.cost() as u64 / 8,
                _ => 4 + 2 * cells.len() as u64,
            },
        }
    }
}

fn narrow(
    cells: &[u8],
    asked: &grid::Constraint,
    candidates: &Candidates,
    removals: &mut Removals,
) -> Result<(), DeadEnd> {
    let mut room = [DigitSet::EMPTY; Rules::MAX_LINE];
    let options = &mut room[..cells.len()];
    for (options, &cell) in options.iter_mut().zip(cells) {
        *options = DigitSet::from_bits(candidates[usize::from(cell)].into());
    }
    if !asked.narrow(options) {
        return Err(DeadEnd);
    }
    for (options, &cell) in options.iter().zip(cells) {
        removals.push(cell, candidates[usize::from(cell)] & !(options.bits() as Digits));
    }
    Ok(())
}

#[inline(always)]
fn hidden_singles(
    house: &[u8],
    all_digits: Digits,
    candidates: &Candidates,
    removals: &mut Removals,
) -> Result<(), DeadEnd> {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in house {
        let digits = candidates[usize::from(cell)];
        twice |= once & digits;
        once |= digits;
        placed |= if_single(digits);
    }
    if once != all_digits {
        return Err(DeadEnd);
    }
    let hidden = once & !twice & !placed;
    if hidden != 0 {
        for &cell in house {
            let digits = candidates[usize::from(cell)];
            // A cell that two digits need loses both.
            removals.push(
                cell,
                if digits & hidden == 0 { 0 } else { digits & !if_single(digits & hidden) },
            );
        }
    }
    Ok(())
}

/// Cells, each with digits that it has and must lose. A cell may be listed more than once.
pub(super) struct Removals {
    list: [(u8, Digits); MAX_CELLS],
    len: u8,
}

impl Removals {
    pub(super) fn new() -> Self {
        Self { list: [(0, 0); MAX_CELLS], len: 0 }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Lists the cell unless `digits` is empty. That is hard to predict, so there is no branch.
    /// A full list takes no more, so a constraint lists its own cells before any others.
    #[inline(always)]
    pub(super) fn push(&mut self, cell: u8, digits: Digits) {
        self.list[usize::from(self.len)] = (cell, digits);
        self.len = self.len.saturating_add(u8::from(digits != 0));
    }

    #[inline(always)]
    pub(super) fn list(&self) -> &[(u8, Digits)] {
        &self.list[..usize::from(self.len)]
    }
}
