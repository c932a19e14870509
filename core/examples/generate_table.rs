//! Times the generator on every level and symmetry at 9×9, and on the slower kinds of request.
//!
//! `cargo run --release -p nonet-core --example generate_table [RUNS] [REQUEST...]`
//!
//! Requests are in the API's JSON, such as `{"size":16,"level":"hard"}`, and replace the table.

mod stopwatch;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, batch_seed, generate};
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use stopwatch::Timings;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let runs = arguments.next().map_or(11, |runs| runs.parse().expect("a number of runs"));
    let mut rows: Vec<String> = arguments.collect();
    if rows.is_empty() {
        rows = table();
    }
    println!("{:50} {}  clues", "request", Timings::HEADING);
    for row in rows {
        let request: Request = serde_json::from_str(&row).expect("a request in JSON");
        let mut timings = Timings::default();
        let mut clues = Vec::new();
        for run in 0..runs {
            let request = request.clone().with_seed(batch_seed(request.seed, run));
            timings.run(10 * Budget::SECOND, |budget| {
                generate(&request, budget).map(|puzzle| clues.push(puzzle.clue_count())).is_ok()
            });
        }
        let [fewest, most] = [clues.iter().min(), clues.iter().max()].map(|end| *end.unwrap_or(&0));
        println!("{:50} {timings}  {fewest}-{most}", row.replace(['"', '{', '}'], ""));
    }
}

fn table() -> Vec<String> {
    let mut rows = Vec::new();
    for level in Level::ALL {
        rows.extend(
            Symmetry::ALL.map(|each| format!(r#"{{"level":"{level}","symmetry":"{each}"}}"#)),
        );
    }
    for symmetry in [Symmetry::None, Symmetry::Rotate180] {
        rows.push(format!(r#"{{"clues":{{"min":20,"max":20}},"symmetry":"{symmetry}"}}"#));
    }
    for (size, top) in [(16, Level::Expert), (25, Level::Medium)] {
        let levels = Level::ALL.into_iter().filter(|&level| level <= top);
        rows.extend(levels.map(|level| format!(r#"{{"size":{size},"level":"{level}"}}"#)));
    }
    rows
}
