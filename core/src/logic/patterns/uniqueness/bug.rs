//! BUG+1: one candidate away from a bivalue universal grave.

use crate::logic::{Position, Role, Step, Technique};

/// Where every empty cell has two candidates, and every missing digit two places in each house,
/// the candidates that one solution leaves out are a second. So the one candidate that keeps the
/// position from being like that must be true.
pub(super) fn find(position: &Position) -> Option<Step> {
    let size = position.size();
    let mut unlike = position.empty_cells().filter(|&cell| position.candidates(cell).len() != 2);
    let cell = unlike.next().filter(|&cell| position.candidates(cell).len() == 3)?;
    if unlike.next().is_some() {
        return None;
    }
    let count = |house, digit| position.places(house, digit).count_ones();
    let digits = position.candidates(cell);
    let extra = digits.iter().find(|&digit| count(cell.row_house(), digit) == 3)?;
    let is_paired = |house| {
        let holds_cell = size.houses_of(cell).contains(&house);
        size.digits().iter().all(|digit| match holds_cell && digit == extra {
            true => count(house, digit) == 3,
            false => matches!(count(house, digit), 0 | 2),
        })
    };
    size.houses().all(is_paired).then(|| {
        let all = position.candidates_among(size.cells(), size.digits());
        Step::new(Technique::BugPlusOne)
            .removing(position.candidates_among([cell], digits.without(extra)))
            .showing(Role::Extra, [cell.with(extra)])
            .showing(Role::Pattern, all.filter(|&candidate| candidate != cell.with(extra)))
    })
}
