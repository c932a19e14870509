//! Templates in words.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::logic::{Role, Step};
use crate::words::paragraph;

pub(super) fn text(evidence: Evidence) -> Option<String> {
    let (digit, others) = (evidence.digit(Role::Pattern)?, evidence.all_digits(Role::Extra));
    let layouts = if others.is_empty() {
        t!(pattern_template, digit)
    } else {
        t!(pattern_template_with_others, digit, others)
    };
    let Step { place, remove, .. } = evidence.step;
    let (count, effect) = (place.len() + remove.len(), evidence.effect());
    let conclusion = if place.is_empty() {
        t!(pattern_template_unused, count, effect)
    } else {
        t!(pattern_template_always_used, count, effect)
    };
    Some(paragraph([layouts, conclusion]))
}
