//! The ways to fill the empty cells of one constraint, or of a few, with no repeat between peers.

use super::bits::indexes;
use super::fillings::{Options, join, options_of};
use crate::grid::{Cell, Constraint, Demand, Digit, DigitSet, Grid, Rule, Rules};

/// A candidate is kept if so many guesses neither find it a filling nor show that it has none.
const MOST_GUESSES: u32 = 300;

/// Some constraints in a position. [`Options`] are those of its empty cells, in its order.
#[derive(Clone, Debug)]
pub(crate) struct Cluster<'a> {
    pub cells: Vec<Cell>,
    pub parts: Vec<Part<'a>>,
    /// For each cell, the places of those that it sees.
    peers: [u16; Rules::MAX_SIDE],
}

/// One constraint of a cluster.
#[derive(Clone, Debug)]
pub(crate) struct Part<'a> {
    pub rule: &'a Rule,
    pub constraint: &'a Constraint,
    /// For each of the constraint's cells, its place in the cluster, or else its digit.
    slots: Vec<Result<usize, Digit>>,
    /// A sum's empty cells, as masks of those that have one weight and all see each other.
    groups: Vec<(i32, u16)>,
}

impl<'a> Cluster<'a> {
    /// `None` if they have no empty cell, or more than [`Options`] can hold.
    pub(crate) fn new(
        grid: &Grid,
        constraints: impl IntoIterator<Item = (&'a Rule, &'a Constraint)>,
    ) -> Option<Self> {
        let (mut cells, mut parts) = (Vec::new(), Vec::new());
        for (rule, constraint) in constraints {
            let slot = |&cell: &Cell| match grid.value(cell) {
                Some(digit) => Err(digit),
                None => Ok(cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
                    cells.push(cell);
                    cells.len() - 1
                })),
            };
            let slots = constraint.cells.iter().map(slot).collect();
            parts.push(Part { rule, constraint, slots, groups: Vec::new() });
        }
        if !(1..=Rules::MAX_SIDE).contains(&cells.len()) {
            return None;
        }
        let mut peers = [0; Rules::MAX_SIDE];
        for (seen, &cell) in peers.iter_mut().zip(&cells) {
            let sees = |&other: &Cell| u16::from(grid.geometry().sees(cell, other));
            *seen = cells.iter().rev().fold(0, |seen, other| seen << 1 | sees(other));
        }
        parts.iter_mut().for_each(|part| part.group_terms(&peers));
        Some(Self { cells, parts, peers })
    }

    pub(crate) fn options(&self, of: impl Fn(Cell) -> DigitSet) -> Options {
        options_of(self.cells.iter().map(|&cell| of(cell)))
    }

    /// Those of the options that some filling uses. With no filling, none is left.
    pub(crate) fn fitting(&self, options: &Options, work: &mut u64) -> Options {
        let (mut left, mut used) = (*options, Options::default());
        if !self.settle(&mut left, work) {
            return used;
        }
        if self.needs_no_search() {
            return left;
        }
        for place in 0..self.cells.len() {
            for digit in left[place] {
                let mut trial = left;
                trial[place] = DigitSet::of(digit);
                if used[place].contains(digit) || self.search(trial, &mut used, &mut 0, work) {
                    used[place].set(digit, true);
                } else {
                    left[place].set(digit, false);
                }
            }
            if left[place].is_empty() {
                return Options::default();
            }
        }
        left
    }

    /// Whether the options allow a filling, as far as a short search can tell.
    pub(crate) fn can_fill(&self, options: &Options, work: &mut u64) -> bool {
        match self.needs_no_search() {
            true => self.settle(&mut options.clone(), work),
            false => self.search(*options, &mut Options::default(), &mut 0, work),
        }
    }

    /// Whether narrowing has already taken account of which cells differ.
    fn needs_no_search(&self) -> bool {
        let [only] = &self.parts[..] else { return false };
        match &only.constraint.demand {
            Demand::Relation(_) => true,
            Demand::Fillings(fillings) if fillings.uses_each_once() => true,
            _ => self.cells.len() == 1,
        }
    }

    /// Looks for one filling, and adds it to `used`. Digits that are not there yet are tried first.
    fn search(
        &self,
        mut options: Options,
        used: &mut Options,
        guesses: &mut u32,
        work: &mut u64,
    ) -> bool {
        *guesses += 1;
        if *guesses > MOST_GUESSES {
            return true;
        }
        if !self.settle(&mut options, work) {
            return false;
        }
        let open = (0..self.cells.len()).filter(|&place| options[place].single().is_none());
        let Some(place) = open.min_by_key(|&place| options[place].len()) else {
            join(used, &options);
            return true;
        };
        let (fresh, others) = (options[place] - used[place], options[place] & used[place]);
        fresh.iter().chain(others).any(|digit| {
            options[place] = DigitSet::of(digit);
            self.search(options, used, guesses, work)
        })
    }

    /// Narrows the options until nothing changes, and says whether they can still be filled.
    fn settle(&self, options: &mut Options, work: &mut u64) -> bool {
        let count = self.cells.len();
        loop {
            for place in 0..count {
                if let Some(digit) = options[place].single() {
                    indexes(self.peers[place].into())
                        .for_each(|peer| options[peer].set(digit, false));
                }
            }
            let before = *options;
            if !self.parts.iter().all(|part| part.narrow(options, work)) {
                return false;
            }
            let repeats = |place: usize| {
                let mut peers = indexes(self.peers[place].into());
                options[place].single().is_some()
                    && peers.any(|peer| options[place].is_subset(options[peer]))
            };
            if (before == *options || self.needs_no_search()) && !(0..count).any(repeats) {
                return true;
            }
        }
    }
}

impl Part<'_> {
    /// A sum's weights and total.
    pub(crate) fn sum(&self) -> Option<(&[i32], i32)> {
        match &self.constraint.demand {
            Demand::Sum { weights, total } => Some((weights, *total)),
            _ => None,
        }
    }

    /// The weight of the cluster's cell at this place in a sum.
    pub(crate) fn weight(&self, place: usize) -> i32 {
        self.groups.iter().find(|group| group.1 >> place & 1 == 1).map_or(0, |group| group.0)
    }

    /// The least and the most that one side of a sum adds to, without the cell at `skipped`. The side
    /// is that of the weights with this sign, and counts as positive.
    pub(crate) fn side_range(
        &self,
        sign: i32,
        skipped: Option<usize>,
        options: &Options,
    ) -> [i32; 2] {
        let weights = self.sum().map_or(&[][..], |sum| sum.0).iter();
        let placed = weights.zip(&self.slots).filter(|term| term.0.signum() == sign);
        let known =
            placed.map(|(weight, slot)| weight.abs() * slot.err().map_or(0, Digit::get) as i32);
        let mut range = [known.sum(); 2];
        for &(weight, mask) in self.groups.iter().filter(|group| group.0.signum() == sign) {
            let own =
                group_range(u32::from(mask) & !skipped.map_or(0, |place| 1 << place), options);
            range = [0, 1].map(|end| range[end] + weight.abs() * own[end] as i32);
        }
        range
    }

    fn group_terms(&mut self, peers: &[u16]) {
        let Demand::Sum { weights, .. } = &self.constraint.demand else { return };
        for (&weight, slot) in weights.iter().zip(&self.slots) {
            let &Ok(place) = slot else { continue };
            match self.groups.iter_mut().find(|it| it.0 == weight && it.1 & !peers[place] == 0) {
                Some(group) => group.1 |= 1 << place,
                None => self.groups.push((weight, 1 << place)),
            }
        }
    }

    fn narrow(&self, options: &mut Options, work: &mut u64) -> bool {
        let mut room = [DigitSet::EMPTY; Rules::MAX_LINE];
        let own = &mut room[..self.slots.len()];
        for (own, slot) in own.iter_mut().zip(&self.slots) {
            *own = slot.map_or_else(DigitSet::of, |place| options[place]);
        }
        *work += match &self.constraint.demand {
            Demand::Fillings(fillings) => 4 + fillings.cost() as u64 / 8,
            _ => 2 * own.len() as u64,
        };
        if !self.constraint.narrow(own) {
            return false;
        }
        for (own, slot) in own.iter().zip(&self.slots) {
            slot.iter().for_each(|&place| options[place] = *own);
        }
        self.sum().is_none_or(|(_, total)| {
            let [added, against] = [1, -1].map(|sign| self.side_range(sign, None, options));
            (added[0] - against[1]..=added[1] - against[0]).contains(&total)
        })
    }
}

/// The least and the most that cells add to which all differ.
fn group_range(mask: u32, options: &Options) -> [usize; 2] {
    let (mut known, mut each, mut offered, mut count) = (0, [0; 2], DigitSet::EMPTY, 0);
    for digits in indexes(mask).map(|place| options[place]) {
        let [low, high] = [digits.first(), digits.last()].map(|digit| digit.map_or(0, Digit::get));
        if low == high {
            known += low;
        } else {
            (each, offered, count) = ([each[0] + low, each[1] + high], offered | digits, count + 1);
        }
    }
    let (least, most) = offered.totals(count).into_inner();
    [known + each[0].max(least), known + each[1].min(most)]
}
