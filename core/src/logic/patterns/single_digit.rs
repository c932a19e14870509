//! Short chains on one digit: skyscraper, two-string kite, turbot fish and empty rectangle.
//!
//! Two houses each offer the digit two choices, and one choice of each exclude each other. So one
//! of the other two choices is true, and a cell that sees both cannot hold the digit.

use super::evidence::in_cells;
use super::layouts::promising_digits;
use super::links::{Conjugates, chain};
use super::masks::cells_at;
use crate::grid::{Cell, CellSet, House, HouseKind};
use crate::logic::search_kind::TurbotShape;
use crate::logic::{HouseRole, Position, Reason, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find_turbots(
    technique: Technique,
    shape: TurbotShape,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let mut steps = Vec::new();
    for digit in promising_digits(position, budget)? {
        let pairs = Conjugates::all(position, digit);
        budget.spend(10 + (pairs.len() * pairs.len()) as u64 / 2)?;
        for &first in &pairs {
            for second in pairs.iter().filter(|second| first.house < second.house) {
                let ([start, near], [far, end]) = (first.ends, second.ends);
                if !position.geometry().sees(near, far)
                    || second.ends.contains(&start)
                    || near == end
                {
                    continue;
                }
                let Some(bridge) = bridge(shape, position, first, *second) else { continue };
                let tail =
                    ChainTail { bridge, house: second.house, far: vec![far], end: vec![end] };
                steps.extend(step(technique, position, first, tail));
            }
        }
    }
    Ok(steps)
}

/// The house that joins the two pairs, if they have the wanted shape.
fn bridge(
    wanted: TurbotShape,
    position: &Position,
    first: Conjugates,
    second: Conjugates,
) -> Option<House> {
    use HouseKind::{Box, Column, Row};
    let ([start, near], [far, end]) = (first.ends, second.ends);
    let shared = position.geometry().shared_house(near, far)?;
    let kinds = (first.house.kind(), shared.kind(), second.house.kind());
    let shape = match kinds {
        // With both ends level too, it is an X-Wing.
        (Row, Column, Row) if start.col() == end.col() => return None,
        (Column, Row, Column) if start.row() == end.row() => return None,
        (Row, Column, Row) | (Column, Row, Column) => TurbotShape::Skyscraper,
        (Row, Box, Column) => TurbotShape::Kite,
        _ => TurbotShape::Any,
    };
    (wanted == shape || wanted == TurbotShape::Any).then_some(shared)
}

/// An empty rectangle is a box whose places lie on two crossing lines: one group for each line.
pub(super) fn find_empty_rectangles(
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let geometry = position.geometry();
    let mut steps = Vec::new();
    for digit in promising_digits(position, budget)? {
        let pairs = Conjugates::all(position, digit);
        budget.spend(10 + 15 * pairs.len() as u64)?;
        for pair in pairs {
            let [start, near] = pair.ends;
            let (bridge, is_across) = match pair.house.kind() {
                HouseKind::Column => (near.row_house(), true),
                HouseKind::Row => (near.col_house(), false),
                HouseKind::Box => continue,
            };
            // The corner that completes the rectangle on `start`, `near` and `centre` is cleared.
            for &centre in geometry.house_cells(bridge) {
                let house = geometry.box_of(centre);
                let (corner, side) = match is_across {
                    true => (Cell::new(start.row(), centre.col()), centre.col_house()),
                    false => (Cell::new(centre.row(), start.col()), centre.row_house()),
                };
                let inside = geometry.house_set(house);
                if !position.is_candidate(corner, digit)
                    || inside.contains(corner)
                    || inside.contains(near)
                {
                    continue;
                }
                let places = cells_at(position, house, position.places(house, digit));
                let (far, end): (Vec<Cell>, Vec<Cell>) =
                    places.partition(|&cell| geometry.house_set(bridge).contains(cell));
                if far.iter().any(|&cell| cell != centre)
                    && !end.is_empty()
                    && end.iter().all(|&cell| geometry.house_set(side).contains(cell))
                {
                    let tail = ChainTail { bridge, house, far, end };
                    steps.extend(step(Technique::EmptyRectangle, position, pair, tail));
                }
            }
        }
    }
    Ok(steps)
}

/// The chain after its first pair: through `bridge` to `far`, which leaves `house` only `end`.
struct ChainTail {
    bridge: House,
    house: House,
    far: Vec<Cell>,
    end: Vec<Cell>,
}

fn step(
    technique: Technique,
    position: &Position,
    pair: Conjugates,
    tail: ChainTail,
) -> Option<Step> {
    let Conjugates { digit, ends: [start, near], .. } = pair;
    let ChainTail { bridge, house, far, end } = tail;
    let cells: CellSet = pair.ends.iter().chain(&far).chain(&end).copied().collect();
    let cleared = position.seeing_all(digit, end.iter().copied().chain([start])) - cells;
    if cleared.is_empty() {
        return None;
    }
    let mut step = Step::new(technique)
        .removing(in_cells(digit, cleared))
        .within(HouseRole::Base, [pair.house, house])
        .within(HouseRole::Cover, [bridge])
        .showing(Role::Pattern, in_cells(digit, cells));
    let links = [(pair.house, vec![near]), (bridge, far), (house, end)]
        .map(|(house, cells)| (Reason::House { house, digit }, in_cells(digit, cells).collect()));
    step.branches.push(chain(start.with(digit), links));
    Some(step)
}
