//! Singles: a house or cage with one empty cell, a digit with one place, a cell with one candidate.

use super::cages::{OpenCage, left_of};
use super::evidence::in_cells;
use super::masks::{cells_at, open_cells};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rule};
use crate::logic::bits::indexes;
use crate::logic::search_kind::SingleKind;
use crate::logic::want::Want;
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(
    kind: SingleKind,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let size = position.size();
    if kind == SingleKind::LastInCage && position.rules().cages().is_empty() {
        return Ok(Vec::new());
    }
    budget.spend(size.cell_count() as u64 / 2)?;
    let add_steps: fn(&Position, House, &mut Vec<Step>) = match kind {
        SingleKind::Naked => {
            let singles = size.cells().filter_map(|cell| naked_single(position, cell));
            return Ok(singles.map(|single| naked_step(position, single)).collect());
        }
        SingleKind::LastInCage => {
            let step = |cage: OpenCage| {
                let single = last_in_cage(position, cage.rule)?;
                Some(cage.shown_in(Step::new(Technique::LastInCage), position).placing([single]))
            };
            return Ok(OpenCage::all(position).filter_map(step).collect());
        }
        SingleKind::FullHouse => {
            |position, house, steps| steps.extend(full_house_step(position, house))
        }
        SingleKind::Hidden => |position, house, steps| {
            let digits = position.size().digits().iter();
            let singles = digits.filter_map(|digit| hidden_single(position, house, digit));
            steps.extend(singles.map(|single| hidden_step(position, house, single)));
        },
    };
    let steps_in = |is_block: bool| {
        let mut steps = Vec::new();
        for &house in position.geometry().houses().iter().filter(|it| it.is_block() == is_block) {
            add_steps(position, house, &mut steps);
        }
        steps
    };
    // A single is easier to see in a box, however many digits it takes to force it.
    let mut steps = steps_in(true);
    if steps.is_empty() || want == Want::All {
        steps.extend(steps_in(false));
    }
    Ok(steps)
}

/// The digit for the last empty cell of the house.
#[inline]
pub(crate) fn full_house(position: &Position, house: House) -> Option<Candidate> {
    if !open_cells(position, house).is_power_of_two() {
        return None;
    }
    let cells = position.geometry().house_cells(house);
    let held: DigitSet = cells.iter().filter_map(|&cell| position.value(cell)).collect();
    hidden_single(position, house, (position.size().digits() - held).single()?)
}

/// The digit that the last empty cell of the cage needs for its total.
pub(super) fn last_in_cage(position: &Position, cage: &Rule) -> Option<Candidate> {
    let mut empty = cage.cells().iter().filter(|&&cell| position.value(cell).is_none());
    let (Some(&cell), None) = (empty.next(), empty.next()) else { return None };
    let digit = Digit::new(usize::try_from(left_of(position, cage)?).ok()?)?;
    position.is_candidate(cell, digit).then_some(cell.with(digit))
}

/// The digits that have just one place in the house.
#[inline]
pub(crate) fn lone_digits(position: &Position, house: House) -> DigitSet {
    let places = position.places_by_digit(house).iter().rev();
    DigitSet::from_bits(
        places.fold(0, |lone, places| lone << 1 | u32::from(places.is_power_of_two())),
    )
}

/// The only place for the digit in the house.
#[inline]
pub(crate) fn hidden_single(position: &Position, house: House, digit: Digit) -> Option<Candidate> {
    let places = position.places(house, digit);
    if !places.is_power_of_two() {
        return None;
    }
    in_cells(digit, cells_at(position, house, places)).next()
}

/// The only candidate of the cell.
#[inline]
pub(crate) fn naked_single(position: &Position, cell: Cell) -> Option<Candidate> {
    Some(cell.with(position.candidates(cell).single()?))
}

fn placed_in(position: &Position, house: House) -> impl Iterator<Item = Candidate> {
    position.placed_among(position.geometry().house_cells(house).iter().copied())
}

fn full_house_step(position: &Position, house: House) -> Option<Step> {
    let single = full_house(position, house)?;
    let step = Step::new(Technique::FullHouse).placing([single]);
    Some(step.within(HouseRole::Base, [house]).showing(Role::Placed, placed_in(position, house)))
}

/// A placed digit, and the cells of a house that it rules out through another house.
#[derive(Clone, Copy)]
struct Blocker {
    cell: Cell,
    through: House,
    blocks: u32,
}

fn hidden_step(position: &Position, house: House, single: Candidate) -> Step {
    let mut blockers: Vec<Blocker> = Vec::new();
    let mut ruled_out = CellSet::EMPTY;
    let (size, geometry) = (position.size(), position.geometry());
    // For each house and cage, the cell that holds the digit.
    let mut holders = vec![None; geometry.groups().len()];
    for (&value, cell) in position.values().iter().zip(size.cells()) {
        if value == Some(single.digit) {
            geometry.groups_of(cell).for_each(|group| holders[geometry.slot(group)] = Some(cell));
        }
    }
    for (index, &other) in position.geometry().house_cells(house).iter().enumerate() {
        if other == single.cell || position.value(other).is_some() {
            continue;
        }
        ruled_out.set(other, true);
        for through in geometry.groups_of(other) {
            let Some(cell) = holders[geometry.slot(through)] else { continue };
            ruled_out.set(other, false);
            match blockers.iter_mut().find(|known| known.through == through) {
                Some(known) => known.blocks |= 1 << index,
                None => blockers.push(Blocker { cell, through, blocks: 1 << index }),
            }
        }
    }
    let blocked = blockers.iter().fold(0, |all, blocker| all | blocker.blocks);
    let needed = fewest_blockers(&blockers, blocked);
    Step::new(Technique::HiddenSingle)
        .placing([single])
        .within(HouseRole::Base, [house])
        .within(HouseRole::Cover, needed.iter().map(|blocker| blocker.through))
        .showing(Role::Placed, needed.iter().map(|blocker| blocker.cell.with(single.digit)))
        .showing(Role::RuledOut, in_cells(single.digit, ruled_out))
}

/// A smallest set of the blockers that rules out all of `cells`. In a classic grid a cell has at
/// most two blockers, and in a line one of them does all that the other does, so the search hardly
/// branches. Under further rules it still tries only two, and may miss the smallest.
fn fewest_blockers(blockers: &[Blocker], cells: u32) -> Vec<Blocker> {
    let Some(first) = indexes(cells).next() else { return Vec::new() };
    let mut choices = blockers.iter().filter(|blocker| blocker.blocks >> first & 1 == 1);
    let with = |blocker: &Blocker| {
        let mut chosen = fewest_blockers(blockers, cells & !blocker.blocks);
        chosen.insert(0, *blocker);
        chosen
    };
    let adds_to = |one: &Blocker, other: &Blocker| one.blocks & cells & !other.blocks != 0;
    match (choices.next(), choices.next()) {
        (Some(one), Some(other)) if adds_to(other, one) && adds_to(one, other) => {
            std::cmp::min_by_key(with(one), with(other), Vec::len)
        }
        (Some(one), Some(other)) if adds_to(other, one) => with(other),
        (one, _) => one.map(with).unwrap_or_default(),
    }
}

fn naked_step(position: &Position, single: Candidate) -> Step {
    let mut step = Step::new(Technique::NakedSingle).placing([single]);
    let mut others = position.size().digits().without(single.digit);
    // Taking the fullest house first keeps the evidence close together.
    let mut houses: Vec<House> = position.geometry().groups_of(single.cell).collect();
    houses.sort_by_key(|&house| (!house.is_whole(), open_cells(position, house).count_ones()));
    for house in houses {
        for placed in placed_in(position, house) {
            if others.contains(placed.digit) {
                others.set(placed.digit, false);
                step = step.within(HouseRole::Cover, [house]).showing(Role::Placed, [placed]);
            }
        }
    }
    step.showing(Role::RuledOut, others.iter().map(|digit| single.cell.with(digit)))
}
