//! The uniqueness techniques in plain words.

use crate::grid::{CellSet, DigitSet};
use crate::logic::patterns::evidence::{Evidence, house_list};
use crate::logic::search_kind::{RectangleType, UniquenessSearch};
use crate::logic::words::list;
use crate::logic::{HouseRole, Role};

const TWO_SOLUTIONS: &str = "the two digits could swap, giving two solutions";

pub(in crate::logic::patterns) fn explain(
    search: UniquenessSearch,
    evidence: Evidence,
) -> Option<String> {
    let danger = match search {
        UniquenessSearch::BugPlusOne => return bug_plus_one(evidence),
        UniquenessSearch::AvoidableRectangle => avoidable(evidence),
        UniquenessSearch::Rectangle(_) | UniquenessSearch::UniqueLoop => deadly(evidence),
    };
    Some(format!("{danger} {}", escape(search, evidence)?))
}

fn deadly(evidence: Evidence) -> String {
    let cells = match evidence.cells(Role::Pattern) {
        cells if cells.len() > 6 => format!("the {} cells of the loop", cells.len()),
        cells => list(cells, "and"),
    };
    format!("If {cells} were all {}, {TWO_SOLUTIONS}.", evidence.digit_list(Role::Pattern, "or"))
}

fn avoidable(evidence: Evidence) -> String {
    let open = evidence.candidates(Role::Pattern);
    let fill = open.iter().map(|c| format!("{} in {}", evidence.words.digit(c.digit), c.cell));
    format!(
        "{} are not givens. With {}, they would form a rectangle in which {TWO_SOLUTIONS}.",
        evidence.cell_list(Role::Placed, "and"),
        list(fill, "and")
    )
}

/// The way out, which the roles in the evidence tell apart.
fn escape(search: UniquenessSearch, evidence: Evidence) -> Option<String> {
    let (effect, roof) = (evidence.effect(), evidence.cells(Role::Extra));
    let bases = evidence.houses(HouseRole::Base);
    if !bases.is_empty() {
        let gone = evidence.removed_digit()?;
        let locked = if search == UniquenessSearch::Rectangle(RectangleType::Six) {
            gone
        } else {
            evidence.digits(Role::Pattern).without(gone).single()?
        };
        let cells: CellSet = evidence.step.remove.iter().map(|c| c.cell).collect();
        return Some(format!(
            "In {}, {} fits only those cells, so {} in {} would make them all {}. So {effect}.",
            house_list(&bases),
            evidence.words.digit(locked),
            evidence.words.digit(gone),
            list(cells, "or"),
            evidence.digit_list(Role::Pattern, "or")
        ));
    }
    if roof.is_empty() {
        return Some(if search == UniquenessSearch::AvoidableRectangle {
            format!("So {effect}.")
        } else {
            format!("Only one of the cells has another candidate, so {effect}.")
        });
    }
    let way_out =
        format!("So {} must be {}.", list(&roof, "or"), evidence.digit_list(Role::Extra, "or"));
    let partners = evidence.cell_list(Role::Set(0), "and");
    if partners.is_empty() {
        let them = ["it", "both"].get(roof.len() - 1).unwrap_or(&"each");
        return Some(format!("{way_out} {}", evidence.seen_by(them)?));
    }
    let digits: DigitSet = evidence.digits(Role::Extra) | evidence.digits(Role::Set(0));
    Some(format!(
        "{way_out} That cell and {partners} then use up {} in {}, so {effect}.",
        evidence.words.digits(digits, "and"),
        house_list(&evidence.houses(HouseRole::Cover))
    ))
}

fn bug_plus_one(evidence: Evidence) -> Option<String> {
    let (cell, digit) = (*evidence.cells(Role::Extra).first()?, evidence.digit(Role::Extra)?);
    Some(format!(
        "Without the {digit} in {cell}, every empty cell would have two candidates, and every \
         missing digit two places in each row, column and box. The candidates left \
         over from a solution would then make a second. So that {digit} is needed, and {}.",
        evidence.effect()
    ))
}
