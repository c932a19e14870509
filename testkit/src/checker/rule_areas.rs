//! An exhaustive search for digits that keep the rules which a step names, in the cells that it shows.

use super::Board;
use super::filling::each_digit;
use super::step::{Area, Candidate, Cell, Step};
use crate::rules::Condition;

/// The puzzle's conditions that lie within the area, or of which it is a part.
pub(super) fn conditions_of<'a>(board: &'a Board, area: &Area) -> Vec<&'a Condition> {
    let Some(rule) = &area.rule else { return Vec::new() };
    let cells: Vec<usize> = area.cells.iter().map(|&cell| board.layout().index(cell)).collect();
    let is_within = |some: &[usize], all: &[usize]| some.iter().all(|cell| all.contains(cell));
    let named = board.layout().conditions.iter().filter(|condition| condition.name == rule.name());
    named.filter(|it| is_within(&it.cells, &cells) || is_within(&cells, &it.cells)).collect()
}

/// Whether the step's rules can be kept with one candidate of each need true. A cell of theirs that
/// the step does not show may hold any digit.
pub(super) fn can_keep(board: &Board, step: &Step, needs: &[Vec<Candidate>]) -> bool {
    let side: usize = board.layout().side;
    let conditions: Vec<&Condition> = step.areas.iter().flat_map(|area| conditions_of(board, area)).collect();
    let mut options: Vec<Option<u32>> = vec![None; side * side];
    for &index in conditions.iter().flat_map(|condition| &condition.cells) {
        options[index] = Some((2 << side) - 2);
    }
    let needed = needs.iter().flatten().map(|candidate| candidate.cell());
    for cell in step.areas.iter().flat_map(Area::all_cells).chain(needed) {
        options[board.layout().index(cell)] = Some(board.possible_digits(cell));
    }
    let open: Vec<(usize, u32)> = (0..).zip(options).filter_map(|(index, it)| Some((index, it?))).collect();
    let mut search = RuleSearch { board, conditions, needs, digits: vec![None; side * side] };
    search.can_finish(&open)
}

struct RuleSearch<'a> {
    board: &'a Board,
    conditions: Vec<&'a Condition>,
    needs: &'a [Vec<Candidate>],
    digits: Vec<Option<usize>>,
}

impl RuleSearch<'_> {
    /// `open` has each unfilled cell's index, with bit `d` set if it may take digit `d`.
    fn can_finish(&mut self, open: &[(usize, u32)]) -> bool {
        let mut open: Vec<(usize, u32)> = open.to_vec();
        for (index, options) in &mut open {
            let fitting = each_digit(*options).filter(|&digit| self.allows(*index, digit));
            *options = fitting.fold(0, |all, digit| all | 1 << digit);
            if *options == 0 {
                return false;
            }
        }
        let is_possible = |candidate: &Candidate| {
            let index: usize = self.board.layout().index(candidate.cell());
            self.digits[index] == Some(candidate.digit)
                || open.iter().any(|it| it.0 == index && it.1 >> candidate.digit & 1 == 1)
        };
        if !self.needs.iter().all(|need| need.iter().any(is_possible)) {
            return false;
        }
        open.sort_by_key(|it| it.1.count_ones());
        let Some((&(index, options), rest)) = open.split_first() else { return true };
        let (layout, side) = (self.board.layout(), self.board.layout().side);
        let sees: &[bool] = layout.seen_by(Cell { row: index / side + 1, col: index % side + 1 });
        let is_found = each_digit(options).any(|digit| {
            let without = |&(other, own): &(usize, u32)| (other, own & !(u32::from(sees[other]) << digit));
            self.digits[index] = Some(digit);
            self.can_finish(&rest.iter().map(without).collect::<Vec<_>>())
        });
        self.digits[index] = None;
        is_found
    }

    fn allows(&self, index: usize, digit: usize) -> bool {
        let digit_at = |&cell: &usize| if cell == index { Some(digit) } else { self.digits[cell] };
        let mut own = self.conditions.iter().filter(|condition| condition.cells.contains(&index));
        own.all(|it| it.allows(&it.cells.iter().map(digit_at).collect::<Vec<Option<usize>>>()))
    }
}
