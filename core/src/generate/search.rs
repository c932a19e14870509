//! The search for a puzzle that meets a request.
//!
//! Each round digs a puzzle out of a new random grid, which is all that a common request needs.
//! If the puzzle misses, the round climbs: it moves to any neighbouring puzzle that is no further
//! from the request, and ends when that has brought it no nearer for a while.

use super::dig::{Draft, Group, RemovalRule};
use super::limits::comfortable_clues;
use super::nearest::redundant_clues;
use super::spare::spare_variants;
use super::swap::swaps;
use super::usage::count_easier_techniques;
use super::{ClueRange, Nearest, Request};
use crate::analyse::Symmetry;
use crate::grid::{Puzzle, Size};
use crate::logic::Level;
use crate::rate;
use crate::solve::{Budget, Random, Undecided};

/// The rounds spent on one comfortable number of clues, and then on the comfortable range, before
/// any number will do. Some symmetries of the small sizes have no easy puzzle with so many.
const COMFORT_ROUNDS: usize = 200;
/// Under rules a round takes longer, and more of the numbers are out of reach.
const COMFORT_ROUNDS_UNDER_RULES: usize = 10;

/// The puzzle, or the nearest to it when the budget runs out. The request has passed its check.
pub(super) fn search(request: &Request, budget: &mut Budget) -> Result<Puzzle, Option<Nearest>> {
    let groups = request.symmetry.groups(request.size);
    let mut search = PuzzleSearch {
        request,
        level: request.wanted_level(),
        groups: groups.iter().map(Vec::as_slice).collect(),
        accepted_clues: ClueRange::default(),
        target_clues: 0,
        fewest_clues: 0,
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

struct PuzzleSearch<'a> {
    request: &'a Request,
    level: Option<Level>,
    groups: Vec<Group<'a>>,
    /// The numbers of clues that this round accepts.
    accepted_clues: ClueRange,
    /// The number among those that it tries for.
    target_clues: usize,
    /// Digging stops at this many clues.
    fewest_clues: usize,
    random: Random,
    nearest: Option<(Distance, Nearest)>,
    budget: &'a mut Budget,
}

/// How far a puzzle is from what is wanted. The fields are compared in order, and each is measured
/// only once those before it are zero: no time goes on rating a puzzle with too many clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// Clues too many, and for a minimal puzzle also clues too few and redundant ones.
    wrong_clues: usize,
    /// Easier techniques that keep the path from using the one asked for. A rare technique shows
    /// far more often in a puzzle that is too hard, and more clues then bring the level down.
    easier_techniques: usize,
    levels: usize,
    /// Variants that it would be proper without.
    spare_variants: usize,
    /// Clues too few. Adding clues is easy; keeping the level meanwhile is not.
    missing_clues: usize,
}

impl Distance {
    const FARTHEST: Self = Self {
        wrong_clues: usize::MAX,
        levels: usize::MAX,
        spare_variants: usize::MAX,
        missing_clues: usize::MAX,
        easier_techniques: usize::MAX,
    };
}

impl<'a> PuzzleSearch<'a> {
    fn run(&mut self) -> Result<Puzzle, Undecided> {
        let request = self.request;
        let asked = request.clues.unwrap_or_default();
        let comfortable = match self.level {
            Some(level) if request.clues.is_none() && !request.minimal => {
                comfortable_clues(request, level)
            }
            _ => None,
        };
        let mut counts = request.possible_counts();
        counts.retain(|&count| comfortable.unwrap_or(asked).contains(count));
        let comfort_rounds =
            if request.rules.is_empty() { COMFORT_ROUNDS } else { COMFORT_ROUNDS_UNDER_RULES };
        let mut round = 0;
        loop {
            // Keeping the first target spreads the counts evenly, though some are rarer.
            let keeps_first_target = comfortable.is_some() && round < comfort_rounds;
            if round == 0 || !keeps_first_target {
                self.target_clues =
                    counts.get(self.random.below(counts.len())).copied().unwrap_or(0);
            }
            self.accepted_clues = match comfortable {
                Some(_) if keeps_first_target => ClueRange::exactly(self.target_clues),
                Some(comfortable) if round < 2 * comfort_rounds => comfortable,
                _ => asked,
            };
            // A puzzle that is hard for its many clues is found sooner by digging all the way and
            // then padding. Stopping early is quicker otherwise, so the rounds take turns.
            let digs_deep = round % 2 == 1 && self.level > Some(Level::Beginner);
            self.fewest_clues = match request.minimal {
                // It is quicker to fix the count, and then get rid of the redundant clues.
                true => self.accepted_clues.min,
                false if digs_deep || self.accepted_clues == ClueRange::default() => 0,
                false => self.target_clues,
            };
            if let Some(puzzle) = self.climb()? {
                return Ok(puzzle);
            }
            round += 1;
        }
    }

    fn climb(&mut self) -> Result<Option<Puzzle>, Undecided> {
        let mut draft = Draft::full(self.request, &mut self.random, self.budget)?;
        self.dig_and_pad(&mut draft, &[])?;
        let mut distance = self.measure(&draft.puzzle, Distance::FARTHEST)?;
        let mut idle_moves = 0;
        while distance != Distance::default() {
            if idle_moves == self.most_idle_moves() {
                return Ok(None);
            }
            idle_moves += 1;
            for neighbour in self.neighbours(&draft, distance)? {
                if neighbour == draft {
                    continue;
                }
                let its_distance = self.measure(&neighbour.puzzle, distance)?;
                if its_distance < distance {
                    idle_moves = 0;
                }
                if its_distance <= distance {
                    (draft, distance) = (neighbour, its_distance);
                }
            }
        }
        Ok(Some(draft.puzzle))
    }

    /// Whether few puzzles meet the request, so that a long climb is quicker than a new grid.
    fn is_rare(&self) -> bool {
        let Request { clues, minimal, technique, .. } = self.request;
        clues.is_some()
            || *minimal
            || technique.is_some()
            || self.level == Some(Level::Extreme) && !self.request.is_strict()
    }

    fn most_idle_moves(&self) -> usize {
        if self.is_rare() { 4 * self.groups.len() } else { self.groups.len() / 8 }
    }

    fn neighbours(&mut self, draft: &Draft, distance: Distance) -> Result<Vec<Draft>, Undecided> {
        let order = self.shuffled_groups();
        let mut given = order.iter().copied().filter(|group| draft.has(group));
        let group_count = 1 + self.random.below(3);
        let mut next = draft.clone();
        if distance.missing_clues > 0 {
            let out: Vec<Group> = given.take(group_count).collect();
            next.dig(&out, 0, RemovalRule::Proper, self.budget)?;
            self.pad(&mut next)?;
        } else if distance.levels > 0
            && self.request.technique.is_some()
            && !self.request.minimal
            && group_count > 1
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
            neighbours.iter_mut().try_for_each(|neighbour| self.dig_and_pad(neighbour, &[]))?;
            return Ok(neighbours);
        } else {
            let added: Vec<Group> =
                order.into_iter().filter(|g| !draft.has(g)).take(group_count).collect();
            added.iter().for_each(|group| next.give(group));
            self.dig_and_pad(&mut next, &added)?;
        }
        Ok(vec![next])
    }

    /// Digs as far as the request calls for, and pads if that was too far.
    /// The groups just `added` are tried last, or they would only come out again.
    fn dig_and_pad(&mut self, draft: &mut Draft, added: &[Group<'a>]) -> Result<(), Undecided> {
        let mut order = self.shuffled_groups();
        order.retain(|group| draft.has(group) && !added.contains(group));
        order.extend(added);
        self.order_centre_for_parity(&mut order, draft.puzzle.clue_count());
        let (first, second) = self.rules();
        self.dig(draft, &order, first)?;
        if let Some(second) = second {
            // The second pass may outlast the budget, and there should be something to offer then.
            if self.nearest.is_none() {
                self.record_nearest(&draft.puzzle, Distance::FARTHEST)?;
            }
            self.dig(draft, &order, second)?;
        }
        self.pad(draft)
    }

    /// Givens go before marks, so that the marks do the work.
    fn dig(
        &mut self,
        draft: &mut Draft,
        order: &[Group],
        rule: RemovalRule,
    ) -> Result<(), Undecided> {
        let is_reached = draft.dig(order, self.fewest_clues, rule, self.budget)?;
        if !is_reached && draft.puzzle.clue_count() <= self.accepted_clues.max {
            draft.prune_marks(self.request, rule, &mut self.random, self.budget)?;
        }
        Ok(())
    }

    /// Where the centre is the only group of one cell, it decides whether the count is odd. So it is
    /// dug first if the count has the wrong parity, and otherwise never.
    fn order_centre_for_parity(&self, order: &mut Vec<Group>, count: usize) {
        if self.fewest_clues > 0
            && (!self.request.minimal || self.accepted_clues.min == self.accepted_clues.max)
            && self.groups.iter().filter(|group| group.len() == 1).count() == 1
            && let Some(place) = order.iter().position(|group| group.len() == 1)
        {
            let centre = order.remove(place);
            if count % 2 != self.fewest_clues % 2 {
                order.insert(0, centre);
            }
        }
    }

    /// Up to 9×9, searches are cheap and a puzzle dug all the way is often of the level wanted.
    /// A larger one would be extreme, and so would one with rules, so there logic alone does most of
    /// the digging.
    fn rules(&self) -> (RemovalRule, Option<RemovalRule>) {
        let minimal = self.request.minimal;
        // Dug all the way, a setter's puzzle can be beyond any hint.
        let is_deepest = |level| level == Level::Extreme && !self.request.is_strict();
        let takes_any_depth = minimal || self.level.is_none_or(is_deepest);
        let is_small =
            self.request.size <= Size::NINE && (self.request.rules.is_empty() || takes_any_depth);
        let by_search = if minimal { RemovalRule::Minimal } else { RemovalRule::Proper };
        let most = if minimal { 0 } else { self.accepted_clues.max };
        match self.level {
            Some(level) if level <= Level::Easy && !minimal => (RemovalRule::SolvedAt(level), None),
            _ if is_small => (by_search, None),
            None => (RemovalRule::SolvedAt(Level::Medium), Some(by_search)),
            Some(Level::Extreme) if minimal => {
                (RemovalRule::SolvedAt(Level::Medium), Some(by_search))
            }
            Some(level) if level <= Level::Hard => (RemovalRule::SolvedAt(level), None),
            // A clue that hard techniques cannot spare is far likelier to yield to an expert one while
            // many others remain, so one pass finds it sooner than two. It goes on until there are
            // fewer clues than an easy puzzle has.
            Some(Level::Expert) if self.request.rules.is_empty() && !self.is_rare() => {
                let easy = comfortable_clues(self.request, Level::Easy);
                (RemovalRule::Until(Level::Expert, easy.map_or(most, |easy| easy.min - 1)), None)
            }
            Some(level) => {
                (RemovalRule::SolvedAt(Level::Hard), Some(RemovalRule::Until(level, most)))
            }
        }
    }

    fn pad(&mut self, draft: &mut Draft) -> Result<(), Undecided> {
        if !self.request.minimal
            && draft.puzzle.clue_count() < self.accepted_clues.min
            && let Some(&too_easy) = Level::ALL.iter().rfind(|&&level| Some(level) < self.level)
            && rate::level(&draft.puzzle, too_easy, self.budget)?.is_none()
        {
            draft.pad(&self.shuffled_groups(), self.target_clues, too_easy, self.budget)?;
        }
        Ok(())
    }

    fn shuffled_groups(&mut self) -> Vec<Group<'a>> {
        self.random.shuffled(self.groups.iter().copied())
    }

    /// A distance beyond `to_beat` need not be exact. The puzzle is remembered if it is the nearest.
    fn measure(&mut self, puzzle: &Puzzle, to_beat: Distance) -> Result<Distance, Undecided> {
        self.budget.spend(puzzle.size().cell_count() as u64)?;
        let count = puzzle.clue_count();
        let missing_clues = self.accepted_clues.min.saturating_sub(count);
        let mut distance = Distance {
            wrong_clues: count.saturating_sub(self.accepted_clues.max),
            ..Distance::default()
        };
        if self.request.minimal {
            distance.wrong_clues += missing_clues;
            if !self.is_known_minimal(count) {
                distance.wrong_clues +=
                    redundant_clues(puzzle, to_beat.wrong_clues.saturating_add(1), self.budget)?;
            }
        }
        if let Some(wanted) = self.level
            && distance.wrong_clues == 0
        {
            if let Some(technique) = self.request.technique {
                let most =
                    if to_beat.wrong_clues > 0 { usize::MAX } else { to_beat.easier_techniques };
                distance.easier_techniques =
                    count_easier_techniques(puzzle, technique, wanted, most, self.budget)?;
            }
            if distance.easier_techniques == 0 {
                let found = rate::level(puzzle, wanted, self.budget)?;
                distance.levels = found.map_or(1, |found| wanted as usize - found as usize);
            }
        }
        if distance == Distance::default() {
            distance.spare_variants = spare_variants(self.request, puzzle, self.budget)?.len();
        }
        if distance == Distance::default() {
            distance.missing_clues = missing_clues;
        }
        if distance != Distance::default()
            && self.nearest.as_ref().is_none_or(|(best, _)| distance < *best)
        {
            self.record_nearest(puzzle, distance)?;
        }
        Ok(distance)
    }

    /// Whether digging, which left so many clues, has tried each alone and found it needed.
    fn is_known_minimal(&self, count: usize) -> bool {
        let (first, second) = self.rules();
        second.unwrap_or(first) == RemovalRule::Minimal
            && self.request.symmetry == Symmetry::None
            && count > self.fewest_clues
    }

    fn record_nearest(&mut self, puzzle: &Puzzle, distance: Distance) -> Result<(), Undecided> {
        self.nearest = Some((distance, Nearest::of(puzzle, self.request, self.budget)?));
        Ok(())
    }
}
