//! Lists of digits and of houses.

use nonet_messages::t;

use crate::grid::{Digit, House, HouseKind, Symbols};
use crate::words::{all_of, one_of};

/// `1, 2 and 3`.
pub(crate) fn all_digits(digits: impl IntoIterator<Item = Digit>, symbols: Symbols) -> String {
    all_of(digits.into_iter().map(|digit| symbols.show(digit)))
}

/// `1, 2 or 3`.
pub(crate) fn any_digit(digits: impl IntoIterator<Item = Digit>, symbols: Symbols) -> String {
    one_of(digits.into_iter().map(|digit| symbols.show(digit)))
}

/// `row 2`, or `rows 2 and 5 and box 3`.
pub(super) fn all_houses(houses: &[House]) -> String {
    let of_kind = |kind: HouseKind| {
        let mut numbers: Vec<usize> =
            houses.iter().filter(|house| house.kind() == kind).map(|h| h.index() + 1).collect();
        if numbers.is_empty() {
            return None;
        }
        numbers.sort_unstable();
        let (count, numbers) = (numbers.len(), all_of(numbers));
        Some(match kind {
            HouseKind::Row => t!(grid_rows, count, numbers),
            HouseKind::Column => t!(grid_columns, count, numbers),
            HouseKind::Box => t!(grid_boxes, count, numbers),
        })
    };
    all_of(HouseKind::ALL.into_iter().filter_map(of_kind))
}
