//! Confirms that a step follows from its stated evidence alone.
//!
//! One argument serves every technique. The evidence is turned into constraints, the opposite of
//! each effect is supposed, and an exhaustive search must find no way to meet them all:
//!
//! - Two candidates of one cell, or of one digit in one house, are never both true.
//! - A cell holds one of its candidates, if the step shows them all.
//! - A base house, or a link's, holds a digit in one of its places, if the step shows them all.
//! - A link's premises imply its conclusion, once its reason has been checked.
//! - A deadly pattern is avoided, once it has been checked, and if the puzzle is proper.

mod board;
mod deadly;
mod links;
mod search;
mod step;

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

pub use board::Board;
use search::Constraints;
use step::{Candidate, Claim, HouseRole, Reason, Role, Step};

/// Accepts a step, given as JSON, or says what is wrong with it.
pub fn check(board: &Board, step: &Value) -> Result<(), String> {
    check_step(board, &Step::deserialize(step).map_err(|error| format!("no step: {error}"))?)
}

fn check_step(board: &Board, step: &Step) -> Result<(), String> {
    check_facts(board, step)?;
    let mut constraints = Constraints::default();
    let mut shown: BTreeSet<Candidate> = step.place.iter().chain(&step.remove).copied().collect();
    shown.extend(step.candidates.iter().map(|shown| shown.item));
    for branch in &step.branches {
        links::check_branch(board, branch)?;
        shown.extend(&branch.suppose.candidates);
        for link in &branch.links {
            shown.extend(&link.to.candidates);
            constraints.imply(&link.from, &link.to);
        }
    }
    if step.rests_on_uniqueness() {
        let pattern = deadly::Pattern::stated_in(step, board)?;
        shown.extend(pattern.candidates(board));
        constraints.require_one_of(&pattern.escapes(board));
    }
    let needs = match step.is_single() {
        true => needs(&board.without_notes(step), step, &shown),
        false => needs(board, step, &shown),
    };
    needs.iter().for_each(|need| constraints.require_one_of(need));

    let placed = step.place.iter().map(|&candidate| (candidate, false));
    for (candidate, holds) in placed.chain(step.remove.iter().map(|&candidate| (candidate, true))) {
        if constraints.allow(board, &Claim { candidates: vec![candidate], holds }) {
            return Err(format!("the evidence allows {candidate} to be {holds}"));
        }
    }
    Ok(())
}

/// The step must change something, and show nothing that is not on the board.
fn check_facts(board: &Board, step: &Step) -> Result<(), String> {
    if step.place.is_empty() && step.remove.is_empty() {
        return Err("the step does nothing".to_owned());
    }
    board.check_candidates(&step.place)?;
    board.check_candidates(&step.remove)?;
    for shown in &step.candidates {
        let is_true = match shown.role {
            Role::Placed => board.is_placed(shown.item),
            Role::RuledOut => board.is_ruled_out(shown.item),
            _ => board.is_candidate(shown.item),
        };
        if !is_true {
            return Err(format!("{} is not {:?} on this board", shown.item, shown.role));
        }
    }
    step.houses.iter().try_for_each(|shown| board.cells_of(shown.item).map(drop))
}

/// The cells, and the digits of the houses that must hold them, of which the step shows every candidate.
fn needs(board: &Board, step: &Step, shown: &BTreeSet<Candidate>) -> Vec<Vec<Candidate>> {
    let cells: BTreeSet<_> = shown.iter().map(|candidate| candidate.cell()).collect();
    let digits: BTreeSet<_> = shown.iter().map(|candidate| candidate.digit).collect();
    let mut needs: Vec<_> = cells.into_iter().map(|cell| board.candidates_in(cell)).collect();
    let bases = step.houses.iter().filter(|shown| shown.role == HouseRole::Base);
    let mut houses: BTreeSet<_> = bases.map(|shown| shown.item).collect();
    for link in step.branches.iter().flat_map(|branch| &branch.links) {
        if let Reason::House { house, .. } = link.reason {
            houses.insert(house);
        }
    }
    if step.technique == "template" {
        // A template is about the whole grid, so it has no need to list the houses.
        houses = board.houses().collect();
    }
    for house in houses {
        needs.extend(digits.iter().filter_map(|&digit| board.places(house, digit).ok()));
    }
    needs.retain(|need| !need.is_empty() && need.iter().all(|candidate| shown.contains(candidate)));
    needs
}
