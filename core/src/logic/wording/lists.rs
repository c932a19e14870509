//! Lists of digits and of houses.

use nonet_messages::t;

use crate::grid::{Digit, House, HouseKind, RuleKind, Symbols};
use crate::words::{all_of, one_of};

/// `1, 2 and 3`.
pub(crate) fn all_digits(digits: impl IntoIterator<Item = Digit>, symbols: Symbols) -> String {
    all_of(digits.into_iter().map(|digit| symbols.show(digit)))
}

/// `1, 2 or 3`.
pub(crate) fn any_digit(digits: impl IntoIterator<Item = Digit>, symbols: Symbols) -> String {
    one_of(digits.into_iter().map(|digit| symbols.show(digit)))
}

/// `row 2`, or `rows 2 and 5 and box 3`. The houses that rules add come last.
pub(super) fn all_houses(houses: &[House]) -> String {
    let is_numbered = |house: &&House| house.rule().is_none_or(|rule| rule == RuleKind::Region);
    let are_regions = houses.iter().any(|house| house.rule() == Some(RuleKind::Region));
    let of_kind = |kind: HouseKind| {
        let own = houses.iter().filter(is_numbered).filter(|house| house.kind() == kind);
        let mut numbers: Vec<usize> = own.map(|house| house.index() + 1).collect();
        if numbers.is_empty() {
            return None;
        }
        numbers.sort_unstable();
        let (count, numbers) = (numbers.len(), all_of(numbers));
        Some(match kind {
            HouseKind::Row => t!(grid_rows, count, numbers),
            HouseKind::Column => t!(grid_columns, count, numbers),
            HouseKind::Box if are_regions => t!(rule_house_regions, count, numbers),
            HouseKind::Box => t!(grid_boxes, count, numbers),
        })
    };
    let others = houses.iter().filter(|house| !is_numbered(house)).map(House::to_string);
    all_of(HouseKind::ALL.into_iter().filter_map(of_kind).chain(others))
}
