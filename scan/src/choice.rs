//! Lets the rules of Sudoku choose between the readings of doubtful cells.
//!
//! A cost is minus the logarithm of a chance. A clearly read digit has no other reading, so it is
//! never changed: it may be the player's mistake.

use std::array;

use nonet_core::grid::{Cell, Digit, Puzzle, Size};
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};

use crate::cells::{FEWEST_CLUES, SeenCell};
use crate::clues::{ClueChances, partings};
use crate::reading::ReadCell;

/// A cell is clearly read if the network is this sure of it.
const CLEAR: f32 = 0.98;
/// A digit is marked unless it is this likely to be of the kind that it is taken for.
const CLEAR_KIND: f32 = 0.75;
/// Where the rules speak against a clear digit, it is marked unless the network is this sure.
const CERTAIN: f32 = 0.9995;
/// What it costs to suppose that the player wrote a wrong digit.
const MISTAKE_COST: f32 = 5.0;
/// What it costs to suppose that the puzzle is not proper, and so the most that a mending may.
const IMPROPER_COST: f32 = 10.0;
/// How many sets of clues are solved for each parting.
const MAX_TRIES: usize = 400;
/// Far more than a puzzle from a newspaper takes.
const SOLVING_WORK: u64 = Budget::SECOND / 1000;

/// The digit of each cell, or 0.
type Digits = [u8; 81];

/// Reads each cell.
pub fn choose(cells: &[SeenCell]) -> [ReadCell; 81] {
    let partings = partings(cells);
    let mut best = (IMPROPER_COST, None);
    for (head_start, chances) in &partings {
        let mut search = CorrectionSearch::new(cells, chances, best.0 - head_start);
        search.run();
        if let Some(found) = search.found {
            best = (search.cost_to_beat + head_start, Some(found));
        }
    }
    best.1.map_or_else(|| as_seen(cells, &partings[0].1), with_rivals_marked)
}

/// Where a digit clashes with a doubtful one, either may be the clue, so both are marked.
fn with_rivals_marked(read: [ReadCell; 81]) -> [ReadCell; 81] {
    let classic = Puzzle::empty(Size::NINE);
    array::from_fn(|at| {
        let ReadCell { digit, is_clue, .. } = read[at];
        let is_rival = |other: usize| {
            digit.is_some()
                && read[other].digit == digit
                && read[other].is_clue != is_clue
                && classic.geometry().sees(cell_at(at), cell_at(other))
        };
        let has_doubtful_rival = (0..81).any(|other| read[other].is_doubtful && is_rival(other));
        ReadCell { is_doubtful: read[at].is_doubtful || has_doubtful_rival, ..read[at] }
    })
}

/// The likeliest reading of each cell, when no proper puzzle is near it.
fn as_seen(cells: &[SeenCell], chances: &ClueChances) -> [ReadCell; 81] {
    let digits: Digits = array::from_fn(|at| cells[at].digit());
    let grid = puzzle_of(&digits).grid();
    array::from_fn(|at| {
        let cell = cell_at(at);
        let is_clash =
            grid.value(cell).is_some_and(|it| grid.clashing_peer(cell.with(it)).is_some());
        let is_doubtful = cells[at].sureness() < CERTAIN || is_clash;
        ReadCell::new(digits[at], chances[at] > 0.5, is_doubtful)
    })
}

/// Looks for the cheapest changes to the clues that make them a proper puzzle.
struct CorrectionSearch<'a> {
    cells: &'a [SeenCell],
    chances: &'a ClueChances,
    clues: Digits,
    /// Another clue that a cell may have, or 0, with what it costs. The cheapest come first.
    changes: Vec<(f32, usize, u8)>,
    cost_to_beat: f32,
    found: Option<[ReadCell; 81]>,
}

impl<'a> CorrectionSearch<'a> {
    fn new(cells: &'a [SeenCell], chances: &'a ClueChances, cost_to_beat: f32) -> Self {
        let (mut clues, mut changes) = ([0; 81], Vec::new());
        for (at, cell) in cells.iter().enumerate() {
            let chance = |clue: u8| match clue {
                0 => chance_of(cell, 0) + (1.0 - chance_of(cell, 0)) * (1.0 - chances[at]),
                _ => chance_of(cell, clue) * chances[at],
            };
            clues[at] = (0..10).max_by(|&a, &b| chance(a).total_cmp(&chance(b))).unwrap_or(0);
            let others = (0..10).filter(|&clue| clue != clues[at]);
            changes.extend(others.map(|clue| ((chance(clues[at]) / chance(clue)).ln(), at, clue)));
        }
        changes.retain(|change| change.0 < cost_to_beat);
        changes.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self { cells, chances, clues, changes, cost_to_beat, found: None }
    }

    /// Tries sets of changes in the order of their cost.
    fn run(&mut self) {
        let mut waiting: Vec<Vec<usize>> = vec![Vec::new()];
        for _ in 0..MAX_TRIES {
            let cost = |set: &[usize]| set.iter().map(|&at| self.changes[at].0).sum::<f32>();
            let costs = waiting.iter().map(|set| cost(set)).enumerate();
            let cheapest = costs.min_by(|a, b| a.1.total_cmp(&b.1));
            let Some((place, cost)) = cheapest.filter(|it| it.1 < self.cost_to_beat) else {
                return;
            };
            let set = waiting.swap_remove(place);
            let next = set.last().map_or(0, |last| last + 1);
            if next < self.changes.len() {
                waiting.push([&set[..], &[next]].concat());
                waiting.extend(set.split_last().map(|(_, rest)| [rest, &[next]].concat()));
            }
            let mut clues = self.clues;
            set.iter().map(|&at| self.changes[at]).for_each(|(_, at, clue)| clues[at] = clue);
            self.weigh(&clues, cost);
        }
    }

    fn weigh(&mut self, clues: &Digits, mut cost: f32) {
        let puzzle = puzzle_of(clues);
        if puzzle.clue_count() < FEWEST_CLUES {
            return;
        }
        let Solutions::Unique(solution) = puzzle_solutions(&puzzle, &mut Budget::new(SOLVING_WORK))
        else {
            return;
        };
        let mut mistakes = 0;
        let read = array::from_fn(|at| {
            let (cell, right) =
                (&self.cells[at], solution.values()[at].map_or(0, |it| it.get() as u8));
            let digit =
                if clues[at] > 0 { clues[at] } else { entry(cell, right, self.chances[at]) };
            let is_mistake = digit > 0 && digit != right;
            mistakes += usize::from(is_mistake);
            let kind_chance = if clues[at] > 0 { self.chances[at] } else { 1.0 - self.chances[at] };
            let is_doubtful = cell.sureness() < if is_mistake { CERTAIN } else { CLEAR };
            ReadCell::new(
                digit,
                clues[at] > 0,
                is_doubtful || (digit > 0 && kind_chance < CLEAR_KIND),
            )
        });
        // A player who goes wrong once goes on from there, so a second mistake costs no more.
        cost += MISTAKE_COST * mistakes.min(1) as f32 / 2.0;
        if cost < self.cost_to_beat {
            (self.cost_to_beat, self.found) = (cost, Some(read));
        }
    }
}

/// What a cell with no clue holds, given the solution's digit there.
fn entry(cell: &SeenCell, right: u8, clue_chance: f32) -> u8 {
    let worth = |digit: u8| match digit {
        0 => chance_of(cell, 0),
        _ if digit == right => chance_of(cell, digit) * (1.0 - clue_chance).max(f32::EPSILON),
        _ => chance_of(cell, digit) * (1.0 - clue_chance).max(f32::EPSILON) * (-MISTAKE_COST).exp(),
    };
    (0..10).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(0)
}

/// The network's chance, except that a clear cell has just one reading.
fn chance_of(cell: &SeenCell, digit: u8) -> f32 {
    match cell.sureness() >= CLEAR {
        true => f32::from(digit == cell.digit()),
        false => cell.sight.digits[usize::from(digit)],
    }
}

fn cell_at(at: usize) -> Cell {
    Cell::new(at / 9, at % 9)
}

fn puzzle_of(digits: &Digits) -> Puzzle {
    let values = digits.map(|digit| Digit::new(digit.into()));
    Puzzle::from_values(values.to_vec()).expect("81 digits are a grid")
}
