//! Runs to a digit and short paths, each step of which the independent checker confirms.

use nonet_core::game::{Action, Layer};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Grid, Puzzle, Size};
use nonet_core::hint::{Hint, Marking};
use nonet_core::logic::{Ladder, Level, Position, Role, Shown, Step, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::{checker, cores, data, plain, stored};

use super::Player;

fn generated(side: usize, level: Level, seed: usize) -> Puzzle {
    let request = Request::default().with_size(Size::new(side).unwrap()).with_level(level);
    generate(&request.with_seed(seed as u64), &mut Budget::unlimited()).unwrap()
}

/// The checker's verdict on each step in turn, with the effects that are still to be made.
fn check(puzzle: &Puzzle, start: &Grid, steps: &[Step]) -> Result<(), String> {
    let numbers = |c: Candidate| (c.cell.row() + 1, c.cell.col() + 1, c.digit.get());
    let mut board = checker::Board::new(&puzzle.to_string(), true);
    let placed = start.filled().filter(|c| !start.is_given(c.cell));
    placed.map(numbers).for_each(|(r, c, d)| board.place(r, c, d));
    start.removed().into_iter().map(numbers).for_each(|(r, c, d)| board.remove(r, c, d));
    for step in steps {
        checker::check(&board, &serde_json::to_value(step).unwrap())
            .map_err(|fault| format!("{fault}: {step:?} in {puzzle}, from {start}"))?;
        step.remove.iter().copied().map(numbers).for_each(|(r, c, d)| board.remove(r, c, d));
        step.place.iter().copied().map(numbers).for_each(|(r, c, d)| board.place(r, c, d));
    }
    Ok(())
}

/// A run is sound, ends in its only digit, and fails the checker without any one of its steps.
fn assert_is_a_run(puzzle: &Puzzle, start: &Grid, run: &[Step]) {
    check(puzzle, start, run).unwrap();
    let (last, before) = run.split_last().unwrap();
    assert!(!last.place.is_empty() && before.iter().all(|step| step.place.is_empty()), "{puzzle}");
    // A set is shown with just the candidates that it has, so it also rests on the loss of one whose
    // digit it has anyway. BUG+1 rests on the loss of every extra candidate but one. The checker can
    // do without either.
    let is_in_set = |it: &Shown<Candidate, Role>| matches!(it.role, Role::Set(_));
    let has_set =
        |step: &Step| step.level() == Level::Master && step.candidates.iter().any(is_in_set);
    if run.iter().any(|step| has_set(step) || step.technique == Technique::BugPlusOne) {
        return;
    }
    for spared in 0..before.len() {
        let rest = [&run[..spared], &run[spared + 1..]].concat();
        assert!(check(puzzle, start, &rest).is_err(), "step {spared} is idle in {start}: {run:?}");
    }
}

fn besides_singles(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.technique > Technique::NakedSingle).count()
}

fn plain_path(puzzle: &Puzzle) -> Vec<Step> {
    Ladder::teaching().path(Position::new(puzzle.grid(), true), &mut Budget::unlimited()).steps
}

/// Follows hints to the end, and returns their steps.
fn follow_hints(puzzle: &Puzzle, marking: Marking) -> Vec<Step> {
    let (mut player, mut all) = (Player::new(&puzzle.to_string(), marking), Vec::new());
    if marking == Marking::CompleteNotes {
        let play = player.game.replay();
        player.edit(play.fill_notes(&play.tidy, Layer::Centre));
    }
    while let Hint::Steps(lessons) = player.hint() {
        let run: Vec<Step> = lessons.iter().map(|lesson| lesson.step.clone()).collect();
        assert_is_a_run(puzzle, &player.known().grid(puzzle), &run);
        if marking == Marking::None {
            // This player writes only the digit, and keeps the eliminations in their head.
            player.enter(run[run.len() - 1].place[0]);
            player.act(Action::Taught(run.iter().flat_map(|step| step.remove.clone()).collect()));
        } else {
            player.edit(player.known().changes_for(&lessons));
        }
        all.extend(run);
    }
    let end = player.game.replay().grid().to_string();
    assert_eq!(Some(end), plain::unique_solution(&puzzle.to_string()));
    all
}

#[test]
fn whatever_the_notes_hints_are_runs_within_the_puzzles_level() {
    let levels = [Level::Medium, Level::Hard, Level::Expert, Level::Master, Level::Extreme];
    cores::for_each_seed(data::count(45, 1500), |seed| {
        let (level, side) = (levels[seed % 5], if seed % 7 == 6 { 8 } else { 9 });
        let puzzle = generated(side, level, seed);
        let marking = [Marking::None, Marking::CompleteNotes, Marking::Candidates][seed % 3];
        let hardest = follow_hints(&puzzle, marking).iter().map(Step::level).max();
        assert!(hardest <= Some(level), "{hardest:?} in {puzzle}");
    });
}

#[test]
fn hints_need_far_fewer_eliminations_than_the_ladder() {
    let puzzles: Vec<Puzzle> = (0..20).map(|seed| generated(9, Level::Hard, seed)).collect();
    let total = |path: fn(&Puzzle) -> Vec<Step>| -> usize {
        puzzles.iter().map(|puzzle| besides_singles(&path(puzzle))).sum()
    };
    let (hinted, plain) = (total(|it| follow_hints(it, Marking::Candidates)), total(plain_path));
    assert!(10 * hinted <= 6 * plain, "hints have {hinted} steps, the ladder {plain}");
}

/// The steps besides singles of the short path and of the plain one.
fn short_and_plain(puzzle: &Puzzle, level: Level) -> [usize; 2] {
    let start = Position::new(puzzle.grid(), true);
    let path = Ladder::teaching().up_to(level).short_path(start, &mut Budget::unlimited());
    assert_eq!(path.outcome, Ok(Outcome::Solved), "{puzzle}");
    assert!(path.level() <= Some(level));
    check(puzzle, &puzzle.grid(), &path.steps).unwrap();
    let mut end = puzzle.grid();
    path.steps.iter().for_each(|step| step.apply(&mut end));
    assert_eq!(Some(end.to_string()), plain::unique_solution(&puzzle.to_string()));
    [besides_singles(&path.steps), besides_singles(&plain_path(puzzle))]
}

#[test]
fn a_short_path_has_at_most_half_of_the_ladders_steps_and_at_master_three_tenths() {
    for (level, percent) in [(Level::Hard, 50), (Level::Expert, 50), (Level::Master, 30)] {
        let seeds: Vec<usize> = (0..data::count(16, 300)).collect();
        let counts = cores::map(&seeds, |&seed| short_and_plain(&generated(9, level, seed), level));
        assert!(counts.iter().all(|[short, plain]| short <= plain));
        let [short, plain] = [0, 1].map(|side| counts.iter().map(|it| it[side]).sum::<usize>());
        assert!(100 * short <= percent * plain, "{level}: {short} steps of {plain}");
    }
}

#[test]
fn extreme_and_large_puzzles_have_short_paths_too() {
    for (group, level) in [("9x9 extreme", Level::Extreme), ("16x16 expert", Level::Expert)] {
        let lines = data::sample(stored::group(group), 2);
        let counts = cores::map(&lines, |line| short_and_plain(&line.parse().unwrap(), level));
        let [short, plain] = [0, 1].map(|side| counts.iter().map(|it| it[side]).sum::<usize>());
        assert!(short < plain, "{group}: {short} steps of {plain}");
    }
}

#[test]
fn a_hint_does_not_break_up_the_unique_rectangle_that_the_puzzle_needs() {
    let puzzle =
        "8.7....1.2...5..3....86....54....6.8135....27...1.....8.....3...".parse().unwrap();
    for marking in [Marking::None, Marking::Candidates] {
        let hardest = follow_hints(&puzzle, marking).iter().map(Step::level).max();
        assert!(hardest <= Some(Level::Expert), "{hardest:?}");
    }
}
