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
//!
//! A cage counts as a house in the first of these only. A step with areas, such as cages, innies or
//! the cells of a rule, has a second argument. Each area is confirmed from the rules and the evidence
//! (`areas.rs`), and the opposite of each effect must leave the areas no filling (`area_effects.rs`).

mod area_effects;
mod areas;
mod board;
mod deadly;
mod filling;
mod layout;
mod linear;
mod links;
mod rule_areas;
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
    if !step.has_effect() {
        return Err("the step does nothing".to_owned());
    }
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
    let without_notes: Option<Board> = step.is_single().then(|| board.without_notes(step));
    let known: &Board = without_notes.as_ref().unwrap_or(board);
    let house_needs: Vec<Vec<Candidate>> = house_needs(known, step, &shown);
    for need in cell_needs(known, &shown).iter().chain(&house_needs) {
        constraints.require_one_of(need);
    }

    let placed = step.place.iter().map(|&candidate| (candidate, false));
    for (candidate, holds) in placed.chain(step.remove.iter().map(|&candidate| (candidate, true))) {
        // A step with branches reasons by its links, whatever areas it also shows.
        let is_allowed = if step.rests_on_areas() && step.branches.is_empty() {
            area_effects::allow(known, step, &house_needs, candidate, holds)
        } else {
            constraints.allow(board, &Claim { candidates: vec![candidate], holds })
        };
        if is_allowed {
            return Err(format!("the evidence allows {candidate} to be {holds}"));
        }
    }
    Ok(())
}

/// Accepts a step without an effect, if its areas show that the position is impossible.
fn check_contradiction(board: &Board, step: &Step) -> Result<(), String> {
    if step.has_effect() {
        return Err("a contradiction has an effect".to_owned());
    }
    check_facts(board, step)?;
    let shown: BTreeSet<Candidate> = step.candidates.iter().map(|shown| shown.item).collect();
    match area_effects::can_fill(board, step, &house_needs(board, step, &shown), None) {
        true => Err("the areas can still be filled".to_owned()),
        false => Ok(()),
    }
}

/// The step must show nothing that is not on the board, or that does not follow from the rules.
fn check_facts(board: &Board, step: &Step) -> Result<(), String> {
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
    for shown in &step.houses {
        match shown.role {
            HouseRole::Base => board.layout().cells_of_whole(shown.item)?,
            HouseRole::Cover => board.layout().cells_of(shown.item)?,
        };
    }
    areas::check_areas(board, step)
}

/// The candidates of each cell of which the step shows them all.
fn cell_needs(board: &Board, shown: &BTreeSet<Candidate>) -> Vec<Vec<Candidate>> {
    let cells: BTreeSet<_> = shown.iter().map(|candidate| candidate.cell()).collect();
    let needs = cells.into_iter().map(|cell| board.candidates_in(cell));
    needs.filter(|need| is_all_shown(need, shown)).collect()
}

/// The places of each digit in each house that must hold it, where the step shows them all.
fn house_needs(board: &Board, step: &Step, shown: &BTreeSet<Candidate>) -> Vec<Vec<Candidate>> {
    let digits: BTreeSet<_> = shown.iter().map(|candidate| candidate.digit).collect();
    let mut houses: BTreeSet<_> = step.houses_as(HouseRole::Base).collect();
    for link in step.branches.iter().flat_map(|branch| &branch.links) {
        if let Reason::House { house, .. } = link.reason {
            houses.insert(house);
        }
    }
    if step.technique == "template" {
        // A template is about the whole grid, so it has no need to list the houses.
        houses = board.layout().whole_houses().map(|(house, _)| house).collect();
    }
    let mut needs: Vec<Vec<Candidate>> = Vec::new();
    for house in houses {
        needs.extend(digits.iter().filter_map(|&digit| board.places(house, digit).ok()));
    }
    needs.retain(|need| is_all_shown(need, shown));
    needs
}

fn is_all_shown(need: &[Candidate], shown: &BTreeSet<Candidate>) -> bool {
    !need.is_empty() && need.iter().all(|candidate| shown.contains(candidate))
}
