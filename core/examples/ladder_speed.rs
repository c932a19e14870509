//! Times levels and hints on generated puzzles of each size and level.
//!
//! `cargo run --release -p nonet-core --example ladder_speed [PUZZLES OF SIZE 9]`

mod stopwatch;

use std::collections::BTreeMap;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::Size;
use nonet_core::logic::{Ladder, Level, Position};
use nonet_core::rate;
use nonet_core::solve::Budget;
use stopwatch::Timings;

const WORK: u64 = 5 * Budget::SECOND;

fn main() {
    let count = std::env::args().nth(1).map_or(1000, |text| text.parse().expect("a number"));
    let mut rows: BTreeMap<(Size, &str, Level), Timings> = BTreeMap::new();
    for (side, level, count) in
        [(9, None, count), (16, Some(Level::Expert), 5), (25, Some(Level::Medium), 2)]
    {
        let size = Size::new(side).expect("a size");
        for seed in 0..count {
            let request = Request::default()
                .with_size(size)
                .with_level(level)
                .with_minimal(side == 9)
                .with_seed(seed);
            let puzzle = generate(&request, &mut Budget::unlimited()).expect("a puzzle");
            let level = rate::level(&puzzle, Level::Extreme, &mut Budget::unlimited());
            let level = level.ok().flatten().expect("a level");
            let timings = rows.entry((size, "level", level)).or_default();
            timings.run(WORK, |budget| rate::level(&puzzle, Level::Extreme, budget).is_ok());

            let ladder = Ladder::teaching().up_to(Level::Master);
            let mut position = Position::new(puzzle.grid(), true);
            for step in ladder.path(position.clone(), &mut Budget::unlimited()).steps {
                let timings = rows.entry((size, "hint", step.level())).or_default();
                timings.run(WORK, |budget| ladder.next_step(&position, budget).is_ok());
                position.apply(&step);
            }
        }
    }
    println!("{:20} {}", "", Timings::HEADING);
    for ((size, what, level), timings) in rows {
        println!("{:5} {what:5} {level:8} {timings}", size.to_string());
    }
}
