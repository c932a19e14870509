//! The steps of killers, jigsaws, diagonal puzzles and windokus.

use std::collections::BTreeSet;
use std::sync::Mutex;

use nonet_core::format::read_one;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Variant::{self, Diagonal, Jigsaw, Killer, Windoku};
use nonet_core::grid::{Puzzle, Rule, Rules, Size, Symbols};
use nonet_core::hint::{Hint, Knowledge, Lesson, hint};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique, trial_and_error};
use nonet_core::rate;
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::coverage::Coverage;
use nonet_testkit::{cores, data, plain};

use crate::Audit;
use crate::paths::confirm_all_steps;
use crate::plain_rules::plain_rules;

const KINDS: [&[Variant]; 9] = [
    &[Killer],
    &[Jigsaw],
    &[Diagonal],
    &[Windoku],
    &[Killer],
    &[Jigsaw, Killer],
    &[Diagonal, Killer],
    &[Jigsaw, Windoku],
    &[Diagonal, Jigsaw, Killer, Windoku],
];

/// Each kind at each level in turn. Some are 6×6, and some killers have overlapping cages, gaps and
/// cages without totals, with givens to make up for them.
fn generated(seed: usize) -> (Puzzle, Audit) {
    let (rules, level) = (KINDS[seed % KINDS.len()], Level::ALL[seed % Level::ALL.len()]);
    let is_small = seed % 5 == 4 && rules.len() == 1 && level <= Level::Hard;
    let size = if is_small { Size::ALL[1] } else { Size::NINE };
    let request = Request::default().with_size(size).with_level(level).with_seed(seed as u64);
    let mut puzzle =
        generate(&request.with_rules(rules.iter().copied()), &mut Budget::new(60 * Budget::SECOND))
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    let solve = |it: &Puzzle| plain::unique_solution_under(&plain_rules(it), &it.to_string());
    let solution = solve(&puzzle).expect("a proper puzzle");
    if seed % 4 == 3 && rules.contains(&Killer) {
        puzzle = with_odd_cages(&puzzle, &solution.parse().unwrap());
        assert_eq!(solve(&puzzle).as_ref(), Some(&solution));
    }
    let audit = Audit::under_rules(&puzzle, &solution);
    (puzzle, audit)
}

fn with_odd_cages(puzzle: &Puzzle, solution: &Puzzle) -> Puzzle {
    let (mut list, mut odd) = (puzzle.rules().list().to_vec(), puzzle.clone());
    let gaps = list.split_off(list.len() - 2);
    for &cell in gaps.iter().flat_map(Rule::cells) {
        odd.set_given(cell, solution.given(cell));
    }
    let across: Vec<_> = puzzle.size().cells().skip(1).take(3).collect();
    let total = across.iter().map(|&cell| solution.given(cell).unwrap().get() as u16).sum();
    let down = puzzle.size().cells().filter(|cell| cell.col() == 2).take(3);
    list.extend([Rule::cage(across, Some(total)), Rule::cage(down, None)]);
    odd.with_rules(Rules::new(puzzle.size(), list).unwrap())
}

/// Every step has words of its own, and none is the bare statement of its effect.
pub fn assert_is_worded(step: &Step, size: Size) {
    let lesson = Lesson::for_board(step.clone(), size, Symbols::Letters);
    let on_board = lesson.on_board.iter().map(|words| &words.text);
    for text in on_board.chain([&lesson.text]) {
        assert!(text.split(' ').count() > 9 && text.ends_with('.'), "{}: {text}", step.technique);
        assert!(!text.contains("row, column or box"), "{text}");
    }
    let json = serde_json::to_string(step).unwrap();
    assert_eq!(&serde_json::from_str::<Step>(&json).unwrap(), step);
}

#[test]
fn generated_puzzles_are_solved_by_sound_steps_of_every_new_technique() {
    let used = Mutex::new(BTreeSet::new());
    cores::for_each_seed(data::count(126, 1_500), |seed| {
        let ((puzzle, mut audit), mut hardest) = (generated(seed), Level::Beginner);
        let outcome = audit.follow(Ladder::teaching(), u64::MAX, |_, step| {
            assert_is_worded(step, puzzle.size());
            hardest = hardest.max(step.level());
            used.lock().unwrap().insert(step.technique);
        });
        assert_eq!(outcome, Ok(Outcome::Solved), "{puzzle:?}");
        let level = rate::level(&puzzle, Level::Extreme, &mut Budget::unlimited());
        assert_eq!(level, Ok(Some(hardest)), "{puzzle:?}");
    });
    let used = used.into_inner().unwrap();
    for technique in Technique::ALL {
        let is_due = technique.variant().is_some_and(|it| KINDS[KINDS.len() - 1].contains(&it));
        assert!(!is_due || used.contains(technique), "no {technique}");
        assert!(!technique.needs_uniqueness() || !used.contains(technique), "{technique}");
    }
}

#[test]
fn every_instance_of_every_technique_is_sound_under_rules() {
    let coverage = Coverage::default();
    cores::for_each_seed(data::count(18, 200), |seed| {
        // Those at expert and above have the most to find.
        let ((_, mut audit), mut along) = (generated(7 * seed + 4 + seed % 3), Vec::new());
        let ladder = Ladder::teaching().up_to(Level::Master);
        audit.follow(ladder, u64::MAX, |audit, _| along.push(audit.clone())).unwrap();
        for eighths in [2, 5] {
            confirm_all_steps(&along[along.len() * eighths / 8], &coverage);
        }
    });
    coverage.assert_enough(3_000, 10);
}

/// Follows hints as a player without notes would, and has each of their steps checked.
pub fn follow_hints(puzzle: &Puzzle, audit: &mut Audit, top: Level) {
    while !audit.position.is_full() {
        let (known, budget) =
            (Knowledge::of_grid(&audit.position), &mut Budget::new(20 * Budget::SECOND));
        let Ok(Hint::Steps(lessons)) = hint(puzzle, &known, Symbols::Letters, budget) else {
            panic!("no hint for {puzzle:?} at {}", audit.position.grid());
        };
        for Lesson { step, .. } in lessons {
            assert!(step.level() <= top.max(Level::Medium), "{} in {puzzle:?}", step.technique);
            audit.confirm(&step);
            audit.apply(&step.remove, &step.place);
        }
    }
}

#[test]
fn hints_reach_the_end_and_keep_to_the_level() {
    cores::for_each_seed(data::count(28, 400), |seed| {
        let (puzzle, mut audit) = generated(seed);
        let level = rate::known_level(&puzzle, &mut Budget::unlimited()).unwrap();
        follow_hints(&puzzle, &mut audit, level);
    });
}

/// A 3D Medusa here has a house with two places only once an earlier step has taken the third.
#[test]
fn a_hint_keeps_the_step_that_makes_a_link_between_colours() {
    let code = "yeoDZbamssDU1NtVbA3VdXaywNc1q7V2wNdau1bWwN9q7V2wNKVlq6uwNIWqtqbA31lTbbCHIIMAgABSAEBAIBBdY8URU";
    let puzzle = Puzzle::from_code(code).unwrap();
    let solution = plain::unique_solution_under(&plain_rules(&puzzle), &puzzle.to_string());
    let level = rate::known_level(&puzzle, &mut Budget::unlimited()).unwrap();
    follow_hints(&puzzle, &mut Audit::under_rules(&puzzle, &solution.unwrap()), level);
}

#[test]
fn short_paths_and_trial_and_error_end_in_the_solution() {
    cores::for_each_seed(data::count(12, 100), |seed| {
        let (puzzle, mut audit) = generated(7 * seed + 2 + seed % 3);
        let (start, budget) =
            (Position::new(puzzle.grid(), true), &mut Budget::new(5 * Budget::SECOND));
        let trial = trial_and_error(&Ladder::teaching().up_to(Level::Easy), start.clone(), budget);
        if trial.outcome.is_ok() {
            let end = trial.grid_before(&start, trial.moves.len());
            assert_eq!(end.values(), audit.solutions[0].values(), "{puzzle:?}");
        }
        let path = Ladder::teaching()
            .up_to(Level::Expert)
            .short_path(start, &mut Budget::new(Budget::SECOND));
        assert_eq!(path.outcome, Ok(Outcome::Solved), "{puzzle:?}");
        for step in &path.steps {
            audit.confirm(step);
            audit.apply(&step.remove, &step.place);
        }
    });
}

mod outside {
    use super::*;

    /// The rows whose first column passes, of which a quick run takes so many.
    fn rows(file: &str, is_wanted: fn(&str) -> bool, quick: usize) -> Vec<(Puzzle, Audit)> {
        let mut rows = data::lines(&format!("variants/{file}.tsv")).split_off(1);
        rows.retain(|row| is_wanted(row));
        let read = |row: String| {
            let columns: Vec<&str> = row.split('\t').collect();
            let puzzle = read_one(columns[3]).unwrap().puzzle;
            let audit = Audit::under_rules(&puzzle, columns[2]);
            (puzzle, audit)
        };
        data::sample(rows, quick).into_iter().map(read).collect()
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn hints_reach_the_end_of_every_solo_puzzle() {
        let rows = rows("solo", |_| true, 20);
        assert!(rows.len() >= 20);
        cores::map(&rows, |(puzzle, audit)| {
            follow_hints(puzzle, &mut audit.clone(), Level::Extreme)
        });
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn nets_through_totals_finish_the_hard_killers() {
        // All 42 would take half an hour. The example `variant_speed` follows them unchecked.
        let mut rows = rows("killers", |row| row.starts_with("tarek"), 42);
        assert_eq!(rows.len(), 42);
        rows.truncate(data::count(2, 10));
        cores::map(&rows, |(puzzle, audit)| {
            follow_hints(puzzle, &mut audit.clone(), Level::Extreme)
        });
    }
}

#[test]
fn the_walk_of_a_net_ends_at_the_total_that_it_breaks() {
    let mut count = 0;
    for seed in 0..3 {
        let request =
            Request::default().with_rules([Killer]).with_level(Level::Extreme).with_seed(seed);
        let puzzle = generate(&request, &mut Budget::unlimited()).unwrap();
        let path =
            Ladder::teaching().path(Position::new(puzzle.grid(), true), &mut Budget::unlimited());
        for step in path
            .steps
            .into_iter()
            .filter(|step| step.text(Symbols::Letters).contains("breaks a total"))
        {
            let walk = Lesson::of(step, Symbols::Letters).walk;
            assert!(walk[walk.len() - 2].text.ends_with("and that is now impossible."), "{walk:?}");
            count += 1;
        }
    }
    assert!(count > 0);
}
