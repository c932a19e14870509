//! XY-, XYZ-, WXYZ- and W-Wings.

use std::ops::RangeInclusive;

use super::evidence::in_cells;
use super::links::{Conjugates, chain, conflict};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::search_kind::WingKind;
use crate::logic::{Branch, HouseRole, Position, Reason, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// A pivot and its pincers, which it sees, hold as many digits as they are cells. Every digit but
/// one can appear among them only once, so that one must appear too.
#[derive(Clone, Debug)]
pub(crate) struct Wing {
    pub kind: WingKind,
    /// The pivot, then the pincers.
    pub cells: Vec<Cell>,
    /// The digit that must appear.
    pub digit: Digit,
    /// The cells that see all its places in the wing.
    pub cleared: CellSet,
}

impl Wing {
    /// Every XY-, XYZ- or WXYZ-Wing with an effect, by pivot in row order.
    pub(crate) fn all(
        kind: WingKind,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let (count, pivot_sizes, pincer_sizes) = match kind {
            WingKind::Xy => (3, 2..=2, 2..=2),
            WingKind::Xyz => (3, 3..=3, 2..=2),
            WingKind::Wxyz => (4, 2..=4, 2..=4),
        };
        let size_of = |cell: Cell| position.candidates(cell).len();
        let sizes: Vec<usize> = position.size().cells().map(size_of).collect();
        let has_size = |cell: Cell, wanted: &RangeInclusive<usize>| {
            wanted.contains(&sizes[position.size().index(cell)])
        };
        let mut search = WingSearch { kind, count, position, cells: Vec::new(), found: Vec::new() };
        budget.spend(position.size().cell_count() as u64 / 2)?;
        let mut pincers = Vec::new();
        for pivot in position.size().cells().filter(|&cell| has_size(cell, &pivot_sizes)) {
            let digits = position.candidates(pivot);
            let fits = |&&cell: &&Cell| {
                has_size(cell, &pincer_sizes) && (digits | position.candidates(cell)).len() <= count
            };
            pincers.clear();
            pincers.extend(position.geometry().peer_cells(pivot).iter().filter(fits));
            budget.spend(position.size().get() as u64 / 2)?;
            if pincers.len() + 1 >= count {
                search.cells.push(pivot);
                search.extend(&pincers, digits, DigitSet::EMPTY, budget)?;
                search.cells.pop();
            }
        }
        Ok(search.found)
    }

    pub(crate) fn step(&self, position: &Position) -> Step {
        let all =
            |cells: &[Cell]| position.candidates_among(cells.to_vec(), position.size().digits());
        let technique = match self.kind {
            WingKind::Xy => Technique::XyWing,
            WingKind::Xyz => Technique::XyzWing,
            WingKind::Wxyz => Technique::WxyzWing,
        };
        let mut step = Step::new(technique)
            .removing(in_cells(self.digit, self.cleared))
            .showing(Role::Pivot, all(&self.cells[..1]))
            .showing(Role::Pattern, all(&self.cells[1..]));
        if self.kind == WingKind::Xy {
            step.branches.extend(self.as_chain(position));
        }
        step
    }

    fn as_chain(&self, position: &Position) -> Option<Branch> {
        let [pivot, first, last] = self.cells[..].try_into().ok()?;
        let other = |pincer| position.candidates(pincer).without(self.digit).single();
        let (into, out_of) = (other(first)?, other(last)?);
        let middle = (Reason::Cell(pivot), [pivot.with(into), pivot.with(out_of)]);
        pincer_chain(position, self.digit, [first.with(into), last.with(out_of)], middle)
    }
}

struct WingSearch<'a> {
    kind: WingKind,
    count: usize,
    position: &'a Position,
    cells: Vec<Cell>,
    found: Vec<Wing>,
}

impl WingSearch<'_> {
    /// `repeatable` has the digits of any two cells so far that do not see each other.
    fn extend(
        &mut self,
        pincers: &[Cell],
        digits: DigitSet,
        repeatable: DigitSet,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        budget.spend(1 + pincers.len() as u64)?;
        let (position, missing) = (self.position, self.count - self.cells.len());
        for (index, &pincer) in
            pincers[..(pincers.len() + 1).saturating_sub(missing)].iter().enumerate()
        {
            let own = position.candidates(pincer);
            let (wider, mut repeatable) = (digits | own, repeatable);
            if wider.len() > self.count {
                continue;
            }
            for &other in &self.cells[1..] {
                let is_apart = !position.geometry().sees(pincer, other);
                repeatable |=
                    if is_apart { own & position.candidates(other) } else { DigitSet::EMPTY };
            }
            self.cells.push(pincer);
            if missing > 1 && repeatable.len() <= 1 {
                self.extend(&pincers[index + 1..], wider, repeatable, budget)?;
            } else if let Some(digit) = repeatable.single()
                && wider.len() == self.count
            {
                self.found.extend(self.wing(digit));
            }
            self.cells.pop();
        }
        Ok(())
    }

    fn wing(&self, digit: Digit) -> Option<Wing> {
        let Self { kind, position, ref cells, .. } = *self;
        if kind == WingKind::Xy && position.is_candidate(cells[0], digit) {
            return None;
        }
        let holders = cells.iter().copied().filter(|&cell| position.is_candidate(cell, digit));
        let cleared = position.seeing_all(digit, holders);
        (!cleared.is_empty()).then(|| Wing { kind, cells: cells.clone(), digit, cleared })
    }
}

pub(super) fn find(
    kind: WingKind,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    Ok(Wing::all(kind, position, budget)?.iter().map(|wing| wing.step(position)).collect())
}

/// Two cells hold the same two candidates. If both took the first, some house would have no place
/// for it, so one of them takes the second.
pub(super) fn find_w_wings(
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let geometry = position.geometry();
    let two_way: CellSet =
        position.size().cells().filter(|&cell| position.candidates(cell).len() == 2).collect();
    let mut steps = Vec::new();
    for digit in position.size().digits() {
        let pairs = Conjugates::all(position, digit);
        budget.spend(20 + 10 * pairs.len() as u64)?;
        for pair in pairs.into_iter().filter(|pair| pair.ends[0] < pair.ends[1]) {
            let outside = (two_way & *position.cells_with(digit)) - *geometry.house_set(pair.house);
            let [firsts, lasts] = pair.ends.map(|end| outside & *geometry.peer_set(end));
            for first in firsts {
                let is_twin = |&last: &Cell| {
                    position.candidates(last) == position.candidates(first)
                        && last != first
                        && !geometry.sees(first, last)
                };
                let twins = lasts.iter().filter(is_twin);
                steps.extend(twins.filter_map(|last| w_wing(position, pair, [first, last])));
            }
        }
    }
    Ok(steps)
}

fn w_wing(position: &Position, pair: Conjugates, pincers: [Cell; 2]) -> Option<Step> {
    let digits = position.candidates(pincers[0]);
    let digit = digits.without(pair.digit).single()?;
    let cleared = Some(position.seeing_all(digit, pincers)).filter(|cells| !cells.is_empty())?;
    let mut step = Step::new(Technique::WWing)
        .removing(in_cells(digit, cleared))
        .within(HouseRole::Base, [pair.house])
        .showing(Role::Pivot, in_cells(pair.digit, pair.ends))
        .showing(Role::Pattern, position.candidates_among(pincers, digits));
    let [inner, middle] = [pincers, pair.ends].map(|cells| cells.map(|cell| cell.with(pair.digit)));
    step.branches.push(pincer_chain(position, digit, inner, (pair.reason(), middle))?);
    Some(step)
}

/// The chain from `digit` in one pincer to `digit` in the other. It passes through the pincers'
/// other candidates, `inner`, and between them through two candidates of which one is true.
fn pincer_chain(
    position: &Position,
    digit: Digit,
    [first, last]: [Candidate; 2],
    (either, [near, far]): (Reason, [Candidate; 2]),
) -> Option<Branch> {
    let links = [
        (Reason::Cell(first.cell), first),
        (conflict(position, first, near)?, near),
        (either, far),
        (conflict(position, far, last)?, last),
        (Reason::Cell(last.cell), last.cell.with(digit)),
    ];
    Some(chain(first.cell.with(digit), links.map(|(reason, to)| (reason, vec![to]))))
}
