//! The steps up to medium, in words that point at what the board lights, and name no cell.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::grid::{House, HouseKind, Size};
use crate::logic::{HouseRole, Role, Technique};
use crate::words::paragraph;

/// The most boxes, across or down, that words such as "top" and "middle" can tell apart.
const MOST_PLACES: usize = 3;

/// A house that is lit: `the top middle box`, or `the highlighted row`.
pub(crate) fn house(house: House, size: Size) -> String {
    let (bands, stacks) = (size.get() / size.box_rows(), size.get() / size.box_cols());
    let place = |index: usize, count: usize| match index {
        0 => "first",
        _ if index + 1 == count => "last",
        _ => "middle",
    };
    match house.kind() {
        _ if house.rule().is_some() => t!(lit_house_of_rule, noun = house.noun()),
        HouseKind::Row => t!(lit_row).to_owned(),
        HouseKind::Column => t!(lit_column).to_owned(),
        HouseKind::Box if bands.max(stacks) > MOST_PLACES => t!(lit_box).to_owned(),
        HouseKind::Box => {
            let down = place(house.index() / stacks, bands);
            t!(lit_box_by_place, down, across = place(house.index() % stacks, stacks))
        }
    }
}

/// `None` for a harder step.
pub(super) fn text(evidence: Evidence, size: Size) -> Option<String> {
    let step = evidence.step;
    let digit = evidence.symbols.show(step.place.iter().chain(&step.remove).next()?.digit);
    let named = |role| evidence.house(role).map(|lit| house(lit, size));
    let (ringed, crossed) =
        (evidence.cells(Role::Placed).len(), evidence.candidates(Role::RuledOut).len());
    Some(match step.technique {
        Technique::FullHouse => t!(lit_full_house, house = named(HouseRole::Base)?, digit),
        Technique::HiddenSingle => {
            let reason = match (ringed, crossed) {
                (0, 0) => t!(lit_hidden_single_last_cell).to_owned(),
                (0, _) => t!(lit_hidden_single_only_earlier).to_owned(),
                (count, 0) => t!(lit_hidden_single, count, digit),
                (count, _) => t!(lit_hidden_single_with_earlier, count, digit),
            };
            let need = t!(pattern_hidden_single, house = named(HouseRole::Base)?, digit);
            paragraph([need, reason, t!(lit_goes_there, digit)])
        }
        Technique::NakedSingle => match (ringed, crossed) {
            (_, 0) if step.under_rules => t!(lit_naked_single_by_rules, digit),
            (1.., _) if step.under_rules => t!(
                lit_naked_single_by_rules_with_earlier,
                earlier = evidence.any_digit(Role::RuledOut),
                digit
            ),
            (_, 0) => t!(lit_naked_single, digit),
            (0, _) => t!(lit_naked_single_only_earlier, digit),
            _ => t!(
                lit_naked_single_with_earlier,
                earlier = evidence.any_digit(Role::RuledOut),
                digit
            ),
        },
        Technique::Pointing | Technique::Claiming => {
            let (base, cover) = (named(HouseRole::Base)?, named(HouseRole::Cover)?);
            t!(lit_intersection, base, cover, digit, count = step.remove.len())
        }
        _ => return None,
    })
}
