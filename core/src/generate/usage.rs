//! Whether a puzzle calls for a technique.

use crate::grid::{Puzzle, Size};
use crate::logic::{Ladder, Position, Technique, smallest_step};
use crate::solve::{Budget, Undecided};

/// How near a puzzle comes to calling for a technique, nearest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    /// The teaching path uses it, or it applies and is one that the path never gets to use.
    #[default]
    Needed,
    /// The path passes a position in which it applies and nothing of a lower level does.
    Applies,
    /// Not even that.
    Absent,
}

pub(super) fn usage(
    puzzle: &Puzzle,
    technique: Technique,
    budget: &mut Budget,
) -> Result<Usage, Undecided> {
    let is_covered = is_always_covered(technique, puzzle.size());
    let mut position = Position::new(puzzle.grid(), true);
    let mut usage = Usage::Absent;
    while !position.is_full()
        && let Some(step) = Ladder::teaching().next_step(&position, budget)?
    {
        if step.technique == technique {
            return Ok(Usage::Needed);
        }
        if usage == Usage::Absent
            && step.level() >= technique.level()
            && smallest_step(technique, &position, budget)?.is_some()
        {
            if is_covered {
                return Ok(Usage::Needed);
            }
            usage = Usage::Applies;
        }
        position.apply(&step);
    }
    Ok(usage)
}

/// Whether the teaching path never uses the technique, because an easier one of the same level
/// applies wherever it does.
fn is_always_covered(technique: Technique, size: Size) -> bool {
    match technique {
        // In a small grid, the rest of the house or of the lines is the smaller pattern.
        Technique::HiddenTriple => size.get() <= 6,
        Technique::HiddenQuad => size.get() <= 8,
        Technique::Jellyfish => size.get() <= 7,
        _ => !Ladder::teaching().techniques().any(|rung| rung == technique),
    }
}
