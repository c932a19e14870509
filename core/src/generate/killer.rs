//! The search for a killer that has no givens.
//!
//! With each cell in a cage of its own, the totals give the whole grid away. Joining two cages takes
//! a clue out, as digging does in a classic puzzle. The cages of one cell go first. Under a high
//! symmetry they are joined before there is a grid, and a grid is then found for the pattern.

use super::cage_pattern::{CagePattern, Edge, random_edges};
use super::cages::CagedGrid;
use super::dig::{Draft, RemovalRule};
use super::full_grid::{full_grid, quick_solution};
use super::spare::spare_variants;
use super::usage::count_easier_techniques;
use super::{Difference, Nearest, Request};
use crate::analyse::attempt;
use crate::grid::{Puzzle, Rule, Rules, Size};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Problem, Random, Undecided};

/// Two cages stay apart if it takes more than this to show that the puzzle is proper with them joined.
const WORK_TO_PROVE: u64 = Budget::SECOND / 50;

/// The puzzle, or the nearest to it when the budget runs out.
pub(super) fn search(
    request: &Request,
    level: Level,
    budget: &mut Budget,
) -> Result<Puzzle, Option<Nearest>> {
    let mut search = KillerSearch {
        request,
        level,
        random: Random::new(request.seed, 0),
        nearest: None,
        budget,
    };
    loop {
        match search.round() {
            Ok(Some(puzzle)) => return Ok(puzzle),
            Ok(None) => {}
            Err(Undecided) => return Err(search.nearest),
        }
    }
}

struct KillerSearch<'a> {
    request: &'a Request,
    level: Level,
    random: Random,
    nearest: Option<Nearest>,
    budget: &'a mut Budget,
}

impl KillerSearch<'_> {
    fn round(&mut self) -> Result<Option<Puzzle>, Undecided> {
        let Request { size, symmetry, .. } = *self.request;
        let (base, solution) = full_grid(self.request, &mut self.random, self.budget)?;
        let mut grid = CagedGrid { base, solution };
        let edges = random_edges(size, symmetry, &mut self.random);
        let start = match self.draws_pattern_first() {
            true => self.refill_for_pattern(&mut grid, &edges)?,
            false => self.pattern_for_grid(&grid, &edges)?,
        };
        let Some((mut pattern, mut found)) = start else { return Ok(None) };
        let mut edges = edges.into_iter();
        loop {
            let has_few_cages = pattern.has_few_cages();
            if has_few_cages && let Some(puzzle) = self.if_wanted(&grid, &pattern, found)? {
                return Ok(Some(puzzle));
            }
            (pattern, found) = loop {
                let Some(joined) = edges.by_ref().find_map(|edge| grid.joined(&pattern, edge))
                else {
                    return match has_few_cages {
                        true => Ok(None),
                        false => self.if_wanted(&grid, &pattern, found),
                    };
                };
                if let Some(level) = self.level_of(grid.rules(&joined), self.level)? {
                    break (joined, level);
                }
            };
        }
    }

    /// Where each join has four or eight images, a grid allows few patterns, and each costs many ratings
    /// to reach. Drawing the pattern first costs one, but a large grid is hardly ever proper by chance.
    /// Nor would a second grid keep any sandwich clues or rare rules of the first.
    fn draws_pattern_first(&self) -> bool {
        let Request { size, symmetry, .. } = *self.request;
        size <= Size::NINE
            && !self.request.is_strict()
            && symmetry.moved(size.cell(0), size).len() >= 4
    }

    /// A random pattern with few single cells, for which the grid is filled anew, and its level.
    fn refill_for_pattern(
        &mut self,
        grid: &mut CagedGrid,
        edges: &[Edge],
    ) -> Result<Option<(CagePattern, Level)>, Undecided> {
        let size = self.request.size;
        self.budget.spend(100 * size.cell_count() as u64)?;
        let Some(pattern) = self.single_cells().loosely_joined(edges, &|_| true) else {
            return Ok(None);
        };
        let cages = pattern.cages().into_iter().map(|cells| Rule::cage(cells, None));
        let rules = Rules::new(size, grid.base.list().iter().cloned().chain(cages));
        let rules = rules.expect("no cage has more cells than there are digits");
        let Some(solution) = quick_solution(&rules, &mut self.random, self.budget)? else {
            return Ok(None);
        };
        grid.solution = solution;
        Ok(self.level_of(grid.rules(&pattern), self.level)?.map(|level| (pattern, level)))
    }

    /// A pattern with few single cells that makes the grid a proper puzzle, and its level.
    fn pattern_for_grid(
        &mut self,
        grid: &CagedGrid,
        edges: &[Edge],
    ) -> Result<Option<(CagePattern, Level)>, Undecided> {
        let mut pattern = self.single_cells();
        for singles in [2, 1] {
            self.join_singles(grid, &mut pattern, edges, singles)?;
        }
        if !pattern.has_few_singles() {
            return Ok(None);
        }
        let found = rate::level(&Puzzle::blank(grid.rules(&pattern)), self.level, self.budget)?;
        Ok(found.map(|level| (pattern, level)))
    }

    fn single_cells(&self) -> CagePattern {
        CagePattern::of_single_cells(self.request.size, self.request.symmetry, self.level)
    }

    /// Joins the cages at each edge that has at least so many cages of one cell, if the puzzle allows.
    /// At first nearly every join is allowed, so they are tried in batches that shrink on a failure.
    fn join_singles(
        &mut self,
        grid: &CagedGrid,
        pattern: &mut CagePattern,
        edges: &[Edge],
        singles: usize,
    ) -> Result<(), Undecided> {
        let (mut next, mut batch) = (0, 1 + edges.len() / 12 * (singles - 1));
        while next < edges.len() {
            let (mut trial, mut end, mut count) = (pattern.clone(), next, 0);
            while count < batch && end < edges.len() {
                let is_wanted = trial.singles_at(edges[end]) >= singles;
                if is_wanted && let Some(joined) = grid.joined(&trial, edges[end]) {
                    (trial, count) = (joined, count + 1);
                }
                end += 1;
            }
            // The harder levels are slow to rate, and are seldom needed while the cages are small.
            if count == 0
                || self.level_of(grid.rules(&trial), self.level.min(Level::Expert))?.is_some()
            {
                (*pattern, next) = (trial, end);
            } else if count == 1 {
                next = end;
            } else {
                batch = count / 2;
            }
        }
        Ok(())
    }

    /// The level of the puzzle with these rules, if it is proper and no harder than `top`.
    fn level_of(&mut self, rules: Rules, top: Level) -> Result<Option<Level>, Undecided> {
        let puzzle = Puzzle::blank(rules);
        self.budget.spend(40 * puzzle.size().cell_count() as u64)?;
        // Up to hard, being solved by logic is the quicker proof that it is proper.
        let count = |budget: &mut Budget| Problem::of(&puzzle).count(2, budget);
        if top > Level::Hard && attempt(WORK_TO_PROVE, self.budget, count)? != Some(1) {
            return Ok(None);
        }
        rate::level(&puzzle, top, self.budget)
    }

    /// The puzzle of these cages, if it meets the request. Otherwise it is remembered as the nearest.
    fn if_wanted(
        &mut self,
        grid: &CagedGrid,
        pattern: &CagePattern,
        found: Level,
    ) -> Result<Option<Puzzle>, Undecided> {
        let wanted = self.level;
        let mut draft =
            Draft { puzzle: Puzzle::blank(grid.rules(pattern)), solution: grid.solution.clone() };
        // With fewer marks it is no easier, so it keeps its level. Above hard, that takes too long to see.
        if found == wanted && wanted <= Level::Hard {
            draft.prune_marks(
                self.request,
                RemovalRule::SolvedAt(wanted),
                &mut self.random,
                self.budget,
            )?;
        }
        let puzzle = draft.puzzle;
        let mut differences = Vec::new();
        differences.extend((found != wanted).then_some(Difference::Level { wanted, found }));
        if let Some(technique) = self.request.technique
            && (found < technique.level()
                || count_easier_techniques(&puzzle, technique, wanted, 0, self.budget)? > 0)
        {
            differences.push(Difference::Technique(technique));
        }
        let spare = spare_variants(self.request, &puzzle, self.budget)?;
        differences.extend(spare.into_iter().map(Difference::SpareRule));
        if differences.is_empty() {
            return Ok(Some(puzzle));
        }
        if self
            .nearest
            .as_ref()
            .is_none_or(|nearest| differences.len() <= nearest.differences.len())
        {
            self.nearest = Some(Nearest { puzzle, differences });
        }
        Ok(None)
    }
}
