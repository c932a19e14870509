//! Common peers, leftovers and hidden windows in words.

use nonet_messages::t;

use super::evidence::Evidence;
use super::lists::any_digit;
use crate::logic::{AreaRole, HouseRole, Role};
use crate::words::{all_of, paragraph};

pub(super) fn common_peer(evidence: Evidence) -> Option<String> {
    let (digit, cells) = (evidence.digit(Role::Pattern)?, evidence.pattern_places());
    Some(paragraph([
        t!(variant_places_in_house, house = evidence.base_houses(), digit, cells),
        t!(variant_sees_all_places, digit, effect = evidence.effect()),
    ]))
}

pub(super) fn leftovers(evidence: Evidence) -> Option<String> {
    let (step, area) = (evidence.step, evidence.areas(AreaRole::Leftovers).next()?);
    let (count, effect) = (evidence.houses(HouseRole::Cover).len(), evidence.effect());
    let first = step.place.iter().chain(&step.remove).next()?;
    let source = if area.cells.contains(&first.cell) { &area.against } else { &area.cells };
    let conclusion = match evidence.cells(Role::Placed).first() {
        Some(cell) if !step.place.is_empty() => {
            t!(leftovers_places, cell, digit = evidence.symbols.show(first.digit), effect)
        }
        _ => {
            let digits = any_digit(evidence.removed_digits(), evidence.symbols);
            t!(leftovers_removes, cells = all_of(source), digits, effect)
        }
    };
    let opening =
        t!(leftovers_match, lines = evidence.base_houses(), count, clause = area.clause());
    Some(paragraph([opening, conclusion]))
}

pub(super) fn hidden_window(evidence: Evidence) -> Option<String> {
    let (step, effect) = (evidence.step, evidence.effect());
    let digit = evidence.symbols.show(step.place.iter().chain(&step.remove).next()?.digit);
    let opening = match evidence.houses(HouseRole::Base).len() {
        0 => t!(hidden_window_last).to_owned(),
        _ => t!(hidden_window_of_lines, lines = evidence.base_houses()),
    };
    let conclusion = match evidence.cells(Role::Placed).first() {
        _ if !step.place.is_empty() => t!(hidden_window_one_place, digit, effect),
        Some(cell) => t!(hidden_window_holds, cell, digit, effect),
        None => paragraph([
            t!(hidden_window_places, digit, cells = evidence.pattern_places()),
            t!(variant_sees_all_places, digit, effect),
        ]),
    };
    Some(paragraph([opening, conclusion]))
}
