//! Drills: their positions, their marking, and which technique comes next.

use std::collections::BTreeSet;

use nonet_core::coach::drill::{
    Answer, Drill, Marked, Record, Setting, choose, drill, mark, stock,
};
use nonet_core::grid::{Candidate, Grid, Puzzle, Symbols};
use nonet_core::logic::{Ladder, Position, Step, Technique, all_steps, smallest_step};
use nonet_core::solve::Budget;
use nonet_testkit::data;

use crate::{confirm, is_true, solution_of};

fn found(technique: Technique, seed: u64) -> Drill {
    drill(technique, seed, Symbols::Letters, &mut Budget::new(2 * Budget::SECOND))
        .unwrap_or_else(|_| panic!("no drill of {technique} from seed {seed}"))
}

fn marked(drill: &Drill, place: &[Candidate], remove: &[Candidate]) -> Marked {
    let answer = Answer { place: place.to_vec(), remove: remove.to_vec() };
    mark(drill, &answer, Symbols::Letters, &mut Budget::new(20 * Budget::SECOND)).unwrap()
}

fn instances(drill: &Drill) -> Vec<Step> {
    let position = Position::new(drill.grid(), true);
    all_steps(drill.technique(), &position, &mut Budget::unlimited()).unwrap()
}

/// The position agrees with the only solution, and is as free of easier steps as it claims.
fn check_position(technique: Technique, puzzle: &Puzzle, grid: &Grid, setting: Setting) {
    let solution = solution_of(puzzle);
    let is_open = |truth: Candidate| grid.is_candidate(truth.cell, truth.digit);
    assert!(solution.filled().all(|t| grid.value(t.cell) == Some(t.digit) || is_open(t)));
    let position = Position::new(grid.clone(), true);
    for easier in Ladder::teaching().techniques_for(puzzle.rules()).filter(|&rung| rung < technique)
    {
        let is_lower = setting == Setting::NothingEasier && easier.level() < technique.level();
        if is_lower || easier.id().ends_with("-single") || easier <= Technique::LastInCage {
            let step = smallest_step(easier, &position, &mut Budget::unlimited()).unwrap();
            assert_eq!(step, None, "in a drill of {technique}");
        }
    }
}

#[test]
fn every_technique_has_drills_that_the_checker_accepts() {
    for &technique in Technique::ALL {
        for seed in 0..data::count(1, 20) as u64 {
            let drill = found(technique, seed);
            let (grid, step) = (drill.grid(), &drill.lesson.step);
            assert_eq!(step.technique, technique);
            check_position(technique, &drill.puzzle, &grid, drill.setting);
            confirm(&drill.puzzle, true, &grid, step);
            let Marked::Right(lesson) = marked(&drill, &step.place, &step.remove) else {
                panic!("{technique} does not accept its own answer");
            };
            confirm(&drill.puzzle, true, &grid, &lesson.step);
        }
    }
}

#[test]
fn every_shipped_position_is_a_sound_drill() {
    let mut count = 0;
    for &technique in Technique::ALL {
        for (grid, setting) in stock(technique) {
            let givens =
                grid.size().cells().map(|c| if grid.is_given(c) { grid.value(c) } else { None });
            let puzzle = Puzzle::from_values(givens.collect()).unwrap();
            check_position(technique, &puzzle, &grid, setting);
            let position = Position::new(grid.clone(), true);
            let step = smallest_step(technique, &position, &mut Budget::unlimited()).unwrap();
            confirm(&puzzle, true, &grid, &step.expect("the technique applies"));
            count += 1;
        }
    }
    assert_eq!(count, include_str!("../../src/coach/drill/stock.txt").lines().count());
}

#[test]
fn a_shipped_position_never_looks_the_same_twice() {
    let technique = Technique::RemotePair;
    let count = stock(technique).len() + 1;
    let pattern = |seed| found(technique, seed as u64).puzzle.clues().map(|c| c.cell).collect();
    assert!(count > 1);
    assert_eq!((0..count).map(pattern).collect::<BTreeSet<Vec<_>>>().len(), count);
}

#[test]
fn any_instance_counts_and_so_do_several_at_once() {
    for technique in [Technique::HiddenSingle, Technique::Pointing, Technique::XyChain] {
        let drill = (0..).map(|seed| found(technique, seed)).find(|d| instances(d).len() > 2);
        let (drill, mut all) = (drill.unwrap(), Answer::default());
        for step in instances(&drill) {
            confirm(&drill.puzzle, true, &drill.grid(), &step);
            assert!(matches!(marked(&drill, &step.place, &step.remove), Marked::Right(_)));
            all.place.extend(step.place);
            all.remove.extend(step.remove);
        }
        assert!(matches!(marked(&drill, &all.place, &all.remove), Marked::Right(_)));
    }
}

#[test]
fn an_answer_can_be_short_unproved_or_wrong() {
    let has_one_large = |drill: &Drill| matches!(&instances(drill)[..], [s] if s.remove.len() == 3);
    let drill = (0..).map(|seed| found(Technique::NakedPair, seed)).find(has_one_large).unwrap();
    let (grid, solution) = (drill.grid(), solution_of(&drill.puzzle));
    let right = &drill.lesson.step.remove;
    assert_eq!(marked(&drill, &[], &right[..1]), Marked::Incomplete(2));
    assert!(matches!(marked(&drill, &[], &[]), Marked::Incomplete(_)));

    let cell = grid.empty_cells().find(|&cell| right.iter().all(|c| c.cell != cell)).unwrap();
    let in_cell = grid.candidates(cell).iter().map(|digit| cell.with(digit));
    let (truths, others): (Vec<_>, Vec<_>) = in_cell.partition(|c| is_true(&solution, c));
    let (truth, other) = (truths[0], others[0]);
    let and = |extra| [right.clone(), vec![extra]].concat();
    assert_eq!(marked(&drill, &[], &and(truth)), Marked::Wrong(truth));
    assert_eq!(marked(&drill, &[], &and(other)), Marked::Unproved(other));
    assert_eq!(marked(&drill, &[other], right), Marked::Wrong(other));
    assert_eq!(marked(&drill, &[truth], right), Marked::Unproved(truth));
}

#[test]
fn placing_the_digit_that_eliminations_leave_counts() {
    let drill = found(Technique::BugPlusOne, 0);
    let cell = drill.lesson.step.remove[0].cell;
    let truth = cell.with(solution_of(&drill.puzzle).value(cell).unwrap());
    assert!(matches!(marked(&drill, &[truth], &[]), Marked::Right(_)));
}

fn record(results: &str) -> Record {
    let mut record = Record::default();
    results.chars().for_each(|result| record.add(result == 'y'));
    record
}

/// How often each technique is chosen, over every roll of fair dice.
fn shares(results: &[(Technique, &str)]) -> Vec<(Technique, usize)> {
    let record_of = |t| results.iter().find(|r| r.0 == t).map_or(record(""), |r| record(r.1));
    let chosen: Vec<Technique> = (0..2000).map(|dice| choose(&record_of, dice)).collect();
    let share = |&t: &Technique| (t, chosen.iter().filter(|&&other| other == t).count());
    Technique::ALL.iter().map(share).filter(|&(_, count)| count > 0).collect()
}

#[test]
fn mastery_takes_five_in_a_row_and_a_miss_ends_it() {
    assert!(record("nnyyyyy").is_mastered());
    assert!(!record("yyyy").is_mastered() && !record("yyyyyyn").is_mastered());
}

#[test]
fn weak_techniques_come_round_more_often_and_new_ones_wait_their_turn() {
    use Technique::*;
    assert_eq!(shares(&[]), [(FullHouse, 2000)]);
    let results = [(Pointing, "yyyyy"), (NakedPair, "yyny"), (XWing, "nnyn")];
    let [(Pointing, mastered), (Claiming, _), (NakedPair, fair), (XWing, weak)] =
        shares(&results)[..]
    else {
        panic!("{:?}", shares(&results));
    };
    assert!(weak > fair && fair > 3 * mastered);
    assert_eq!(shares(&[(Pointing, "n"), (NakedPair, "y"), (XWing, "n")]).len(), 3);
}
