//! Checks each link of a branch by the reason that it gives.

use std::collections::BTreeSet;

use super::Board;
use super::step::{Branch, Candidate, Cell, Claim, Link, Reason, Step};

/// Each link must start from earlier claims, and reach its own by its reason.
pub(super) fn check_branch(board: &Board, branch: &Branch) -> Result<(), String> {
    board.check_candidates(&branch.suppose.candidates)?;
    let mut known = BTreeSet::from([&branch.suppose]);
    for link in &branch.links {
        if let Some(premise) = link.from.iter().find(|claim| !known.contains(claim)) {
            return Err(format!("nothing before says {premise:?}"));
        }
        board.check_candidates(&link.to.candidates)?;
        let is_valid = match &link.reason {
            Reason::Cell(cell) => {
                board.is_empty(*cell) && by_rule(&board.candidates_in(*cell), link)
            }
            // A strong link needs a house that must hold the digit. A weak one may use a cage.
            Reason::House { house, digit } if link.to.holds => {
                by_rule(&board.places(*house, *digit)?, link)
            }
            Reason::House { house, digit } => by_rule(&board.rivals(*house, *digit)?, link),
            Reason::Set(cells) => by_set(board, cells, link),
            Reason::Step(step) => by_step(board, step, link)?,
        };
        if !is_valid {
            return Err(format!(
                "{:?} does not give {:?} by the link's reason",
                link.from, link.to
            ));
        }
        known.insert(&link.to);
    }
    Ok(())
}

/// At most one of the rule's candidates is true. For a strong link, one of them must be.
fn by_rule(rule: &[Candidate], link: &Link) -> bool {
    let is_concluded = |candidate: &Candidate| link.to.candidates.contains(candidate);
    if link.to.holds {
        return rule.iter().all(|candidate| is_concluded(candidate) || is_denied(link, *candidate));
    }
    let is_within = |claim: &Claim| claim.candidates.iter().all(|c| rule.contains(c));
    let excludes = |claim: &Claim| {
        claim.holds && is_within(claim) && !claim.candidates.iter().any(is_concluded)
    };
    is_within(&link.to) && link.from.iter().any(excludes)
}

/// Cells that all see each other need as many digits as they are. Without the conclusion, they
/// must fall short.
fn by_set(board: &Board, cells: &[Cell], link: &Link) -> bool {
    let is_apart = |(index, cell): (usize, &Cell)| {
        cells[..index].iter().all(|other| board.conflict(cell.with(1), other.with(1)))
    };
    let candidates = cells.iter().flat_map(|&cell| board.candidates_in(cell));
    let left = candidates.filter(|c| !is_denied(link, *c) && !link.to.candidates.contains(c));
    link.to.holds
        && cells.iter().all(|&cell| board.is_empty(cell))
        && cells.iter().enumerate().all(is_apart)
        && left.map(|candidate| candidate.digit).collect::<BTreeSet<_>>().len() < cells.len()
}

fn by_step(board: &Board, step: &Step, link: &Link) -> Result<bool, String> {
    let mut supposed = board.clone();
    for claim in &link.from {
        match claim.candidates[..] {
            [placed] if claim.holds => supposed.suppose(placed, true),
            _ if claim.holds => {}
            _ => claim.candidates.iter().for_each(|&denied| supposed.suppose(denied, false)),
        }
    }
    let nested = |fault: String| format!("in a nested step, {fault}");
    if link.to.holds && link.to.candidates.is_empty() {
        return super::check_contradiction(&supposed, step).map(|()| true).map_err(nested);
    }
    super::check_step(&supposed, step).map_err(nested)?;
    let mut concluded = link.to.candidates.iter();
    Ok(match link.to.holds {
        true => concluded.any(|candidate| step.place.contains(candidate)),
        false => concluded.all(|candidate| step.remove.contains(candidate)),
    })
}

fn is_denied(link: &Link, candidate: Candidate) -> bool {
    link.from.iter().any(|claim| !claim.holds && claim.candidates.contains(&candidate))
}
