//! Times canonical forms, puzzles made to the patterns of others, and a book of 400.
//!
//! `cargo run --release -p nonet-core --example lists [PATTERNS FOR EACH ROW]`

mod stopwatch;

use cpu_time::ThreadTime;
use nonet_core::analyse::{Symmetry, canonical};
use nonet_core::generate::{Pattern, Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_core::worksheet::{Options, Recipe, Worksheet};

use self::stopwatch::Timings;

fn made(request: Request) -> Puzzle {
    generate(&request, &mut Budget::unlimited()).expect("it can be made")
}

fn main() {
    let count = std::env::args().nth(1).map_or(15, |text| text.parse().expect("a number"));
    let minimal = |symmetry| {
        (0..).map(move |seed| made(Request::default().with_symmetry(symmetry).with_seed(seed)))
    };

    let puzzles: Vec<Puzzle> = minimal(Symmetry::None).take(20_000).collect();
    let start = ThreadTime::now();
    let forms = puzzles.iter().filter_map(canonical).count();
    println!("canonical forms a second: {:.0}", forms as f64 / start.elapsed().as_secs_f64());

    let recipe: Recipe = "120 easy, 160 medium, 120 hard".parse().expect("it is a recipe");
    let puzzles: Vec<Puzzle> = recipe.requests(0).map(made).collect();
    let mut options = Options::default().with_site("https://sudoku.example".to_owned());
    options.sections = true;
    let start = ThreadTime::now();
    let pdf = Worksheet::new(&puzzles, &options, &mut Budget::unlimited()).expect("it fits").pdf();
    println!("a book of 400: {:.2} s, {} kB", start.elapsed().as_secs_f64(), pdf.len() / 1000);

    println!("clues symmetry   level    {}", Timings::HEADING);
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master].map(Some);
    for (clues, symmetry) in
        [(24, Symmetry::None), (24, Symmetry::Rotate180), (28, Symmetry::Rotate180)]
    {
        let fitting = minimal(symmetry).filter(|puzzle| puzzle.clue_count() == clues);
        let patterns: Vec<Pattern> = fitting.take(count).map(|it| Pattern::of(&it)).collect();
        for level in [None].into_iter().chain(levels) {
            let mut timings = Timings::default();
            for &pattern in &patterns {
                let request = Request::default().with_pattern(pattern).with_level(level);
                timings.run(10 * Budget::SECOND, |budget| generate(&request, budget).is_ok());
            }
            println!(
                "{clues:5} {:10} {:8} {timings}",
                symmetry.id(),
                level.map_or("any", Level::id)
            );
        }
    }
}
