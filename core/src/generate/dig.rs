//! Taking clues out of a proper puzzle, and putting them back, without losing its one solution.

use super::Request;
use super::cage_pattern::{CagePattern, random_edges};
use super::cages::CagedGrid;
use super::full_grid::full_grid;
use crate::analyse::{attempt, can_spare, is_hidden_single_in_box, without};
use crate::grid::{Cell, Digit, Puzzle, Size, Variant};
use crate::logic::{Ladder, Level, LogicSolver};
use crate::rate;
use crate::solve::{Budget, Outcome, Problem, Random, Solver, Undecided};

/// Unless the puzzle has to be minimal, a clue stays if it takes more than this to decide.
const WORK_PER_GROUP: u64 = Budget::SECOND / 50;

/// A proper puzzle in the making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Vec<Digit>,
}

/// Cells that the symmetry makes clues together or not at all.
pub(super) type Group<'a> = &'a [Cell];

impl Draft {
    /// A random grid under the rules asked for, with every cell given.
    pub(super) fn full(
        request: &Request,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, Undecided> {
        let Request { size, symmetry, .. } = *request;
        loop {
            let (base, solution) = full_grid(request, random, budget)?;
            if !request.rules.contains(&Variant::Killer) {
                return Ok(Self { puzzle: Puzzle::full(base, &solution), solution });
            }
            let (grid, edges) =
                (CagedGrid { base, solution }, random_edges(size, symmetry, random));
            let singles = CagePattern::of_single_cells(size, symmetry, Level::Easy);
            if let Some(pattern) = singles.loosely_joined(&edges, &|pattern| grid.fits(pattern)) {
                let puzzle = Puzzle::full(grid.rules(&pattern), &grid.solution);
                return Ok(Self { puzzle, solution: grid.solution });
            }
        }
    }

    pub(super) fn has(&self, group: Group) -> bool {
        self.puzzle.given(group[0]).is_some()
    }

    pub(super) fn give(&mut self, group: Group) {
        for &cell in group {
            self.puzzle.set_given(cell, Some(self.solution[self.puzzle.size().index(cell)]));
        }
    }

    /// Takes out each group that can go, in this order, while at least `fewest` clues stay.
    /// It says whether it stopped at the level that the rule was to reach.
    pub(super) fn dig(
        &mut self,
        order: &[Group],
        fewest: usize,
        rule: RemovalRule,
        budget: &mut Budget,
    ) -> Result<bool, Undecided> {
        let mut count = self.puzzle.clue_count();
        for group in order {
            if !self.has(group) || count < fewest + group.len() {
                continue;
            }
            let (can_go, level) = self.try_without(group, rule, budget)?;
            if can_go {
                group.iter().for_each(|&cell| self.puzzle.set_given(cell, None));
                count -= group.len();
            }
            if rule.is_reached(level, count) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the group can go, and the level without it if that was found on the way.
    fn try_without(
        &self,
        group: Group,
        rule: RemovalRule,
        budget: &mut Budget,
    ) -> Result<(bool, Option<Level>), Undecided> {
        let puzzle = &self.puzzle;
        let stays_proper = |work, budget: &mut Budget| {
            Ok(attempt(work, budget, |budget| can_spare(puzzle, group, budget))? == Some(true))
        };
        match rule {
            RemovalRule::Minimal => Ok((stays_proper(u64::MAX, budget)?, None)),
            RemovalRule::Proper => Ok((stays_proper(WORK_PER_GROUP, budget)?, None)),
            RemovalRule::SolvedAt(level) => {
                Ok((self.is_solved_without(group, level, budget)?, None))
            }
            // On a large grid, patterns cost far less than the search, so they go first.
            RemovalRule::Until(Level::Expert, _) if puzzle.size() > Size::NINE => {
                if self.is_solved_without(group, Level::Hard, budget)? {
                    return Ok((true, None));
                }
                match rate::level(&without(puzzle, group), Level::Expert, budget)? {
                    Some(level) if stays_proper(WORK_PER_GROUP, budget)? => Ok((true, Some(level))),
                    _ => Ok((false, None)),
                }
            }
            RemovalRule::Until(..) if !stays_proper(WORK_PER_GROUP, budget)? => Ok((false, None)),
            RemovalRule::Until(wanted, _) => {
                let level = rate::level(&without(puzzle, group), wanted, budget)?;
                Ok((level.is_some(), level))
            }
        }
    }

    fn is_solved_without(
        &self,
        group: Group,
        level: Level,
        budget: &mut Budget,
    ) -> Result<bool, Undecided> {
        let (size, rest) = (self.puzzle.size(), without(&self.puzzle, group));
        budget.spend(2 * size.get() as u64)?;
        let clue = |&cell: &Cell| cell.with(self.solution[size.index(cell)]);
        if group.iter().map(clue).all(|clue| is_hidden_single_in_box(&rest, clue)) {
            return Ok(true);
        }
        is_solved_at(level, &rest, budget)
    }

    /// Gives each group, in this order, that leaves the puzzle harder than `too_easy` and with at
    /// most `most_clues` clues.
    pub(super) fn pad(
        &mut self,
        order: &[Group],
        most_clues: usize,
        too_easy: Level,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        for group in order {
            if !self.has(group) && self.puzzle.clue_count() + group.len() <= most_clues {
                let mut padded = self.clone();
                padded.give(group);
                if rate::level(&padded.puzzle, too_easy, budget)?.is_none() {
                    *self = padded;
                }
            }
        }
        Ok(())
    }
}

/// When a group of clues can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RemovalRule {
    /// If the puzzle stays proper, however long that takes to decide.
    Minimal,
    /// If the puzzle is soon seen to stay proper.
    Proper,
    /// If the techniques up to this level, hard at most, still solve it, which proves it proper.
    /// On a large grid that is far quicker than a search.
    SolvedAt(Level),
    /// If it stays proper and no harder than this level. Digging ends as soon as it has that level
    /// and at most so many clues.
    Until(Level, usize),
}

impl RemovalRule {
    /// Whether a puzzle that has lost some marks may stay so, and its level if that was found on the way.
    pub(super) fn judge(
        self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<(bool, Option<Level>), Undecided> {
        let is_proper = |budget: &mut Budget| {
            let count = |budget: &mut Budget| Problem::of(puzzle).count(2, budget);
            Ok(attempt(WORK_PER_GROUP, budget, count)? == Some(1))
        };
        match self {
            Self::Minimal | Self::Proper => Ok((is_proper(budget)?, None)),
            Self::SolvedAt(level) => Ok((is_solved_at(level, puzzle, budget)?, None)),
            Self::Until(..) if !is_proper(budget)? => Ok((false, None)),
            Self::Until(wanted, _) => {
                let level = rate::level(puzzle, wanted, budget)?;
                Ok((level.is_some(), level))
            }
        }
    }

    /// Whether a puzzle of this level and with so many clues is where digging ends.
    pub(super) fn is_reached(self, level: Option<Level>, clue_count: usize) -> bool {
        match self {
            Self::Until(wanted, most) => level == Some(wanted) && clue_count <= most,
            Self::Minimal | Self::Proper | Self::SolvedAt(_) => false,
        }
    }
}

fn is_solved_at(level: Level, puzzle: &Puzzle, budget: &mut Budget) -> Result<bool, Undecided> {
    budget.spend(8 * puzzle.size().cell_count() as u64)?;
    let solver = LogicSolver { ladder: Ladder::teaching().up_to(level), unique: false };
    Ok(solver.solve(&mut puzzle.grid(), budget)? == Outcome::Solved)
}
