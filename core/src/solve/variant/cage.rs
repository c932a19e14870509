//! Cells that all see each other and hold one of some sets of digits: usually those with a total.

use std::borrow::Cow;
use std::hint::{black_box, select_unpredictable};

use super::bits::{Candidates, CellList, Cells, Digits, MAX_SIDE, if_single};
use super::board_rules::BoardRules;
use super::combinations::{Lanes, combinations};
use super::removals::{DeadEnd, Removals};

pub(super) struct Cage {
    cells: CellList,
    combinations: Cow<'static, [Lanes]>,
    /// The rest of each house that shares two cells or more with the cage.
    house_rests: Vec<CellList>,
}

impl Cage {
    pub(super) fn new(rules: &BoardRules, cells: Cells, total: i32) -> Self {
        Self::with(rules, cells, combinations(rules.side, cells.len(), total).into())
    }

    /// Each set has as many digits as there are cells.
    pub(super) fn of_sets(rules: &BoardRules, cells: Cells, sets: &[Digits]) -> Self {
        Self::with(rules, cells, sets.chunks(8).map(Lanes::of).collect())
    }

    fn with(rules: &BoardRules, cells: Cells, combinations: Cow<'static, [Lanes]>) -> Self {
        let overlaps = |house: &&Cells| (**house & cells).iter().nth(1).is_some();
        let houses = rules.houses.iter().filter(overlaps);
        Self {
            cells: CellList::of(cells),
            combinations,
            house_rests: houses.map(|&house| CellList::of(house - cells)).collect(),
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        4 + (self.cells.len() * self.combinations.len() / 2) as u64
    }

    /// The digits that some house can put nowhere but in the cage.
    #[inline]
    pub(super) fn confined_digits(&self, rules: &BoardRules, candidates: &Candidates) -> Digits {
        let mut free = rules.all_digits();
        for rest in &self.house_rests {
            free &= rest.iter().fold(0, |all, &cell| all | candidates[usize::from(cell)]);
        }
        rules.all_digits() & !free
    }

    /// Keeps the candidates of the combinations that fit the cells and hold the `required` digits.
    pub(super) fn revise(
        &self,
        rules: &BoardRules,
        candidates: &Candidates,
        required: Digits,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        // For the usual lengths, the loops are unrolled and the lanes stay in registers.
        match self.cells.len() {
            2 => self.revise_up_to::<2>(&self.cells[..2], rules, candidates, required, removals),
            3 => self.revise_up_to::<3>(&self.cells[..3], rules, candidates, required, removals),
            4 => self.revise_up_to::<4>(&self.cells[..4], rules, candidates, required, removals),
            5 => self.revise_up_to::<5>(&self.cells[..5], rules, candidates, required, removals),
            _ => self.revise_up_to::<MAX_SIDE>(&self.cells, rules, candidates, required, removals),
        }
    }

    #[inline(always)]
    fn revise_up_to<const MOST: usize>(
        &self,
        cells: &[u8],
        rules: &BoardRules,
        candidates: &Candidates,
        required: Digits,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        let len = cells.len();
        let [mut before, mut usable, mut scratch] = [[Lanes::EMPTY; MOST]; 3];
        let (before, usable, options) =
            (&mut before[..len], &mut usable[..len], &mut scratch[..len]);
        for (before, &cell) in before.iter_mut().zip(cells) {
            *before = Lanes::splat(candidates[usize::from(cell)]);
        }
        let mut avoidable = Lanes::EMPTY;
        for &combination in self.combinations.iter() {
            let faults =
                fit(combination, before, options) | Lanes::splat(required).without(combination);
            for (usable, options) in usable.iter_mut().zip(&*options) {
                *usable = *usable | options.unless(faults);
            }
            // Unless these stay in memory, the compiler vectorises across cells, not lanes.
            black_box(usable.as_mut_ptr());
            avoidable = avoidable | Lanes::splat(Digits::MAX).without(combination).unless(faults);
        }
        let (mut after, mut placed) = ([0; MOST], 0);
        for ((after, usable), &cell) in after.iter_mut().zip(&*usable).zip(cells) {
            *after = usable.union();
            placed |= if_single(*after);
            removals.push(cell, candidates[usize::from(cell)] & !*after);
        }
        if after[0] == 0 {
            return Err(DeadEnd);
        }
        let needed = !avoidable.union() & !placed & rules.all_digits();
        clear_needed_digits(needed, cells, &after, rules, candidates, removals);
        Ok(())
    }
}

/// A digit that some cells need leaves the cells that see all its places. `after` holds their digits.
#[inline(always)]
pub(super) fn clear_needed_digits(
    mut needed: Digits,
    cells: &[u8],
    after: &[Digits],
    rules: &BoardRules,
    candidates: &Candidates,
    removals: &mut Removals,
) {
    while needed != 0 {
        // Digits with the same places as the lowest are dealt with together.
        let lowest = needed & needed.wrapping_neg();
        let (mut alike, mut seeing) = (needed, Cells::EVERY);
        for (&after, &cell) in after.iter().zip(cells) {
            let is_place = after & lowest != 0;
            alike &= select_unpredictable(is_place, after, !after);
            let peers = &rules.peer_sets[usize::from(cell)];
            seeing = seeing & *select_unpredictable(is_place, peers, &Cells::EVERY);
        }
        for cell in seeing.iter() {
            removals.push(cell, candidates[usize::from(cell)] & alike);
        }
        needed &= !alike;
    }
}

/// Treats each combination as a small house, with one round of naked and of hidden singles, and
/// leaves what each cell may then hold in `options`. The result is not empty in the lanes whose
/// combination does not fit.
#[inline(always)]
pub(super) fn fit(combination: Lanes, candidates: &[Lanes], options: &mut [Lanes]) -> Lanes {
    let [mut faults, mut naked, mut once, mut twice] = [Lanes::EMPTY; 4];
    for (single, &digits) in options.iter_mut().zip(candidates) {
        let digits = digits & combination;
        *single = digits.unless(digits.without_lowest());
        faults = faults | naked & *single;
        naked = naked | *single;
    }
    for (options, &digits) in options.iter_mut().zip(candidates) {
        *options = *options | (digits & combination).without(naked);
        faults = faults | Lanes::splat(Digits::MAX).unless(*options);
        twice = twice | once & *options;
        once = once | *options;
    }
    let mut covered = Lanes::EMPTY;
    for options in options {
        let hidden = options.without(twice);
        faults = faults | hidden.without_lowest();
        *options = hidden | options.unless(hidden);
        covered = covered | *options;
    }
    faults | combination.without(covered)
}
