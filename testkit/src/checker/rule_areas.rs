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
    let conditions: Vec<&Condition> =
        step.areas.iter().flat_map(|area| conditions_of(board, area)).collect();
    let mut options: Vec<Option<u32>> = vec![None; side * side];
    for &index in conditions.iter().flat_map(|condition| &condition.cells) {
        options[index] = Some((2 << side) - 2);
    }
    let needed = needs.iter().flatten().map(|candidate| candidate.cell());
    for cell in step.areas.iter().flat_map(Area::all_cells).chain(needed) {
        options[board.layout().index(cell)] = Some(board.possible_digits(cell));
    }
    if options.contains(&Some(0)) {
        return false;
    }
    let cells: Vec<usize> = (0..side * side).filter(|&index| options[index].is_some()).collect();
    let options: Vec<u32> = options.into_iter().map(Option::unwrap_or_default).collect();
    RuleSearch { board, conditions, needs }.can_finish(&cells, options)
}

struct RuleSearch<'a> {
    board: &'a Board,
    conditions: Vec<&'a Condition>,
    needs: &'a [Vec<Candidate>],
}

impl RuleSearch<'_> {
    /// `open` lists the unfilled cells. In a cell's options, bit `d` says that it may take digit `d`.
    fn can_finish(&self, open: &[usize], mut options: Vec<u32>) -> bool {
        for &index in open {
            let fitting =
                each_digit(options[index]).filter(|&digit| self.allows(&options, index, digit));
            options[index] = fitting.fold(0, |all, digit| all | 1 << digit);
            if options[index] == 0 {
                return false;
            }
        }
        let layout = self.board.layout();
        let is_possible = |it: &Candidate| options[layout.index(it.cell())] >> it.digit & 1 == 1;
        if !self.needs.iter().all(|need| need.iter().any(is_possible)) {
            return false;
        }
        let Some(&index) = open.iter().min_by_key(|&&it| options[it].count_ones()) else {
            return true;
        };
        let rest: Vec<usize> = open.iter().copied().filter(|&other| other != index).collect();
        let sees: &[bool] =
            layout.seen_by(Cell { row: index / layout.side + 1, col: index % layout.side + 1 });
        each_digit(options[index]).any(|digit| {
            let mut next: Vec<u32> = options.clone();
            next[index] = 1 << digit;
            rest.iter()
                .filter(|&&other| sees[other])
                .for_each(|&other| next[other] &= !(1 << digit));
            rest.iter().all(|&other| next[other] != 0) && self.can_finish(&rest, next)
        })
    }

    fn allows(&self, options: &[u32], index: usize, digit: usize) -> bool {
        let options_of = |&cell: &usize| if cell == index { 1 << digit } else { options[cell] };
        let mut own = self.conditions.iter().filter(|condition| condition.cells.contains(&index));
        own.all(|it| it.may_hold(&it.cells.iter().map(options_of).collect::<Vec<u32>>()))
    }
}
