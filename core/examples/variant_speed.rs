//! Times the generator on each variant and level, and the hints and proofs of the outside puzzles.
//!
//! Run `cargo run --release -p nonet-core --example variant_speed --` with one of:
//!
//! - `generate SIZE [SYMMETRIES [RUNS [KINDS [LEVELS [SECONDS]]]]]`, such as
//!   `generate 9 all 11 killer,jigsaw+killer hard,master`. A run fails after `SECONDS` of work.
//! - `hints SET [MOST]`, where a set is `solo`, `tarek`, `wecoc` or `gaps`.
//! - `proofs SET` proves a set unique, which may also be `links` or `mathemagic`, and names its slowest puzzles.
//! - `grids` finds full grids under the rules that apply everywhere.

mod stopwatch;

use std::env;
use std::str::FromStr;

use nonet_core::analyse::Symmetry;
use nonet_core::format::read_one;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Puzzle, Rule, RuleKind, Rules, Size, Symbols, Variant};
use nonet_core::hint::{Hint, Knowledge, hint};
use nonet_core::logic::Level;
use nonet_core::solve::{Budget, Solutions, count_solutions, puzzle_solutions};
use nonet_testkit::data;
use stopwatch::Timings;

/// What the page allows for a hint.
const HINT_WORK: u64 = 20 * Budget::SECOND;

const USUAL_KINDS: &str =
    "killer,jigsaw,diagonal,windoku,jigsaw+killer,diagonal+windoku,diagonal+jigsaw";

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let argument =
        |place: usize, usual: &'static str| arguments.get(place).map_or(usual, String::as_str);
    match argument(0, "generate") {
        "hints" => return hints(argument(1, "solo"), argument(2, "100").parse()?),
        "proofs" => return proofs(argument(1, "links")),
        "grids" => return grids(argument(1, "9").parse()?),
        _ => {}
    }
    let (size, runs) = (argument(1, "9").parse()?, argument(3, "11").parse()?);
    let symmetries = listed(argument(2, "rotate-180"), &Symmetry::ALL)?;
    let levels = listed(argument(5, "all"), &Level::ALL)?;
    let work = argument(6, "10").parse::<u64>()? * Budget::SECOND;
    println!("{:49}{}  givens   rules", "", Timings::HEADING);
    for kind in argument(4, USUAL_KINDS).split(',') {
        let rules: Vec<Variant> = serde_json::from_value(kind.split('+').collect())?;
        for &symmetry in &symmetries {
            for &level in &levels {
                let request = Request::default().with_size(size).with_rules(rules.clone());
                let request = request.with_symmetry(symmetry).with_level(level);
                if request.check().is_ok() {
                    println!("{kind:25} {symmetry:14} {level:8}{}", timed(&request, runs, work));
                }
            }
        }
    }
    Ok(())
}

/// The values of a list with commas, or all of them for `all`.
fn listed<T: FromStr + Clone>(text: &str, all: &[T]) -> Result<Vec<T>, T::Err> {
    if text == "all" { Ok(all.to_vec()) } else { text.split(',').map(str::parse).collect() }
}

/// The times of the first seeds, and the mean numbers of givens and of rules in their puzzles.
fn timed(request: &Request, runs: u64, work: u64) -> String {
    let (mut timings, mut made) = (Timings::default(), Vec::new());
    for seed in 0..runs {
        timings.run(work, |budget| {
            generate(&request.clone().with_seed(seed), budget).map(|it| made.push(it)).is_ok()
        });
    }
    let mean = |count: fn(&Puzzle) -> usize| {
        made.iter().map(count).sum::<usize>() as f64 / made.len().max(1) as f64
    };
    format!("{timings}{:8.1}{:8.1}", mean(Puzzle::clue_count), mean(|it| it.rules().list().len()))
}

/// The rows of a set. Each ends with its puzzle.
fn rows(set: &str) -> Vec<String> {
    let table = if matches!(set, "solo" | "links") { set } else { "killers" };
    let mut rows = data::lines(&format!("variants/{table}.tsv")).split_off(1);
    rows.retain(|row| set == table || row.starts_with(set));
    rows
}

fn proofs(set: &str) -> Result<(), Failure> {
    let (mut timings, mut costs) = (Timings::default(), Vec::new());
    for (number, row) in (1..).zip(rows(set)) {
        let puzzle = read_one(row.rsplit('\t').next().unwrap_or_default())?.puzzle;
        timings.run(u64::MAX, |budget| {
            let found = puzzle_solutions(&puzzle, budget);
            costs.push((budget.spent(), number, Variant::label(&puzzle.rules().variants())));
            matches!(found, Solutions::Unique(_))
        });
    }
    costs.sort();
    for (work, number, label) in costs.iter().rev().take(12) {
        println!("{work:10} units for row {number:3}: {label}");
    }
    println!("{}\n{timings}", Timings::HEADING);
    Ok(())
}

/// Starts from a few scattered givens, which may leave no grid at all.
fn grids(size: Size) -> Result<(), Failure> {
    use RuleKind::{AntiKing, AntiKnight, Disjoint, NegativeXv, NonConsecutive};
    println!("{:40}{}", "", Timings::HEADING);
    let sets: [&[RuleKind]; 7] = [
        &[AntiKnight],
        &[AntiKing],
        &[NonConsecutive],
        &[NegativeXv],
        &[AntiKnight, Disjoint],
        &[AntiKnight, NonConsecutive],
        &[AntiKing, AntiKnight, NonConsecutive],
    ];
    for kinds in sets {
        let rules = Rules::new(size, kinds.iter().map(|&kind| Rule::new(kind, [])))?;
        let mut timings = Timings::default();
        for seed in 0..20 {
            let mut puzzle = Puzzle::blank(rules.clone());
            for index in 1..4 {
                let cell = size.cell((seed + 1) * index * 37 % size.cell_count());
                puzzle.set_given(cell, size.digit(1 + (seed + 2 * index) % size.get()));
            }
            timings
                .run(Budget::SECOND, |budget| count_solutions(&puzzle.grid(), 1, budget).is_ok());
        }
        println!("{:40}{timings}", Variant::label(&rules.variants()));
    }
    Ok(())
}

/// Follows hints from the start, as a player without notes would.
fn hints(set: &str, most: usize) -> Result<(), Failure> {
    let rows = data::spread(rows(set), most);
    let (mut timings, mut finished) = (Timings::default(), 0);
    for row in &rows {
        let puzzle = read_one(row.rsplit('\t').next().unwrap_or_default())?.puzzle;
        let (mut grid, mut lessons, mut count) = (puzzle.grid(), Vec::new(), 0);
        let mut is_moving = true;
        while is_moving && !grid.is_full() {
            timings.run(HINT_WORK, |budget| {
                let found = hint(&puzzle, &Knowledge::of_grid(&grid), Symbols::Letters, budget);
                is_moving = matches!(found, Ok(Hint::Steps(_)));
                if let Ok(Hint::Steps(next)) = found {
                    next.iter().for_each(|lesson| lesson.step.apply(&mut grid));
                    lessons.extend(next);
                    count += 1;
                }
                is_moving
            });
        }
        finished += usize::from(grid.is_solved());
        let hardest = lessons.iter().map(|it| it.step.technique).max().map_or("", |it| it.id());
        let longest = lessons.iter().map(|lesson| lesson.walk.len()).max().unwrap_or(0);
        let (is_solved, steps) = (grid.is_solved(), lessons.len());
        println!(
            "{is_solved:5} {count:3} hints, {steps:3} steps of up to {longest:4} parts, {hardest}"
        );
    }
    println!(
        "{finished} of {} reach the end. Each hint:
{}
{timings}",
        rows.len(),
        Timings::HEADING
    );
    Ok(())
}
