//! A puzzle's rules, and the totals that they imply, as constraints that narrow candidates.
//!
//! A constraint may keep too many candidates, since each full grid is tested against the rules. It
//! must never drop a digit that a solution uses.

use crate::rules::Rules;

/// Digits as bits: bit `d` stands for digit `d`.
pub(super) type Digits = u32;

/// The most cells in an implied total whose digits may repeat. Longer ones seldom narrow anything.
const MOST_SUMMED_CELLS: usize = 5;

/// Something that is true of some cells in every solution.
pub(super) struct Constraint {
    pub cells: Vec<usize>,
    kind: Kind,
}

enum Kind {
    /// The cells hold different digits, which make up one of these sets.
    OneOfSets(Vec<Digits>),
    /// The cells add to this. Their digits may repeat.
    Sum(usize),
}

impl Constraint {
    /// Drops candidates of its cells that cannot meet it. Returns the digits that the cells must
    /// hold between them, or `None` if it cannot be met.
    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Digits> {
        match &self.kind {
            Kind::OneOfSets(sets) => narrow_to_sets(candidates, sets),
            Kind::Sum(total) => narrow_to_sum(candidates, *total).then_some(0),
        }
    }

    fn different_digits(cells: Vec<usize>, total: usize, side: usize) -> Self {
        Self { kind: Kind::OneOfSets(digit_sets(cells.len(), total, side)), cells }
    }
}

/// The constraints of a puzzle. The search itself keeps a digit from repeating among peers.
pub(super) fn constraints(rules: &Rules, sees: &[Vec<bool>]) -> Vec<Constraint> {
    let side = rules.side;
    let house_total = side * (side + 1) / 2;
    let mut houses: Vec<Vec<usize>> = rules.houses();
    houses.retain(|cells| cells.len() == side);

    let mut totals: Vec<(Vec<usize>, usize)> =
        houses.iter().map(|cells| (cells.clone(), house_total)).collect();
    totals.extend(rules.cages.iter().filter_map(|cage| Some((cage.cells.clone(), cage.total?))));
    for area in separate_houses(&houses, side) {
        let total = area.len() / side * house_total;
        totals.extend(innies_and_outies(rules, &area, total));
    }
    totals.sort();
    totals.dedup();

    let mut constraints: Vec<Constraint> = Vec::new();
    for (cells, total) in totals {
        if cells.iter().all(|&cell| cells.iter().all(|&other| cell == other || sees[cell][other])) {
            constraints.push(Constraint::different_digits(cells, total, side));
        } else if cells.len() <= MOST_SUMMED_CELLS {
            constraints.push(Constraint { cells, kind: Kind::Sum(total) });
        }
    }
    constraints
}

/// The cells of each house, each two houses that do not meet, and each run of rows or of columns.
fn separate_houses(houses: &[Vec<usize>], side: usize) -> Vec<Vec<usize>> {
    let mut areas: Vec<Vec<usize>> = houses.to_vec();
    for (index, one) in houses.iter().enumerate() {
        let apart = houses[..index].iter().filter(|other| !other.iter().any(|c| one.contains(c)));
        areas.extend(apart.map(|other| [one.as_slice(), other].concat()));
    }
    for lines in houses[..2 * side].chunks(side) {
        areas.extend((3..side).flat_map(|length| lines.windows(length)).map(<[_]>::concat));
    }
    areas
}

/// What the cages inside an area leave of it, and what the cages that cover it have outside it,
/// each with its total.
fn innies_and_outies(rules: &Rules, area: &[usize], total: usize) -> Vec<(Vec<usize>, usize)> {
    let mut innies: Vec<usize> = area.to_vec();
    let mut outies: Vec<usize> = Vec::new();
    let mut counted: Vec<usize> = Vec::new();
    let (mut inside_total, mut counted_total) = (0, 0);
    for cage in &rules.cages {
        let Some(cage_total) = cage.total else { continue };
        // A cage that overlaps a counted one is left out, or a cell would be added twice.
        let overlaps = cage.cells.iter().any(|cell| counted.contains(cell));
        if overlaps || !cage.cells.iter().any(|cell| area.contains(cell)) {
            continue;
        }
        counted.extend(&cage.cells);
        counted_total += cage_total;
        if cage.cells.iter().all(|cell| area.contains(cell)) {
            innies.retain(|cell| !cage.cells.contains(cell));
            inside_total += cage_total;
        }
        outies.extend(cage.cells.iter().filter(|cell| !area.contains(cell)));
    }
    let mut found: Vec<(Vec<usize>, usize)> = Vec::new();
    // A total below zero means that there is no solution, and then any constraint is sound.
    if inside_total > 0 {
        found.push((innies, total.saturating_sub(inside_total)));
    }
    if area.iter().all(|cell| counted.contains(cell)) {
        found.push((outies, counted_total.saturating_sub(total)));
    }
    found.iter_mut().for_each(|(cells, _)| cells.sort_unstable());
    found
}

/// Every set of `count` different digits up to `highest` that adds to `total`.
fn digit_sets(count: usize, total: usize, highest: usize) -> Vec<Digits> {
    if count == 0 {
        return if total == 0 { vec![0] } else { Vec::new() };
    }
    let mut sets: Vec<Digits> = Vec::new();
    for top in (count..=highest.min(total)).filter(|top| top * count >= total) {
        sets.extend(digit_sets(count - 1, total - top, top - 1).iter().map(|set| set | 1 << top));
    }
    sets
}

fn narrow_to_sets(candidates: &mut [Digits], sets: &[Digits]) -> Option<Digits> {
    let offered: Digits = candidates.iter().fold(0, |all, digits| all | digits);
    let (mut allowed, mut needed): (Digits, Digits) = (0, offered);
    let mut is_possible = false;
    for &set in sets {
        if set & !offered == 0 && candidates.iter().all(|digits| digits & set != 0) {
            allowed |= set;
            needed &= set;
            is_possible = true;
        }
    }
    candidates.iter_mut().for_each(|digits| *digits &= allowed);
    is_possible.then_some(needed)
}

/// Keeps each digit with which the other cells can make up the total.
fn narrow_to_sum(candidates: &mut [Digits], total: usize) -> bool {
    for index in 0..candidates.len() {
        // Bit `s` says that the other cells can add to `s`. Four digits up to 25 fit in 128 bits.
        let mut sums: u128 = 1;
        for (_, &digits) in candidates.iter().enumerate().filter(|&(other, _)| other != index) {
            sums = each_digit(digits).fold(0, |next, digit| next | sums << digit);
        }
        let fits = |&digit: &usize| {
            total.checked_sub(digit).is_some_and(|rest| rest < 128 && sums >> rest & 1 == 1)
        };
        let kept = each_digit(candidates[index]).filter(fits);
        candidates[index] = kept.fold(0, |digits, digit| digits | 1 << digit);
    }
    candidates.iter().all(|&digits| digits != 0)
}

/// The digits of a set, lowest first.
pub(super) fn each_digit(mut digits: Digits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (digits != 0).then_some(digits.trailing_zeros() as usize)?;
        digits &= digits - 1;
        Some(lowest)
    })
}
