//! Whether a puzzle calls for a technique.

use crate::grid::{Puzzle, Size};
use crate::logic::{Ladder, Level, Position, Technique, smallest_step};
use crate::solve::{Budget, Undecided};

/// The fewest easier techniques that stand in the way of this one, over the positions of the
/// teaching path in which it applies. So 0 means that the puzzle calls for it, and a search has a
/// slope to climb. A count above `most` may come back as `usize::MAX`, which also means "nowhere".
pub(super) fn rivals(
    puzzle: &Puzzle,
    technique: Technique,
    most: usize,
    budget: &mut Budget,
) -> Result<usize, Undecided> {
    let ladder = Ladder::teaching();
    let is_covered = is_always_covered(technique, puzzle.size());
    let is_rival = |rung: &Technique| {
        if is_covered { rung.level() < technique.level() } else { *rung < technique }
    };
    // Steps well below the technique are not worth stopping at.
    let skipped = Level::ALL[..technique.level() as usize].iter().rev().nth(1);
    let mut position = Position::new(puzzle.grid(), true);
    let mut fewest = usize::MAX;
    while fewest > 0 {
        if let Some(&skipped) = skipped {
            ladder.up_to(skipped).climb(&mut position, budget)?;
        }
        if position.is_full() {
            break;
        }
        let Some(step) = ladder.next_step(&position, budget)? else { break };
        if step.technique == technique {
            return Ok(0);
        }
        let mut applies = |rung| Ok(smallest_step(rung, &position, budget)?.is_some());
        if applies(technique)? {
            let mut count = 0;
            for rung in ladder.techniques().filter(|rung| *rung >= step.technique).filter(is_rival)
            {
                count += usize::from(count <= most.min(fewest) && applies(rung)?);
            }
            if count <= most {
                fewest = fewest.min(count);
            }
        }
        position.apply(&step);
    }
    Ok(fewest)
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
