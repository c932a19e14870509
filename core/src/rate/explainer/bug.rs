//! Bivalue universal graves (BUG), in the four types that the scale knows.
//!
//! Without a few extra candidates, every empty cell would have two candidates and every missing
//! digit two places in each house. Solutions would then come in pairs, so one extra must be true.

use super::cell_bits::seen_from_all;
use super::loops::{naked_subset, shared_houses};
use super::progress::Progress;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::Position;
use crate::logic::patterns::masks::cells_at;

const LARGEST_SUBSET: usize = 6;

/// The step of the first type that applies.
pub(super) fn easiest(position: &Position) -> Option<Progress> {
    let extras = extra_candidates(position)?;
    let mut cells: Vec<Cell> = extras.iter().map(|extra| extra.cell).collect();
    cells.dedup();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let all = position.candidates_among(cells.iter().copied(), position.size().digits());
    let plain: Vec<Candidate> = all.filter(|candidate| !extras.contains(candidate)).collect();
    if cells.len() == 1 {
        return Some(Progress::removing(plain).rated(56));
    }
    let type_2 = digits.single().map(|_| {
        let cleared = seen_from_all(&cells);
        Progress::removing(position.candidates_among(cleared, digits)).rated(57)
    });
    let type_4 = locked_digit(position, &cells, &plain);
    let subset_sizes = if digits.len() > 1 { digits.len()..LARGEST_SUBSET + 1 } else { 0..0 };
    let type_3 = subset_sizes.flat_map(|count| {
        shared_houses(&cells, position).map(move |(house, roof)| {
            let remove = naked_subset(position, house, roof, digits, count);
            Progress::removing(remove).rated(56 + count as u8)
        })
    });
    type_2.into_iter().chain(type_4).chain(type_3).find(|progress| !progress.is_empty())
}

/// Type 4: two cells with extras share a house, and a digit that has no other place in it. One
/// takes that digit and the other an extra, so neither takes its remaining candidate.
fn locked_digit(position: &Position, cells: &[Cell], plain: &[Candidate]) -> Option<Progress> {
    let &[one, other] = cells else { return None };
    if !position.geometry().sees(one, other) {
        return None;
    }
    let plain_in = |cell| plain.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect();
    let (own, others): (DigitSet, DigitSet) = (plain_in(one), plain_in(other));
    let locked = (own & others).single()?;
    Some(Progress::removing(plain.iter().copied().filter(|c| c.digit != locked)).rated(57))
}

/// The candidates that keep the position from being a grave, sorted. Each must be plain to see:
/// its digit has too many places in a house, and only its cell among them has over two candidates.
fn extra_candidates(position: &Position) -> Option<Vec<Candidate>> {
    let size = position.size();
    let is_unpaired = |places: u32| !matches!(places.count_ones(), 0 | 2);
    let mut extras = Vec::new();
    for house in size.houses() {
        for digit in size.digits().iter().filter(|&d| is_unpaired(position.places(house, d))) {
            let places = cells_at(position, house, position.places(house, digit));
            let mut crowded = places.filter(|&cell| position.candidates(cell).len() > 2);
            let cell = crowded.next()?;
            if crowded.next().is_none() {
                extras.push(cell.with(digit));
            }
        }
    }
    extras.sort_unstable();
    extras.dedup();
    let is_left_with_two = |cell: Cell| {
        position.candidates(cell).len() == 2 + extras.iter().filter(|c| c.cell == cell).count()
    };
    if !position.empty_cells().all(is_left_with_two) {
        return None;
    }
    let mut grave = position.clone();
    extras.iter().for_each(|&extra| grave.remove(extra));
    let is_paired = |house| !grave.places_by_digit(house).iter().any(|&places| is_unpaired(places));
    size.houses().all(is_paired).then_some(extras)
}
