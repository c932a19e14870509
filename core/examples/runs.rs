//! Compares hints, short paths and "Why not?" with the plain ladder, by level.
//!
//! `cargo run --release -p nonet-core --example runs [PUZZLES OF EACH LEVEL]`

use std::time::Instant;

use nonet_core::coach::{Objection, why_not};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Puzzle, Symbols};
use nonet_core::hint::{Hint, Knowledge, hint};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique};
use nonet_core::solve::{Budget, Solutions, solutions};

/// Sums over the puzzles of one level. Each pair is the ladder's figure, and then ours.
#[derive(Default)]
struct Row {
    stalls: usize,
    steps: [usize; 2],
    words: [usize; 2],
    path: [usize; 2],
    questions: usize,
    proof_steps: usize,
    nets: usize,
    /// The seconds of each hint at a stall, each short path, and each proof.
    times: [Vec<f64>; 3],
}

fn main() {
    let count = std::env::args().nth(1).map_or(100, |text| text.parse().expect("a number"));
    println!(
        "level     at a stall: steps, words    short path: steps    why not: steps, nets    median and worst ms: hint, path, proof"
    );
    for level in Level::ALL.into_iter().skip(1) {
        let mut row = Row::default();
        for seed in 0..if level == Level::Extreme { count / 4 } else { count } {
            let request = Request::default().with_level(level).with_seed(seed);
            let puzzle = generate(&request, &mut Budget::unlimited()).expect("a puzzle");
            row.add_paths(&puzzle, level);
            row.add_questions(&puzzle);
        }
        row.print(level);
    }
}

impl Row {
    /// A stall is a position on the ladder's path that follows a digit and has no single.
    fn add_paths(&mut self, puzzle: &Puzzle, level: Level) {
        let (ladder, start) = (Ladder::teaching().up_to(level), Position::new(puzzle.grid(), true));
        let plain = ladder.path(start.clone(), &mut Budget::unlimited()).steps;
        let short = timed(&mut self.times[1], |budget| ladder.short_path(start, budget)).steps;
        for (total, path) in self.path.iter_mut().zip([&plain, &short]) {
            *total += path.iter().filter(|step| step.technique > Technique::NakedSingle).count();
        }
        let mut grid = puzzle.grid();
        for run in plain.split_inclusive(|step| !step.place.is_empty()) {
            if run.len() > 1 {
                let known = Knowledge::of_grid(&grid);
                let found =
                    timed(&mut self.times[0], |b| hint(puzzle, &known, Symbols::Letters, b));
                let Ok(Hint::Steps(lessons)) = found else { panic!("no hint in {grid}") };
                let ours: Vec<Step> = lessons.into_iter().map(|lesson| lesson.step).collect();
                self.stalls += 1;
                for (side, steps) in [run, &ours].into_iter().enumerate() {
                    self.steps[side] += steps.len();
                    self.words[side] += steps.iter().map(words).sum::<usize>();
                }
            }
            run.iter().for_each(|step| step.apply(&mut grid));
        }
    }

    /// Asks about every 30th false candidate of the starting position.
    fn add_questions(&mut self, puzzle: &Puzzle) {
        let (grid, budget) = (puzzle.grid(), &mut Budget::unlimited());
        let Solutions::Unique(solution) = solutions(&grid, budget) else { panic!("not proper") };
        let known = Knowledge::of_grid(&grid);
        let all =
            grid.empty_cells().flat_map(|c| grid.candidates(c).iter().map(move |d| c.with(d)));
        for target in all.filter(|&c: &Candidate| !solution.holds(c)).step_by(30) {
            let ask =
                |budget: &mut Budget| why_not(puzzle, &known, target, Symbols::Letters, budget);
            let Ok(Objection::Proof(proof)) = timed(&mut self.times[2], ask) else {
                panic!("no proof")
            };
            self.questions += 1;
            self.proof_steps += proof.lessons.len();
            self.nets +=
                usize::from(proof.lessons.iter().any(|it| it.step.level() == Level::Extreme));
        }
    }

    fn print(mut self, level: Level) {
        let mean = |total: usize, count: usize| total as f64 / count.max(1) as f64;
        let [steps, words] =
            [self.steps, self.words].map(|it| it.map(|sum| mean(sum, self.stalls)));
        print!(
            "{level:8}  {:4.1} → {:3.1}   {:4.0} → {:3.0}",
            steps[0], steps[1], words[0], words[1]
        );
        print!(
            "    {:4} → {:3}, {:2.0}%",
            self.path[0],
            self.path[1],
            100.0 * mean(self.path[1], self.path[0])
        );
        print!(
            "    {:4.1}, {:3.0}%   ",
            mean(self.proof_steps, self.questions),
            100.0 * mean(self.nets, self.questions)
        );
        for times in &mut self.times {
            times.sort_by(f64::total_cmp);
            let at = |index: usize| times.get(index).map_or(0.0, |seconds| 1000.0 * seconds);
            print!("  {:6.1} {:6.1}", at(times.len() / 2), at(times.len().saturating_sub(1)));
        }
        println!();
    }
}

/// The words of the step's sentence, and of each of its links.
fn words(step: &Step) -> usize {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let texts = links.map(|link| link.text(Symbols::Letters)).chain([step.text(Symbols::Letters)]);
    texts.map(|text| text.split_whitespace().count()).sum()
}

fn timed<T>(times: &mut Vec<f64>, search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    let found = search(&mut Budget::new(20 * Budget::SECOND));
    times.push(start.elapsed().as_secs_f64());
    found
}
