//! Whether a puzzle calls for a technique.

use crate::grid::{Puzzle, Size};
use crate::logic::{Ladder, Level, Position, Technique, smallest_step};
use crate::solve::{Budget, Undecided};

/// The count that is given when the technique applies nowhere on the path.
const ABSENT: usize = usize::MAX - 1;
/// The count that is given when lower levels solve the whole puzzle, which is worse still.
const TOO_EASY: usize = usize::MAX;

/// The fewest easier techniques that stand in the way of this one, over the positions in which it
/// applies on the teaching path up to `top`. So 0 means that the puzzle calls for it, and a lower
/// count that it is nearer to doing so. A count above `most` need not be exact.
pub(super) fn count_easier_techniques(
    puzzle: &Puzzle,
    technique: Technique,
    top: Level,
    most: usize,
    budget: &mut Budget,
) -> Result<usize, Undecided> {
    let ladder = Ladder::teaching().up_to(top);
    let is_covered = is_always_covered(technique, puzzle.size());
    let is_easier = |rung: &Technique| {
        if is_covered { rung.level() < technique.level() } else { *rung < technique }
    };
    // Steps well below the technique are not worth stopping at.
    let skipped = Level::ALL[..technique.level() as usize].iter().rev().nth(1);
    let mut position = Position::new(puzzle.grid(), true);
    let mut fewest = TOO_EASY;
    while fewest > 0 {
        if let Some(&skipped) = skipped {
            ladder.up_to(skipped).climb(&mut position, budget)?;
        }
        if position.is_full() {
            break;
        }
        let Some(step) = ladder.next_step(&position, budget)? else {
            // Only a covered technique can still apply here, and then nothing easier does.
            return Ok(if is_covered && applies(technique, &position, budget)? {
                0
            } else {
                fewest.min(ABSENT)
            });
        };
        if step.level() >= technique.level() {
            fewest = fewest.min(ABSENT);
        }
        if step.technique == technique {
            return Ok(0);
        }
        if applies(technique, &position, budget)? {
            let mut count = 0;
            for rung in ladder
                .techniques_for(puzzle.rules())
                .filter(|rung| *rung >= step.technique)
                .filter(is_easier)
            {
                count +=
                    usize::from(count <= most.min(fewest) && applies(rung, &position, budget)?);
            }
            if count <= most {
                fewest = fewest.min(count);
            }
        }
        position.apply(&step);
    }
    Ok(fewest)
}

fn applies(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    Ok(smallest_step(technique, position, budget)?.is_some())
}

/// Whether the teaching path never uses the technique, because an easier one of the same level
/// applies wherever it does.
fn is_always_covered(technique: Technique, size: Size) -> bool {
    match technique {
        // In a small grid, the rest of the house or of the lines is the smaller pattern.
        Technique::HiddenTriple => size.get() <= 6,
        Technique::HiddenQuad => size.get() <= 8,
        Technique::Jellyfish => size.get() <= 7,
        _ => !Ladder::teaching().teaches(technique),
    }
}
