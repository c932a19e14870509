//! The questions that the page, the terminal and the server ask of a position.

use nonet_core::game::{Game, GameId, Layer};
use nonet_core::grid::{Digit, Grid, House, HouseKind, Puzzle};
use nonet_core::hint::Marking;
use nonet_core::logic::Level;
use nonet_core::rate;
use nonet_core::solve::Budget;

use super::{Player, at};

const SOLUTION: &str = "1234341221434321";

#[test]
fn a_digit_is_wrong_if_the_solution_has_another() {
    let (grid, solution): (Grid, Grid) =
        ("1.4.........4..2".parse().unwrap(), SOLUTION.parse().unwrap());
    assert_eq!(grid.wrong_digits(&solution).collect::<Vec<_>>(), [at(1, 3, 4), at(4, 4, 2)]);
}

#[test]
fn a_clash_names_the_first_peer_and_the_first_house() {
    let grid: Grid = ".1..........1...".parse().unwrap();
    assert_eq!(grid.clashing_peer(at(2, 1, 1)), Some(at(1, 2, 1).cell));
    assert_eq!(grid.clashing_house(at(2, 1, 1)), Some(House::new(HouseKind::Column, 0)));
    for free in [at(1, 2, 1), at(2, 3, 1), at(2, 1, 2)] {
        assert_eq!((grid.clashing_peer(free), grid.clashing_house(free)), (None, None));
    }
}

#[test]
fn a_digit_can_go_where_no_peer_has_it_and_it_is_not_struck_out() {
    let mut player = Player::new(".1..........2...", Marking::Candidates);
    player.toggle(Layer::Struck, at(1, 1, 3));
    let play = player.game.replay();
    let left = play.board.candidates_left(&play.grid(), at(1, 1, 3).cell);
    assert_eq!(left.single(), Digit::new(4));
}

#[test]
fn a_full_board_with_a_digit_that_the_puzzle_excludes_is_not_finished() {
    let puzzle: Puzzle = SOLUTION.replacen('1', ".", 1).parse().unwrap();
    let game = Game::new(GameId::new(1), puzzle.with_removed([at(1, 1, 1)]));
    let mut player = Player { game, marking: Marking::None };
    let play = player.game.replay();
    assert_eq!((play.is_full(), play.excluded_digit()), (false, None));

    player.enter(at(1, 1, 1));
    let play = player.game.replay();
    assert_eq!((play.is_full(), play.excluded_digit()), (true, Some(at(1, 1, 1))));
    assert_eq!(play.finishing(0, "2026-01-01"), None);
}

#[test]
fn uniqueness_needs_one_solution_and_no_candidate_removed_from_the_start() {
    let puzzle: Puzzle = ".321..3..4..21..".parse().unwrap();
    assert!(puzzle.allows_uniqueness(true));
    assert!(!puzzle.allows_uniqueness(false));
    assert!(!puzzle.with_removed([at(3, 3, 1)]).allows_uniqueness(true));
}

#[test]
fn only_a_proper_puzzle_has_a_level() {
    let level =
        |line: &str| rate::level_if_proper(&line.parse().unwrap(), &mut Budget::unlimited());
    assert_eq!(level(".234341221434321"), Some(Level::Beginner));
    assert_eq!(level("1..4.4..2..3.3.."), None);
    assert_eq!(level("11.............."), None);
}
