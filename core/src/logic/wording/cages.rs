//! The techniques of a cage's combinations in words.

use nonet_messages::t;

use super::areas::any_combination;
use super::evidence::Evidence;
use super::lists::{all_digits, any_digit};
use crate::grid::Candidate;
use crate::logic::search_kind::CageSearch;
use crate::logic::{Area, AreaRole, HouseRole, Role};
use crate::words::{all_of, paragraph};

/// More combinations than this would not be read.
const MOST_LISTED: usize = 5;

pub(super) fn last_cell(evidence: Evidence) -> Option<String> {
    let area = evidence.areas(AreaRole::Cage).next()?;
    let (cage, effect) = (evidence.cage_name(area), evidence.effect());
    Some(match area.total? - evidence.left_in(area).1 {
        0 => t!(cage_one_cell, cage, effect),
        so_far => t!(cage_last_cell, cage, so_far, effect),
    })
}

pub(super) fn text(search: CageSearch, evidence: Evidence) -> Option<String> {
    let area = evidence.areas(AreaRole::Cage).next()?;
    let (cage, effect) = (evidence.cage_name(area), evidence.effect());
    let (count, left) = evidence.left_in(area);
    let need = match count == area.cells.len() {
        true => t!(cage_has_cells, cage, count),
        false => t!(cage_needs, cage, count, left),
    };
    let sets = listed(area, evidence);
    Some(match search {
        CageSearch::UniqueCombination => paragraph([need, t!(cage_unique, sets = sets?, effect)]),
        CageSearch::MinMax => paragraph([need, min_max(evidence, count, left)?]),
        CageSearch::Combinations => match sets {
            Some(sets) => paragraph([need, t!(cage_fitting, sets), t!(cage_placements, effect)]),
            None => paragraph([need, t!(cage_every_way, left, effect)]),
        },
        CageSearch::MustHold => {
            let (digit, cells) = (evidence.digit(Role::Pattern)?, evidence.pattern_places());
            let reason = match sets {
                Some(sets) => t!(cage_must_hold, cage, sets, digit, cells),
                None => t!(cage_must_hold_unlisted, cage, digit, cells),
            };
            paragraph([reason, t!(variant_sees_all_places, digit, effect)])
        }
        CageSearch::Overlap => {
            let (house, digits) =
                (evidence.house(HouseRole::Base)?, evidence.all_digits(Role::Pattern));
            let rest = match sets {
                Some(sets) => t!(cage_overlap_leaves, sets, effect),
                None => t!(cage_overlap_unlisted, effect),
            };
            paragraph([t!(cage_overlap, house, digits, cage), rest])
        }
        CageSearch::Conflict => {
            let (other, needs) = holder(evidence, 1)?;
            let conclusion = match sets {
                Some(sets) => t!(cage_conflict, other, sets, effect),
                None => t!(cage_conflict_unlisted, other, effect),
            };
            paragraph([t!(cage_conflict_neighbour, other, needs, cage), conclusion])
        }
        CageSearch::KillerPair => {
            let pair = evidence.digits(Role::Pattern);
            let (house, symbols) = (evidence.house(HouseRole::Cover)?, evidence.symbols);
            let (either, both) = (any_digit(pair, symbols), all_digits(pair, symbols));
            t!(cage_killer_pair, house, cage, other = holder(evidence, 1)?.0, either, both, effect)
        }
    })
}

fn listed(cage: &Area, evidence: Evidence) -> Option<String> {
    let sets = &cage.combinations;
    (1..=MOST_LISTED).contains(&sets.len()).then(|| any_combination(sets, evidence.symbols))
}

/// The name of the step's cage at this place or, failing that, of its cell, and what that must hold.
fn holder(evidence: Evidence, place: usize) -> Option<(String, String)> {
    Some(match evidence.areas(AreaRole::Cage).nth(place) {
        Some(cage) => {
            let sets =
                listed(cage, evidence).unwrap_or_else(|| t!(cage_some_combination).to_owned());
            (cage.cage_name(), sets)
        }
        None => (evidence.cells(Role::Pivot).first()?.to_string(), evidence.any_digit(Role::Pivot)),
    })
}

/// The step shows each cell's lowest candidate if it takes away the high ones, and the reverse.
fn min_max(evidence: Evidence, count: usize, left: i32) -> Option<String> {
    let Candidate { cell, digit } = *evidence.step.remove.first()?;
    let extreme =
        evidence.candidates(Role::Pattern).into_iter().find(|shown| shown.cell == cell)?;
    let (gone, is_upper) = (evidence.removed_digits(), digit > extreme.digit);
    let bound = match is_upper {
        true => gone.first()?.get() as i32 - 1,
        false => gone.iter().last()?.get() as i32 + 1,
    };
    let (cleared, others, rest) = (evidence.removed_cells(), count.saturating_sub(1), left - bound);
    let cells = match evidence.lit_in {
        Some(_) => t!(cage_bounded_lit, count = cleared.len()),
        None => t!(cage_bounded, count = cleared.len(), cells = all_of(cleared)),
    };
    Some(match is_upper {
        true => t!(cage_at_most, cells, others, rest, bound),
        false => t!(cage_at_least, cells, others, rest, bound),
    })
}
