//! Compares Nonet's Sudoku Explainer ratings with those of the outside collections.
//!
//! `cargo run --release -p nonet-core --example rating_agreement -- SAMPLE SECONDS [WORD]`
//!
//! It rates about `SAMPLE` evenly spread puzzles of each file, on all cores, each with a budget of
//! so many seconds of work. The puzzles that disagree go to standard error. Then it times as many
//! random minimal puzzles. A word such as `berthier`, `forum` or `random` picks one of the three.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use nonet_core::generate::{Request, generate};
use nonet_core::rate::{Rating, explainer_rating};
use nonet_core::solve::Budget;
use nonet_testkit::{cores, data};

const FILES: [&str; 2] = ["berthier_se.txt", "forum_hardest_1106_se.txt"];
const RANDOM: &str = "random minimal puzzles";
const USAGE: &str = "usage: rating_agreement SAMPLE SECONDS [berthier | forum | random]";

/// The last rating that needs no chain, in tenths.
const LAST_PATTERN: u8 = 62;

struct Rated {
    expected: u8,
    found: Rating,
    time: Duration,
    work: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let sample: usize = arguments.next().and_then(|text| text.parse().ok()).ok_or(USAGE)?;
    let seconds: f64 = arguments.next().and_then(|text| text.parse().ok()).ok_or(USAGE)?;
    let wanted = arguments.next().unwrap_or_default();
    let work = (seconds * Budget::SECOND as f64) as u64;
    for file in FILES.into_iter().filter(|file| file.contains(&wanted)) {
        let chosen = data::spread(data::puzzles(&format!("rated/{file}")), sample.max(1));
        let rated = cores::map(&chosen, |(line, expected)| rate(line, expected, work));
        let rated: Vec<Rated> = rated.into_iter().collect::<Option<_>>().ok_or("a line is bad")?;
        println!("{file}");
        println!(
            "           puzzles  equal %  within 0.2 %  at least   mean ms  worst ms  ns/unit"
        );
        print_row("up to 6.2", rated.iter().filter(|one| one.expected <= LAST_PATTERN).collect());
        print_row("above 6.2", rated.iter().filter(|one| one.expected > LAST_PATTERN).collect());
        print_row("all", rated.iter().collect());
    }
    if RANDOM.contains(&wanted) {
        println!("{RANDOM}: {:.0} ratings a second on one core", random_speed(sample, work)?);
    }
    Ok(())
}

fn random_speed(count: usize, work: u64) -> Result<f64, Box<dyn Error>> {
    let mut time = Duration::ZERO;
    for seed in 0..count as u64 {
        let request = Request::default().with_minimal(true).with_seed(seed);
        let puzzle = generate(&request, &mut Budget::unlimited())?;
        let start = ThreadTime::now();
        explainer_rating(&puzzle, &mut Budget::new(work)).ok_or("a puzzle has no rating")?;
        time += start.elapsed();
    }
    Ok(count as f64 / time.as_secs_f64())
}

fn rate(line: &str, expected: &str, work: u64) -> Option<Rated> {
    let (puzzle, expected) = (line.parse().ok()?, expected.replace('.', "").parse().ok()?);
    let (start, mut budget) = (ThreadTime::now(), Budget::new(work));
    let found = explainer_rating(&puzzle, &mut budget)?;
    let time = start.elapsed();
    let listed = Rating { tenths: expected, exact: true };
    if found != listed {
        eprintln!("{line} is listed as {listed}, and rated {found}");
    }
    Some(Rated { expected, found, time, work: budget.spent() })
}

fn print_row(name: &str, rated: Vec<&Rated>) {
    let Some(worst) = rated.iter().map(|one| one.time).max() else { return };
    let count = rated.len();
    let [equal, close] = [0, 2].map(|slack| {
        let agrees =
            |one: &&&Rated| one.found.exact && one.found.tenths.abs_diff(one.expected) <= slack;
        100.0 * rated.iter().filter(agrees).count() as f64 / count as f64
    });
    let unfinished = rated.iter().filter(|one| !one.found.exact).count();
    let total: Duration = rated.iter().map(|one| one.time).sum();
    let [mean, worst] = [total / count as u32, worst].map(|time| time.as_secs_f64() * 1e3);
    let unit = total.as_nanos() as f64 / rated.iter().map(|one| one.work).sum::<u64>() as f64;
    println!(
        "{name:10} {count:7} {equal:8.2} {close:13.2} {unfinished:9} {mean:9.3} {worst:9.1} {unit:8.1}"
    );
}
