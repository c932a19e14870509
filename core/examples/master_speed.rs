//! Times the master techniques on positions where everything easier has failed.
//!
//! `cargo run --release -p nonet-core --example master_speed [FILE [PUZZLES]]`

mod stopwatch;

use nonet_core::logic::{Ladder, Level, Position, Technique, smallest_step};
use nonet_core::solve::Budget;
use nonet_testkit::data;
use stopwatch::Timings;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let file = arguments.next().unwrap_or_else(|| "9x9/top1465.txt".to_owned());
    let count = arguments.next().map_or(100, |count| count.parse().expect("a number of puzzles"));
    let ladder = Ladder::teaching().up_to(Level::Master);
    let masters = ladder.techniques().filter(|technique| technique.level() == Level::Master);
    let mut rows: Vec<(Technique, Timings)> = masters.map(|t| (t, Timings::default())).collect();
    let (mut hints, mut dead_ends) = (Timings::default(), Timings::default());

    for (line, _) in data::sample(data::puzzles(&file), count) {
        let mut position = Position::new(line.parse().expect("a line"), true);
        let path = ladder.path(position.clone(), &mut Budget::unlimited());
        for step in path.steps.iter().map(Some).chain([None]) {
            if !position.is_full() && step.is_none_or(|step| step.level() == Level::Master) {
                let total = if step.is_some() { &mut hints } else { &mut dead_ends };
                total.run(u64::MAX, |budget| ladder.next_step(&position, budget) != Ok(None));
                let tried = rows.iter_mut().filter(|row| step.is_none_or(|s| row.0 <= s.technique));
                for (technique, timings) in tried {
                    timings.run(u64::MAX, |b| smallest_step(*technique, &position, b) != Ok(None));
                }
            }
            step.inspect(|step| position.apply(step));
        }
    }
    println!("{:<28}{}", "", Timings::HEADING);
    rows.iter().for_each(|(technique, timings)| println!("{technique:<28}{timings}"));
    println!("{:<28}{hints}\n{:<28}{dead_ends}", "a whole master hint", "proof that there is none");
}
