//! Times the generator on each variant and level, and the teaching paths of the outside killers.
//!
//! `cargo run --release -p nonet-core --example variant_speed -- generate 9 [SYMMETRY [RUNS]]`, or
//! `-- paths SET SECONDS`, where a set is `solo`, `tarek`, `wecoc` or `gaps`, and the seconds of work
//! are those allowed for one step.

mod stopwatch;

use std::env;

use nonet_core::format::read_one;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Variant::{self, Diagonal, Jigsaw, Killer, Windoku};
use nonet_core::logic::{Ladder, Level, Position, Step};
use nonet_core::solve::Budget;
use nonet_testkit::data;
use stopwatch::Timings;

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
    if argument(0, "generate") == "paths" {
        return paths(argument(1, "solo"), argument(2, "10").parse()?);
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

fn paths(set: &str, seconds: u64) -> Result<(), Box<dyn std::error::Error>> {
    let file = if set == "solo" { "variants/solo.tsv" } else { "variants/killers.tsv" };
    let mut rows = data::lines(file).split_off(1);
    rows.retain(|row| set == "solo" || row.starts_with(set));
    let (mut timings, mut finished) = (Timings::default(), 0);
    for row in &rows {
        let puzzle = read_one(row.rsplit('\t').next().unwrap_or_default())?.puzzle;
        let (mut position, mut steps) = (Position::new(puzzle.grid(), false), Vec::<Step>::new());
        let mut is_moving = true;
        while is_moving && !position.is_full() {
            timings.run(seconds * Budget::SECOND, |budget| {
                let step = Ladder::teaching().next_step(&position, budget).ok().flatten();
                step.iter().for_each(|step| position.apply(step));
                is_moving = step.is_some();
                steps.extend(step);
                is_moving
            });
        }
        finished += usize::from(position.is_solved());
        let hardest = steps.iter().map(|step| step.technique).max().map_or("", |it| it.id());
        let heaviest = steps.iter().map(Step::weight).max().unwrap_or(0);
        println!(
            "{:5} {:4} steps, the longest of {heaviest:4}, up to {hardest}",
            position.is_solved(),
            steps.len()
        );
    }
    println!(
        "{finished} of {} reach the end. Each step:\n{}\n{timings}",
        rows.len(),
        Timings::HEADING
    );
    Ok(())
}
