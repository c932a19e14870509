//! The search for a puzzle that meets a request.
//!
//! Each round digs a puzzle out of a new random grid, which is all that a common request needs.
//! If the puzzle misses, the round climbs: it moves to any neighbouring puzzle that is no further
//! from the request, and ends when that has brought it no nearer for a while.

use super::dig::{Draft, Group, Rule};
use super::limits::comfortable_clues;
use super::swap::swaps;
use super::usage::rivals;
use super::{ClueRange, Difference, Nearest, Request};
use crate::analyse::{Symmetry, can_spare};
use crate::grid::{Puzzle, Size};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Random, Undecided};

/// The rounds spent on one comfortable number of clues, and then on the comfortable range, before
/// any number will do. Some symmetries of the small sizes have no easy puzzle with so many.
const COMFORT_ROUNDS: usize = 200;

/// The puzzle, or the nearest to it when the budget runs out. The request has passed its check.
pub(super) fn search(request: &Request, budget: &mut Budget) -> Result<Puzzle, Option<Nearest>> {
    let groups = request.symmetry.groups(request.size);
    let mut search = Search {
        request,
        level: request.wanted_level(),
        groups: groups.iter().map(Vec::as_slice).collect(),
        aim: ClueRange::default(),
        target: 0,
        floor: 0,
        random: Random::new(request.seed, 0),
        nearest: None,
        budget,
    };
    search.run().or_else(|Undecided| match search.nearest {
        // It missed only the comfortable number of clues, which nobody asked for.
        Some((_, nearest)) if nearest.differences.is_empty() => Ok(nearest.puzzle),
        nearest => Err(nearest.map(|(_, nearest)| nearest)),
    })
}

struct Search<'a> {
    request: &'a Request,
    level: Option<Level>,
    groups: Vec<Group<'a>>,
    /// The numbers of clues that this round accepts.
    aim: ClueRange,
    /// The one of them that it steers for.
    target: usize,
    /// Digging stops at this many clues.
    floor: usize,
    random: Random,
    nearest: Option<(Gap, Nearest)>,
    budget: &'a mut Budget,
}

/// How far a puzzle is from what is wanted. The fields are closed in order, so a field is measured
/// only once those before it are zero: no time goes on rating a puzzle with too many clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    /// Clues too many, and for a minimal puzzle also clues too few and redundant ones.
    shape: usize,
    /// Easier techniques that keep the path from using the one asked for. A rare technique shows
    /// far more often in a puzzle that is too hard, and more clues then bring the level down.
    rivals: usize,
    levels: usize,
    /// Clues too few. Adding clues is easy; keeping the level meanwhile is not.
    missing: usize,
}

impl Gap {
    const WIDEST: Self =
        Self { shape: usize::MAX, levels: usize::MAX, missing: usize::MAX, rivals: usize::MAX };
}

impl<'a> Search<'a> {
    fn run(&mut self) -> Result<Puzzle, Undecided> {
        let request = self.request;
        let asked = request.clues.unwrap_or_default();
        let comfort = self.level.and_then(|level| comfortable_clues(request.size, level));
        let comfort = comfort.filter(|_| request.clues.is_none() && !request.minimal);
        let mut counts = request.possible_counts();
        counts.retain(|&count| comfort.unwrap_or(asked).contains(count));
        let mut round = 0;
        loop {
            // Holding on to the first choice spreads the counts evenly, though some are rarer.
            let is_held = comfort.is_some() && round < COMFORT_ROUNDS;
            if round == 0 || !is_held {
                self.target = counts.get(self.random.below(counts.len())).copied().unwrap_or(0);
            }
            self.aim = match comfort {
                Some(_) if is_held => ClueRange::exactly(self.target),
                Some(comfort) if round < 2 * COMFORT_ROUNDS => comfort,
                _ => asked,
            };
            // A puzzle that is hard for its many clues is found sooner by digging all the way and
            // then padding. Stopping early is quicker otherwise, so the rounds take turns.
            let digs_deep = round % 2 == 1 && self.level > Some(Level::Beginner);
            self.floor = match request.minimal {
                // Holding the count and climbing to no redundant clue beats climbing in count.
                true => self.aim.min,
                false if digs_deep || self.aim == ClueRange::default() => 0,
                false => self.target,
            };
            if let Some(puzzle) = self.climb()? {
                return Ok(puzzle);
            }
            round += 1;
        }
    }

    fn climb(&mut self) -> Result<Option<Puzzle>, Undecided> {
        let mut draft = Draft::full(self.request.size, &mut self.random, self.budget)?;
        self.settle(&mut draft, &[])?;
        let mut gap = self.measure(&draft.puzzle, Gap::WIDEST)?;
        let mut idle_moves = 0;
        while gap != Gap::default() {
            if idle_moves == self.patience() {
                return Ok(None);
            }
            idle_moves += 1;
            for neighbour in self.neighbours(&draft, gap)? {
                if neighbour == draft {
                    continue;
                }
                let its_gap = self.measure(&neighbour.puzzle, gap)?;
                if its_gap < gap {
                    idle_moves = 0;
                }
                if its_gap <= gap {
                    (draft, gap) = (neighbour, its_gap);
                }
            }
        }
        Ok(Some(draft.puzzle))
    }

    /// A common request is met about as soon in a new grid; a rare one repays a long climb.
    fn is_rare(&self) -> bool {
        let Request { clues, minimal, technique, .. } = self.request;
        clues.is_some() || *minimal || technique.is_some() || self.level == Some(Level::Extreme)
    }

    fn patience(&self) -> usize {
        if self.is_rare() { 4 * self.groups.len() } else { self.groups.len() / 8 }
    }

    fn neighbours(&mut self, draft: &Draft, gap: Gap) -> Result<Vec<Draft>, Undecided> {
        let order = self.shuffled_groups();
        let mut given = order.iter().copied().filter(|group| draft.has(group));
        let some = 1 + self.random.below(3);
        let mut next = draft.clone();
        if gap.missing > 0 {
            next.dig(&given.take(some).collect::<Vec<Group>>(), 0, Rule::Proper, self.budget)?;
            self.pad(&mut next)?;
        } else if gap.levels > 0
            && self.request.technique.is_some()
            && !self.request.minimal
            && some > 1
        {
            // Not digging again is what lowers the level and is most likely to keep the technique.
            order
                .iter()
                .filter(|group| !draft.has(group))
                .take(1)
                .for_each(|group| next.give(group));
        } else if self.is_rare()
            && self.request.size <= Size::NINE
            && self.random.below(4) > 0
            && let Some(out) = given.next()
        {
            let mut neighbours = swaps(draft, out, &self.shuffled_groups(), self.budget)?;
            neighbours.iter_mut().try_for_each(|neighbour| self.settle(neighbour, &[]))?;
            return Ok(neighbours);
        } else {
            let added: Vec<Group> =
                order.into_iter().filter(|g| !draft.has(g)).take(some).collect();
            added.iter().for_each(|group| next.give(group));
            self.settle(&mut next, &added)?;
        }
        Ok(vec![next])
    }

    /// Digs as far as the request calls for, and pads if that was too far.
    /// The groups just `added` are tried last, or they would only come out again.
    fn settle(&mut self, draft: &mut Draft, added: &[Group<'a>]) -> Result<(), Undecided> {
        let mut order = self.shuffled_groups();
        order.retain(|group| draft.has(group) && !added.contains(group));
        order.extend(added);
        self.decide_centre(&mut order, draft.puzzle.clue_count());
        let (first, second) = self.rules();
        draft.dig(&order, self.floor, first, self.budget)?;
        if let Some(second) = second {
            // The second pass may outlast the budget, and there should be something to offer then.
            if self.nearest.is_none() {
                self.offer(&draft.puzzle, Gap::WIDEST)?;
            }
            draft.dig(&order, self.floor, second, self.budget)?;
        }
        self.pad(draft)
    }

    /// Where the centre is the only cell that goes alone, it decides whether the count is odd.
    fn decide_centre(&self, order: &mut Vec<Group>, count: usize) {
        if self.floor > 0
            && (!self.request.minimal || self.aim.min == self.aim.max)
            && self.groups.iter().filter(|group| group.len() == 1).count() == 1
            && let Some(place) = order.iter().position(|group| group.len() == 1)
        {
            let centre = order.remove(place);
            if count % 2 != self.floor % 2 {
                order.insert(0, centre);
            }
        }
    }

    /// Up to 9×9, searches are cheap and a puzzle dug all the way is often of the level wanted.
    /// A larger one would be extreme, so logic alone does most of the digging.
    fn rules(&self) -> (Rule, Option<Rule>) {
        let (is_small, minimal) = (self.request.size <= Size::NINE, self.request.minimal);
        let by_search = if minimal { Rule::Minimal } else { Rule::Proper };
        match self.level {
            Some(level) if level <= Level::Easy && !minimal => (Rule::SolvedAt(level), None),
            _ if is_small => (by_search, None),
            None => (Rule::SolvedAt(Level::Medium), Some(by_search)),
            Some(Level::Extreme) if minimal => (Rule::SolvedAt(Level::Medium), Some(by_search)),
            Some(level) if level <= Level::Hard => (Rule::SolvedAt(level), None),
            Some(level) => {
                let most = if minimal { 0 } else { self.aim.max };
                (Rule::SolvedAt(Level::Hard), Some(Rule::Until(level, most)))
            }
        }
    }

    fn pad(&mut self, draft: &mut Draft) -> Result<(), Undecided> {
        if !self.request.minimal
            && draft.puzzle.clue_count() < self.aim.min
            && let Some(&too_easy) = Level::ALL.iter().rfind(|&&level| Some(level) < self.level)
            && rate::level(&draft.puzzle, too_easy, self.budget)?.is_none()
        {
            draft.pad(&self.shuffled_groups(), self.target, too_easy, self.budget)?;
        }
        Ok(())
    }

    fn shuffled_groups(&mut self) -> Vec<Group<'a>> {
        self.random.shuffled(self.groups.iter().copied())
    }

    /// A gap wider than `to_beat` need not be exact. The puzzle is remembered if it is the nearest.
    fn measure(&mut self, puzzle: &Puzzle, to_beat: Gap) -> Result<Gap, Undecided> {
        self.budget.spend(puzzle.size().cell_count() as u64)?;
        let count = puzzle.clue_count();
        let missing = self.aim.min.saturating_sub(count);
        let mut gap = Gap { shape: count.saturating_sub(self.aim.max), ..Gap::default() };
        if self.request.minimal {
            gap.shape += missing;
            if !self.is_dug_out(count) {
                gap.shape += self.redundant_clues(puzzle, to_beat.shape.saturating_add(1))?;
            }
        }
        if let Some(wanted) = self.level.filter(|_| gap.shape == 0) {
            if let Some(technique) = self.request.technique {
                let most = if to_beat.shape > 0 { usize::MAX } else { to_beat.rivals };
                gap.rivals = rivals(puzzle, technique, wanted, most, self.budget)?;
            }
            if gap.rivals == 0 {
                let found = rate::level(puzzle, wanted, self.budget)?;
                gap.levels = found.map_or(1, |found| wanted as usize - found as usize);
            }
        }
        if gap == Gap::default() {
            gap.missing = missing;
        }
        if gap != Gap::default() && self.nearest.as_ref().is_none_or(|(best, _)| gap < *best) {
            self.offer(puzzle, gap)?;
        }
        Ok(gap)
    }

    /// Whether settling, which left so many clues, has tried each alone and found it needed.
    fn is_dug_out(&self, count: usize) -> bool {
        let (first, second) = self.rules();
        second.unwrap_or(first) == Rule::Minimal
            && self.request.symmetry == Symmetry::None
            && count > self.floor
    }

    /// Counts up to `most` of them.
    fn redundant_clues(&mut self, puzzle: &Puzzle, most: usize) -> Result<usize, Undecided> {
        let mut count = 0;
        for clue in puzzle.clues() {
            count += usize::from(count < most && can_spare(puzzle, &[clue.cell], self.budget)?);
        }
        Ok(count)
    }

    /// Makes the puzzle the nearest, with all that it misses. That is worked out now, because no
    /// budget is left by the time that it is wanted.
    fn offer(&mut self, puzzle: &Puzzle, gap: Gap) -> Result<(), Undecided> {
        let (request, count) = (self.request, puzzle.clue_count());
        let mut differences = Vec::new();
        if let Some(wanted) = self.level
            && let Some(found) = rate::level(puzzle, Level::Extreme, self.budget)?
            && found != wanted
        {
            differences.push(Difference::Level { wanted, found });
        }
        if let Some(wanted) = request.clues.filter(|wanted| !wanted.contains(count)) {
            differences.push(Difference::Clues { wanted, found: count });
        }
        if request.minimal && self.redundant_clues(puzzle, 1)? > 0 {
            differences.push(Difference::NotMinimal);
        }
        if let Some(technique) = request.technique
            && rivals(puzzle, technique, Level::Extreme, 0, self.budget)? > 0
        {
            differences.push(Difference::Technique(technique));
        }
        self.nearest = Some((gap, Nearest { puzzle: puzzle.clone(), differences }));
        Ok(())
    }
}
