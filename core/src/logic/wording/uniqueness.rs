//! The uniqueness techniques in words.

use nonet_messages::t;

use super::effect::Seen;
use super::evidence::Evidence;
use super::lists::{all_digits, all_houses};
use crate::logic::search_kind::{RectangleType, UniquenessSearch};
use crate::logic::{HouseRole, Role};
use crate::words::{all_of, one_of, paragraph};

/// A loop of more cells than this has them counted, not named.
const MOST_NAMED: usize = 6;

pub(super) fn text(search: UniquenessSearch, evidence: Evidence) -> Option<String> {
    let danger = match search {
        UniquenessSearch::BugPlusOne => return bug_plus_one(evidence),
        UniquenessSearch::AvoidableRectangle => avoidable(evidence),
        UniquenessSearch::Rectangle(_) | UniquenessSearch::UniqueLoop => deadly(evidence),
    };
    Some(paragraph([danger, escape(search, evidence)?]))
}

fn deadly(evidence: Evidence) -> String {
    let (cells, digits) = (evidence.cells(Role::Pattern), evidence.any_digit(Role::Pattern));
    if cells.len() > MOST_NAMED {
        t!(uniqueness_deadly_loop, count = cells.len(), digits)
    } else {
        t!(uniqueness_deadly, cells = all_of(cells), digits)
    }
}

fn avoidable(evidence: Evidence) -> String {
    let entries = evidence.candidates(Role::Pattern).into_iter().map(|open| {
        t!(uniqueness_entry, digit = evidence.symbols.show(open.digit), cell = open.cell)
    });
    let cells = all_of(evidence.cells(Role::Placed));
    t!(uniqueness_avoidable, cells, entries = all_of(entries))
}

/// The way out, which the roles in the evidence tell apart.
fn escape(search: UniquenessSearch, evidence: Evidence) -> Option<String> {
    if evidence.house(HouseRole::Base).is_some() {
        return locked_digit(search, evidence);
    }
    let (effect, roof) = (evidence.effect(), evidence.cells(Role::Extra));
    if roof.is_empty() {
        return Some(if search == UniquenessSearch::AvoidableRectangle {
            t!(step_conclusion, effect)
        } else {
            t!(uniqueness_one_way_out, effect)
        });
    }
    let extra_needed = t!(
        uniqueness_extra_needed,
        cells = one_of(&roof),
        digits = evidence.any_digit(Role::Extra)
    );
    let partners = all_of(evidence.cells(Role::Set(0)));
    let ending = if partners.is_empty() {
        evidence.cleared_by(match roof.len() {
            1 => Seen::OneCell,
            2 => Seen::BothCells,
            _ => Seen::EachCell,
        })?
    } else {
        let digits = evidence.digits(Role::Extra) | evidence.digits(Role::Set(0));
        let houses = all_houses(&evidence.houses(HouseRole::Cover));
        let digits = all_digits(digits, evidence.symbols);
        t!(uniqueness_subset, partners, digits, houses, effect)
    };
    Some(paragraph([extra_needed, ending]))
}

/// The way out when the base houses confine one of the two digits to the pattern.
fn locked_digit(search: UniquenessSearch, evidence: Evidence) -> Option<String> {
    let removed = evidence.removed_digits().single()?;
    let locked = if search == UniquenessSearch::Rectangle(RectangleType::Six) {
        removed
    } else {
        evidence.digits(Role::Pattern).without(removed).single()?
    };
    Some(t!(
        uniqueness_locked_digit,
        houses = all_houses(&evidence.houses(HouseRole::Base)),
        locked = evidence.symbols.show(locked),
        removed = evidence.symbols.show(removed),
        cells = one_of(evidence.removed_cells()),
        digits = evidence.any_digit(Role::Pattern),
        effect = evidence.effect(),
    ))
}

fn bug_plus_one(evidence: Evidence) -> Option<String> {
    let (cell, digit) = (*evidence.cells(Role::Extra).first()?, evidence.digit(Role::Extra)?);
    Some(t!(uniqueness_bug_plus_one, cell, digit, effect = evidence.effect()))
}
