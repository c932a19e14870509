//! A puzzle's level: the hardest step that the teaching ladder needs.

use crate::grid::Puzzle;
use crate::logic::{Ladder, Level, Position, chains_suffice};
use crate::solve::{Budget, Undecided};

/// The level of a proper puzzle, or `None` if it is harder than `max`.
///
/// It equals the highest [`Step::level`](crate::logic::Step::level) on the teaching path. Forcing
/// nets finish every proper puzzle, so one that is stuck at master is extreme without a search.
///
/// ```
/// use nonet_core::{logic::Level, rate, solve::Budget};
///
/// let puzzle = ".234341221434321".parse()?;
/// let level = rate::level(&puzzle, Level::Extreme, &mut Budget::unlimited());
/// assert_eq!(level, Ok(Some(Level::Beginner)));
/// # Ok::<(), nonet_core::grid::LineError>(())
/// ```
pub fn level(puzzle: &Puzzle, max: Level, budget: &mut Budget) -> Result<Option<Level>, Undecided> {
    budget.spend(8 * puzzle.size().cell_count() as u64)?;
    let mut position = Position::of_proper(puzzle);
    let up_to = |top: Level| Ladder::teaching().up_to(top.min(max));
    let hardest = up_to(Level::Expert).climb(&mut position, budget)?;
    let level = if position.is_full() {
        hardest
    } else if max < Level::Master {
        return Ok(None);
    } else if chains_suffice(position.clone(), budget)? {
        Level::Master
    } else {
        up_to(Level::Master).climb(&mut position, budget)?;
        if position.is_full() { Level::Master } else { Level::Extreme }
    };
    Ok((level <= max).then_some(level))
}
