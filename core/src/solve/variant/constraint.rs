//! The kinds of constraint, and what both searches ask of one.
//!
//! A constraint keeps no state and changes nothing: it reads candidates and lists those that must
//! go. So a new kind needs only its cells and a `revise`, and clause learning takes the digits that
//! those cells have lost as the cause of each removal.

use super::balance::Balance;
use super::bits::{Candidates, CellList, Digits, if_single};
use super::board_rules::BoardRules;
use super::cage::Cage;
use super::cases::Cases;
use super::grouped_sum::GroupedSum;
use super::partners::Partners;
use super::removals::{DeadEnd, Removals};
use super::sum::Sum;

pub(super) enum Constraint {
    /// Every digit occurs in these cells. That none occurs twice is left to the peers.
    House(CellList),
    Cage(Cage),
    Sum(Sum),
    GroupedSum(GroupedSum),
    Partners(Partners),
    Cases(Cases),
    Balance(Balance),
}

impl Constraint {
    /// The cells whose candidates it reads.
    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        match self {
            Self::House(cells) => cells,
            Self::Cage(cage) => cage.cells(),
            Self::Sum(sum) => sum.cells(),
            Self::GroupedSum(sum) => sum.cells(),
            Self::Partners(partners) => partners.cells(),
            Self::Cases(cases) => cases.cells(),
            Self::Balance(balance) => balance.cells(),
        }
    }

    /// Lists candidates that cannot be right. It may miss some, but once its cells are solved with
    /// no clash between peers, it must fail unless it holds. No cell may be without candidates.
    #[inline(always)]
    pub(super) fn revise(
        &self,
        rules: &BoardRules,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        removals.clear();
        match self {
            Self::House(cells) => hidden_singles(cells, rules.all_digits(), candidates, removals),
            Self::Cage(cage) => cage.revise(rules, candidates, 0, removals),
            Self::Sum(sum) => sum.revise(rules, candidates, removals),
            Self::GroupedSum(sum) => sum.revise(candidates, removals),
            Self::Partners(partners) => {
                partners.revise(candidates, removals);
                Ok(())
            }
            Self::Cases(cases) => cases.revise(rules, candidates, removals),
            Self::Balance(balance) => balance.revise(candidates, removals),
        }
    }

    /// The cost of revising it, in units of the budget.
    #[inline]
    pub(super) fn work(&self) -> u64 {
        match self {
            Self::House(_) => 2,
            Self::Cage(cage) => cage.work(),
            Self::Sum(_) => 3,
            Self::GroupedSum(sum) => sum.work(),
            Self::Partners(partners) => partners.work(),
            Self::Cases(cases) => cases.work(),
            Self::Balance(balance) => balance.work(),
        }
    }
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
