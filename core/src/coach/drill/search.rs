//! Looks for drill positions along the teaching paths of new puzzles.

use serde::{Deserialize, Serialize};

use crate::generate::{Request, generate};
use crate::grid::{Grid, Puzzle};
use crate::logic::search_kind::{ChainSearch, ForcingSearch, Links, SearchKind};
use crate::logic::{Claim, Ladder, Level, Position, Reason, Step, Technique, smallest_step};
use crate::solve::{Budget, Random, Undecided};

/// What does not apply in a drill's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Setting {
    /// No technique of a lower level, and no single unless it is a drill of singles.
    NothingEasier,
    /// No single. It is for techniques that were never seen without an easier one beside them.
    NoSingle,
}

pub(super) fn fresh(
    technique: Technique,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Grid, Step), Undecided> {
    loop {
        let puzzle = sample_puzzle(technique, random.seed(), budget)?;
        let mut found = positions_in(&puzzle, &[technique], Setting::NothingEasier, budget)?;
        if !found.is_empty() {
            return Ok(found.swap_remove(random.below(found.len())));
        }
    }
}

/// A new 9×9 puzzle of the technique's variant, whose path has steps of its level.
pub fn sample_puzzle(
    technique: Technique,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle, Undecided> {
    let (level, rules) = (technique.level().max(Level::Easy), technique.variant());
    let request = Request::default().with_level(level).with_rules(rules).with_seed(seed);
    generate(&request, budget).map_err(|_| Undecided)
}

/// The positions on a proper puzzle's teaching path that would do as drills of these techniques,
/// each with an instance. The path is followed no further than the first forcing step.
pub fn positions_in(
    puzzle: &Puzzle,
    techniques: &[Technique],
    setting: Setting,
    budget: &mut Budget,
) -> Result<Vec<(Grid, Step)>, Undecided> {
    let ladder = Ladder::teaching().up_to(Level::Master);
    let mut position = Position::new(puzzle.grid(), true);
    let mut found = Vec::new();
    while !position.is_full() {
        budget.spend(2 * position.size().cell_count() as u64)?;
        let easiest = ladder.next_step(&position, budget)?;
        for &technique in techniques {
            if suits(technique, setting, easiest.as_ref(), &position) {
                let step = instance(technique, &position, budget)?;
                found.extend(step.map(|step| (position.grid().clone(), step)));
            }
        }
        let Some(step) = easiest else { break };
        position.apply(&step);
    }
    Ok(found)
}

/// `easiest` is the ladder's next step, unless that is beyond master.
fn suits(technique: Technique, setting: Setting, easiest: Option<&Step>, grid: &Grid) -> bool {
    let Some(easiest) = easiest else { return !is_single(technique) };
    if is_single(technique) {
        // A single is looked for without candidates, so it must follow from the digits alone.
        return easiest.technique == technique && grid.removed().is_empty();
    }
    !is_single(easiest.technique)
        && (setting == Setting::NoSingle || easiest.level() >= technique.level())
}

fn is_single(technique: Technique) -> bool {
    technique.is_single()
}

/// The smallest instance, if it shows what the technique is about.
pub(super) fn instance(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Step>, Undecided> {
    Ok(smallest_step(technique, position, budget)?.filter(is_typical))
}

/// The searches for the general chains and nets also find the plainer ones that they extend.
fn is_typical(step: &Step) -> bool {
    use ChainSearch::{Chain, Loop};
    use SearchKind::{Chains, Forcing};
    let mut links = step.branches.iter().flat_map(|branch| &branch.links);
    match step.technique.search() {
        Chains(Chain(Links::Plain)) => {
            let strong = links.filter(|link| link.to.holds);
            let mut in_cell = strong.map(|link| matches!(link.reason, Reason::Cell(_)));
            in_cell.clone().any(|is| is) && in_cell.any(|is| !is)
        }
        Chains(Chain(Links::Grouped) | Loop(Links::Grouped)) => {
            links.any(|link| link.to.holds && link.from.iter().chain([&link.to]).any(is_group))
        }
        Chains(Chain(Links::All) | Loop(Links::All)) => {
            links.any(|link| matches!(link.reason, Reason::Set(_)))
        }
        Forcing(ForcingSearch::Net) => links.any(|link| link.from.len() > 1),
        SearchKind::Patterns(_) | Chains(_) | Forcing(_) => true,
    }
}

fn is_group(claim: &Claim) -> bool {
    claim.candidates.len() > 1
}
