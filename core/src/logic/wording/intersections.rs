//! Pointing and claiming in words.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::logic::{HouseRole, Role};
use crate::words::one_of;

pub(super) fn text(evidence: Evidence) -> Option<String> {
    Some(t!(
        pattern_intersection,
        base = evidence.house(HouseRole::Base)?,
        cover = evidence.house(HouseRole::Cover)?,
        digit = evidence.digit(Role::Pattern)?,
        cells = one_of(evidence.cells(Role::Pattern)),
        effect = evidence.effect(),
    ))
}
