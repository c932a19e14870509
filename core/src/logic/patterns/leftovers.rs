//! The law of leftovers: some lines and as many regions each hold every digit equally often. So the
//! cells that are only in the lines hold the same digits as those that are only in the regions.

use std::cmp::Reverse;

use super::evidence::in_cells;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::{Area, AreaRole, HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let (side, geometry) = (position.size().get(), position.geometry());
    let mut steps = Vec::new();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines = geometry.houses_of_kind(kind);
        for first in 0..side {
            let mut shared = vec![0; side];
            // More than half of the lines say the same as the rest do.
            for last in first..side.min(first + side / 2) {
                budget.spend(2 * side as u64)?;
                let cells = geometry.house_cells(lines[last]).iter();
                cells.for_each(|&cell| shared[geometry.box_of(cell).index()] += 1);
                let mut regions = geometry.houses_of_kind(HouseKind::Box).to_vec();
                regions.sort_by_key(|region| Reverse(shared[region.index()]));
                regions.truncate(last + 1 - first);
                let left_over: usize = regions.iter().map(|it| side - shared[it.index()]).sum();
                // Larger sets are hard to compare, and seldom lack a digit.
                if (1..=side / 2 + 1).contains(&left_over) {
                    regions.sort_unstable();
                    add_steps(position, &lines[first..=last], &regions, &mut steps);
                }
            }
        }
    }
    Ok(steps)
}

fn add_steps(position: &Position, lines: &[House], regions: &[House], steps: &mut Vec<Step>) {
    let [in_lines, in_regions] = [lines, regions].map(|houses| {
        houses
            .iter()
            .fold(CellSet::EMPTY, |all, &house| all | *position.geometry().house_set(house))
    });
    let sides = [in_lines - in_regions, in_regions - in_lines];
    let blank = || {
        let [cells, against] = sides.map(|side| side.iter().collect());
        let mut step = Step::new(Technique::LawOfLeftovers)
            .within(HouseRole::Base, lines.iter().copied())
            .within(HouseRole::Cover, regions.iter().copied());
        step.areas.push(Area { against, ..Area::new(AreaRole::Leftovers, cells, None) });
        step
    };
    let all = position.size().digits();
    let digits_of =
        |each: &mut dyn Iterator<Item = Candidate>| each.map(|c| c.digit).collect::<DigitSet>();
    for [own, other] in [sides, [sides[1], sides[0]]] {
        let placed = digits_of(&mut position.placed_among(own));
        let possible = placed | digits_of(&mut position.candidates_among(own, all));
        let gone: Vec<Candidate> = position.candidates_among(other, all - possible).collect();
        if !gone.is_empty() {
            steps.push(blank().removing(gone).showing(Role::Placed, position.placed_among(own)));
        }
        let only_place = |digit: Digit| {
            let places = other & *position.cells_with(digit);
            let holders = position.placed_among(own).filter(|placed| placed.digit == digit);
            (places.len() == 1)
                .then(|| blank().placing(in_cells(digit, places)).showing(Role::Placed, holders))
        };
        steps.extend(
            (placed - digits_of(&mut position.placed_among(other))).iter().filter_map(only_place),
        );
    }
}
