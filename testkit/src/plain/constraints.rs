//! A puzzle's rules, and the totals that they imply, as constraints that narrow candidates.
//!
//! A constraint may keep too many candidates, since each full grid is tested against the rules. It
//! must never drop a digit that a solution uses.

use crate::rules::{Condition, Digits, Pair, Rules, Test, all_digits, each_digit};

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
    /// The cells are a house. Each case has a set of digits for each cell, and one case holds.
    OneOfCases(Vec<Vec<Digits>>),
    /// The cells meet a rule's own condition.
    Condition(Condition),
}

impl Constraint {
    /// Drops candidates of its cells that cannot meet it. Returns the digits that the cells must
    /// hold between them, or `None` if it cannot be met.
    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Digits> {
        match &self.kind {
            Kind::OneOfSets(sets) => narrow_to_sets(candidates, sets),
            Kind::Sum(total) => narrow_to_sum(candidates, *total).then_some(0),
            Kind::OneOfCases(cases) => narrow_to_cases(candidates, cases).then_some(0),
            Kind::Condition(condition) => narrow_by_trial(candidates, condition).then_some(0),
        }
    }

    fn different_digits(cells: Vec<usize>, total: usize, side: usize) -> Self {
        Self { kind: Kind::OneOfSets(digit_sets(cells.len(), total, side)), cells }
    }

    /// `None` if the peers and the cages' totals already say as much.
    fn of_condition(condition: Condition, side: usize) -> Option<Self> {
        let cells: Vec<usize> = condition.cells.clone();
        let kind = match condition.test {
            Test::Cage(_) | Test::Neighbours(Pair::Differ) => return None,
            Test::Run => {
                let run = |top: usize| all_digits(top) & !all_digits(top - cells.len());
                Kind::OneOfSets((cells.len()..=side).map(run).collect())
            }
            Test::Sandwich(total) => Kind::OneOfCases(sandwich_cases(total, side)),
            Test::XSum(total) => Kind::OneOfCases(x_sum_cases(total, side)),
            _ => Kind::Condition(condition),
        };
        Some(Self { cells, kind })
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
    let conditions = rules.conditions().into_iter();
    constraints.extend(conditions.filter_map(|it| Constraint::of_condition(it, side)));
    constraints
}

/// A case for each set of digits between the crusts, and each two places of the crusts.
fn sandwich_cases(total: usize, side: usize) -> Vec<Vec<Digits>> {
    let mut cases: Vec<Vec<Digits>> = Vec::new();
    for count in 0..=side - 2 {
        for inside in digit_sets(count, total, side - 1).into_iter().filter(|set| set & 2 == 0) {
            for start in 0..side - count - 1 {
                for (left, right) in [(1, side), (side, 1)] {
                    let mut case: Vec<Digits> = vec![all_digits(side - 1) & !2 & !inside; side];
                    (case[start], case[start + count + 1]) = (1 << left, 1 << right);
                    case[start + 1..][..count].fill(inside);
                    cases.push(case);
                }
            }
        }
    }
    cases
}

/// A case for each set of digits that has the total and holds its own count.
fn x_sum_cases(total: usize, side: usize) -> Vec<Vec<Digits>> {
    let mut cases: Vec<Vec<Digits>> = Vec::new();
    for count in 1..=side {
        for set in digit_sets(count, total, side).into_iter().filter(|set| set >> count & 1 == 1) {
            let mut case: Vec<Digits> = vec![all_digits(side) & !set; side];
            case[..count].fill(set & !(1 << count));
            case[0] = 1 << count;
            cases.push(case);
        }
    }
    cases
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

fn narrow_to_cases(candidates: &mut [Digits], cases: &[Vec<Digits>]) -> bool {
    let mut kept: Vec<Digits> = vec![0; candidates.len()];
    for case in cases {
        let mut left = case.iter().zip(&*candidates).map(|(set, digits)| set & digits);
        let used = left.clone().try_fold(0, |used, set| (set != 0).then_some(used | set));
        if used == Some(all_digits(candidates.len())) {
            kept.iter_mut().zip(&mut left).for_each(|(kept, set)| *kept |= set);
        }
    }
    candidates.copy_from_slice(&kept);
    kept[0] != 0
}

/// Tries each digit of each cell alone, and drops those that the condition then refuses.
fn narrow_by_trial(candidates: &mut [Digits], condition: &Condition) -> bool {
    for index in 0..candidates.len() {
        let (digits, mut kept) = (candidates[index], 0);
        for digit in each_digit(digits) {
            candidates[index] = 1 << digit;
            kept |= Digits::from(condition.may_hold(candidates)) << digit;
        }
        candidates[index] = kept;
        if kept == 0 {
            return false;
        }
    }
    true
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
