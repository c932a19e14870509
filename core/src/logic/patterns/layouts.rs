//! A quick way to know that no pattern on one digit has an effect.
//!
//! A *layout* puts the digit once in each row, column and box. Fish, turbot fish and colouring all
//! show that some place is in no layout. Usually every place is in one, and a few short searches
//! that find those layouts then save looking for a dozen kinds of pattern.

use crate::grid::{Digit, DigitSet, HouseKind, Size};
use crate::logic::Position;
use crate::logic::bits::indexes;
use crate::logic::memo::{ALL_PLACES_USABLE, SOME_PLACE_USELESS};
use crate::solve::{Budget, Undecided};

/// A bit for each cell of a 9×9 grid, in row order.
type Cells = u128;

const FIRST_ROW: Cells = 0o777;
const FIRST_COLUMN: Cells = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: Cells = 0o007_007_007;

/// For each cell, those that are in none of its houses.
static APART: [Cells; 81] = {
    let (mut apart, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let (row, col) = (cell / 9, cell % 9);
        let block = FIRST_BOX << (row / 3 * 27 + col / 3 * 3);
        apart[cell] = !(FIRST_ROW << (9 * row) | FIRST_COLUMN << col | block);
        cell += 1;
    }
    apart
};

/// The digits for which a pattern on one digit may have an effect. Only a classic 9×9 leaves any out.
pub(crate) fn promising_digits(
    position: &Position,
    budget: &mut Budget,
) -> Result<DigitSet, Undecided> {
    let mut digits = position.size().digits();
    if position.size() != Size::NINE || !position.rules().is_classic() {
        return Ok(digits);
    }
    for digit in digits.iter() {
        let facts = position.digit_facts(digit);
        if !facts.has(ALL_PLACES_USABLE | SOME_PLACE_USELESS) {
            let mut work = 5;
            let is_usable = are_all_usable(position, digit, &mut work);
            budget.spend(work)?;
            facts.note(if is_usable { ALL_PLACES_USABLE } else { SOME_PLACE_USELESS });
        }
        digits.set(digit, facts.has(SOME_PLACE_USELESS));
    }
    Ok(digits)
}

fn are_all_usable(position: &Position, digit: Digit, work: &mut u64) -> bool {
    let (mut places, mut rows) = (0, 0);
    for row in position.size().houses_of_kind(HouseKind::Row) {
        let in_row = position.places(row, digit);
        places |= Cells::from(in_row) << (9 * row.index());
        rows |= u32::from(in_row != 0) << row.index();
    }
    let mut unused = places;
    while unused != 0 {
        let cell = unused.trailing_zeros() as usize;
        let Some(layout) = complete(cell, places, rows, work) else { return false };
        unused &= !layout;
    }
    true
}

/// A layout over these rows and places that has the cell.
fn complete(cell: usize, places: Cells, rows: u32, work: &mut u64) -> Option<Cells> {
    *work += 1;
    let (places, rows) = (places & APART[cell], rows & !(1 << (cell / 9)));
    if rows == 0 {
        return Some(1 << cell);
    }
    let start = 9 * rows.trailing_zeros() as usize;
    let mut choices = indexes((places >> start & FIRST_ROW) as u32);
    Some(choices.find_map(|col| complete(start + col, places, rows, work))? | 1 << cell)
}
