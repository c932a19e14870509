//! Innies, outies and split cages in words.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::logic::search_kind::TotalSearch;
use crate::logic::{AreaRole, HouseRole};
use crate::words::paragraph;

pub(super) fn text(search: TotalSearch, evidence: Evidence) -> Option<String> {
    let (area, effect) = (evidence.step.areas.first()?, evidence.effect());
    let whole = area.total_of_houses?;
    let known =
        if area.role == AreaRole::Outies { whole + area.total? } else { whole - area.total? };
    let count = evidence.houses(HouseRole::Base).len();
    let houses = t!(total_of_houses, houses = evidence.base_houses(), count, whole);
    let cages = evidence.areas(AreaRole::Counted).count();
    let of_cages: i32 = evidence.areas(AreaRole::Counted).filter_map(|cage| cage.total).sum();
    let which = match area.role {
        AreaRole::Innies => "inside",
        AreaRole::Outies => "covering",
        _ => "counted",
    };
    let counted = match cages {
        0 if known == 0 => String::new(),
        0 => t!(total_of_digits, known),
        _ if of_cages == known => t!(total_of_cages, cages, which, known),
        _ => paragraph([
            t!(total_of_cages, cages, which, known = of_cages),
            t!(total_with_digits, known),
        ]),
    };
    let (clause, is_single) = (area.clause(), !evidence.step.place.is_empty());
    let conclusion = match (search, area.role) {
        (TotalSearch::Splitting, _) => {
            let cage = evidence.areas(AreaRole::Cage).next()?.cage_name();
            let outside = evidence.areas(AreaRole::Outies).next()?.clause();
            t!(total_splits, cage, inside = clause, outside, effect)
        }
        (_, AreaRole::Innies) if is_single => t!(total_single_innie, effect),
        (_, AreaRole::Outies) if is_single => t!(total_single_outie, effect),
        (_, AreaRole::Innies) => t!(total_innies, clause, effect),
        (_, AreaRole::Outies) => t!(total_outies, clause, effect),
        _ => t!(total_difference, clause, effect),
    };
    Some(paragraph([houses, counted, conclusion]))
}
