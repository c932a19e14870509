//! Spoils symmetric puzzles with one slip each, and counts how often the list of slips finds it.
//!
//! `cargo run --release -p nonet-core --example slips [PUZZLES OF EACH LEVEL]`

use std::time::Instant;

use nonet_core::analyse::{Slip, Symmetry, analyse};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Digit, Puzzle};
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const KINDS: [&str; 5] = ["wrong digit", "wrong, no clash", "left out", "one cell off", "extra"];

/// How many spoiled grids there were, how often the true cell came first or among the first three,
/// and the seconds of each search.
#[derive(Clone, Default)]
struct Row {
    cases: usize,
    first: usize,
    in_three: usize,
    times: Vec<f64>,
}

fn main() {
    let count = std::env::args().nth(1).map_or(200, |text| text.parse().expect("a number"));
    let mut random = Pcg32::seed_from_u64(0);
    let mut totals = vec![Row::default(); KINDS.len()];
    println!("level     slip             cases  first  in three  median ms  worst ms");
    for level in
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master]
    {
        let mut rows = vec![Row::default(); KINDS.len()];
        for seed in 0..count {
            let request =
                Request::default().with_level(Some(level)).with_symmetry(Symmetry::Rotate180);
            let puzzle = generate(&request.with_seed(seed), &mut Budget::unlimited())
                .expect("it can be made");
            for (kind, row) in rows.iter_mut().enumerate() {
                let (spoiled, cell) = spoil(&puzzle, kind, &mut random);
                let start = Instant::now();
                let analysis = analyse(&spoiled, &mut Budget::unlimited());
                let seconds = start.elapsed().as_secs_f64();
                // A slip that leaves a proper puzzle cannot be noticed.
                if !analysis.is_proper() {
                    let is_true = |slip: &Slip| slip.cell_to_check() == cell;
                    let place = analysis.likely_slips().iter().position(is_true);
                    [row, &mut totals[kind]].into_iter().for_each(|row| row.add(place, seconds));
                }
            }
        }
        print(level.id(), rows);
    }
    print("all", totals);
}

/// The puzzle with a slip of this kind, and the cell at fault. Every such slip is equally likely.
fn spoil(puzzle: &Puzzle, kind: usize, random: &mut Pcg32) -> (Puzzle, Cell) {
    let size = puzzle.size();
    loop {
        let mut below = |end: usize| random.next_u32() as usize % end;
        let (cell, digit) = (size.cell(below(size.cell_count())), Digit::new(1 + below(9)));
        let beside =
            Cell::numbered(cell.row() + 1, cell.col() + 2 * below(2)).filter(|&c| size.contains(c));
        let (mut spoiled, mut at_fault) = (puzzle.clone(), cell);
        match (KINDS[kind], puzzle.given(cell), beside) {
            ("wrong digit" | "wrong, no clash", Some(_), _) | ("extra", None, _) => {
                spoiled.set_given(cell, digit)
            }
            ("left out", Some(_), _) => spoiled.set_given(cell, None),
            ("one cell off", clue @ Some(_), Some(beside)) if puzzle.given(beside).is_none() => {
                spoiled.set_given(cell, None);
                spoiled.set_given(beside, clue);
                at_fault = beside;
            }
            _ => continue,
        }
        let fits = match KINDS[kind] {
            "wrong, no clash" => spoiled.clash().is_none(),
            "left out" => !Symmetry::Rotate180.holds(&spoiled),
            _ => true,
        };
        if fits && spoiled != *puzzle {
            return (spoiled, at_fault);
        }
    }
}

impl Row {
    fn add(&mut self, place: Option<usize>, seconds: f64) {
        self.cases += 1;
        self.first += usize::from(place == Some(0));
        self.in_three += usize::from(place.is_some_and(|place| place < 3));
        self.times.push(1000.0 * seconds);
    }
}

fn print(level: &str, rows: Vec<Row>) {
    for (kind, mut row) in KINDS.into_iter().zip(rows).filter(|(_, row)| row.cases > 0) {
        row.times.sort_by(f64::total_cmp);
        let [first, in_three] =
            [row.first, row.in_three].map(|hits| 100.0 * hits as f64 / row.cases as f64);
        let (cases, median, worst) =
            (row.cases, row.times[row.cases / 2], row.times[row.cases - 1]);
        println!(
            "{level:9} {kind:16} {cases:5} {first:5.1}% {in_three:8.1}% {median:10.2} {worst:9.2}"
        );
    }
}
