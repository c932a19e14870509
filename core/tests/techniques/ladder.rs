//! The ladder, its paths, the logic solver and levels.

use nonet_core::grid::{Cell, Digit, House, HouseKind, Puzzle, Symbols};
use nonet_core::logic::{
    Contradiction, Explained, Ladder, Level, LogicSolver, Position, Technique,
};
use nonet_core::rate;
use nonet_core::solve::{Budget, Outcome, Solver, Undecided};
use nonet_testkit::{cores, data, plain, stored};

use crate::{assert_agrees, minimal_puzzle, path, position};

pub const TEMPTS_UNIQUENESS: &str =
    "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..";
pub const FIVE_SOLUTIONS: &str =
    "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
const TWO_SOLUTIONS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
pub const CLASHING: &str =
    "5..2.4.96.711697.54287...425.964.28319...5.142...129..8...835.97.25263719..9..4.8";

#[test]
fn the_rungs_rise_in_level_and_leave_out_what_is_on_request() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
    let is_on_request =
        |id: &str| ["franken", "mutant", "template"].iter().any(|word| id.starts_with(word));
    let taught = Technique::ALL.iter().copied().filter(|t| !is_on_request(t.id()));
    assert!(Ladder::teaching().techniques().eq(taught.filter(|t| t.variant().is_none())));
    let easy = Ladder::teaching().up_to(Level::Easy).up_to(Level::Master);
    assert!(easy.techniques().eq([Technique::FullHouse, Technique::HiddenSingle]));
}

#[test]
fn the_manual_lists_every_technique_at_its_level() {
    let manual = include_str!("../../../docs/techniques.md");
    for &technique in Technique::ALL {
        let level = if Ladder::teaching().teaches(technique) {
            technique.level().id()
        } else {
            "on request"
        };
        let is_row = |row: &str| {
            row.starts_with(&format!("| {level} |")) && row.contains(&format!("`{technique}`"))
        };
        assert!(manual.lines().any(is_row), "{technique} is not listed under {level}");
    }
}

#[test]
fn a_level_is_the_hardest_step_of_the_path_and_the_lowest_that_solves() {
    let sizes = [(4, 20, 200), (6, 100, 2000), (8, 50, 1000), (9, 300, 20_000), (12, 3, 50)];
    for (side, quick, full) in sizes {
        let count = data::count(quick, full);
        cores::for_each_seed(count, |seed| check_level(&minimal_puzzle(side, seed)));
    }
    for group in ["9x9 master", "9x9 extreme", "16x16 hard"] {
        for line in data::sample(stored::group(group), 3) {
            check_level(&line.parse().expect("a line"));
        }
    }
}

fn check_level(puzzle: &Puzzle) {
    let line = puzzle.to_string();
    let whole = path(&line, true, Level::Master);
    let is_solved = whole.outcome == Ok(Outcome::Solved);
    let level = if is_solved { whole.level().expect("a step") } else { Level::Extreme };
    for max in Level::ALL {
        let rated = rate::level(puzzle, max, &mut Budget::unlimited());
        assert_eq!(rated, Ok((level <= max).then_some(level)), "{line} up to {max}");
    }
    for top in Level::ALL.into_iter().filter(|&top| top <= level.min(Level::Master)) {
        let capped = path(&line, true, top);
        let expected = Ok(if top < level { Outcome::Stuck } else { Outcome::Solved });
        let (mut stepped, mut swept) = (puzzle.grid(), puzzle.grid());
        capped.steps.iter().for_each(|step| step.apply(&mut stepped));
        let solver = LogicSolver { ladder: Ladder::teaching().up_to(top), unique: true };
        assert_eq!(solver.solve(&mut swept, &mut Budget::unlimited()), expected, "{line}");
        assert!(capped.outcome == expected && stepped == swept, "{line} up to {top}");
    }
}

#[test]
fn uniqueness_does_not_fire_where_it_may_not() {
    let solution = plain::unique_solution(TEMPTS_UNIQUENESS).expect("a proper puzzle");
    let proper = path(TEMPTS_UNIQUENESS, true, Level::Extreme);
    assert_eq!(proper.outcome, Ok(Outcome::Solved));
    let mut position = position(TEMPTS_UNIQUENESS, true);
    for next in &proper.steps {
        let uniqueness = Technique::ALL.iter().filter(|technique| technique.needs_uniqueness());
        let steps = uniqueness.flat_map(|&technique| crate::steps(technique, &position));
        steps.chain([next.clone()]).for_each(|step| assert_agrees(&step, &solution));
        position.apply(next);
    }
}

#[test]
fn a_puzzle_with_several_solutions_ends_stuck_and_keeps_them_all() {
    for (line, count) in [(FIVE_SOLUTIONS, 5), (TWO_SOLUTIONS, 2)] {
        let solutions = plain::solutions(line, 10);
        assert_eq!(solutions.len(), count);
        let path = path(line, false, Level::Extreme);
        assert_eq!(path.outcome, Ok(Outcome::Stuck));
        for solution in &solutions {
            path.steps.iter().for_each(|step| assert_agrees(step, solution));
        }
    }
}

#[test]
fn a_broken_position_says_what_is_wrong() {
    assert!(matches!(position(CLASHING, false).contradiction(), Some(Contradiction::Clash(_))));
    let clashing = path(CLASHING, false, Level::Extreme);
    assert_eq!((clashing.steps.len(), clashing.outcome), (0, Ok(Outcome::Unsolvable)));

    let empty_cell = position("123....4........", false).contradiction();
    assert_eq!(empty_cell, Some(Contradiction::EmptyCell(Cell::new(0, 3))));
    let no_place = position("12.....4........", false).contradiction().expect("no place for 4");
    let (house, digit) = (House::new(HouseKind::Row, 0), Digit::from_index(3));
    assert_eq!(no_place, Contradiction::NoPlace { house, digit });
    assert_eq!(no_place.text(Symbols::Letters), "There is no place left for 4 in row 1.");
}

#[test]
fn a_spent_budget_is_undecided_and_keeps_the_steps_so_far() {
    let cut = Ladder::teaching().path(position(TEMPTS_UNIQUENESS, true), &mut Budget::new(2_000));
    assert_eq!(cut.outcome, Err(Undecided));
    assert!(!cut.steps.is_empty());
    assert!(path(TEMPTS_UNIQUENESS, true, Level::Master).steps.starts_with(&cut.steps));
    let puzzle = TEMPTS_UNIQUENESS.parse().expect("a line");
    assert_eq!(rate::level(&puzzle, Level::Extreme, &mut Budget::new(100)), Err(Undecided));
}

#[test]
fn a_step_in_json_has_its_sentence() {
    let step = path(".234341221434321", true, Level::Beginner).steps.remove(0);
    let explained = step.explained(Symbols::Letters);
    let json = serde_json::to_value(&explained).expect("JSON");
    assert_eq!(json["technique"], "full-house");
    assert_eq!(json["text"], "Box 1 has one empty cell, and only 1 is missing, so r1c1 is 1.");
    assert_eq!(json["place"], serde_json::json!([{"row": 1, "col": 1, "digit": 1}]));
    assert_eq!(json["remove"], serde_json::json!([]));
    assert_eq!(serde_json::from_value::<Explained>(json).ok(), Some(explained));
}

#[test]
fn what_a_position_remembers_changes_no_search() {
    let patterns: Vec<Technique> = Ladder::teaching().up_to(Level::Expert).techniques().collect();
    for (side, seed) in [(6, 0), (8, 0), (12, 0)].into_iter().chain((0..12).map(|seed| (9, seed))) {
        let line = minimal_puzzle(side, seed).to_string();
        let mut used = position(&line, true);
        for step in path(&line, true, Level::Expert).steps.iter().take(25) {
            for &technique in &patterns {
                let fresh = Position::new(used.grid().clone(), true);
                let expected = crate::steps(technique, &fresh);
                assert_eq!(crate::steps(technique, &used), expected, "{technique} in {line}");
            }
            used.apply(step);
        }
    }
}

mod outside {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn a_level_is_the_hardest_step_of_the_path_and_the_lowest_that_solves() {
        for (file, quick) in [("9x9/top1465.txt", 10), ("sizes/16x16_gecode.txt", 5)] {
            let lines = data::sample_puzzles(file, quick);
            cores::map(&lines, |line| check_level(&line.parse().expect("a line")));
        }
    }
}
