//! Unique rectangles and loops, in the four types that the scale knows.

use super::cell_bits::seen_from_all;
use super::progress::Progress;
use crate::grid::{Candidate, Cell, DigitSet, House};
use crate::logic::Position;
use crate::logic::bits::indexes;
use crate::logic::patterns::masks::{cells_at, narrow_unions};
use crate::logic::patterns::uniqueness::DeadlyPattern;
use crate::solve::{Budget, Undecided};

/// The lowest rated step. Of equals, it is that of the lowest type.
pub(super) fn easiest(position: &Position, budget: &mut Budget) -> Result<Progress, Undecided> {
    let mut best = ((u8::MAX, 0), Progress::default());
    for pattern in DeadlyPattern::loops(4..=2 * position.size().get(), position, budget)? {
        budget.spend(100)?;
        let floor = match pattern.cells.len() {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        each_step(&pattern, position, &mut |kind, added, remove| {
            let tenths = floor + added as u8;
            if !remove.is_empty() && (tenths, kind) < best.0 {
                best = ((tenths, kind), Progress::removing(remove).rated(tenths));
            }
        });
    }
    Ok(best.1)
}

/// Offers each step as its type, the tenths that it adds, and its eliminations.
/// All rest on this: some cell of the roof must take one of the extra digits.
fn each_step(
    pattern: &DeadlyPattern,
    position: &Position,
    offer: &mut dyn FnMut(u8, usize, Vec<Candidate>),
) {
    let (roof, extras, digits) = (pattern.roof(position), pattern.extras(position), pattern.digits);
    let from_roof = |digits| position.candidates_among(roof.iter().copied(), digits).collect();
    if roof.len() == 1 {
        return offer(1, 0, from_roof(digits));
    }
    if extras.len() == 1 {
        let cleared = seen_from_all(&roof);
        offer(2, 0, position.candidates_among(cleared, extras).collect());
    }
    if roof.len() != 2 {
        return;
    }
    for (house, places) in shared_houses(&roof, position) {
        for locked in digits.iter().filter(|&digit| position.places(house, digit) == places) {
            offer(4, 0, from_roof(digits.without(locked)));
        }
        if extras.len() < 2 {
            continue;
        }
        let open = position.geometry().house_cells(house).iter();
        let open = open.filter(|&&cell| position.value(cell).is_none()).count();
        for count in extras.len()..=open / 2 {
            offer(3, count - 1, naked_subset(position, house, places, extras, count));
            if 2 * count < open {
                offer(3, count - 2, hidden_subset(pattern, position, house, places, count));
            }
        }
    }
}

/// The houses that hold all the cells, boxes first, each with the cells as a mask.
pub(super) fn shared_houses(
    cells: &[Cell],
    position: &Position,
) -> impl Iterator<Item = (House, u32)> {
    let houses = cells.first().into_iter().flat_map(|&cell| position.size().houses_of(cell));
    houses.rev().filter_map(move |house| {
        let own = position.geometry().house_cells(house).iter().rev();
        let mask = own.fold(0, |mask: u32, cell| mask << 1 | u32::from(cells.contains(cell)));
        (mask.count_ones() as usize == cells.len()).then_some((house, mask))
    })
}

/// The eliminations of a naked subset in which the `roof` acts as one cell that holds the extras.
pub(super) fn naked_subset(
    position: &Position,
    house: House,
    roof: u32,
    extras: DigitSet,
    count: usize,
) -> Vec<Candidate> {
    let cells = position.geometry().house_cells(house).iter().enumerate();
    let with_extras = |(index, &cell): (usize, &Cell)| {
        let is_partner = roof >> index & 1 == 0 && position.value(cell).is_none();
        if is_partner { (position.candidates(cell) | extras).bits() } else { 0 }
    };
    let masks: Vec<u32> = cells.map(with_extras).collect();
    let mut remove = Vec::new();
    narrow_unions(&masks, count - 1, count, &mut |partners, digits| {
        let others = cells_at(position, house, ((1 << masks.len()) - 1) & !(partners | roof));
        if remove.is_empty() {
            remove.extend(position.candidates_among(others, DigitSet::from_bits(digits)));
        }
    });
    remove
}

/// The eliminations of a hidden subset that has both the pattern's digits. The two cells of the
/// `roof` act as one place, since only one of them can go without an extra.
fn hidden_subset(
    pattern: &DeadlyPattern,
    position: &Position,
    house: House,
    roof: u32,
    count: usize,
) -> Vec<Candidate> {
    let places = position.places_by_digit(house);
    let needed = pattern.digits.iter().fold(0, |all, digit| all | places[digit.index()]);
    let in_roof = pattern.digits | pattern.extras(position);
    let masks: Vec<u32> = (position.size().digits().iter().zip(places))
        .map(|(digit, &own)| if own == 0 || in_roof.contains(digit) { 0 } else { own | needed })
        .collect();
    let mut remove = Vec::new();
    narrow_unions(&masks, count - 2, count + 1, &mut |chosen, union| {
        let cells = (union | needed) & !roof;
        let others = position.size().digits() - pattern.digits - DigitSet::from_bits(chosen);
        if remove.is_empty() && indexes(cells).count() == count - 1 {
            remove.extend(position.candidates_among(cells_at(position, house, cells), others));
        }
    });
    remove
}
