//! Times the generator on each variant and level, and the hints and proofs of the outside puzzles.
//!
//! `cargo run --release -p nonet-core --example variant_speed -- generate 9 [SYMMETRY [RUNS]]`, or
//! `-- hints SET [MOST]`, where a set is `solo`, `tarek`, `wecoc` or `gaps`. `-- proofs SET` proves a
//! set unique, which may also be `links` or `mathemagic`, and names its slowest puzzles. `-- grids`
//! finds full grids under the rules that apply everywhere.

mod stopwatch;

use std::env;

use nonet_core::format::read_one;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Variant::{self, Diagonal, Jigsaw, Killer, Windoku};
use nonet_core::grid::{Puzzle, Rule, RuleKind, Rules, Size, Symbols};
use nonet_core::hint::{Hint, Knowledge, hint};
use nonet_core::logic::Level;
use nonet_core::solve::{Budget, Solutions, count_solutions, puzzle_solutions};
use nonet_testkit::data;
use stopwatch::Timings;

/// What the page allows for a hint.
const HINT_WORK: u64 = 20 * Budget::SECOND;

const KINDS: [&[Variant]; 8] = [
    &[Killer],
    &[Jigsaw],
    &[Diagonal],
    &[Windoku],
    &[Jigsaw, Killer],
    &[Diagonal, Windoku],
    &[Diagonal, Jigsaw],
    &[Diagonal, Jigsaw, Killer, Windoku],
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let argument =
        |place: usize, usual: &'static str| arguments.get(place).map_or(usual, String::as_str);
    match argument(0, "generate") {
        "hints" => return hints(argument(1, "solo"), argument(2, "100").parse()?),
        "proofs" => return proofs(argument(1, "links")),
        "grids" => return grids(argument(1, "9").parse()?),
        _ => {}
    }
    let request = Request::default()
        .with_size(argument(1, "9").parse()?)
        .with_symmetry(argument(2, "rotate-180").parse()?);
    generating(&request, argument(3, "11").parse()?);
    Ok(())
}

fn generating(request: &Request, runs: u64) {
    println!("{:27}{}", "", Timings::HEADING);
    for (rules, level) in KINDS.into_iter().flat_map(|rules| Level::ALL.map(|level| (rules, level)))
    {
        let request = request.clone().with_rules(rules.iter().copied()).with_level(level);
        if request.check().is_ok() {
            let mut timings = Timings::default();
            for seed in 0..runs {
                timings.run(10 * Budget::SECOND, |budget| {
                    generate(&request.clone().with_seed(seed), budget).is_ok()
                });
            }
            println!("{:18} {level:8}{timings}", Variant::label(rules));
        }
    }
}

/// The rows of a set. Each ends with its puzzle.
fn rows(set: &str) -> Vec<String> {
    let table = if matches!(set, "solo" | "links") { set } else { "killers" };
    let mut rows = data::lines(&format!("variants/{table}.tsv")).split_off(1);
    rows.retain(|row| set == table || row.starts_with(set));
    rows
}

fn proofs(set: &str) -> Result<(), Box<dyn std::error::Error>> {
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
fn grids(size: Size) -> Result<(), Box<dyn std::error::Error>> {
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
fn hints(set: &str, most: usize) -> Result<(), Box<dyn std::error::Error>> {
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
