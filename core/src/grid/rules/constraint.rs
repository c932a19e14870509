//! The three forms in which rules say what they ask besides no repeats. Checking, the solver, the
//! techniques and the nets know only these.

use super::Rules;
use crate::grid::{Cell, Digit, DigitSet, Size};

/// Something that the digits of some different cells must do.
#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub cells: Vec<Cell>,
    pub demand: Demand,
}

#[derive(Clone, Debug)]
pub(crate) enum Demand {
    Relation(Relation),
    /// The digits, each times its cell's weight, add to the total.
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    Fillings(Fillings),
}

impl Constraint {
    /// Two cells whose digits, in this order, pass the test.
    pub(super) fn relation(
        rules: &Rules,
        cells: [Cell; 2],
        holds: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let must_differ = rules.geometry().sees(cells[0], cells[1]);
        let relation = Relation::of(rules.size(), &|a, b| holds(a, b) && !(must_differ && a == b));
        Self { cells: cells.into(), demand: Demand::Relation(relation) }
    }

    /// Cells with their weights. A cell may come more than once.
    pub(super) fn sum(terms: impl IntoIterator<Item = (Cell, i32)>, total: usize) -> Self {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        Self { cells, demand: Demand::Sum { weights, total: total as i32 } }
    }

    pub(super) fn fillings(cells: Vec<Cell>, mut fillings: Fillings) -> Self {
        fillings.sets.shrink_to_fit();
        Self { cells, demand: Demand::Fillings(fillings) }
    }

    /// The cells of a sum whose weights have this sign.
    pub(crate) fn side(&self, sign: i32) -> Vec<Cell> {
        let Demand::Sum { weights, .. } = &self.demand else { return Vec::new() };
        self.cells.iter().zip(weights).filter(|it| it.1.signum() == sign).map(|it| *it.0).collect()
    }

    /// The bytes that its lists take.
    pub(super) fn heap_bytes(&self) -> usize {
        let demand = match &self.demand {
            Demand::Relation(_) => 0,
            Demand::Sum { weights, .. } => size_of_val(&weights[..]),
            Demand::Fillings(fillings) => fillings.sets.capacity() * size_of::<DigitSet>(),
        };
        size_of_val(&self.cells[..]) + demand
    }

    /// Takes digits that cannot be right from the options of its cells, and says whether it can still
    /// hold. With one option for each cell, the answer is exact.
    pub(crate) fn narrow(&self, options: &mut [DigitSet]) -> bool {
        match &self.demand {
            Demand::Relation(relation) => {
                options[0] &= relation.partners(1, options[1]);
                options[1] &= relation.partners(0, options[0]);
            }
            Demand::Sum { weights, total } => narrow_sum(weights, *total, options),
            Demand::Fillings(fillings) => fillings.narrow(options),
        }
        options.iter().all(|digits| !digits.is_empty())
    }
}

/// Which digits of two cells go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation([[u16; Rules::MAX_SIDE]; 2]);

impl Relation {
    fn of(size: Size, holds: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut tables = [[0; Rules::MAX_SIDE]; 2];
        for first in 0..size.get() {
            for second in (0..size.get()).filter(|&second| holds(first + 1, second + 1)) {
                tables[0][first] |= 1 << second;
                tables[1][second] |= 1 << first;
            }
        }
        Self(tables)
    }

    /// The digits of the other cell that go with one of these in the cell at this place.
    #[inline(always)]
    pub(crate) fn partners(&self, place: usize, digits: DigitSet) -> DigitSet {
        let of_digit = |digit: Digit| self.0[place][digit.index() % Rules::MAX_SIDE];
        DigitSet::from_bits(digits.iter().fold(0, |all, digit| all | of_digit(digit)).into())
    }
}

/// Bounds each cell by the extremes of the others.
fn narrow_sum(weights: &[i32], total: i32, options: &mut [DigitSet]) {
    let range = |weight: i32, digits: DigitSet| {
        let [low, high] = [digits.first(), digits.last()].map(|it| it.map_or(0, Digit::get) as i32);
        ((weight * low).min(weight * high), (weight * low).max(weight * high))
    };
    let (mut least, mut most) = (0, 0);
    for (&weight, &digits) in weights.iter().zip(&*options) {
        let (low, high) = range(weight, digits);
        (least, most) = (least + low, most + high);
    }
    for (&weight, digits) in weights.iter().zip(options) {
        let (low, high) = range(weight, *digits);
        let room = total - (most - high)..=total - (least - low);
        *digits = digits.iter().filter(|it| room.contains(&(weight * it.get() as i32))).collect();
    }
}

/// The ways to fill some cells, as cases. A case gives each cell a set of digits, and one must hold.
#[derive(Clone, Debug)]
pub(crate) struct Fillings {
    /// Each case's sets, one case after another.
    sets: Vec<DigitSet>,
    /// Whether the cells differ, and each case has as many digits as cells.
    uses_each_once: bool,
}

impl Fillings {
    /// Cases whose cells take any digits of their sets.
    pub(super) fn loose() -> Self {
        Self { sets: Vec::new(), uses_each_once: false }
    }

    /// Cases whose cells share out the digits of their sets, one each.
    pub(super) fn exact() -> Self {
        Self { sets: Vec::new(), uses_each_once: true }
    }

    pub(super) fn add_case(&mut self, sets: impl IntoIterator<Item = DigitSet>) {
        self.sets.extend(sets);
    }

    pub(crate) fn uses_each_once(&self) -> bool {
        self.uses_each_once
    }

    /// The cost of narrowing, in sets read.
    pub(crate) fn cost(&self) -> usize {
        self.sets.len()
    }

    /// Calls `visit` with each case that the options allow, and with what it leaves of them.
    #[inline]
    pub(crate) fn each_open_case(
        &self,
        options: &[DigitSet],
        mut visit: impl FnMut(&[DigitSet], &[DigitSet]),
    ) {
        let mut room = [DigitSet::EMPTY; Rules::MAX_LINE];
        let left = &mut room[..options.len()];
        for case in self.sets.chunks_exact(options.len()) {
            let fits = left.iter_mut().zip(case).zip(options).all(|((left, &set), &digits)| {
                *left = set & digits;
                !left.is_empty()
            });
            if fits && (!self.uses_each_once || share_out(left)) {
                visit(case, left);
            }
        }
    }

    pub(crate) fn narrow(&self, options: &mut [DigitSet]) {
        let mut room = [DigitSet::EMPTY; Rules::MAX_LINE];
        let usable = &mut room[..options.len()];
        self.each_open_case(options, |_, left| {
            usable.iter_mut().zip(left).for_each(|(usable, &digits)| *usable |= digits);
        });
        options.copy_from_slice(usable);
    }
}

/// Applies naked and hidden singles to cells that must use all their digits, and says whether they can.
fn share_out(options: &mut [DigitSet]) -> bool {
    loop {
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &digits in &*options {
            if digits.single().is_some() && digits.is_subset(placed) {
                return false;
            }
            placed |= digits.single().map_or(DigitSet::EMPTY, DigitSet::of);
            (once, twice) = (once | digits, twice | (once & digits));
        }
        if once.len() < options.len() {
            return false;
        }
        let mut has_changed = false;
        for digits in options.iter_mut().filter(|digits| digits.single().is_none()) {
            let hidden = *digits - twice;
            let left = if hidden.is_empty() { *digits - placed } else { hidden };
            if left.is_empty() || hidden.len() > 1 {
                return false;
            }
            has_changed |= left != std::mem::replace(digits, left);
        }
        if !has_changed {
            return true;
        }
    }
}
