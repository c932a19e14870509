//! What a digit completes, and when only a trivial end is left.

use nonet_core::game::{Action, Change, Game, GameId};
use nonet_core::grid::{Cell, Digit, Grid};

use crate::{Device, SOLUTION, cell};

/// It needs a pair, and has 53 cells to fill.
const HARD: &str =
    ".......3.94..65.82....1...96.1..9..5..2...9..7..5..3.12...5....36.72..94.9.......";
const HARD_SOLUTION: &str =
    "516298437947365182823417659631879245452136978789542361274953816368721594195684723";

fn completed(me: &Device, at: Cell) -> Vec<String> {
    let name = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    me.play().completed_at(at).into_iter().map(name).collect()
}

/// Enters the solution in the empty cells, in row order, until so many are left.
fn fill(me: &mut Device, solution: &str, left: usize) {
    let solution: Grid = solution.parse().unwrap();
    let empty: Vec<Cell> = me.play().grid().empty_cells().collect();
    for &at in &empty[..empty.len() - left] {
        me.enter(at, solution.value(at).map_or(0, Digit::get));
    }
}

#[test]
fn a_row_is_complete_when_it_is_full_without_a_clash() {
    let mut me = Device::new(1);
    me.enter(cell(1, 2), 2);
    assert_eq!(completed(&me, cell(1, 2)), [""; 0]);
    me.enter(cell(1, 4), 2);
    assert_eq!(completed(&me, cell(1, 4)), [""; 0]);
    me.enter(cell(1, 4), 3);
    assert_eq!(completed(&me, cell(1, 4)), ["r1c1 r1c2 r1c3 r1c4"]);
}

#[test]
fn the_last_digit_completes_its_three_houses_and_itself() {
    let mut me = Device::new(1);
    fill(&mut me, SOLUTION, 0);
    let groups = [
        "r4c1 r4c2 r4c3 r4c4",
        "r1c3 r2c3 r3c3 r4c3",
        "r3c3 r3c4 r4c3 r4c4",
        "r1c2 r2c4 r3c1 r4c3",
    ];
    assert_eq!(completed(&me, cell(4, 3)), groups);
}

#[test]
fn an_easy_puzzle_has_a_trivial_end_only_in_its_last_third() {
    let mut me = Device::new(1);
    assert_eq!(me.play().trivial_ending(), None);
    fill(&mut me, SOLUTION, 4);
    assert_eq!(me.play().trivial_ending(), None);
    fill(&mut me, SOLUTION, 3);
    let ending = me.play().trivial_ending().unwrap();
    me.act(Action::edit(ending));
    assert_eq!((me.line().as_str(), me.play().trivial_ending()), (SOLUTION, None));
}

#[test]
fn so_has_a_hard_puzzle_unless_a_digit_is_wrong() {
    let mut me =
        Device { game: Game::new(GameId::new(1), HARD.parse().unwrap()), ..Device::new(1) };
    fill(&mut me, HARD_SOLUTION, 18);
    assert_eq!(me.play().trivial_ending(), None);
    fill(&mut me, HARD_SOLUTION, 17);
    let (ending, solution) = (me.play().trivial_ending().unwrap(), HARD_SOLUTION.parse::<Grid>());
    let is_right = |change: &Change| matches!(*change, Change::Digit { cell, digit, .. } if solution.as_ref().unwrap().value(cell) == digit);
    assert_eq!((ending.len(), ending.iter().all(is_right)), (17, true));

    // The solution has 3 there, and nothing on the board clashes with 6.
    me.enter(cell(9, 9), 6);
    assert_eq!(me.play().trivial_ending(), None);
}

#[test]
fn one_digit_in_every_cell_is_one_mistake() {
    let mut me = Device::new(1);
    let all: Vec<Cell> = me.game.puzzle.size().cells().collect();
    me.act(Action::edit(me.play().enter(&all, Digit::new(1))));
    me.undo();
    assert_eq!(me.game.mistakes(&SOLUTION.parse().unwrap()), 1);
}
