//! Times the proof of uniqueness on files of puzzles, one line each.
//!
//! `cargo run --release -p nonet-core --example large_grids [FILE...]`
//!
//! The files are named from `../shared/data`. Without any, it takes the sizes other than 9×9.

mod stopwatch;

use nonet_core::grid::Grid;
use nonet_core::solve::{Budget, Solutions, solutions};
use nonet_testkit::data;
use stopwatch::Timings;

const FILES: [&str; 8] =
    ["4x4", "6x6", "8x8", "12x12", "16x16_gecode", "16x16_forum", "16x16_named", "25x25_named"];

fn main() {
    let mut files: Vec<String> = std::env::args().skip(1).collect();
    if files.is_empty() {
        files = FILES.map(|name| format!("sizes/{name}.txt")).into();
    }
    println!("{:30} {}", "file", Timings::HEADING);
    for file in files {
        let mut timings = Timings::default();
        for (line, _) in data::puzzles(&file) {
            let grid: Grid = line.parse().expect("each line starts with a puzzle");
            timings
                .run(2 * Budget::SECOND, |b| matches!(solutions(&grid, b), Solutions::Unique(_)));
        }
        println!("{file:30} {timings}");
    }
}
