//! The setters' rules as they are drawn, and the conditions that each makes.

use super::Rules;
use super::condition::{Condition, Pair, Test};

/// A mark on the grid, or a rule for the whole of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// Adjacent digits with no dot between them do not differ by 1.
    NonConsecutive,
    /// Of adjacent digits with no dot between them, neither is twice the other.
    NegativeRatio,
    /// Adjacent digits with no X or V between them add to neither 10 nor 5.
    NegativeXv,
    /// The digits rise from the first cell.
    Thermo(Vec<usize>),
    /// The cells of a circle or pill, and those of a shaft that adds to it.
    Arrow(Vec<usize>, Vec<usize>),
    /// Two cells, and their difference.
    WhiteDot([usize; 2], usize),
    /// Two cells, and their ratio.
    BlackDot([usize; 2], usize),
    /// Two cells, and their total.
    Xv([usize; 2], usize),
    /// A line, and the least difference of neighbours on it.
    Whisper(Vec<usize>, usize),
    /// A line of different digits that make an unbroken run.
    Renban(Vec<usize>),
    /// A line that reads the same from both ends.
    Palindrome(Vec<usize>),
    /// A line whose inner digits lie strictly between those at its ends.
    Between(Vec<usize>),
    /// A line that the regions' borders cut into pieces with equal totals.
    RegionSum(Vec<usize>),
    /// A row or column, and the total between its lowest and highest digits.
    Sandwich(Vec<usize>, usize),
    /// A diagonal, and its total.
    LittleKiller(Vec<usize>, usize),
    /// A row or column from its clue's end, and the total of as many digits as the first says.
    XSum(Vec<usize>, usize),
    /// An odd cell.
    Odd(usize),
    /// An even cell.
    Even(usize),
    /// Four cells, and digits that occur in them at least as often as listed.
    Quadruple(Vec<usize>, Vec<usize>),
    /// A cell below each adjacent one that is no minimum.
    Minimum(usize),
    /// A cell above each adjacent one that is no maximum.
    Maximum(usize),
    /// Two lists of cells that match one by one.
    Clone(Vec<usize>, Vec<usize>),
}

impl Clue {
    /// What it asks, when it is one of these rules.
    pub fn conditions(&self, rules: &Rules) -> Vec<Condition> {
        let side = rules.side;
        let new = |name, cells: &[usize], test| Condition::new(name, cells.to_vec(), test, side);
        let one = |name, cells: &[usize], test| vec![new(name, cells, test)];
        let each = |name, pairs: Vec<[usize; 2]>, pair: Pair| {
            pairs.iter().map(|cells| new(name, cells, Test::Neighbours(pair))).collect()
        };
        let undotted = || unmarked_edges(rules, Self::dot);
        match self {
            Self::AntiKnight => each("anti-knight", pairs(side, &[(1, 2), (2, 1)]), Pair::Differ),
            Self::AntiKing => {
                each("anti-king", pairs(side, &[(0, 1), (1, 0), (1, 1)]), Pair::Differ)
            }
            Self::NonConsecutive => each("non-consecutive", undotted(), Pair::NotConsecutive),
            Self::NegativeRatio => each("kropki", undotted(), Pair::NotDouble),
            Self::NegativeXv => each("xv", unmarked_edges(rules, Self::letter), Pair::NotXv),
            Self::Thermo(cells) => one("thermo", cells, Test::Neighbours(Pair::Rise)),
            Self::Arrow(pill, shaft) => {
                let mut pill: Vec<usize> = pill.clone();
                // A pill reads rightwards or downwards, which is row order.
                pill.sort_unstable();
                one("arrow", &[&pill, shaft.as_slice()].concat(), Test::Arrow(pill.len()))
            }
            Self::WhiteDot(cells, by) => each("kropki", vec![*cells], Pair::Difference(*by)),
            Self::BlackDot(cells, ratio) => each("kropki", vec![*cells], Pair::Ratio(*ratio)),
            Self::Xv(cells, total) => each("xv", vec![*cells], Pair::Total(*total)),
            Self::Whisper(cells, gap) => one("whisper", cells, Test::Neighbours(Pair::Gap(*gap))),
            Self::Renban(cells) => one("renban", &each_once(cells), Test::Run),
            Self::Palindrome(cells) => {
                let places = (0..cells.len() / 2).map(|at| (at, cells.len() - 1 - at));
                one("palindrome", cells, Test::Matching(places.collect()))
            }
            Self::Between(cells) => one("between", cells, Test::Between),
            Self::RegionSum(cells) => {
                let pieces: Vec<Vec<usize>> = pieces(cells, rules);
                let lengths = pieces.iter().map(Vec::len).collect();
                one("region-sum", &pieces.concat(), Test::EqualTotals(lengths))
            }
            Self::Sandwich(cells, total) => one("sandwich", cells, Test::Sandwich(*total)),
            Self::LittleKiller(cells, total) => one("little-killer", cells, Test::Total(*total)),
            Self::XSum(cells, total) => one("x-sum", cells, Test::XSum(*total)),
            Self::Odd(cell) => one("odd-even", &[*cell], Test::Remainder(1)),
            Self::Even(cell) => one("odd-even", &[*cell], Test::Remainder(0)),
            Self::Quadruple(cells, digits) => one("quadruple", cells, Test::Holds(digits.clone())),
            Self::Minimum(cell) => {
                one("min-max", &with_unmarked(*cell, rules, Self::Minimum), Test::Lowest)
            }
            Self::Maximum(cell) => {
                one("min-max", &with_unmarked(*cell, rules, Self::Maximum), Test::Highest)
            }
            Self::Clone(cells, copies) => {
                let places = (0..cells.len()).map(|at| (at, cells.len() + at));
                one("clone", &[cells.as_slice(), copies].concat(), Test::Matching(places.collect()))
            }
        }
    }

    fn dot(&self) -> Option<[usize; 2]> {
        match self {
            Self::WhiteDot(cells, _) | Self::BlackDot(cells, _) => Some(*cells),
            _ => None,
        }
    }

    fn letter(&self) -> Option<[usize; 2]> {
        if let Self::Xv(cells, _) = self { Some(*cells) } else { None }
    }
}

/// Each two cells that are one of these numbers of rows and columns apart.
fn pairs(side: usize, distances: &[(usize, usize)]) -> Vec<[usize; 2]> {
    let distance = |[a, b]: [usize; 2]| (b / side - a / side, (a % side).abs_diff(b % side));
    let all = (0..side * side).flat_map(|a| (a + 1..side * side).map(move |b| [a, b]));
    all.filter(|&pair| distances.contains(&distance(pair))).collect()
}

fn edges(side: usize) -> Vec<[usize; 2]> {
    pairs(side, &[(0, 1), (1, 0)])
}

fn unmarked_edges(rules: &Rules, mark: fn(&Clue) -> Option<[usize; 2]>) -> Vec<[usize; 2]> {
    let marked: Vec<[usize; 2]> = rules.clues.iter().filter_map(mark).collect();
    let is_bare = |&[a, b]: &[usize; 2]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]);
    edges(rules.side).into_iter().filter(is_bare).collect()
}

/// A cell, and then the adjacent ones that lack this mark.
fn with_unmarked(cell: usize, rules: &Rules, mark: fn(usize) -> Clue) -> Vec<usize> {
    let around = edges(rules.side).into_iter().filter(|edge| edge.contains(&cell));
    let others = around.map(|[a, b]| a + b - cell);
    [cell].into_iter().chain(others.filter(|&other| !rules.clues.contains(&mark(other)))).collect()
}

/// The cells of each piece into which the regions' borders cut a line.
fn pieces(line: &[usize], rules: &Rules) -> Vec<Vec<usize>> {
    let regions: Vec<Vec<usize>> = rules.houses().split_off(2 * rules.side);
    let region = |cell: &usize| regions.iter().position(|cells| cells.contains(cell));
    let mut pieces: Vec<Vec<usize>> =
        line.chunk_by(|a, b| region(a) == region(b)).map(<[_]>::to_vec).collect();
    // No border lies where a loop closes.
    if pieces.len() > 1 && line.first() == line.last() {
        let last: Vec<usize> = pieces.remove(pieces.len() - 1);
        pieces[0].extend(last);
    }
    pieces.iter().map(|cells| each_once(cells)).collect()
}

fn each_once(cells: &[usize]) -> Vec<usize> {
    let is_first = |&at: &usize| !cells[..at].contains(&cells[at]);
    (0..cells.len()).filter(is_first).map(|at| cells[at]).collect()
}
