//! The search for a killer that has no givens.
//!
//! With each cell in a cage of its own, the totals give the whole grid away. Joining two cages takes
//! a clue out, as digging does in a classic puzzle. The cages of one cell go first.

use super::cages::{Cages, Edge, most_cells, most_singles, random_edges, usual_cage_count};
use super::full_grid::full_grid;
use super::usage::count_easier_techniques;
use super::{Difference, Nearest, Request};
use crate::analyse::attempt;
use crate::grid::{Puzzle, Rules};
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
        let mut cages =
            Cages::of_single_cells(&base, &solution, symmetry, most_cells(size, self.level));
        let edges = random_edges(size, symmetry, &mut self.random);
        for singles in [2, 1] {
            self.join_singles(&mut cages, &edges, singles)?;
        }
        if cages.single_count() > most_singles(size) {
            return Ok(None);
        }
        let mut found = rate::level(&Puzzle::blank(cages.rules()), self.level, self.budget)?;
        let mut edges = edges.into_iter();
        loop {
            let has_few_cages = cages.count() <= usual_cage_count(size);
            if has_few_cages && let Some(puzzle) = self.if_wanted(&cages, found)? {
                return Ok(Some(puzzle));
            }
            let next = loop {
                let Some(joined) = edges.by_ref().find_map(|edge| cages.joined(edge)) else {
                    return if has_few_cages { Ok(None) } else { self.if_wanted(&cages, found) };
                };
                if let Some(level) = self.level_of(joined.rules(), self.level)? {
                    break (joined, Some(level));
                }
            };
            (cages, found) = next;
        }
    }

    /// Joins the cages at each edge that has at least so many cages of one cell, if the puzzle allows.
    /// At first nearly every join is allowed, so they are tried in batches that shrink on a failure.
    fn join_singles(
        &mut self,
        cages: &mut Cages,
        edges: &[Edge],
        singles: usize,
    ) -> Result<(), Undecided> {
        let (mut next, mut batch) = (0, 1 + edges.len() / 12 * (singles - 1));
        while next < edges.len() {
            let (mut trial, mut end, mut count) = (cages.clone(), next, 0);
            while count < batch && end < edges.len() {
                let is_wanted = trial.singles_at(edges[end]) >= singles;
                if let Some(joined) = is_wanted.then(|| trial.joined(edges[end])).flatten() {
                    (trial, count) = (joined, count + 1);
                }
                end += 1;
            }
            // The harder levels are slow to rate, and are seldom needed while the cages are small.
            if count == 0 || self.level_of(trial.rules(), self.level.min(Level::Expert))?.is_some()
            {
                (*cages, next) = (trial, end);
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
        cages: &Cages,
        found: Option<Level>,
    ) -> Result<Option<Puzzle>, Undecided> {
        let (puzzle, wanted) = (Puzzle::blank(cages.rules()), self.level);
        let mut differences = Vec::new();
        differences.extend(
            found.filter(|&it| it != wanted).map(|found| Difference::Level { wanted, found }),
        );
        if let Some(technique) = self.request.technique
            && (found < Some(technique.level())
                || count_easier_techniques(&puzzle, technique, wanted, 0, self.budget)? > 0)
        {
            differences.push(Difference::Technique(technique));
        }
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
