//! "Why not?": the shortest proof found against one digit in one cell.

use serde::{Deserialize, Serialize};

use super::start_position::{knowledge_of, sound_part};
use crate::game::Change;
use crate::grid::{Candidate, CellSet, Grid, Puzzle, Symbols};
use crate::hint::{Knowledge, Lesson, solution_for};
use crate::logic::forcing::{refute, refute_by_nesting};
use crate::logic::{Ladder, Level, Position, Reason, Role, Step, all_steps};
use crate::solve::{self, Budget, Undecided};

/// The work spent on each kind of proof that may turn out shorter than one in hand.
const COMPARING: u64 = Budget::SECOND / 5;

/// What can be said against a digit in a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Objection {
    /// Nothing: a solution has it.
    None,
    /// The puzzle itself has no solution.
    NoSolution,
    /// The puzzle rules it out from the start, by a given in that cell or as a sukaku.
    Excluded,
    /// A peer rightly holds the same digit.
    Clash(Candidate),
    /// Steps that rule it out.
    Proof(Proof),
}

/// Steps of which the last removes a candidate, or places a rival of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The player's position without their mistakes, and with the cell in question empty.
    pub start: Knowledge,
    /// How many wrong digits in other cells were left out of it.
    pub left_out: usize,
    /// The steps, which follow one another.
    pub lessons: Vec<Lesson>,
}

/// Why the target cannot be. It may be a candidate, or a digit that the player has written.
///
/// ```
/// use nonet_core::coach::{Objection, why_not};
/// use nonet_core::game::Board;
/// use nonet_core::grid::{Cell, Digit, Puzzle, Symbols};
/// use nonet_core::hint::{Knowledge, Marking};
/// use nonet_core::solve::Budget;
///
/// let puzzle: Puzzle = "42.3..4.2...1...".parse()?;
/// let board = Board::new(puzzle.size());
/// let known = Knowledge { board, marking: Marking::None, taught: Vec::new() };
/// let target = Cell::new(2, 3).with(Digit::from_index(3));
/// let answer = why_not(&puzzle, &known, target, Symbols::Letters, &mut Budget::unlimited())?;
/// assert!(matches!(answer, Objection::Proof(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If the board or the target does not fit the puzzle.
pub fn why_not(
    puzzle: &Puzzle,
    known: &Knowledge,
    target: Candidate,
    symbols: Symbols,
    budget: &mut Budget,
) -> Result<Objection, Undecided> {
    assert_eq!(puzzle.size(), known.board.size());
    let Candidate { cell, digit } = target;
    let mut known = known.clone();
    known.board.apply(&Change::Digit { cell, digit: None, was: None });
    let Some((solution, is_proper)) = solution_for(puzzle, &known, budget)? else {
        return Ok(Objection::NoSolution);
    };
    if solution.holds(target) {
        return Ok(Objection::None);
    }
    if puzzle.given(cell).is_some() || puzzle.removed().contains(&target) {
        return Ok(Objection::Excluded);
    }
    // From a mistake anything could be proved.
    let mut grid = sound_part(puzzle, &known, &solution);
    if let Some(peer) = grid.clashing_peer(target) {
        return Ok(Objection::Clash(peer.with(digit)));
    }
    grid.set_candidate(cell, digit, true);
    if !is_proper && has_solution_with(&grid, target, budget)? {
        return Ok(Objection::None);
    }
    let left_out = known.board.grid(puzzle).filled().count() - grid.filled().count();
    let start = knowledge_of(&grid);
    let position = Position::new(grid, puzzle.allows_uniqueness(is_proper));
    let steps = shortest(&position, target, budget)?;
    let lessons = steps.into_iter().map(|step| Lesson::of(step, symbols)).collect();
    Ok(Objection::Proof(Proof { start, left_out, lessons }))
}

pub(super) fn has_solution_with(
    grid: &Grid,
    Candidate { cell, digit }: Candidate,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    let mut trial = grid.clone();
    trial.place(cell, digit);
    Ok(grid.is_candidate(cell, digit) && solve::count_solutions(&trial, 1, budget)? > 0)
}

/// Of proofs of one length, that of the kind tried first wins.
fn shortest(
    position: &Position,
    target: Candidate,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let net = refute(position, target, budget)?;
    let to_beat = net.as_ref().map_or(usize::MAX, length);
    let mut named = None;
    // Running out in a comparison only means that it found nothing shorter.
    let _ = budget.at_most(COMPARING, |b| by_one_step(position, target, to_beat, &mut named, b));
    let mut proofs: Vec<Vec<Step>> = named.into_iter().chain(net).map(|step| vec![step]).collect();
    if proofs.is_empty() {
        let mut run = Vec::new();
        let _ = budget.at_most(2 * COMPARING, |b| by_run(position, target, &mut run, b));
        let work = if run.is_empty() { u64::MAX } else { COMPARING };
        let nested = budget.at_most(work, |b| refute_by_nesting(position, target, b));
        proofs.extend([run, nested.into_iter().flatten().collect()]);
        proofs.retain(|proof| !proof.is_empty());
    }
    proofs.into_iter().min_by_key(|proof| total_length(proof)).ok_or(Undecided)
}

/// What there is to read: a conclusion, and each supposition, link, and open cell of a pattern.
fn length(step: &Step) -> usize {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let inferences = links.map(|link| match &link.reason {
        Reason::Step(inner) => length(inner),
        _ => 1,
    });
    let open = step.candidates.iter().filter(|shown| shown.role != Role::Placed);
    let cells: CellSet = open.map(|shown| shown.item.cell).collect();
    1 + cells.len().max(step.branches.len() + inferences.sum::<usize>())
}

fn total_length(steps: &[Step]) -> usize {
    steps.iter().map(length).sum()
}

fn rules_out(step: &Step, position: &Position, target: Candidate) -> bool {
    let is_rival = |placed: &Candidate| {
        placed.cell == target.cell
            || placed.digit == target.digit && position.geometry().sees(placed.cell, target.cell)
    };
    step.remove.contains(&target) || step.place.iter().any(is_rival)
}

/// Leaves in `best` the shortest step of a named technique that is no longer than `to_beat`.
fn by_one_step(
    position: &Position,
    target: Candidate,
    mut to_beat: usize,
    best: &mut Option<Step>,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    for technique in Ladder::teaching().up_to(Level::Master).techniques() {
        // No pattern has fewer than two cells.
        if to_beat < 3 && technique.level() > Level::Medium {
            break;
        }
        for step in all_steps(technique, position, budget)? {
            if rules_out(&step, position, target) && length(&step) <= to_beat {
                to_beat = length(&step) - 1;
                *best = Some(step);
            }
        }
    }
    Ok(())
}

/// Follows the ladder until a plain net works, and then does without one step after another.
/// `best` holds a whole proof or nothing, whenever the budget ends.
fn by_run(
    start: &Position,
    target: Candidate,
    best: &mut Vec<Step>,
    budget: &mut Budget,
) -> Result<(), Undecided> {
    let ladder = Ladder::teaching().up_to(Level::Master);
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while !finish(&position, target, &mut steps, budget)? {
        let Some(step) = ladder.next_step(&position, budget)? else { return Ok(()) };
        position.apply(&step);
        steps.push(step);
    }
    *best = steps;
    for spared in (0..best.len() - 1).rev() {
        let (mut position, mut steps) = (start.clone(), best[..spared].to_vec());
        steps.iter().for_each(|step| position.apply(step));
        for later in best.iter().skip(spared + 1).filter(|s| s.level() <= Level::Master) {
            if position.is_candidate(target.cell, target.digit)
                && let Some(step) = again(later, &position, budget)?
            {
                position.apply(&step);
                steps.push(step);
            }
        }
        if finish(&position, target, &mut steps, budget)?
            && total_length(&steps) < total_length(best)
        {
            *best = steps;
        }
    }
    Ok(())
}

/// Whether the steps have ruled out the target, if need be with a net that this adds to them.
fn finish(
    position: &Position,
    target: Candidate,
    steps: &mut Vec<Step>,
    budget: &mut Budget,
) -> Result<bool, Undecided> {
    if !position.is_candidate(target.cell, target.digit) {
        return Ok(true);
    }
    Ok(refute(position, target, budget)?.map(|net| steps.push(net)).is_some())
}

/// A step like this one, with evidence that holds in another position.
fn again(step: &Step, position: &Position, budget: &mut Budget) -> Result<Option<Step>, Undecided> {
    let does_as_much = |other: &Step| {
        let mut open = step.remove.iter().filter(|c| position.is_candidate(c.cell, c.digit));
        other.place == step.place && open.all(|gone| other.remove.contains(gone))
    };
    Ok(all_steps(step.technique, position, budget)?.into_iter().find(does_as_much))
}
