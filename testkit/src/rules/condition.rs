//! What one rule asks of some cells.

use super::{Digits, all_digits, each_digit};

/// One thing that a rule asks: a line, a clue, a cage, or one pair of cells under a whole-grid rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    /// The rule's name, like `anti-knight`.
    pub name: &'static str,
    /// The cells that it is about. A line that meets itself may list a cell twice.
    pub cells: Vec<usize>,
    pub(crate) test: Test,
    side: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// Each cell and the next are such a pair.
    Neighbours(Pair),
    /// The digits differ, and add to this if it is stated.
    Cage(Option<usize>),
    /// The digits add to this.
    Total(usize),
    /// So many cells are a decimal number, to which the others add.
    Arrow(usize),
    /// Stretches of these lengths have equal totals.
    EqualTotals(Vec<usize>),
    /// The digits differ and make an unbroken run.
    Run,
    /// The digits at each two of these places are equal.
    Matching(Vec<(usize, usize)>),
    Between,
    Sandwich(usize),
    XSum(usize),
    /// The digit leaves this when it is halved.
    Remainder(usize),
    /// Each of these digits occurs as often as it is listed, or oftener.
    Holds(Vec<usize>),
    /// The first digit is below the others.
    Lowest,
    /// The first digit is above the others.
    Highest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pair {
    Differ,
    Rise,
    Difference(usize),
    Ratio(usize),
    Total(usize),
    Gap(usize),
    NotConsecutive,
    NotDouble,
    NotXv,
}

impl Condition {
    pub(super) fn new(name: &'static str, cells: Vec<usize>, test: Test, side: usize) -> Self {
        Self { name, cells, test, side }
    }

    /// Whether its cells may hold these digits, which count from 1. With every cell filled the answer
    /// is exact. Otherwise `false` means that no digits in the empty cells could keep it.
    pub fn allows(&self, digits: &[Option<usize>]) -> bool {
        assert_eq!(digits.len(), self.cells.len(), "each cell has a digit or none");
        let set = |digit: &Option<usize>| digit.map_or(all_digits(self.side), |digit| 1 << digit);
        self.may_hold(&digits.iter().map(set).collect::<Vec<Digits>>())
    }

    /// Whether it forbids a repeat among its cells, which makes them peers.
    pub fn makes_peers(&self) -> bool {
        matches!(self.test, Test::Cage(_) | Test::Run | Test::Neighbours(Pair::Differ | Pair::Rise))
    }

    /// As [`allows`](Self::allows), for cells that each have some candidates.
    pub(crate) fn may_hold(&self, cells: &[Digits]) -> bool {
        let (first, last, side) = (cells[0], cells[cells.len() - 1], self.side);
        match &self.test {
            Test::Neighbours(pair) => {
                let step = |before: Digits, &next: &Digits| {
                    let fits = |&b: &usize| each_digit(before).any(|a| pair.holds(a, b));
                    each_digit(next).filter(fits).fold(0, |set, digit| set | 1 << digit)
                };
                cells[1..].iter().fold(first, step) != 0
            }
            Test::Cage(total) => {
                may_differ(cells) && total.is_none_or(|total| may_add_to(cells, total))
            }
            Test::Total(total) => may_add_to(cells, *total),
            Test::Arrow(length) => may_spell_total(0, &cells[..*length], bounds(&cells[*length..])),
            Test::EqualTotals(lengths) => {
                let (mut rest, mut least, mut most) = (cells, 0, usize::MAX);
                for &length in lengths {
                    let (low, high) = bounds(&rest[..length]);
                    (rest, least, most) = (&rest[length..], least.max(low), most.min(high));
                }
                least <= most
            }
            Test::Run => {
                let mut runs = (cells.len()..=side)
                    .map(|top| all_digits(top) & !all_digits(top - cells.len()));
                may_differ(cells)
                    && runs.any(|run| {
                        run & !union(cells) == 0 && cells.iter().all(|set| set & run != 0)
                    })
            }
            Test::Matching(places) => places.iter().all(|&(a, b)| cells[a] & cells[b] != 0),
            Test::Between => [(first, last), (last, first)].iter().any(|&(low, high)| {
                let inside: Digits = all_digits(highest(high) - 1) & !all_digits(lowest(low));
                cells[1..cells.len() - 1].iter().all(|set| set & inside != 0)
            }),
            Test::Sandwich(total) => {
                let places =
                    |digit: usize| (0..side).filter(move |&at| cells[at] >> digit & 1 == 1);
                let fits = |a: usize, b: usize| may_add_to(&cells[a.min(b) + 1..a.max(b)], *total);
                places(1).any(|a| places(side).any(|b| a != b && fits(a, b)))
            }
            Test::XSum(total) => each_digit(first)
                .any(|count| count <= *total && may_add_to(&cells[1..count], total - count)),
            Test::Remainder(rest) => each_digit(first).any(|digit| digit % 2 == *rest),
            Test::Holds(digits) => may_place(digits, cells, 0),
            Test::Lowest => cells[1..].iter().all(|&set| lowest(first) < highest(set)),
            Test::Highest => cells[1..].iter().all(|&set| highest(first) > lowest(set)),
        }
    }
}

impl Pair {
    fn holds(self, a: usize, b: usize) -> bool {
        match self {
            Self::Differ => a != b,
            Self::Rise => a < b,
            Self::Difference(by) => a.abs_diff(b) == by,
            Self::Ratio(ratio) => a == ratio * b || b == ratio * a,
            Self::Total(total) => a + b == total,
            Self::Gap(gap) => a.abs_diff(b) >= gap,
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::NotDouble => a != 2 * b && b != 2 * a,
            Self::NotXv => a + b != 10 && a + b != 5,
        }
    }
}

fn lowest(set: Digits) -> usize {
    set.trailing_zeros() as usize
}

fn highest(set: Digits) -> usize {
    set.ilog2() as usize
}

fn union(cells: &[Digits]) -> Digits {
    cells.iter().fold(0, |all, set| all | set)
}

/// The least and the most that some cells add to.
fn bounds(cells: &[Digits]) -> (usize, usize) {
    cells.iter().fold((0, 0), |(least, most), &set| (least + lowest(set), most + highest(set)))
}

fn may_add_to(cells: &[Digits], total: usize) -> bool {
    let (least, most) = bounds(cells);
    (least..=most).contains(&total)
}

fn may_differ(cells: &[Digits]) -> bool {
    let is_repeat = |at: usize| cells[at].is_power_of_two() && cells[..at].contains(&cells[at]);
    !(0..cells.len()).any(is_repeat)
}

/// Whether a number that starts with `start`, and goes on in a pill's cells, can lie within bounds.
fn may_spell_total(start: usize, pill: &[Digits], (least, most): (usize, usize)) -> bool {
    let Some((&next, rest)) = pill.split_first() else { return (least..=most).contains(&start) };
    each_digit(next).any(|digit| may_spell_total(10 * start + digit, rest, (least, most)))
}

/// Whether each of some digits has a cell of its own, besides the places that are the bits of `used`.
fn may_place(digits: &[usize], cells: &[Digits], used: u32) -> bool {
    let Some((&digit, rest)) = digits.split_first() else { return true };
    let is_free = |&at: &usize| used >> at & 1 == 0 && cells[at] >> digit & 1 == 1;
    (0..cells.len()).filter(is_free).any(|at| may_place(rest, cells, used | 1 << at))
}
