//! Every false candidate has a proof that the checker accepts, and no true one has.

use nonet_core::coach::{Objection, Proof, why_not};
use nonet_core::game::{Board, Change, Layer};
use nonet_core::grid::{Candidate, DigitSet, Grid, Puzzle, Symbols};
use nonet_core::hint::{Knowledge, Marking};
use nonet_core::logic::{Level, Step, Technique};
use nonet_core::solve::Budget;
use nonet_testkit::{cores, data, plain, stored};

use crate::{candidate, confirm, generated, is_true, solution_of};

/// Its solution starts 935 874 612, 412 653 897.
const EASY: &str =
    "9..87.6.....6...9...8..9.5.....915.435.....811.758.....2.7..9...7...5.....4.18..6";

fn knowing(puzzle: &Puzzle, digits: &[Candidate]) -> Knowledge {
    let mut board = Board::new(puzzle.size());
    for &Candidate { cell, digit } in digits {
        board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
    }
    Knowledge { board, marking: Marking::Candidates, taught: Vec::new() }
}

fn ask(puzzle: &Puzzle, known: &Knowledge, target: Candidate) -> Objection {
    why_not(puzzle, known, target, Symbols::Letters, &mut Budget::new(20 * Budget::SECOND)).unwrap()
}

/// The proof, once the checker has followed it from its start to the end of the target.
fn proved(puzzle: &Puzzle, is_proper: bool, known: &Knowledge, target: Candidate) -> Proof {
    let answer = ask(puzzle, known, target);
    let Objection::Proof(proof) = answer else { panic!("{puzzle} {target:?}: {answer:?}") };
    let mut grid = proof.start.grid(puzzle);
    for lesson in &proof.lessons {
        assert!(grid.is_candidate(target.cell, target.digit), "the proof goes on too long");
        confirm(puzzle, is_proper, &grid, &lesson.step);
        lesson.step.apply(&mut grid);
    }
    assert!(!grid.is_candidate(target.cell, target.digit));
    assert_ne!(grid.value(target.cell), Some(target.digit));
    proof
}

fn candidates(grid: &Grid) -> Vec<Candidate> {
    let cells = grid.empty_cells();
    cells.flat_map(|cell| grid.candidates(cell).iter().map(move |d| cell.with(d))).collect()
}

fn ask_about_some(side: usize, level: Level, seed: u64, quick: usize) {
    let puzzle = &generated(side, level, seed);
    let (solution, known) = (solution_of(puzzle), knowing(puzzle, &[]));
    for target in data::sample(candidates(&puzzle.grid()), quick) {
        if is_true(&solution, &target) {
            assert_eq!(ask(puzzle, &known, target), Objection::None);
        } else {
            let proof = proved(puzzle, true, &known, target);
            assert_eq!(proof.start.grid(puzzle), puzzle.grid());
            // Above hard, a net may stand in for a long run.
            let is_fair = |step: &Step| {
                step.level() <= level || level > Level::Hard && step.level() == Level::Extreme
            };
            assert!(proof.lessons.iter().all(|it| is_fair(&it.step)), "{puzzle} {target:?}");
        }
    }
}

#[test]
fn candidates_at_every_level_and_in_other_sizes_are_proved_false_or_let_stand() {
    cores::for_each_seed(data::count(1, 10), |seed| {
        let seed = seed as u64;
        Level::ALL.into_iter().for_each(|level| ask_about_some(9, level, seed, 12));
        ask_about_some(4, Level::Beginner, seed, 12);
        ask_about_some(6, Level::Medium, seed, 12);
        ask_about_some(12, Level::Easy, seed, 10);
    });
}

fn prove_first_false_candidate(line: &str) {
    let puzzle: Puzzle = line.parse().unwrap();
    let solution = solution_of(&puzzle);
    let target = candidates(&puzzle.grid()).into_iter().find(|c| !is_true(&solution, c));
    proved(&puzzle, true, &knowing(&puzzle, &[]), target.unwrap());
}

#[test]
fn a_candidate_of_an_extreme_puzzle_is_proved_false() {
    stored::group("9x9 extreme")[..3].iter().for_each(|line| prove_first_false_candidate(line));
}

#[test]
fn a_single_is_preferred_to_a_supposition() {
    // The 1s at r1c3 and r4c1 leave box 4 only r3c4.
    let puzzle: Puzzle = "4213..4.2...1...".parse().unwrap();
    let proof = proved(&puzzle, true, &knowing(&puzzle, &[]), candidate(3, 4, 4));
    let [lesson] = &proof.lessons[..] else { panic!("{proof:?}") };
    assert_eq!(lesson.step.technique, Technique::HiddenSingle);
}

#[test]
fn a_wrong_digit_is_disproved_without_the_players_other_mistakes() {
    let puzzle: Puzzle = EASY.parse().unwrap();
    let (wrong, also_wrong, right) = (candidate(1, 2, 1), candidate(1, 9, 3), candidate(2, 1, 4));
    let mut known = knowing(&puzzle, &[wrong, also_wrong, right]);
    let lost = candidate(1, 3, 5);
    let digits = DigitSet::of(lost.digit);
    known.board.apply(&Change::Notes { cell: lost.cell, layer: Layer::Struck, digits, on: true });

    let proof = proved(&puzzle, true, &known, wrong);
    assert_eq!(proof.left_out, 1);
    assert_eq!(proof.start.grid(&puzzle), knowing(&puzzle, &[right]).grid(&puzzle));
    // The mistakes seem to rule out these three, which are all in the solution.
    for truth in [lost, candidate(1, 2, 3), candidate(1, 8, 1)] {
        assert_eq!(ask(&puzzle, &known, truth), Objection::None);
    }
    assert_eq!(ask(&puzzle, &known, right), Objection::None);
}

#[test]
fn a_candidate_that_was_struck_out_or_written_over_can_still_be_asked_about() {
    let puzzle: Puzzle = EASY.parse().unwrap();
    let mut known = knowing(&puzzle, &[candidate(1, 2, 3)]);
    known.taught.push(candidate(1, 3, 1));
    proved(&puzzle, true, &known, candidate(1, 2, 1));
    proved(&puzzle, true, &known, candidate(1, 3, 1));
}

#[test]
fn what_the_rules_forbid_outright_needs_no_proof() {
    let puzzle: Puzzle = EASY.parse().unwrap();
    let known = knowing(&puzzle, &[candidate(1, 2, 9)]);
    assert_eq!(ask(&puzzle, &known, candidate(1, 2, 9)), Objection::Clash(candidate(1, 1, 9)));
    assert_eq!(ask(&puzzle, &known, candidate(1, 1, 2)), Objection::Excluded);
    let sukaku = puzzle.with_removed([candidate(1, 2, 1)]);
    assert_eq!(ask(&sukaku, &known, candidate(1, 2, 1)), Objection::Excluded);
    let broken: Puzzle = "11..............".parse().unwrap();
    assert_eq!(ask(&broken, &knowing(&broken, &[]), candidate(2, 1, 1)), Objection::NoSolution);
}

#[test]
fn with_several_solutions_only_what_none_has_is_ruled_out() {
    let line = "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
    let puzzle: Puzzle = line.parse().unwrap();
    let all: Vec<Grid> = plain::solutions(line, 9).iter().map(|s| s.parse().unwrap()).collect();
    let known = knowing(&puzzle, &[]);
    for target in data::sample(candidates(&puzzle.grid()), 50) {
        if all.iter().any(|solution| is_true(solution, &target)) {
            assert_eq!(ask(&puzzle, &known, target), Objection::None);
        } else {
            proved(&puzzle, false, &known, target);
        }
    }
}

mod outside {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn a_candidate_of_a_very_hard_puzzle_is_proved_false() {
        for (line, _) in &data::puzzles("9x9/forum_hardest_1106.txt")[..data::count(1, 10)] {
            prove_first_false_candidate(line);
        }
    }
}
