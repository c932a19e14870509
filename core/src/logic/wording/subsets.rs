//! Pairs, triples and quads in words.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::logic::{HouseRole, Role};
use crate::words::{all_of, paragraph};

pub(super) fn naked(evidence: Evidence) -> Option<String> {
    let (house, cells) = (evidence.house(HouseRole::Cover)?, all_of(evidence.cells(Role::Pattern)));
    let count = evidence.digits(Role::Pattern).len();
    Some(paragraph([
        t!(pattern_naked_subset, house, cells, digits = evidence.any_digit(Role::Pattern)),
        t!(pattern_naked_subset_effect, count, effect = evidence.effect()),
    ]))
}

pub(super) fn hidden(evidence: Evidence) -> Option<String> {
    let (house, cells) = (evidence.house(HouseRole::Base)?, all_of(evidence.cells(Role::Pattern)));
    let count = evidence.digits(Role::Pattern).len();
    Some(paragraph([
        t!(pattern_hidden_subset, house, cells, digits = evidence.all_digits(Role::Pattern)),
        t!(pattern_hidden_subset_effect, count, effect = evidence.effect()),
    ]))
}
