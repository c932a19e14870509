//! Skyscrapers, kites, turbot fish and empty rectangles in words.

use nonet_messages::t;

use super::effect::Seen;
use super::evidence::Evidence;
use crate::grid::Cell;
use crate::logic::{Claim, HouseRole, Role};
use crate::words::{all_of, one_of, paragraph};

pub(super) fn turbot(evidence: Evidence) -> Option<String> {
    let [start, near, far, end] = nodes(evidence)?.map(one_of);
    let [first, second] = evidence.houses(HouseRole::Base).try_into().ok()?;
    let (digit, bridge) = (evidence.digit(Role::Pattern)?, evidence.house(HouseRole::Cover)?);
    Some(paragraph([
        t!(pattern_turbot, digit, first, second, bridge, start, near, far, end),
        evidence.cleared_by(Seen::BothCells)?,
    ]))
}

pub(super) fn empty_rectangle(evidence: Evidence) -> Option<String> {
    let [start, near, _, end] = nodes(evidence)?;
    let (start, near) = (one_of(start), one_of(near));
    let [line, block] = evidence.houses(HouseRole::Base).try_into().ok()?;
    let (digit, bridge) = (evidence.digit(Role::Pattern)?, evidence.house(HouseRole::Cover)?);
    Some(paragraph([
        t!(pattern_empty_rectangle, digit, line, block, bridge, start, near, end = one_of(&end)),
        evidence.cleared_by(Seen::Ends { start, end: all_of(end) })?,
    ]))
}

/// The cells of the chain's four nodes.
fn nodes(evidence: Evidence) -> Option<[Vec<Cell>; 4]> {
    let branch = evidence.step.branches.first()?;
    let claims = [&branch.suppose].into_iter().chain(branch.links.iter().map(|link| &link.to));
    let cells = |claim: &Claim| claim.candidates.iter().map(|c| c.cell).collect();
    claims.map(cells).collect::<Vec<Vec<Cell>>>().try_into().ok()
}
