//! Wings in words.

use nonet_messages::t;

use super::effect::Seen;
use super::evidence::Evidence;
use super::lists::any_digit;
use crate::grid::{CellSet, Digit, DigitSet};
use crate::logic::{HouseRole, Role};
use crate::words::{all_of, one_of, paragraph};

pub(super) fn xy(evidence: Evidence) -> Option<String> {
    let digit = evidence.removed_digits().single()?;
    Some(paragraph([
        pivot_cases(evidence, digit)?,
        t!(pattern_xy_wing, digit = evidence.symbols.show(digit)),
        evidence.cleared_by(Seen::BothCells)?,
    ]))
}

pub(super) fn xyz(evidence: Evidence) -> Option<String> {
    let digit = evidence.removed_digits().single()?;
    Some(paragraph([
        pivot_cases(evidence, digit)?,
        t!(pattern_xyz_wing, digit = evidence.symbols.show(digit)),
        evidence.cleared_by(Seen::ThreeCells)?,
    ]))
}

/// The pivot's candidates, and the pincer into which each forces `digit`.
fn pivot_cases(evidence: Evidence, digit: Digit) -> Option<String> {
    let pivot = *evidence.cells(Role::Pivot).first()?;
    let mut others = evidence.candidates(Role::Pattern).into_iter().filter(|c| c.digit != digit);
    let digit = evidence.symbols.show(digit);
    let mut case = || {
        let pincer = others.next()?;
        let choice = evidence.symbols.show(pincer.digit);
        Some(t!(pattern_wing_case, choice, pincer = pincer.cell, digit))
    };
    let opening = t!(pattern_wing_pivot, pivot, digits = evidence.any_digit(Role::Pivot));
    Some(paragraph([opening, case()?, case()?]))
}

pub(super) fn wxyz(evidence: Evidence) -> Option<String> {
    let digit = evidence.removed_digits().single()?;
    let shown = || evidence.step.candidates.iter().map(|shown| shown.item);
    let cells: CellSet = shown().map(|c| c.cell).collect();
    let holders: CellSet = shown().filter(|c| c.digit == digit).map(|c| c.cell).collect();
    let others = shown().map(|c| c.digit).collect::<DigitSet>().without(digit);
    let reason = t!(
        pattern_wxyz_wing,
        digit = evidence.symbols.show(digit),
        cells = all_of(cells),
        others = any_digit(others, evidence.symbols),
        holders = one_of(holders),
    );
    let seen = if holders.len() == 2 { Seen::BothCells } else { Seen::EachCell };
    Some(paragraph([reason, evidence.cleared_by(seen)?]))
}

pub(super) fn w(evidence: Evidence) -> Option<String> {
    let reason = t!(
        pattern_w_wing,
        pincers = all_of(evidence.cells(Role::Pattern)),
        digits = evidence.any_digit(Role::Pattern),
        linked = evidence.digit(Role::Pivot)?,
        places = all_of(evidence.cells(Role::Pivot)),
        house = evidence.house(HouseRole::Base)?,
        digit = evidence.symbols.show(evidence.removed_digits().single()?),
    );
    Some(paragraph([reason, evidence.cleared_by(Seen::BothCells)?]))
}
